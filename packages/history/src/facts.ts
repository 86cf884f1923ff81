// What was read from a record, compared by value. It catches a change that no word of the record itself shows.

import * as markdown from "@decisions/markdown";
import { type Decision, type Groups, isClosed, isCurrent, titleMarks } from "@decisions/parser";
import type { Edit } from "@decisions/schema";
import { bansOf } from "./allowances/restating.ts";
import { ALLOWANCES } from "./allowances/table.ts";
import { type FactCase, type Subject, shownWords } from "./cases.ts";
import { editOf, editsOf, type Ruling } from "./edit.ts";

type Pair = Omit<FactCase, "subject">;

const rulingOn = (subject: Subject, pair: Pair): Ruling => ({
  subject,
  allowance: ALLOWANCES.find(({ matches }) => matches.fact?.({ ...pair, subject })),
});

function factEdit(subject: Subject, pair: Pair, before: string | null, after: string | null): Edit {
  const { file, block, line } = pair.after;
  const place = { file, line: subject === "group" ? line : (block?.line ?? line) };
  return editOf(rulingOn(subject, pair), place, { before: before ?? "", after: after ?? "" });
}

/** What its status and its place may not do. Another record can change a status, so no word need have changed. */
export function* lifeEdits(pair: Pair): Generator<Edit> {
  const { before, after } = pair;
  const wasInForce = isCurrent(before) || isClosed(before);
  if (wasInForce && (after.status === "proposed" || after.status === "rejected"))
    yield factEdit("demoted", pair, before.status, after.status);
  const wasClosed = before.archived && (isClosed(before) || !before.block);
  if (wasClosed && !after.archived) yield factEdit("revived", pair, before.file, after.file);
  else if (wasClosed && before.block && isCurrent(after)) yield factEdit("revived", pair, before.status, after.status);
}

/** A heading that was only renamed moves no record. Leaving for a file that has no groups is a plain move. */
export function* groupEdits(pair: Pair, base: Groups, head: Groups): Generator<Edit> {
  const { before, after } = pair;
  if (before.kind === "adr" || after.kind === "adr") return;
  const [old, now] = [base.titleAbove(before), head.titleAbove(after)];
  if (markdown.fold(old) === markdown.fold(now)) return;
  const isMove = before.file === after.file ? head.hasHeading(after, old) || base.hasHeading(before, now) : old && now;
  if (isMove) yield factEdit("group", pair, old, now);
}

/** The rule that `get` gives. Its links and boxes are judged where they stand in the record. */
function ruleEdits(pair: Pair): Edit[] {
  const { before, after } = pair;
  if (before.labelledRule === after.labelledRule) return [];
  const passageOf = ({ labelledRule: rule, format, document }: Decision): markdown.Passage =>
    markdown.asPassage({
      text: format.traits.inline ? titleMarks(rule ?? "").bare : (rule ?? ""),
      definitions: document.definitions,
    });
  const reworded = markdown
    .differences(passageOf(before), passageOf(after))
    .filter((difference) =>
      [difference.before, difference.after].flatMap(shownWords).some(({ kind }) => kind === "text"),
    );
  const ruling = rulingOn("rule", pair);
  return editsOf(
    reworded.map((difference) => ({ ...difference, ...ruling })),
    after.file,
    () => after.line,
  );
}

/** The facts that differ, and that none of the edits `found` in the words accounts for. */
export function* factEdits(pair: Pair, found: readonly Edit[]): Generator<Edit> {
  const { before, after } = pair;
  const has = (...kinds: string[]): boolean => found.some(({ what }) => kinds.includes(what));
  if (before.block && !after.block) return yield factEdit("block", pair, before.key, null);
  if (!before.block && after.block) {
    if (before.since && before.since !== after.since) yield factEdit("date", pair, before.since, after.since);
    return;
  }
  if (bansOf(before) !== bansOf(after) && !has("forbids"))
    yield factEdit("forbids", pair, bansOf(before), bansOf(after));
  if (before.block || has("proposal") || found.some(({ verdict }) => verdict === "rewrite")) return;
  yield* ruleEdits(pair);
  // A file's name gives an ADR its number, and a group's heading gives an entry its date.
  const differs = (name: "ownId" | "since"): boolean =>
    before[name] !== null && after[name] !== null && before[name] !== after[name];
  if (differs("ownId") && !has("renumbered")) yield factEdit("id", pair, before.ownId, after.ownId);
  if (differs("since") && !has("group", "status-remark")) yield factEdit("date", pair, before.since, after.since);
}
