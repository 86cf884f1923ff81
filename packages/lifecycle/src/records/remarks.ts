import { type Decision, isCurrent } from "@decisions/parser";

/** Says which amendments and proposals still refer to records that are being closed. They are for a person to settle. */
export function leftStanding(closed: readonly Decision[], successor?: Decision): string[] {
  const stays = (record: Decision): boolean => record !== successor && !closed.includes(record);
  return closed.flatMap(({ id, amendedBy, proposedSuccessors, proposedAmendments }) => [
    ...amendedBy
      .filter((amendment) => isCurrent(amendment) && stays(amendment))
      .map((amendment) => `${amendment.id} amends ${id}, and stays current. Retire it if it no longer holds.`),
    ...[...proposedSuccessors, ...proposedAmendments]
      .filter(stays)
      .map((proposal) => `${proposal.id} is still proposed, as a change to ${id}. Reject it if this settles it.`),
  ]);
}
