import { type Decision, isCurrent, titleMarks } from "@decisions/parser";
import { Refusal } from "@decisions/schema";
import type { Plan, State } from "@decisions/workspace";
import { type AdrFolder, adrFolderFor } from "./adr/folder.ts";
import { assertGiven, assertKey, missingFrom, type NewRecord, readsAs } from "./records/new-record.ts";
import { Revision } from "./records/revision.ts";
import { underKey } from "./records/targets.ts";
import type { Tie } from "./records/update.ts";

/** Refuses a key that an active record has, unless that record is among those being replaced. */
function assertFree({ log }: State, key: string, ties: readonly Tie<Decision>[]): void {
  assertKey(key);
  const isReplaced = (record: Decision): boolean =>
    ties.some(({ relation, to }) => relation === "supersedes" && to === record);
  const holder = underKey(log, key, "active").find((each) => each.log === null && !isReplaced(each));
  if (!holder) return;
  throw new Refusal(
    `${key} already has an active record (${holder.file}:${holder.line}): ${holder.rule ?? holder.title}\nTo replace it, run \`decisions supersede ${key}\`. For another topic, choose another key.`,
  );
}

/** Whether a record is what this very command would write. */
function isTwin(record: Decision, given: NewRecord, ties: readonly Tie<Decision>[]): boolean {
  const { key, title, rule, since, proposed, body, mechanics, decidedBy, reviewBy } = given;
  const hasStanding = proposed ? record.status === "proposed" : isCurrent(record);
  const hasName = record.kind === "adr" || record.key === key;
  if (
    !hasStanding ||
    !hasName ||
    !(given.isDraft || readsAs(record.labelledRule, rule)) ||
    (since && since !== record.since)
  )
    return false;
  // By then a key names the new record, and no longer the one that it replaced.
  const hasLinks = ties.every(({ relation, to }) => to === record || record[relation].includes(to));
  if (given.isDraft) return hasLinks && readsAs(titleMarks(record.title).words, title);
  const lists = [given.paths, given.signals, given.issues, given.forbids, given.requires].flat();
  return hasLinks && missingFrom(record, [title, body, mechanics, decidedBy, reviewBy, ...lists]) === undefined;
}

/** A command that is run a second time finds its own record, and must not write it again. */
function assertNew({ log }: State, given: NewRecord, ties: readonly Tie<Decision>[]): void {
  const twin = log.records.find((record) => isTwin(record, given, ties));
  if (twin)
    throw new Refusal(`${twin.id} already says all this (${twin.file}:${twin.line}), so it is not written again.`);
}

/**
 * Adds a record with some links to older ones, and unless it is a proposal, puts them in force. It is the next ADR of
 * `folder`, or without one a keyed record.
 */
export function addLinked(
  state: State,
  given: NewRecord,
  folder: AdrFolder | undefined,
  ties: Tie<Decision>[],
  notes: string[] = [],
): Plan {
  const { key } = given;
  if (!folder && key === undefined)
    throw new Refusal("Give the record a key: `decisions add db.engine …`, or `decisions new TITLE --key db.engine`.");
  if (!folder && key !== undefined) assertFree(state, key, ties);
  assertNew(state, given, ties);

  const revision = new Revision(state);
  const added = folder
    ? revision.addAdr(folder, given, ties)
    : revision.addKeyed({ ...given, key: key as string }, ties);
  if (!given.proposed) revision.enact(added, ties);
  const unusedKey = folder && key ? [`An ADR has no key, so ${key} is not written.`] : [];
  return { ...revision.plan([...unusedKey, ...notes]), linked: ties.map(({ to }) => to.id) };
}

/** Adds a record on a new topic. Without a key, or where the whole log is an ADR folder, it is that folder's next ADR. */
export function add(state: State, given: NewRecord): Plan {
  assertGiven(given);
  return addLinked(state, given, adrFolderFor(state, given), []);
}
