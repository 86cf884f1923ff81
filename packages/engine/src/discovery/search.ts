// Looks for logs among all the documents of a tree.
import { fileNames } from "@decisions/parser";
import { compareText, posix } from "@decisions/schema/internal";
import { Candidates, type LikelyLog } from "./candidates.ts";
import { documentsOf } from "./documents.ts";
import type { Loader } from "./read-files.ts";
import { byAnyDecisions, byContent, byName, byNameAlone, type Tactic } from "./steps.ts";

const STEPS = [byName, byContent, byAnyDecisions, byNameAlone];
const STEPS_BESIDE_A_LOG = [byName, byContent, byNameAlone];

const largestFirst = (a: LikelyLog, b: LikelyLog): number =>
  b.files.length - a.files.length || a.source.path.length - b.source.path.length;

/** Drops each candidate whose files an outer one reads too. */
function outermost(found: readonly LikelyLog[]): LikelyLog[] {
  const covered = new Set<string>();
  const kept = found.toSorted(largestFirst).filter(({ files }) => {
    const isNew = files.some((file) => !covered.has(file));
    for (const file of files) covered.add(file);
    return isNew;
  });
  return kept.sort((a, b) => compareText(a.source.path, b.source.path));
}

/** Drops each folder whose files are all named as in a larger or nearer one: a translation, or a site's copy. */
function withoutCopies(found: readonly LikelyLog[]): LikelyLog[] {
  const seen = new Set<string>();
  const copies = new Set<LikelyLog>();
  for (const candidate of found.toSorted(largestFirst)) {
    // `ADR-1.md` says nothing of what it holds.
    const names = candidate.files.map((file) => posix.basename(file)).filter((name) => /\d\W.*\p{L}.*\./u.test(name));
    if (names.length > 2 && names.every((name) => seen.has(name))) copies.add(candidate);
    else for (const name of names) seen.add(name);
  }
  return found.filter((candidate) => !copies.has(candidate));
}

/**
 * Drops what only tells of decisions: working papers, and pages that are named after some of a log's ADRs. A log of its
 * own would count from 1.
 */
function withoutCommentary(found: readonly LikelyLog[], read: Iterable<string>): LikelyLog[] {
  const numbersOf = (files: Iterable<string>): number[] =>
    [...files].flatMap((file) => fileNames.adrNumberIn(file) ?? []);
  const logs = found.filter(({ source }) => !fileNames.isWorkingPaper(source.path)).sort(largestFirst);
  const taken = new Set(numbersOf(read));
  const isCommentary = ({ files }: LikelyLog): boolean => {
    const numbers = numbersOf(files);
    const namesOthers = numbers.length > 0 && numbers.every((number) => number > 1 && taken.has(number));
    if (!namesOthers) for (const number of numbers) taken.add(number);
    return namesOthers;
  };
  const kept = new Set(logs.filter((log) => !isCommentary(log)));
  return found.filter((log) => kept.has(log));
}

function firstFound(steps: readonly Tactic[], loader: Loader, read: ReadonlySet<string>): LikelyLog[] {
  const all = new Candidates(documentsOf(loader, read));
  for (const step of steps) {
    const found = step(loader, all);
    if (found.length === 0) continue;
    // Where a team keeps its decisions only among its plans, those are its log.
    const logs = withoutCommentary(found, []);
    return withoutCopies(outermost(logs.length > 0 ? logs : found));
  }
  return [];
}

/** The logs that the first step to find any finds. `read` are the files that are known already. */
export const searchForLogs = (loader: Loader, read: ReadonlySet<string>): LikelyLog[] =>
  firstFound(STEPS, loader, read);

/** The same in an earlier commit of a repository that now has a log, so that its plans and notes count as none. */
export const searchForPastLogs = (loader: Loader): LikelyLog[] => firstFound(STEPS_BESIDE_A_LOG, loader, new Set());

/** The logs beside those that are read. */
export function otherLikelyLogs(loader: Loader, read: ReadonlySet<string>): LikelyLog[] {
  const all = new Candidates(documentsOf(loader, read));
  const realPaths = new Set([...read].map((file) => loader.tree.resolve(file)));
  const isOnlyLinks = ({ files }: LikelyLog): boolean =>
    files.every((file) => realPaths.has(loader.tree.resolve(file)));
  const found = outermost(STEPS_BESIDE_A_LOG.flatMap((step) => step(loader, all)));
  return withoutCommentary(found, read).filter((each) => !isOnlyLinks(each));
}
