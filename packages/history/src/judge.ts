// Gives every change to a record: in its words, its place and the facts that are read from it.

import * as markdown from "@decisions/markdown";
import type { Link } from "@decisions/parser";
import { type Decision, declaredId, Groups } from "@decisions/parser";
import type { Edit } from "@decisions/schema";
import { groupBy } from "@decisions/schema/internal";
import type { AroundRecord } from "./cases.ts";
import { type Change, type LogPair, sourceOf, type Way } from "./change.ts";
import { factEdits, groupEdits, lifeEdit } from "./facts.ts";
import { type LinkJudge, RangeLinks } from "./links/targets.ts";
import { compareWords } from "./words.ts";

/** Told from the text alone, with no look at its meaning. */
function hasSameWords(before: Decision, after: Decision): boolean {
  const source = sourceOf(before);
  if (source !== sourceOf(after) || (before.file !== after.file && /[[<]/.test(source))) return false;
  const cited = ({ document }: Decision): string =>
    [...markdown.definitionsFor(source, document.definitions).values()].join("\n");
  return cited(before) === cited(after);
}

/** Judges the records of one log over a range. */
export class RecordJudge implements AroundRecord {
  readonly links: LinkJudge;
  readonly groups: { base: Groups; head: Groups };
  private stated: Map<Decision, Link[]> | undefined;
  private readonly logs: LogPair;
  private readonly pairs: ReadonlyMap<Decision, Decision>;

  constructor(logs: LogPair & Way, pairs: ReadonlyMap<Decision, Decision>) {
    this.logs = logs;
    this.pairs = pairs;
    this.links = new RangeLinks(logs, pairs);
    this.groups = { base: new Groups(logs.base), head: new Groups(logs.head) };
  }

  changeOf(before: Decision, after: Decision | undefined): Change {
    if (!after) return { before, after, edits: [], freeBy: [] };
    const versions = { before, after, surroundings: this };
    const isSameReading =
      before.document === after.document && before.line === after.line && before.file === after.file;
    const words =
      isSameReading || hasSameWords(before, after) ? { edits: [], freeBy: [] } : compareWords(before, after, this);
    const pair = {
      ...versions,
      found: isSameReading ? [] : [...words.edits, ...groupEdits(versions, this.groups.base, this.groups.head)],
    };
    const life = lifeEdit(pair);
    const edits = [...(life ? [life] : []), ...pair.found, ...(isSameReading ? [] : factEdits(pair))];
    const judged = (edit: Edit): Edit => (edit.edited && this.logs.stopsEdits ? { ...edit, verdict: "rewrite" } : edit);
    return { before, after, freeBy: words.freeBy, edits: edits.map(judged).sort((a, b) => a.line - b.line) };
  }

  droppedLinks(before: Decision, after: Decision): Link[] {
    if (before.references.length === 0) return [];
    this.stated ??= groupBy([...this.logs.base.links, ...this.logs.head.links], ({ from }) => from);
    const kept = this.stated.get(after) ?? [];
    return (this.stated.get(before) ?? []).filter(({ to, name }) => {
      // A record that is gone has a finding of its own, and one of another log has no pair here.
      const target = to && (this.pairs.get(to) ?? (to.log === before.log ? undefined : to));
      return target && !kept.some((link) => link.to?.id === target.id || link.name === name);
    });
  }

  /** Two keyed records come by one id in a merge, so the other may be new in the range. */
  isDoubled(record: Decision): boolean {
    const { base, head } = this.logs;
    if (record.key === null) return base.directory.by("ownId", record.ownId ?? "").length > 1;
    return head.directory.by("key", record.key).some((other) => declaredId(other) === declaredId(record));
  }
}

const NOWHERE: AroundRecord = {
  links: { changeOf: () => "same-target" },
  droppedLinks: () => [],
  isDoubled: () => false,
};

/** Whether two records say the same, wherever each stands and whatever its status. */
export function isUnchanged(before: Decision, after: Decision): boolean {
  const found = sourceOf(before) === sourceOf(after) ? [] : compareWords(before, after, NOWHERE).edits;
  const all = [...found, ...factEdits({ before, after, surroundings: NOWHERE, found })];
  // A proposal may be revised, but it is then no longer the same.
  return all.every(({ verdict, edited, what }) => verdict === "noted" && !edited && what !== "proposal");
}
