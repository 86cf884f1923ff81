import { constraintsOf, type Decision, isCurrent, type Log } from "@decisions/parser";
import { Refusal } from "@decisions/schema";
import type { Plan, State } from "@decisions/workspace";
import { partition } from "es-toolkit/array";
import { addLinked } from "./add.ts";
import { adrFolderBeside } from "./adr/folder.ts";
import { proposeKeys } from "./migrate/keys.ts";
import { assertGiven, type NewRecord } from "./records/new-record.ts";
import { Revision } from "./records/revision.ts";
import { assertEditable, assertLinkable, recordAt, underKey } from "./records/targets.ts";
import type { Tie } from "./records/update.ts";
import { leftStanding } from "./records/update.ts";

/** After a merge a key may have two active records, and then it names both. */
function recordsToReplace(log: Log, references: readonly string[]): Decision[] {
  const named = (reference: string): Decision[] => {
    const active = underKey(log, reference, "active");
    return active.length > 0 ? active : [recordAt(log, reference)];
  };
  return [...new Set(references.flatMap(named))];
}

function keyFor({ log }: State, olds: readonly Decision[]): string {
  const [only, ...others] = new Set(olds.map(({ key }) => key));
  if (only && others.length === 0) return only;
  const [first] = olds as [Decision];
  const example = first.key ?? proposeKeys(log).get(first) ?? "db.engine";
  throw new Refusal(
    `${others.length > 0 ? "These records have different keys" : `${first.id} has no key`}. Give the new record one, such as --key ${example}.`,
  );
}

/** The topic is the same, so each part of the Signals that is not given anew stays. */
function withSignalsOf(olds: readonly Decision[], given: NewRecord): NewRecord {
  const all = (partOf: (old: Decision) => string[]): string[] => [...new Set(olds.flatMap(partOf))];
  return {
    ...given,
    signals: given.signals ?? all(({ signals }) => signals.words),
    paths: given.paths ?? all(({ paths }) => paths),
    // An import's issue numbers are those of another tracker.
    issues: given.issues ?? all(({ signals, log }) => (log === null ? signals.issues : [])),
  };
}

/** The record that replaces a keyed amendment amends what that did, or the amended rule would be shown whole again. */
function amendmentsOf(olds: readonly Decision[]): Tie<Decision>[] {
  const amended = olds.flatMap((old) => (old.block && old.log === null && isCurrent(old) ? old.amends : []));
  return [...new Set(amended)]
    .filter((to) => isCurrent(to) && !olds.includes(to))
    .map((to) => ({ relation: "amends", to }));
}

/** What a person may not have meant. */
function remarksOn(old: Decision, given: NewRecord, today: string): string[] {
  const { id, block, reviewBy, since } = old;
  const [required, forbidden] = partition(constraintsOf(old), ({ kind }) => kind === "required");
  const lapsed = [
    forbidden.length > 0 && !given.forbids && "Forbids (--forbids)",
    required.length > 0 && !given.requires && "Requires (--requires)",
    block?.mechanics && !given.mechanics && "Mechanics (--mechanics)",
    block && reviewBy && !given.reviewBy && "review date (--review-by)",
  ].filter(Boolean);
  const date = given.since ?? today;
  const isBackdated = since !== null && since !== "unknown" && date < since.slice(0, date.length);
  return [
    ...(lapsed.length > 0 ? [`Not carried on from ${id}: its ${lapsed.join(", ")}.`] : []),
    ...(isBackdated ? [`The new record is dated before ${id}, which it replaces.`] : []),
  ];
}

const replacing = (olds: readonly Decision[]): Tie<Decision>[] => olds.map((to) => ({ relation: "supersedes", to }));

/** Adds a record in place of some others, links both sides, and closes the old ones. A proposal closes nothing. */
export function supersede(state: State, references: readonly string[], given: NewRecord): Plan {
  assertGiven(given);
  const olds = recordsToReplace(state.log, references);
  for (const old of olds) assertLinkable(old, true);
  const folder = adrFolderBeside(state, olds, given);
  const record = withSignalsOf(olds, folder ? given : { ...given, key: given.key ?? keyFor(state, olds) });
  const notes = [
    ...olds.flatMap((old) => remarksOn(old, given, state.today)),
    ...(given.proposed ? [] : leftStanding(olds)),
  ];
  return addLinked(state, record, folder, [...replacing(olds), ...amendmentsOf(olds)], notes);
}

/** Replaces some records by one that exists. Where that is a proposal, it closes them once it is accepted. */
export function supersedeBy(state: State, references: readonly string[], successor: string): Plan {
  const newer = recordAt(state.log, successor);
  const olds = recordsToReplace(state.log, references).filter((old) => old !== newer);
  for (const old of olds) {
    // A supersession that only one side states, or that names no successor, can be completed.
    const isUnfinished =
      old.status === "superseded" && old.log === null && old.supersededBy.every((each) => each === newer);
    if (isUnfinished) assertEditable(old);
    else assertLinkable(old, true);
  }
  if (olds.length === 0) throw new Refusal(`${newer.id} cannot supersede itself.`);
  if (newer.log !== null)
    throw new Refusal(
      `${newer.id} belongs to ${newer.log}. To give way to it, \`retire\` your record with that as the reason.`,
    );
  const isProposal = newer.status === "proposed";
  // A log's entry has no place for a link, so the older record alone states it.
  const statesLinks = newer.block !== null || newer.kind === "adr";
  assertLinkable(newer, statesLinks);
  if (!statesLinks && (isProposal || olds.some(({ log }) => log !== null)))
    throw new Refusal(`${newer.id} has no block to state the link in. Run \`decisions migrate\` first.`);

  const revision = new Revision(state);
  const ties = replacing(olds);
  revision.update(newer, { ties: statesLinks ? ties.filter((tie) => !revision.states(newer, tie)) : [] });
  if (isProposal) return revision.plan([`${newer.id} is a proposal, so nothing is closed until it is accepted.`]);
  revision.enact(newer, ties);
  return revision.plan(leftStanding(olds, newer));
}
