import type { CheckResult, Finding, Outcome, Place } from "./finding.ts";
import type { DecisionRecord, Status } from "./record.ts";

export const SCHEMA_VERSION = 1;

interface Versioned {
  schemaVersion: 1;
}

/** What `check`, `catalog --check` and `hook pre-commit` print. */
export interface Report extends Versioned {
  /** `findings` at any level; `could-not-check` where any check could not, and none found an error. */
  outcome: Outcome;
  /** The tree that was judged, in words. */
  tree: string;
  /** The commit that history was compared with. */
  mergeBase: string | null;
  checks: CheckResult[];
  findings: Finding[];
}

/** How one file was read. */
export interface FileReading {
  file: string;
  format: "h2" | "h3" | "mixed" | "list" | "table" | "ledger" | "adr" | "none";
  reason: string;
  /** @asType integer */
  records: number;
}

/** What `list` prints. */
export interface Listing extends Versioned {
  records: DecisionRecord[];
  files: FileReading[];
}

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

export interface Tally {
  /** @asType integer */
  right: number;
  /** @asType integer */
  asked: number;
}

/** What `eval` prints. */
export interface Score extends Versioned, Tally {
  classes: (Tally & { name: string })[];
  misses: { question: string; line: number; expected: string[]; got: string | null }[];
  /** Expected keys with no current record. */
  deadKeys: { key: string; line: number; status: Status | null }[];
}

/** What `diff` prints. Removed records are as the merge base had them. */
export interface Diff extends Versioned {
  mergeBase: string;
  added: DecisionRecord[];
  superseded: DecisionRecord[];
  retired: DecisionRecord[];
  edited: DecisionRecord[];
  removed: DecisionRecord[];
}

/** What every command that writes prints. */
export interface Written extends Versioned {
  dryRun: boolean;
  changes: { file: string; action: "created" | "changed" | "deleted" }[];
  /** What was done and what is left to do, in words. */
  notes: string[];
  /** The records that it added or closed. */
  records: DecisionRecord[];
  /** With `--dry-run`: a unified diff. */
  patch?: string;
}

export interface QueueItem {
  /** @asType integer */
  number: number;
  title: string;
  url: string;
  milestone: string | null;
  labels: string[];
  assignees: string[];
  /** Assigned or labelled in progress: someone may be on it. */
  claim: boolean;
  /** It lists other issues, so the work may be in one of them. */
  umbrella: boolean;
}

/** What `queue` prints. */
export interface Queue extends Versioned {
  issues: QueueItem[];
  /**
   * Open issues that are not known to be blocked, shown or not.
   * @asType integer
   */
  open: number;
}

/** What `start` prints. Each track has a result, or the reason that it could not be checked. */
export interface Start extends Versioned {
  orientation: { map: string; brief: string } | null;
  selection: QueueItem[] | null;
  couldNotCheck: { track: "orientation" | "selection"; reason: string }[];
}
