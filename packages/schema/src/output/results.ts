import type { Place } from "../finding.ts";
import type { DecisionRecord } from "../record.ts";
import type { Versioned } from "./version.ts";

/** A record that is shown beside another. */
export interface Related extends Pick<DecisionRecord, "id" | "title" | "rule" | "file" | "line" | "statusText"> {}

/** One reason that a record bears on a file. */
export interface Reason {
  /** Such as `declared`, `cited`, `commits`, `folder-commits`, `named` or `words`. Later releases add kinds. */
  kind: string;
  /** The reason in words. */
  text: string;
}

export interface Result extends DecisionRecord {
  /** The superseded ids passed on the way here, oldest first. */
  via: string[];
  /** With `search`: the words that matched, and where they stand. They may be in a `via` record. */
  passage?: Place & { text: string };
  /** With `for`: the path that ties it to the file, and whether the record declares it or only names it. */
  match?: { path: string; declared: boolean };
  /** With `for`: why it is given, the strongest reason first. */
  why?: Reason[];
  /** The records in force that change a part of it, where there are any. */
  amendments?: Related[];
  /** With `get`: the proposals that would replace or amend it, where there are any. */
  proposals?: Related[];
}

/** What `get`, `search` and `for` print. */
export interface Results extends Versioned {
  results: Result[];
  /** With `search`: nothing matches well. */
  weak?: boolean;
  /** With a weak `search`: the files and folders of the log, for an exact search. */
  lookIn?: string[];
  /** With a `get` that found nothing: near keys and ids. */
  suggestions?: string[];
  /** Over MCP: why a record may be missing from this answer. */
  warnings?: string[];
}

/** What `brief` prints. */
export interface Brief extends Versioned {
  text: string;
  /** The ids of the records whose rules are in the text. */
  included: string[];
  /** The ids of the records that it gives by title only. */
  named: string[];
  /**
   * How many more there was no room for.
   * @asType integer
   */
  omitted: number;
  /** Over MCP: why a record may be missing from this answer. */
  warnings?: string[];
}
