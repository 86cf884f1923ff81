import type { Decision } from "@decisions/parser";
import { renderLabel } from "@decisions/parser/internal";
import { Refusal } from "@decisions/schema";
import { retireAdr } from "./adr/write.ts";
import { idDispenser, LinkFields, setField } from "./blocks.ts";
import { Draft } from "./draft.ts";
import { finish } from "./finish.ts";
import { blockOf, giveBlock } from "./migrate/give-block.ts";
import { proposeKeys } from "./migrate/keys.ts";
import { cutRecord, moveRecord } from "./move.ts";
import { archiveFileFor } from "./places.ts";
import { assertOpen, type Plan, recordAt, type State } from "./plan.ts";

/** Archives a record that has no successor, saying who did, when and why. A ledger entry is deleted. */
export function retire(
  state: State,
  reference: string,
  { reason, by }: { reason: string; by?: string | undefined },
): Plan {
  const { log, today } = state;
  const record = recordAt(log, reference);
  if (reason.trim() === "") throw new Refusal("Say why it is retired: the reason may not be empty.");
  const draft = new Draft(state.files);
  if (record.shape === "ledger") {
    cutRecord(draft, record);
    const note = `Deleted ${record.id}. Git is the ledger's archive, so give the reason in the commit message: ${reason}`;
    return { edits: draft.edits(), ids: [], notes: [note] };
  }

  assertOpen(record);
  const label = renderLabel("Retired", `${today}${by ? ` by ${by}` : ""}: ${reason}`);
  if (record.shape === "adr") return retireAdr(state, record, label);

  const key = record.key ?? (proposeKeys(log).get(record) as string);
  const { id, seq } = record.block ? { id: record.id, seq: 1 } : idDispenser(log)(key, record.since ?? "unknown");
  const idOf = (each: Decision): string => (each === record ? id : each.id);
  const links = new LinkFields(draft, log, idOf);
  links.pin((each) => each === record && !record.block);
  if (record.block) {
    setField(draft, record, "status", "retired");
    // A proposal that is withdrawn replaces nothing.
    if (record.status === "proposed") setField(draft, record, "supersedes", "none");
    draft.of(record.file).change(record.block.line, record.block.endLine, (text) => `${text}\n${label}`);
  } else giveBlock(draft, record, { ...blockOf(record, key, idOf), seq, status: "retired" }, label);
  moveRecord(draft, record, archiveFileFor(state, record, key, id));
  return finish(state, draft, [id], []);
}
