import { Draft } from "./editing/draft.ts";
import { cutRecord } from "./editing/move.ts";
import type { Plan, State } from "./plan.ts";
import { type Reason, reasonLabel } from "./records/reason.ts";
import { leftStanding } from "./records/remarks.ts";
import { Revision } from "./records/revision.ts";
import { assertEditable, assertOpen, recordAt } from "./records/targets.ts";

/** Closes a record that has no successor, saying who did, when and why. A ledger entry is deleted. */
export function retire(state: State, reference: string, why: Reason): Plan {
  const record = recordAt(state.log, reference);
  const reason = reasonLabel("Retired", why, state.today);
  if (record.format.traits.deletable && record.log === null) {
    const draft = new Draft(state.files, state.log.files);
    cutRecord(draft, record);
    const note = `Deleted ${record.id}. Git is the ledger's archive, so give the reason in the commit message: ${why.reason}`;
    return { edits: draft.edits(), ids: [], notes: [note] };
  }
  assertEditable(record);
  assertOpen(record);
  const revision = new Revision(state);
  revision.update(record, { status: "retired", reason });
  return revision.plan(leftStanding([record]));
}
