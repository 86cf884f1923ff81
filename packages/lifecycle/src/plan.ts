import { type Decision, type Log, lookUp } from "@decisions/parser";
import { type Config, type FileEdit, type FileReader, type Place, Refusal, type Source } from "@decisions/schema";
import { hasStandIn } from "./duplicates.ts";

/** What a command starts from. */
export interface State {
  log: Log;
  config: Config;
  /** The places that are read, where the config or a flag names them. Without, the usual places are. */
  sources?: readonly Source[] | undefined;
  files: FileReader;
  /** `YYYY-MM-DD`. */
  today: string;
}

/** What a command would do. Applied in order, its edits never leave a record in no file. */
export interface Plan {
  edits: FileEdit[];
  notes: string[];
  /** The ids that it adds or closes, as they will be. */
  ids: string[];
  /** Both copies of each record whose second copy it deletes on purpose. */
  twins?: Place[];
}

/** A file's text, or null where there is none. */
export function textOf(files: FileReader, file: string): string | null {
  const kind = files.kind(file);
  if (kind === "folder") throw new Refusal(`${file} is a folder, so it cannot be written. Name a file.`);
  const text = kind ? files.read([file]).get(file) : null;
  if (text instanceof Refusal) throw text;
  return text ?? null;
}

/** The one record that a reference names. */
export function recordAt(log: Log, reference: string): Decision {
  const found = lookUp(log, reference);
  if (found.length === 1) return found[0] as Decision;
  if (found.length === 0) throw new Refusal(`No record is named "${reference}". \`decisions list\` shows the ids.`);
  const ids = found.slice(0, 5).map(({ id }) => id);
  throw new Refusal(`"${reference}" fits ${found.length} records, such as ${ids.join(", ")}. Give one id.`);
}

/** Refuses a record that is no longer open to change, and one in a format that is only read. */
export function assertOpen(record: Decision): void {
  const { id, status, shape, file, line, supersededBy } = record;
  if (hasStandIn(record))
    throw new Refusal(`The record at ${file}:${line} has the id of another. Run \`decisions fix\` first.`);
  if (shape === "item" || shape === "row") {
    const kind = shape === "item" ? "list" : "table";
    throw new Refusal(`${id} is in a ${kind} log, which is read-only. Change its status in ${file} by hand.`);
  }
  if (status === "active" || status === "legacy-unmigrated" || status === "proposed") return;
  if (status === "invalid") throw new Refusal(`${id} has no valid status. Run \`decisions check\`, and correct it.`);
  const [successor] = supersededBy;
  throw new Refusal(`${id} is already ${status}${successor ? `, by ${successor.id}. Name that one` : ""}.`);
}
