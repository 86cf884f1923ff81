import type { Place } from "../finding.ts";
import type { DecisionRecord } from "../record.ts";
import type { Versioned } from "./version.ts";

export interface Result extends DecisionRecord {
  /** The superseded ids passed on the way here, oldest first. */
  via: string[];
  /** With `search`: the words that matched, and where they stand. They may be in a `via` record. */
  passage?: Place & { text: string };
  /** With `for`: the path that ties it to the file, and whether the record declares it or only names it. */
  match?: { path: string; declared: boolean };
}

/** What `get`, `search` and `for` print. */
export interface Results extends Versioned {
  results: Result[];
  /** With `search`: nothing matches well. */
  weak?: boolean;
  /** With a `get` that found nothing: near keys and ids. */
  suggestions?: string[];
}

/** What `brief` prints. */
export interface Brief extends Versioned {
  text: string;
  /** The ids in the text. */
  included: string[];
  /** @asType integer */
  omitted: number;
}
