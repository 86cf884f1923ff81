import { type Decision, isCurrent } from "../log/decision.ts";
import { follow } from "../log/follow.ts";

/** What to cite in place of a record that is not in force. Empty where nothing took its place. */
export const liveSuccessors = (record: Decision): Decision[] =>
  follow(record)
    .map((end) => end.record)
    .filter(isCurrent);

/** What a person types for a record: its key, else its id. */
export function shortName({ key, id, log }: Decision): string {
  if (key === null) return id;
  return log === null ? key : `${log}:${key}`;
}
