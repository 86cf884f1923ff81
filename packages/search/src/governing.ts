// Which records govern some files: those that declare them, and then those that the evidence points to.

import { type Decision, type Followed, follow, isCurrent, type Log } from "@decisions/parser";
import { type FileReader, type Part, type Reason, type Result, type Results, SCHEMA_VERSION } from "@decisions/schema";
import { posix } from "@decisions/schema/internal";
import { CitationMatcher } from "@decisions/workspace";
import { partition } from "es-toolkit/array";
import { declarations } from "./declared.ts";
import { citedClues } from "./evidence/cited.ts";
import type { Clue } from "./evidence/clue.ts";
import { isCitation } from "./evidence/clue.ts";
import { type Commit, commitClues } from "./evidence/commits.ts";
import { namedClues } from "./evidence/named.ts";
import { ASKED, type Evidence, UNASKED, weigh } from "./evidence/weigh.ts";
import { wordClues } from "./evidence/words.ts";
import { asCited, asResult, itself } from "./result.ts";

/** What a repository can tell about some files. Without it, only paths and the records' own words are evidence. */
export interface Witnesses {
  /** The files to weigh evidence for, where they are not the paths asked about: say, those in a folder. */
  code?: readonly string[] | undefined;
  reader?: Pick<FileReader, "read" | "list"> | undefined;
  /** The latest commits that changed the files or their folders, newest first. */
  commits?: readonly Commit[] | undefined;
  /** For some of the files, the line that is asked about. */
  lines?: ReadonlyMap<string, number> | undefined;
}

/** Guesses fill an answer up to this many records. */
const MOST_WITH_GUESSES = 5;
/** Beside the records that declare a file, a hook gives this many. */
export const MOST_UNASKED = 3;

export interface GoverningOptions extends Witnesses {
  /** Gives superseded records as they are. */
  history?: boolean | undefined;
  /** Nobody asked, as in a hook: gives fewer records, and only on strong evidence. */
  unasked?: boolean | undefined;
}

export interface Governor extends Followed {
  why: Reason[];
  match: Result["match"];
  sure: boolean;
  /** Those that the files cite. */
  parts: Part[];
}

function cluesAbout(log: Log, files: readonly string[], { reader, commits = [], lines }: Witnesses): Clue[] {
  if (files.length === 0) return [];
  const matcher = new CitationMatcher(log);
  const undeclared = log.records.filter(({ paths }) => paths.length === 0);
  return [
    ...(reader ? citedClues(matcher, files, reader, lines) : []),
    ...commitClues(matcher, files, commits),
    ...namedClues(undeclared, files, () => reader?.list() ?? files),
    ...wordClues(undeclared, files),
  ];
}

const asReason = (clue: Clue): Reason => ({ kind: clue.kind, text: clue.inWords() });

function tieByEvidence({ record, via, clues, parts }: Evidence): Governor {
  const path = clues.find(({ kind }) => kind === "named")?.path;
  const match = path === undefined ? undefined : { path, declared: false };
  return { record, via, why: clues.map(asReason), match, parts, sure: clues.some(({ kind }) => kind === "cited") };
}

/** A successor that names no files of its own speaks of those that the record before it named. */
const inheritsPaths = (record: Decision): boolean =>
  isCurrent(record) && record.paths.length + record.forbids.length === 0;

/** The records that declare the files, then those that the files cite, then guesses. */
export function tiesTo(log: Log, paths: readonly string[], options: GoverningOptions): Governor[] {
  const { history = false, unasked = false, code = paths } = options;
  const bar = unasked ? UNASKED : ASKED;
  const weighed = weigh(cluesAbout(log, code, options), code.length, bar, history);
  const evidence = new Map(weighed.map((each) => [each.record, each]));

  const open = log.records.filter((record) => history || isCurrent(record) || record.status === "proposed");
  // A folder may hold a package, whose log knows the files in it and not the folder.
  const asked = new Set(paths);
  const inFolders = code.filter((file) => !asked.has(file));
  const declaring = (records: readonly Decision[]): { record: Decision; shown: string }[] =>
    [...declarations(records, paths), ...declarations(records, inFolders)].map(({ record, path }) => ({
      record,
      shown: record.scope.folder === "." ? path : posix.join(record.scope.folder, path),
    }));
  const declared = new Map<Decision, Governor>();
  for (const { record, shown } of declaring(open)) {
    if (declared.has(record)) continue;
    const { clues = [], parts = [] } = evidence.get(record) ?? {};
    const why = [{ kind: "declared", text: `it declares ${shown}` }, ...clues.filter(isCitation).map(asReason)];
    declared.set(record, { ...itself(record), why, match: { path: shown, declared: true }, sure: true, parts });
  }
  const replaced = history ? [] : log.records.filter(({ status }) => status === "superseded");
  const seen = new Set<Decision>();
  for (const { record: older, shown } of declaring(replaced)) {
    for (const heir of follow(older, seen).filter(({ record }) => inheritsPaths(record) && !declared.has(record))) {
      const why = [{ kind: "declared", text: `it replaces ${older.id}, which declares ${shown}` }];
      declared.set(heir.record, { ...heir, why, match: { path: shown, declared: true }, sure: true, parts: [] });
    }
  }
  const others = weighed.filter(({ record }) => !declared.has(record));
  const [cited, guessed] = partition(others, ({ clues }) => clues.some(isCitation));
  const room = unasked ? MOST_UNASKED - cited.length : MOST_WITH_GUESSES - cited.length - declared.size;
  const ties = [...declared.values(), ...[...cited, ...guessed.slice(0, Math.max(room, 0))].map(tieByEvidence)];
  const rank = ({ record, sure }: Governor): number =>
    Number(sure) + 2 * Number(evidence.get(record)?.clues[0]?.isNearest ?? 0);
  return ties.sort((a, b) => rank(b) - rank(a));
}

/** A hook gives all the records that declare a file, and only a few of the others. */
export function withoutSurplus(ties: readonly Governor[]): Governor[] {
  const surplus = new Set(ties.filter(({ match }) => !match?.declared).slice(MOST_UNASKED));
  return ties.filter((tie) => !surplus.has(tie));
}

/** The records that govern some files or folders, given relative to the root. Each result says `why`. */
export function governing(log: Log, paths: readonly string[], options: GoverningOptions = {}): Results {
  const ties = tiesTo(log, paths, options);
  const results = (options.unasked ? withoutSurplus(ties) : ties).map((tie) => ({
    ...asResult(tie),
    ...asCited(tie.parts),
    sure: tie.sure,
    why: tie.why,
    ...(tie.match && { match: tie.match }),
  }));
  return { schemaVersion: SCHEMA_VERSION, results };
}
