import type { Decision } from "@decisions/parser";
import type { Relation } from "@decisions/parser/internal";
import type { WrittenStatus } from "../adr/wording.ts";

/** What it takes to refer to a record, which may not be written yet. */
export type Named = Pick<Decision, "id" | "ownId" | "title" | "file" | "anchor" | "log">;

/** A link that a record is to state. */
export interface Tie<Target = Named> {
  relation: Relation;
  to: Target;
}

/** All that a command may change in a record that exists. Its words stay as they are. */
export interface Update {
  status?: WrittenStatus;
  ties?: Tie[];
  /** A labelled line that says who closed it, when and why. */
  reason?: string;
  decidedBy?: string | undefined;
}

export const targetsOf = ({ ties = [] }: Update, relation: Relation): Named[] =>
  ties.filter((tie) => tie.relation === relation).map(({ to }) => to);
