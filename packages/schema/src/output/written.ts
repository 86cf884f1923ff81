import type { DecisionRecord } from "../record.ts";
import type { Versioned } from "./version.ts";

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
