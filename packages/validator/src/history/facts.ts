// What was read from a record, compared by value. It catches a change that no word of the record itself shows.
import * as markdown from "@decisions/markdown";
import { type Decision, isCurrent } from "@decisions/parser";
import { isClosed, statusMarkers } from "@decisions/parser/internal";
import type { Edit } from "@decisions/schema";
import { editOf, editsOf } from "./edit.ts";
import type { Groups } from "./groups.ts";
import { blocksIn } from "./spans.ts";
import type { ChangeKind } from "./table.ts";

const fact = (kind: ChangeKind, record: Decision, before: string | null, after: string | null): Edit =>
  editOf(
    kind,
    { file: record.file, line: record.block?.line ?? record.line },
    { before: before ?? "", after: after ?? "" },
  );

/** What its status and its place may not do. Another record can change a status, so no word need have changed. */
export function* lifeEdits(before: Decision, after: Decision): Generator<Edit> {
  const wasInForce = isCurrent(before) || isClosed(before);
  if (wasInForce && (after.status === "proposed" || after.status === "rejected"))
    yield fact("demoted", after, before.status, after.status);
  const wasClosed = before.archived && (isClosed(before) || !before.block);
  if (wasClosed && !after.archived) yield fact("revived", after, before.file, after.file);
  else if (wasClosed && before.block && isCurrent(after)) yield fact("revived", after, before.status, after.status);
}

/** A heading that was only renamed moves no record. Leaving for a file that has no groups is a plain move. */
export function* groupEdits(before: Decision, after: Decision, base: Groups, head: Groups): Generator<Edit> {
  if (before.format.traits.wholeFile || after.format.traits.wholeFile) return;
  const [old, now] = [base.titleAbove(before), head.titleAbove(after)];
  if (markdown.fold(old) === markdown.fold(now)) return;
  const isMove = before.file === after.file ? head.hasHeading(after, old) || base.hasHeading(before, now) : old && now;
  if (isMove) yield editOf("group", after, { before: old, after: now });
}

/** Each block's kind, level and words: all of a record that wrapping leaves alone. */
const layoutOf = ({ document, span }: Decision): string =>
  blocksIn(document, span)
    .map((block) => [block.kind, block.depth, block.nesting, markdown.fold(markdown.textOf(document, block))].join())
    .join("\n");

/** The rule that `get` gives. Its links and boxes are judged where they stand in the record. */
function ruleEdits(before: Decision, after: Decision): Edit[] {
  if (before.rule === after.rule) return [];
  const passageOf = ({ rule, format, document }: Decision): markdown.Passage =>
    markdown.asPassage({
      text: format.traits.inline ? statusMarkers(rule ?? "").bare : (rule ?? ""),
      definitions: document.definitions,
    });
  const isWording = ({ kind, spellsAddress }: markdown.Word): boolean => kind === "text" && !spellsAddress;
  const reworded = markdown
    .differences(passageOf(before), passageOf(after))
    .filter((difference) => [difference.before, difference.after].flatMap(markdown.changedWords).some(isWording));
  // A plain label counts only at the start of a line, so a formatter that wraps a paragraph can move a rule's ends.
  const kind = layoutOf(before) === layoutOf(after) ? "restated" : "rule";
  return editsOf(
    reworded.map((difference) => ({ ...difference, kind })),
    after.file,
    () => after.line,
  );
}

export const bansOf = ({ forbids }: Decision): string =>
  forbids
    .flatMap(({ pattern, globs }) => globs.map((glob) => `${pattern} in ${glob}`))
    .sort()
    .join("; ");

/** The facts that differ, and that none of the edits `found` in the words accounts for. */
export function* factEdits(before: Decision, after: Decision, found: readonly Edit[]): Generator<Edit> {
  const has = (...kinds: ChangeKind[]): boolean => found.some(({ what }) => kinds.some((kind) => kind === what));
  if (before.block && !after.block) return yield fact("block", after, before.key, null);
  if (!before.block && after.block) {
    if (before.since && before.since !== after.since) yield fact("migrated", after, before.since, after.since);
    return;
  }
  if (bansOf(before) !== bansOf(after) && !has("forbids")) yield fact("forbids", after, bansOf(before), bansOf(after));
  if (before.block || has("proposal") || found.some(({ verdict }) => verdict === "rewrite")) return;

  yield* ruleEdits(before, after);
  // A file's name gives an ADR its number, and a group's heading gives an entry its date.
  const differs = (name: "ownId" | "since"): boolean =>
    before[name] !== null && after[name] !== null && before[name] !== after[name];
  if (differs("ownId") && !has("renumbered")) yield fact("id", after, before.ownId, after.ownId);
  if (differs("since") && !has("group", "status-remark")) yield fact("date", after, before.since, after.since);
}
