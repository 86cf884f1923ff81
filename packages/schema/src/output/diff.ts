import type { Edit } from "../finding.ts";
import type { DecisionRecord } from "../record.ts";
import type { Versioned } from "./version.ts";

/** A record that a range changed. */
export interface ChangedRecord extends DecisionRecord {
  /** The words that changed in it, where any did. */
  edits?: Edit[];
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
