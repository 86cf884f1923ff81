import type { Decision, Log } from "@decisions/parser";
import type { Edit, FileReader } from "@decisions/schema";

/** One log at the two ends of a range. */
export interface LogPair {
  /** The log at the merge base. */
  base: Log;
  head: Log;
  /** Reads the log at the base's tip, where that has moved on. `gaps` says why it may be incomplete. */
  tip?: (() => { log: Log; gaps: readonly string[] }) | undefined;
  /** Files of the head that could not be read. Their records are not known to be gone. */
  unreadable?: readonly string[];
  /** Its folder gains or loses its config, so any of its records may have been another log's. */
  gainsOrLosesConfig?: boolean;
  /** `record-edited` is an error, so an edit needs a token as a rewrite does. */
  stopsEdits?: boolean;
}

/** What git knows of the way between two trees. The functions are called only when needed. */
export interface Way {
  /** The root, from the top of the repository. A token may name a log by its folder. */
  root?: string;
  messages?(): readonly string[];
  /** Where a file of the base is now, if it was renamed. */
  renamedTo?(file: string): string | undefined;
  /** The two trees, to tell a dead link from a live one. Without them every file counts as being there. */
  baseFiles?: FileReader;
  headFiles?: FileReader;
  /** The repository's logs that are not judged. One may have taken a record in, or hold a token. */
  otherLogs?(): readonly LogPair[];
  onProgress?(done: number, total: number): void;
}

/** What became of one record of the base. */
export interface Change {
  before: Decision;
  after: Decision | undefined;
  /** All that changed and is not free, in the order of the text. */
  edits: Edit[];
  /** The ids of the allowances that let its other changes pass unreported. */
  freeBy: string[];
}

/** Git is a ledger's archive, so deleting an entry is how it is closed. */
export const isRemoval = ({ before, after }: Change): boolean => after === undefined && before.kind !== "ledger";

export const rewritesIn = ({ edits }: Change): Edit[] => edits.filter(({ verdict }) => verdict === "rewrite");

/** The changes that a reviewer should see, whether or not they need a token here. */
export const editedIn = ({ edits }: Change): Edit[] => edits.filter(({ edited }) => edited);

export const isRewrite = (change: Change): boolean => rewritesIn(change).length > 0;

export const needsToken = (change: Change): boolean => isRemoval(change) || isRewrite(change);

export const sourceOf = ({ document, span }: Decision): string => document.text.slice(span.from, span.to);
