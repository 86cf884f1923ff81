import type { Decision } from "@decisions/parser";
import { Refusal } from "@decisions/schema";
import type { Plan, State } from "@decisions/workspace";
import { addLinked } from "./add.ts";
import { adrFolderBeside } from "./adr/folder.ts";
import { assertGiven, type NewRecord } from "./records/new-record.ts";
import { Revision } from "./records/revision.ts";
import { assertEditable, assertLinkable, recordAt } from "./records/targets.ts";
import type { Tie } from "./records/update.ts";

/** Adds a record that changes a part of another. Both stay current. */
export function amend(state: State, reference: string, given: NewRecord): Plan {
  assertGiven(given);
  const older = recordAt(state.log, reference);
  assertLinkable(older, older.kind === "adr");
  const folder = adrFolderBeside(state, [older], given);
  const sharesKey = older.log === null && given.key === older.key;
  if (!folder && (given.key === undefined || sharesKey)) {
    const example = older.key ? `, such as --key ${older.key}.exception` : " with --key";
    throw new Refusal(`${older.id} stays current, so give the amendment a key of its own${example}.`);
  }
  const notes =
    older.status === "proposed" ? [`${older.id} is only a proposal, whose own text may still be edited.`] : [];
  return addLinked(state, given, folder, [{ relation: "amends", to: older }], notes);
}

/** Says that a record that exists changes a part of another. Where it is a proposal, that holds once it is accepted. */
export function amendBy(state: State, reference: string, amendment: string): Plan {
  const [older, newer] = [recordAt(state.log, reference), recordAt(state.log, amendment)];
  if (older === newer) throw new Refusal(`${newer.id} cannot amend itself.`);
  assertLinkable(older, older.kind === "adr");
  assertEditable(newer);
  assertLinkable(newer, true);
  if (newer.block === null && newer.kind !== "adr")
    throw new Refusal(`${newer.id} has no block to state the link in. Run \`decisions migrate\` first.`);
  const revision = new Revision(state);
  const tie: Tie<Decision> = { relation: "amends", to: older };
  revision.update(newer, { ties: revision.states(newer, tie) ? [] : [tie] });
  if (newer.status !== "proposed") revision.enact(newer, [tie]);
  return revision.plan();
}
