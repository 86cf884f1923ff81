// The JSON that each command prints.

import type { CheckResult, Edit, Finding, Outcome, Place } from "./finding.ts";
import type { DecisionRecord, Part, Status } from "./record.ts";

export const SCHEMA_VERSION = 1;

export interface Versioned {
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
  /** The folders of the nested logs that were judged too, where there are any. */
  logs?: string[];
  checks: CheckResult[];
  findings: Finding[];
}

/** A record that a range changed. */
export interface ChangedRecord extends DecisionRecord {
  /** The words that changed in it, where any did. */
  edits?: Edit[];
  /** Why a change or a removal is meant, as its waiver says. */
  reason?: string;
  /** On an added record: the live and the rejected records that are closest to it, closest first. */
  closest?: DecisionRecord[];
}

/** What `diff` prints. Removed records are as the merge base had them. */
export interface Diff extends Versioned {
  mergeBase: string;
  added: ChangedRecord[];
  /** Proposals that came into force. */
  accepted: ChangedRecord[];
  rejected: ChangedRecord[];
  /** Records that another now changes in part. */
  amended: ChangedRecord[];
  superseded: ChangedRecord[];
  retired: ChangedRecord[];
  /** Records that were rewritten, and those that changed in a way that no other list names. */
  edited: ChangedRecord[];
  removed: ChangedRecord[];
  /** Changes to text that lies in a source, and in no record. */
  outside: Edit[];
}

/** A record that one commit removed, rewrote or edited. Its place is in that commit, or in the parent for a removal. */
export interface AuditedChange extends Place {
  commit: string;
  /** The author's day, as `YYYY-MM-DD`. */
  date: string;
  author: string;
  /** The first line of the commit's message. */
  subject: string;
  /** The merge that brought the commit into the branch, where one did. */
  merge?: string;
  /** `record-removed`, `record-rewritten` or `record-edited`. */
  rule: string;
  /** The record's id and title before the change. */
  id: string;
  title: string;
  /** Whether a token allowed it. */
  waived: boolean;
  /** Why, as that token's comment or commit message says. */
  reason?: string;
  /** The words that changed. */
  edits: Edit[];
}

/** What `audit` prints. */
export interface Audit extends Versioned {
  /** Newest first. */
  changes: AuditedChange[];
  /**
   * The commits of the branch's own line that were replayed. A merge counts as one.
   * @asType integer
   */
  commits: number;
  /** Where a shallow clone ended the replay early: its oldest commit, whose own changes cannot be seen. */
  shallow: { commit: string; date: string } | null;
  /** The commits that could not be read whole, each with the cause. All that could be read in them was compared. */
  unread: { commit: string; reason: string }[];
}

/** What `review` prints. */
export interface Review extends Versioned {
  /** The tree that was reviewed, in words. */
  tree: string;
  /** Worst first. One that is about a record has its `title`. */
  findings: (Finding & { title?: string })[];
  /** The commits that the findings blame. */
  commits: { id: string; date: string; subject: string }[];
  /** How many records are in force. @asType integer */
  current: number;
  /** Where a shallow clone hides the earlier past: its oldest commit. */
  shallow: { commit: string; date: string } | null;
  /** What could not be looked at, and why. */
  couldNotCheck: string[];
}

/** How one file was read. */
export interface FileReading {
  file: string;
  /** Such as `h2`, `h3`, `mixed`, `list`, `table`, `ledger`, `adr` or `none`. Later releases add formats. */
  format: string;
  reason: string;
  /** @asType integer */
  records: number;
}

/** A place that looks as if it held records, and gives none. */
export interface UnreadLog {
  /** The file or folder. */
  path: string;
  /** A file of it to look at. */
  file: string;
  /** Whether it is among the sources already. */
  isSource: boolean;
  message: string;
  remedy: string;
}

/** A file, or some lines of one, that lies in a source and is no record. */
export interface Skipped {
  file: string;
  /**
   * Absent for a whole file.
   * @asType integer
   */
  line?: number;
  /** @asType integer */
  endLine?: number;
  reason: string;
}

/** A nested or imported log, or one of a folder above. */
export interface OtherLogSummary {
  /** What opens its records' ids. */
  name: string;
  folder: string;
  isImport: boolean;
  /** How many it holds, or null where it cannot be read. */
  records: number | null;
}

/** What `list` prints. */
export interface Listing extends Versioned {
  records: DecisionRecord[];
  files: FileReading[];
  unread?: UnreadLog[];
  otherLogs?: OtherLogSummary[];
  /** With `--skipped`. */
  skipped?: Skipped[];
}

/** A record that is shown beside another. */
export interface Related
  extends Pick<DecisionRecord, "id" | "title" | "rule" | "file" | "line" | "statusText" | "updates"> {}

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
  /** With `for`: true where it declares the file or the file cites it, and false for a guess. */
  sure?: boolean;
  /** The part of it that was cited, and any further ones. */
  part?: Part;
  otherParts?: Part[];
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
  /** A track with nothing to do, as selection has where no forge is known. */
  outOfScope?: { track: "orientation" | "selection"; reason: string }[];
}
