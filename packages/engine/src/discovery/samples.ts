// Opens a few files of each candidate. However large the repository, one step of the search reads this much at most.

import { type LogFile, parse } from "@decisions/parser";
import { attempt, Refusal } from "@decisions/schema";
import type { LikelyLog } from "./candidates.ts";
import type { Loader } from "./read-files.ts";
import { mayBeKeyed } from "./signs.ts";

const MOST_FILES = 200;
const MOST_CHARACTERS_A_FILE = 40_000;

export interface Sample {
  candidate: LikelyLog;
  /** Without those that could not be read. */
  parsed: LogFile[];
}

const depthOf = ({ source }: LikelyLog): number => (source.path === "." ? 0 : source.path.split("/").length);

/** Each candidate gets one file before any gets a second, nearest to the root first. */
function choose(candidates: readonly LikelyLog[], mostEach: number): Map<LikelyLog, string[]> {
  const nearest = candidates.toSorted((a, b) => depthOf(a) - depthOf(b)).slice(0, MOST_FILES);
  const chosen = new Map(nearest.map((candidate): [LikelyLog, string[]] => [candidate, []]));
  let left = MOST_FILES;
  for (let round = 0; round < mostEach; round++) {
    for (const [{ files }, taken] of chosen) {
      const file = files[round];
      if (file !== undefined && left-- > 0) taken.push(file);
    }
  }
  return chosen;
}

export interface Sampling {
  /** The most files to open of one candidate. */
  mostEach: number;
  /** A text that fails this counts as holding no record. */
  isWorthParsing?: (text: string) => boolean;
  /** Only a candidate that is mostly of records is of use, or one with a keyed record. */
  needsMost?: boolean;
}

/** A sample for each candidate. It is empty for those past the bound. */
export function samplesOf({ tree, config }: Loader, candidates: readonly LikelyLog[], sampling: Sampling): Sample[] {
  const { mostEach, needsMost, isWorthParsing = () => true } = sampling;
  const chosen = choose(candidates, mostEach);
  const texts = tree.read([...new Set([...chosen.values()].flat())]);
  return candidates.map((candidate) => {
    const starts = (chosen.get(candidate) ?? []).flatMap((file) => {
      const text = texts.get(file) ?? "";
      return text instanceof Refusal ? [] : { file, text: text.slice(0, MOST_CHARACTERS_A_FILE) };
    });
    const promising = new Set(starts.filter(({ text }) => isWorthParsing(text)));
    const isHopeless = needsMost && promising.size * 2 < starts.length;
    const parsed = starts.flatMap((start) => {
      const isParsed = promising.has(start) && (!isHopeless || mayBeKeyed(start.text));
      const result = attempt(() => parse(isParsed ? start.text : "", { file: start.file, statuses: config.statuses }));
      return result instanceof Refusal ? [] : result;
    });
    return { candidate, parsed };
  });
}
