import type { Decision, Log } from "@decisions/parser";
import type { Edit, FileReader } from "@decisions/schema";

/** Two logs, and what git knows of the way between them. The functions are called only when needed. */
export interface Range {
  /** The log at the merge base. */
  base: Log;
  head: Log;
  /** The log at the base's tip, where that has moved on. */
  tip?: Log | undefined;
  /** The log's folder, from the top of the repository, by which a token may name it. */
  root?: string;
  messages?(): readonly string[];
  /** Comments that the range adds to the logs above. A token there counts where it names this log. */
  commentsAbove?: readonly string[];
  /** Where a file of the base is now, if it was renamed. */
  renamedTo?(file: string): string | undefined;
  /** The two trees, to tell a dead link from a live one. Without them every file counts as being there. */
  baseFiles?: FileReader;
  headFiles?: FileReader;
  /** Files of the head that could not be read. Their records are not known to be gone. */
  unreadable?: readonly string[];
  onProgress?(done: number, total: number): void;
}

/** What became of one record of the base. */
export interface Change {
  before: Decision;
  after: Decision | undefined;
  /** All that changed and is not free, in the order of the text. */
  edits: Edit[];
}

/** Git is a ledger's archive, so deleting an entry is how it is closed. */
export const isRemoval = ({ before, after }: Change): boolean => after === undefined && !before.format.traits.deletable;

export const rewritesIn = ({ edits }: Change): Edit[] => edits.filter(({ verdict }) => verdict === "rewrite");

export const isRewrite = (change: Change): boolean => rewritesIn(change).length > 0;
