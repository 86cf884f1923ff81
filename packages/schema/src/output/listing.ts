import type { DecisionRecord } from "../record.ts";
import type { Versioned } from "./version.ts";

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
