// Runs the regular expressions that users write, any of which may run away.
import { runInNewContext } from "node:vm";
import { Refusal } from "@decisions/schema";

/** A usual pattern reads at least this fast. It may run over that time by a little. */
const USUAL_CHARACTERS_A_MS = 20_000;
/** One that finishes at this speed is slow but sound, and takes no overtime from the others. */
const SLOW_CHARACTERS_A_MS = 2_000;
const OVERTIME_FOR_ALL_MS = 2_500;
const OVERTIME_FOR_ONE_MS = 1_000;
/** Once one has run away the check cannot pass, so the others get less, and more of them get a turn. */
const OVERTIME_AFTER_A_RUNAWAY_MS = 50;

interface Overtime {
  leftMs: number;
  forNextMs: number;
}

interface Match {
  from: number;
  to: number;
}

const fullOvertime = (): Overtime => ({ leftMs: OVERTIME_FOR_ALL_MS, forNextMs: OVERTIME_FOR_ONE_MS });
let shared: Overtime | undefined;

/** Gives all the patterns that `work` runs one time limit between them. An inner call joins the outer one. */
export function sharingPatternTime<Result>(work: () => Result): Result {
  const outer = shared;
  shared ??= fullOvertime();
  try {
    return work();
  } finally {
    shared = outer;
  }
}

function matchesIn(text: string, pattern: RegExp): Match[] {
  if (text.search(pattern) < 0) return [];
  const matches = Array.from(text.matchAll(pattern), ({ index, 0: found }) => ({
    from: index,
    to: index + found.length,
  }));
  return matches.filter(({ from, to }) => to > from);
}

/** Only a repeat or a choice makes a pattern go back over the text. */
const canRunAway = ({ source }: RegExp): boolean => /[*+?{|]/.test(source.replace(/\\./g, ""));

/** Where a user's regular expression matches in each text. One that runs away is stopped and refused. */
export function matchWithin(pattern: RegExp, texts: readonly string[]): Match[][] {
  const matchAll = (): Match[][] => texts.map((text) => matchesIn(text, pattern));
  if (!canRunAway(pattern)) return matchAll();
  const overtime = shared ?? fullOvertime();
  if (overtime.leftMs <= 0)
    throw new Refusal(`The pattern /${pattern.source}/ was not tried: slow ones used up the time. Rewrite those.`);

  const size = texts.reduce((sum, text) => sum + text.length, 0);
  const timeout = Math.ceil(size / USUAL_CHARACTERS_A_MS + Math.min(overtime.forNextMs, overtime.leftMs));
  // Timed from inside, so that making the context costs the pattern nothing.
  const run = (): { matches: Match[][]; tookMs: number } => {
    const startedAt = performance.now();
    return { matches: matchAll(), tookMs: performance.now() - startedAt };
  };
  try {
    const { matches, tookMs }: ReturnType<typeof run> = runInNewContext("run()", { run }, { timeout });
    overtime.leftMs -= Math.max(tookMs - size / SLOW_CHARACTERS_A_MS, 0);
    return matches;
  } catch {
    overtime.leftMs -= timeout;
    overtime.forNextMs = OVERTIME_AFTER_A_RUNAWAY_MS;
    throw new Refusal(`The pattern /${pattern.source}/ runs away. Rewrite it without a repeat inside a repeat.`);
  }
}
