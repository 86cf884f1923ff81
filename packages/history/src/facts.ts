// What was read from a record, compared by value. It catches a change that no word of the record itself shows.

import * as markdown from "@decisions/markdown";
import {
  type Decision,
  follow,
  type Groups,
  isClosed,
  isCurrent,
  RELATIONS,
  takesEffect,
  titleMarks,
} from "@decisions/parser";
import type { Edit } from "@decisions/schema";
import { bansOf } from "./allowances/restating.ts";
import { ALLOWANCES } from "./allowances/table.ts";
import { type FactCase, type Subject, shownWords } from "./cases.ts";
import { sourceOf } from "./change.ts";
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

const idsOf = (records: readonly Decision[]): string => records.map(({ id }) => id).join(", ");

/** A change to whether it holds, or to what holds in its place. A proposal's fate is free. */
function standingEdit(pair: Pair): Edit | undefined {
  const { before, after, surroundings } = pair;
  if (before.status === "proposed" || before.status === "invalid" || after.status === "invalid") return undefined;
  if (isCurrent(before) && isClosed(after)) {
    const hasLiveSuccessor =
      follow(after).some(({ record }) => isCurrent(record)) || after.supersededBy.some(takesEffect);
    return hasLiveSuccessor ? undefined : factEdit("closed", pair, before.status, after.status);
  }
  if (!isCurrent(before) && isCurrent(after)) return factEdit("reopened", pair, before.status, after.status);
  // A migration moves its links into a block, on whichever side is written.
  const dropped = before.block || !after.block ? surroundings.droppedLinks(before, after) : [];
  if (dropped.length === 0) return undefined;
  if (dropped.some(({ relation }) => relation === "supersededBy"))
    return factEdit("successor", pair, idsOf(before.supersededBy), idsOf(after.supersededBy));
  return factEdit(
    "dropped-link",
    pair,
    dropped.map(({ relation, to }) => `${RELATIONS[relation].label} ${to?.id}`).join(", "),
    null,
  );
}

/** What became of its status and its place. Another record can change a status, so no word need have changed. */
export function lifeEdit(pair: Pair): Edit | undefined {
  const { before, after } = pair;
  const wasInForce = isCurrent(before) || isClosed(before);
  if (wasInForce && (after.status === "proposed" || after.status === "rejected"))
    return factEdit("demoted", pair, before.status, after.status);
  const wasArchived = before.archived && (isClosed(before) || !before.block);
  if (wasArchived && !after.archived) return factEdit("revived", pair, before.file, after.file);
  if (wasArchived && before.block && isCurrent(after)) return factEdit("revived", pair, before.status, after.status);
  return standingEdit(pair);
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

/** These edits are shown with their words, and the rule changes by no more than they do. */
function explainsRule(found: readonly Edit[]): boolean {
  const by =
    (id: string) =>
    ({ allowance }: Edit): boolean =>
      allowance === id;
  return (
    found.some(by("rule-added")) ||
    found.some(by("out-of-force")) ||
    (found.some(by("light-edit")) && !found.some(by("announced-change")) && !found.some(by("announced")))
  );
}

/** The rule that `get` gives. Its links and boxes are judged where they stand in the record. */
function ruleEdits(pair: Pair): Edit[] {
  const { before, after } = pair;
  const isSameSection = before.kind === "section" && after.kind === "section" && sourceOf(before) === sourceOf(after);
  if (isSameSection || before.labelledRule === after.labelledRule) return [];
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

/** The facts that differ, and that none of the edits found in the words accounts for. */
export function* factEdits(pair: Pair): Generator<Edit> {
  const { before, after, found = [] } = pair;
  const has = (...kinds: string[]): boolean => found.some(({ what }) => kinds.includes(what));
  if (before.block && !after.block) return yield factEdit("block", pair, before.key, null);
  if (!before.block && after.block) {
    if (before.since && before.since !== after.since) yield factEdit("date", pair, before.since, after.since);
    return;
  }
  const [oldBans, newBans] = [bansOf(before).join("; "), bansOf(after).join("; ")];
  if (oldBans !== newBans && !has("forbids", "ban-added")) yield factEdit("forbids", pair, oldBans, newBans);
  if (before.block || has("proposal") || found.some(({ verdict }) => verdict === "rewrite")) return;
  if (!explainsRule(found)) yield* ruleEdits(pair);
  // A file's name gives an ADR its number, and a group's heading gives an entry its date.
  const differs = (name: "ownId" | "since"): boolean =>
    before[name] !== null && after[name] !== null && before[name] !== after[name];
  if (differs("ownId") && !has("renumbered")) yield factEdit("id", pair, before.ownId, after.ownId);
  if (differs("since") && !has("group", "status-remark")) yield factEdit("date", pair, before.since, after.since);
}
