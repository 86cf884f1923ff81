import type { DecisionRecord } from "../record.ts";
import type { Versioned } from "./version.ts";

/** What `diff` prints. Removed records are as the merge base had them. */
export interface Diff extends Versioned {
  mergeBase: string;
  added: DecisionRecord[];
  superseded: DecisionRecord[];
  retired: DecisionRecord[];
  edited: DecisionRecord[];
  removed: DecisionRecord[];
}
