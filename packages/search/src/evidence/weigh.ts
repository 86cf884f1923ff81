// Adds up the clues for each record, and keeps the records that they speak for well enough.

import { type Followed, follow, isCurrent } from "@decisions/parser";
import type { Part } from "@decisions/schema";
import { groupBy } from "@decisions/schema/internal";
import { uniq, uniqBy } from "es-toolkit/array";
import { itself } from "../result.ts";
import type { Clue, ClueKind } from "./clue.ts";
import { isCitation } from "./clue.ts";

const WEIGHTS: Record<ClueKind, number> = {
  cited: 1,
  "shared-number": 1,
  words: 1,
  "folder-commits": 1,
  commits: 0.5,
  named: 0.5,
};
/** What each file's citation adds to a record's place. */
const CITED_LEAD = 4;
/** A clue that adds less than this is not worth giving as a reason. */
const WORTH_TELLING = 0.15;

/** How much evidence a record needs about one file. The file's own citation is always enough. */
export interface Bar {
  leastScore: number;
  needsTellingClue: boolean;
}

/** For someone who asked, and can pass over a wrong guess. */
export const ASKED: Bar = { leastScore: 0.4, needsTellingClue: false };

/** For a hook, which interrupts. Weak clues add up to noise there, however many they are. */
export const UNASKED: Bar = { leastScore: 0.6, needsTellingClue: true };

export interface Evidence extends Followed {
  /** The strongest of each kind, the strongest first. */
  clues: Clue[];
  /** The parts of it that the files cite. */
  parts: Part[];
  score: number;
}

/** A clue about a superseded record speaks for its successor. */
type Lead = Followed & { clue: Clue };

const worthOf = ({ kind, strength }: Clue): number => WEIGHTS[kind] * strength;

function leadsOf(clues: readonly Clue[], history: boolean): Lead[] {
  return [...groupBy(clues, ({ record }) => record)].flatMap(([record, ofRecord]) =>
    (history ? [itself(record)] : follow(record)).flatMap((end) => {
      const isLive = history || isCurrent(end.record) || end.record.status === "proposed";
      // A record that says where it applies is not second-guessed. One that is out of force bears on no file by guess.
      const takesGuesses = isLive && record.paths.length === 0 && end.record.paths.length === 0;
      const counts = ({ kind, file }: Clue): boolean =>
        isCitation({ kind }) || (takesGuesses && end.record.scope.pathOf(file) !== undefined);
      return ofRecord.filter(counts).map((clue) => ({ ...end, clue }));
    }),
  );
}

function strengthsOf(leads: readonly Lead[]): Record<ClueKind, number> {
  const strengths = { cited: 0, "shared-number": 0, words: 0, "folder-commits": 0, commits: 0, named: 0 };
  for (const { clue } of leads) strengths[clue.kind] = Math.max(strengths[clue.kind], clue.strength);
  return strengths;
}

function evidenceOf(leads: readonly Lead[], fileCount: number, bar: Bar): Evidence | undefined {
  let [sum, best, isEnough] = [0, 0, false];
  for (const ofFile of groupBy(leads, ({ clue }) => clue.file).values()) {
    const strengths = strengthsOf(ofFile);
    const score = Object.entries(strengths).reduce((all, [kind, each]) => all + WEIGHTS[kind as ClueKind] * each, 0);
    sum += strengths.cited > 0 ? score + CITED_LEAD : score;
    best = Math.max(best, score);
    const isTrusted = !bar.needsTellingClue || ofFile.some(({ clue }) => clue.isTelling);
    isEnough ||= ofFile.some(({ clue }) => isCitation(clue)) || (isTrusted && score >= bar.leastScore);
  }
  if (!isEnough) return undefined;
  // A citation is a fact and the rest are guesses, so it is told first.
  const isCited = ({ clue }: Lead): number =>
    Number(isCitation(clue)) + Number(clue.kind === "cited") + Number(clue.isNearest ?? 0) * 2;
  const ordered = leads.toSorted((a, b) => isCited(b) - isCited(a) || worthOf(b.clue) - worthOf(a.clue));
  const strongest = uniqBy(ordered, ({ clue }) => clue.kind);
  const [first, ...others] = strongest as [Lead, ...Lead[]];
  return {
    record: first.record,
    via: first.via,
    clues: [first, ...others.filter(({ clue }) => worthOf(clue) >= WORTH_TELLING)].map(({ clue }) => clue),
    // A successor has parts of its own.
    parts: uniq(ordered.flatMap(({ record, clue }) => (clue.record === record && clue.parts) || [])),
    // A record that bears on many of the files counts, and so does one that bears hard on a single file.
    score: (sum / fileCount + best) / 2,
  };
}

/** Every record that meets the bar, the best first. */
export function weigh(clues: readonly Clue[], fileCount: number, bar: Bar, history: boolean): Evidence[] {
  const byRecord = groupBy(leadsOf(clues, history), ({ record }) => record);
  return [...byRecord.values()]
    .flatMap((leads) => evidenceOf(leads, fileCount, bar) ?? [])
    .sort((a, b) => b.score - a.score);
}
