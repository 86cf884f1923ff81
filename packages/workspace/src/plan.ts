import type { Log } from "@decisions/parser";
import { type Config, type FileEdit, type FileReader, type Place, Refusal, type Source } from "@decisions/schema";

/** What a command starts from. */
export interface State {
  log: Log;
  config: Config;
  /** The places that are read, where the config or a flag names them. Without, the usual places are. */
  sources?: readonly Source[] | undefined;
  files: FileReader;
  /** `YYYY-MM-DD`. */ today: string;
  /** The names that a folder has held in the past, or holds on the default branch. */
  namesElsewhere?: ((folder: string) => readonly string[]) | undefined;
}

/** What a command would do. Applied in order, its edits never leave a record in no file. */
export interface Plan {
  edits: FileEdit[];
  notes: string[];
  /** The ids that it adds or changes, as they will be. */
  ids: string[];
  /** The ids, as they were, of the records that it takes out of force. */
  closed?: string[];
  /** The ids of the records that a new one replaces or amends, or proposes to. */
  linked?: string[];
  /** Both copies of each record whose second copy it deletes on purpose. */
  twins?: Place[];
  /** It writes tokens on purpose. In any other plan, one can only come from text that was given. */
  waives?: boolean;
}

/** A file's text, or null where there is none. */
export function fileText(files: FileReader, file: string): string | null {
  const kind = files.kind(file);
  if (kind === "folder") throw new Refusal(`${file} is a folder, so it cannot be written. Name a file.`);
  const text = kind ? files.read([file]).get(file) : null;
  if (text instanceof Refusal) throw text;
  return text ?? null;
}
