// Gives every change to a record that is not free: in its words, its place and the facts that are read from it.
import * as markdown from "@decisions/markdown";
import type { Decision } from "@decisions/parser";
import { declaredId } from "@decisions/parser/internal";
import type { Edit } from "@decisions/schema";
import type { Range } from "./change.ts";
import { editOf } from "./edit.ts";
import { factEdits, groupEdits, lifeEdits } from "./facts.ts";
import { Groups } from "./groups.ts";
import { type LinkJudge, RangeLinks } from "./targets.ts";
import type { Surroundings } from "./versions.ts";
import { wordEdits } from "./word-edits.ts";

export const sourceOf = ({ document, span }: Decision): string => document.text.slice(span.from, span.to);

/** Told from the text alone, with no look at its meaning. */
function hasSameWords(before: Decision, after: Decision): boolean {
  const source = sourceOf(before);
  if (source !== sourceOf(after) || (before.file !== after.file && /[[<]/.test(source))) return false;
  const cited = ({ document }: Decision): string =>
    [...markdown.definitionsFor(source, document.definitions).values()].join("\n");
  return cited(before) === cited(after);
}

/** Judges the records of one range. */
export class RecordJudge implements Surroundings {
  readonly links: LinkJudge;
  readonly groups: { base: Groups; head: Groups };
  private readonly range: Range;
  private readonly pairs: ReadonlyMap<Decision, Decision>;

  constructor(range: Range, pairs: ReadonlyMap<Decision, Decision>) {
    this.range = range;
    this.pairs = pairs;
    this.links = new RangeLinks(range, pairs);
    this.groups = { base: new Groups(range.base), head: new Groups(range.head) };
  }

  editsOf(before: Decision, after: Decision): Edit[] {
    const life = [...lifeEdits(before, after)];
    if (before.document === after.document && before.line === after.line && before.file === after.file) return life;

    const found = [
      ...(hasSameWords(before, after) ? [] : wordEdits(before, after, this)),
      ...groupEdits(before, after, this.groups.base, this.groups.head),
    ].map((edit) => this.softened(edit, before));
    const facts = [...factEdits(before, after, found)].map((edit) => this.softened(edit, before));
    return [...life, ...found, ...facts].sort((a, b) => a.line - b.line);
  }

  standsElsewhere(text: string, file: string): boolean {
    return this.range.base.files.some((other) => other.file !== file && other.document.text.includes(text));
  }

  nameOneRecord(oldName: string, newName: string): boolean {
    const [old, now] = [this.range.base.directory.named(oldName), this.range.head.directory.named(newName)];
    return now.length === 1 && old.some((record) => this.pairs.get(record) === now[0]);
  }

  private softened(edit: Edit, before: Decision): Edit {
    if (before.status === "proposed" && edit.verdict === "rewrite") return editOf("proposal", edit, edit);
    return edit.what === "id" && this.isDoubled(before) ? editOf("renumbered", edit, edit) : edit;
  }

  /** Two keyed records come by one id in a merge, so the other may be new in the range. */
  private isDoubled(record: Decision): boolean {
    const { base, head } = this.range;
    if (record.key === null) return base.directory.by("ownId", record.ownId ?? "").length > 1;
    return head.directory.by("key", record.key).some((other) => declaredId(other) === declaredId(record));
  }
}

/** Whether two records say the same, wherever each stands and whatever its status. */
export function isUnchanged(before: Decision, after: Decision): boolean {
  const nowhere: Surroundings = {
    links: { kindOf: () => "same-target", renames: () => false },
    standsElsewhere: () => false,
    nameOneRecord: () => false,
  };
  const found = sourceOf(before) === sourceOf(after) ? [] : wordEdits(before, after, nowhere);
  return [...found, ...factEdits(before, after, found)].every(({ verdict }) => verdict !== "rewrite");
}
