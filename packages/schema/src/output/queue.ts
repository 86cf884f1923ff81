import type { Versioned } from "./version.ts";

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
