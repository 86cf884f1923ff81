import type { Edit, Place } from "../finding.ts";
import type { Versioned } from "./version.ts";

/** A record that one commit removed or rewrote. Its place is in that commit, or in the parent for a removal. */
export interface AuditedChange extends Place {
  commit: string;
  /** The author's day, as `YYYY-MM-DD`. */
  date: string;
  author: string;
  /** The first line of the commit's message. */
  subject: string;
  /** The merge that brought the commit into the branch, where one did. */
  merge?: string;
  /** `record-removed` or `record-rewritten`. */
  rule: string;
  /** The record's id and title before the change. */
  id: string;
  title: string;
  /** Whether a token allowed it. */
  waived: boolean;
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
