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

/** What `list` prints. */
export interface Listing extends Versioned {
  records: DecisionRecord[];
  files: FileReading[];
}
