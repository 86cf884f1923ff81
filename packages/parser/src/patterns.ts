import { runInNewContext } from "node:vm";
import { Refusal } from "@decisions/schema";

const BASE_MS = 1_000;
const CHARACTERS_A_MS = 20_000;

/** Where a user's regular expression matches in each text. One that runs away is stopped and refused. */
export function matchWithin(pattern: RegExp, texts: readonly string[]): { from: number; to: number }[][] {
  const size = texts.reduce((sum, text) => sum + text.length, 0);
  const run = (): { from: number; to: number }[][] =>
    texts.map((text) =>
      text.search(pattern) < 0
        ? []
        : Array.from(text.matchAll(pattern), ({ index, 0: found }) => ({
            from: index,
            to: index + found.length,
          })).filter(({ from, to }) => to > from),
    );
  try {
    return runInNewContext("run()", { run }, { timeout: BASE_MS + Math.ceil(size / CHARACTERS_A_MS) });
  } catch {
    throw new Refusal(`The pattern /${pattern.source}/ runs away. Rewrite it without a repeat inside a repeat.`);
  }
}
