import { type Decision, isCurrent } from "@decisions/parser";
import { Refusal } from "@decisions/schema";
import { type AdrFolder, adrFolderFor } from "./adr/folder.ts";
import { assertGiven, assertKey, type NewRecord, readsAs, squeezed } from "./new-record.ts";
import type { Plan, State } from "./plan.ts";
import { Revision } from "./revision.ts";
import { underKey } from "./targets.ts";
import type { Tie } from "./update.ts";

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

/** A command that is run a second time finds its own record, and must not write it again. */
function assertNew({ log }: State, given: NewRecord, ties: readonly Tie<Decision>[]): void {
  const isSame = (record: Decision): boolean =>
    readsAs(record.rule, given.rule) &&
    squeezed(record.title).endsWith(squeezed(given.title)) &&
    (record.key === null || record.key === given.key);
  const isAsAsked = (record: Decision): boolean => (given.proposed ? record.status === "proposed" : isCurrent(record));
  // Replacing a record by one with the same words is meant where something else is given anew.
  const renews = (record: Decision): boolean =>
    ties.some(({ to }) => to === record) &&
    (ties.filter(({ relation }) => relation === "supersedes").length > 1 || !holdsTheRest(record, given));
  const twin = log.records.find((record) => isAsAsked(record) && isSame(record) && !renews(record));
  if (twin) throw new Refusal(`${twin.id} already has this title and this rule (${twin.file}:${twin.line}).`);
}

function holdsTheRest(record: Decision, { body = "", paths = [], forbids = [], since }: NewRecord): boolean {
  const text = squeezed(`${record.block?.labels ?? ""} ${record.body}`);
  const hasTexts = [body, ...forbids].every((each) => text.includes(squeezed(each)));
  return hasTexts && paths.every((path) => record.paths.includes(path)) && (since ?? record.since) === record.since;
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
  if (!folder && key === undefined) throw new Refusal("Give the record a key, such as `decisions add db.engine …`.");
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
