// Commits that changed the file, or another in its folder, cite the record.
import { posix } from "node:path";
import type { Decision } from "@decisions/parser";
import { type CitationMatcher, groupBy } from "@decisions/parser/internal";
import { type Clue, saturated } from "./clue.ts";

export interface Commit {
  id: string;
  message: string;
  /** All that it changed, relative to the root. */
  files: readonly string[];
}

/** How many of the latest commits count, and what each keeps of the worth of the one after it. */
const OF_FILE = { kind: "commits", latest: 20, fading: 0.8 } as const;
const OF_FOLDER = { kind: "folder-commits", latest: 30, fading: 0.9 } as const;

/** A commit that changed more files than this is a sweep, and says little about any one of them. */
const FOCUSED_COMMIT = 12;

interface Tally {
  worth: number;
  commits: Commit[];
}

/** As much as one latest commit that cites this record alone, and not from sweeps only. */
const isTelling = ({ worth, commits }: Tally): boolean =>
  worth >= 1 && commits.some(({ files }) => files.length <= FOCUSED_COMMIT);

const folderOf = (file: string): string | null => (file.includes("/") ? posix.dirname(file) : null);

function commitsBy(commits: readonly Commit[], placeOf: (file: string) => string | null): Map<string, Commit[]> {
  const touches = commits.flatMap((commit) =>
    [...new Set(commit.files.map(placeOf))].map((place) => ({ place, commit })),
  );
  const groups = groupBy(touches, ({ place }) => place);
  return new Map([...groups].map(([place, some]) => [place, some.map(({ commit }) => commit)]));
}

function inWords(record: Decision, { commits }: Tally, place: string): string {
  const latest = commits[0]?.id;
  if (commits.length === 1) return `commit ${latest} changed ${place} and cites ${record.id}`;
  return `${commits.length} commits changed ${place} and cite ${record.id}, the latest ${latest}`;
}

/** `commits` are newest first. */
export function* commitClues(
  matcher: CitationMatcher,
  files: readonly string[],
  commits: readonly Commit[],
): Generator<Clue> {
  const cited = new Map<string, Set<Decision>>();
  function citedBy({ id, message }: Commit, file: string): Set<Decision> {
    const name = `${id}\n${matcher.scopeOf(file)}`;
    const records = cited.get(name) ?? new Set(matcher.inProse(message, file).map(({ record }) => record));
    cited.set(name, records);
    return records;
  }

  function tally(history: readonly Commit[], file: string, fading: number): Map<Decision, Tally> {
    const tallies = new Map<Decision, Tally>();
    for (const [age, commit] of history.entries()) {
      const records = citedBy(commit, file);
      for (const record of records) {
        const sofar = tallies.get(record) ?? { worth: 0, commits: [] };
        sofar.worth += fading ** age / records.size;
        sofar.commits.push(commit);
        tallies.set(record, sofar);
      }
    }
    return tallies;
  }

  const levels = [
    { ...OF_FILE, placeOf: (file: string) => file },
    { ...OF_FOLDER, placeOf: folderOf },
  ];
  for (const { kind, latest, fading, placeOf } of levels) {
    const histories = commitsBy(commits, placeOf);
    for (const [place, inPlace] of groupBy(files, placeOf)) {
      const history = histories.get(place)?.slice(0, latest) ?? [];
      for (const [record, found] of tally(history, inPlace[0] ?? place, fading)) {
        const clue = {
          kind,
          record,
          strength: saturated(found.worth),
          isTelling: kind === "commits" && isTelling(found),
        };
        const shown = kind === "commits" ? place : `${place}/`;
        for (const file of inPlace) yield { ...clue, file, inWords: () => inWords(record, found, shown) };
      }
    }
  }
}
