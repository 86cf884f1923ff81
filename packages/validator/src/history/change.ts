import type { Decision, Log } from "@decisions/parser";
import { type Comparison, compareRecords } from "./compare.ts";
import { reachesTheSame } from "./targets.ts";

/** Two logs, and what git knows of the way between them. The functions are called only when needed. */
export interface Range {
  /** The log at the merge base. */
  base: Log;
  head: Log;
  /** The log at the base's tip, where that has moved on. */
  tip?: Log | undefined;
  messages?(): readonly string[];
  /** Where a file of the base is now, if it was renamed. */
  renamedTo?(file: string): string | undefined;
  /** Whether a tree holds a file or a folder. It tells a dead link from a live one. */
  baseHolds?(path: string): boolean;
  headHolds?(path: string): boolean;
  /** Files of the head that could not be read. Their records are not known to be gone. */
  unreadable?: readonly string[];
  onProgress?(done: number, total: number): void;
}

export interface Change extends Comparison {
  before: Decision;
  after: Decision | undefined;
  /** What changed in a proposal, where anything may. */
  revisions: string[];
}

/** Git is a ledger's archive, so deleting an entry is how it is closed. */
export const isRemoval = ({ before, after }: Change): boolean => after === undefined && before.shape !== "ledger";

export const isRewrite = ({ rewrites }: Change): boolean => rewrites.length > 0;

/** Told from the text alone, with no look at its meaning. */
function isUntouched(before: Decision, after: Decision): boolean {
  if (before.archived !== after.archived || before.status !== after.status) return false;
  if (before.document === after.document && before.line === after.line) return true;
  return (
    before.document.definitions.size + after.document.definitions.size === 0 &&
    before.key === after.key &&
    before.since === after.since &&
    before.decidedBy === after.decidedBy &&
    before.title === after.title &&
    before.block?.labels === after.block?.labels &&
    before.body === after.body
  );
}

export function changeOf(
  before: Decision,
  after: Decision | undefined,
  range: Range,
  pairs: Map<Decision, Decision>,
): Change {
  const change = { before, after, rewrites: [], remarks: [], revisions: [] };
  if (!after || isUntouched(before, after)) return change;

  const sameTarget = (old: string, now: string): boolean => reachesTheSame([old, before], [now, after], range, pairs);
  const comparison = compareRecords(before, after, sameTarget);
  return before.status === "proposed" ? { ...change, revisions: comparison.rewrites } : { ...change, ...comparison };
}
