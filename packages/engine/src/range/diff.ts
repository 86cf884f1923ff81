import type { ComparedLog } from "@decisions/history";
import { type Change, compareLogs, type History, isRemoval, isRewrite } from "@decisions/history";
import { editedIn, needsToken } from "@decisions/history/internal";
import { type Decision, isCurrent, link, titleMarks, toRecord } from "@decisions/parser";
import { type ChangedRecord, type DecisionRecord, type Diff, SCHEMA_VERSION } from "@decisions/schema";
import { clipped } from "@decisions/schema/internal";
import { findAnswers, wordsOf } from "@decisions/search/internal";
import { intersection, uniq } from "es-toolkit/array";
import type { Project } from "../project.ts";
import type { Comparison } from "./range.ts";
import { comparedIn } from "./range.ts";

/** Each costs a search, and no reviewer reads more. */
const MOST_WITH_CLOSEST = 25;
const MOST_CLOSEST = 2;
const MOST_WEIGHED = 10;

/** A record is close where it answers the new one's words at least this share as well as that does itself. */
const CLOSE_ENOUGH = 0.4;

const gistOf = ({ title, rule }: Decision): string => `${titleMarks(title).words} ${clipped(rule ?? "", 200)}`;

/** Search makes most of a rare word, and that is just where "Orders in X" and "Orders in Y" differ. */
function sharesHalf(one: Decision, other: Decision): boolean {
  const [ours, theirs] = [uniq(wordsOf(gistOf(one))), uniq(wordsOf(gistOf(other)))];
  const shared = intersection(ours, theirs).length;
  return shared > 1 && shared * 4 >= ours.length + theirs.length;
}

/** What a reviewer should read beside a new record: a rule that it may contradict, or an idea that was refused before. */
function closestFinder({ head: log, added }: History): (record: Decision) => DecisionRecord[] {
  const isNew = new Set(added);

  return (record) => {
    const isNews = (other: Decision): boolean =>
      !isNew.has(other) &&
      (isCurrent(other) || other.status === "rejected") &&
      ![...record.supersedes, ...record.amends].includes(other);
    const { answers } = findAnswers(log, `${record.key ?? ""} ${gistOf(record)}`, { history: true, least: 0 });
    const own = answers.find((each) => each.record === record)?.score ?? 0;
    const close = answers
      .filter((each) => isNews(each.record))
      .slice(0, MOST_WEIGHED)
      .filter((each) => each.score >= own * CLOSE_ENOUGH || sharesHalf(record, each.record));
    return close.slice(0, MOST_CLOSEST).map((each) => toRecord(each.record));
  };
}

function addedBy(history: History): ChangedRecord[] {
  const closestTo = closestFinder(history);
  return history.added.map((record, index) => ({
    ...toRecord(record),
    ...(index < MOST_WITH_CLOSEST && { closest: closestTo(record) }),
  }));
}

const became = (status: Decision["status"], { before, after }: Change): boolean =>
  before.status !== status && after?.status === status;

const isNewlyAmended = ({ before, after }: Change): boolean =>
  after !== undefined && after.amendedBy.length > before.amendedBy.length;

const FATES = {
  accepted: (change) => change.before.status === "proposed" && change.after !== undefined && isCurrent(change.after),
  rejected: (change) => became("rejected", change),
  amended: isNewlyAmended,
  superseded: (change) => became("superseded", change),
  retired: (change) => became("retired", change) || (!change.after && !isRemoval(change)),
} satisfies Record<string, (change: Change) => boolean>;

/** A remark that comes with a rejection is part of that, and is listed there. A rewrite is always listed. */
function isEdited(change: Change): boolean {
  const { before, after, edits } = change;
  if (!after || isRewrite(change)) return after !== undefined;
  const hasChanged =
    edits.length > 0 || before.status !== after.status || before.key !== after.key || before.log !== after.log;
  return hasChanged && !Object.values(FATES).some((isFate) => isFate(change));
}

/** An import's update is shown where both its sides can be read. One that the range takes in is all new. */
function importHistories({ base, head }: ComparedLog, { onWarning }: Project): History[] {
  const causes = [head, base].map(({ imports }) => imports.flatMap(({ gaps }) => gaps));
  for (const cause of causes.find((each) => each.length > 0) ?? [])
    onWarning?.(`What changed in an import is not shown. ${cause}`);
  return head.imports.flatMap(({ log, isRead }) => {
    const wasUnread = base.imports.some(
      (each) => each.gaps.length > 0 && `${log.name}:`.startsWith(`${each.log.name}:`),
    );
    const before = base.imports.find((each) => each.log.name === log.name);
    return isRead && !wasUnread ? compareLogs({ base: before?.log ?? link([]), head: log }) : [];
  });
}

function changedRecord(change: Change, history: History): ChangedRecord {
  const { before, after, edits } = change;
  const reason = needsToken(change) || editedIn(change).length > 0 ? history.reasonFor(change) : undefined;
  return { ...toRecord(after ?? before), ...(edits.length > 0 && { edits }), ...(reason && { reason }) };
}

/** What a range did to the records of a log, of its imports, and of the logs nested in it. */
export function diffOf(comparison: Comparison): Diff {
  const histories = comparedIn(comparison).flatMap((each) => [
    each.history,
    ...importHistories(each, comparison.project),
  ]);
  const where = (test: (change: Change) => boolean): ChangedRecord[] =>
    histories.flatMap((history) => history.changes.filter(test).map((change) => changedRecord(change, history)));
  return {
    schemaVersion: SCHEMA_VERSION,
    mergeBase: comparison.mergeBase,
    added: histories.flatMap(addedBy),
    accepted: where(FATES.accepted),
    rejected: where(FATES.rejected),
    amended: where(FATES.amended),
    superseded: where(FATES.superseded),
    retired: where(FATES.retired),
    edited: where(isEdited),
    removed: where(isRemoval),
    outside: histories.flatMap((history) => history.outside()),
  };
}
