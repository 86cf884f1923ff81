import * as markdown from "@decisions/markdown";
import type { Decision } from "@decisions/parser";
import type { Result } from "@decisions/schema";
import type { Query } from "./ranking/query.ts";

const LONGEST = 220;
/** A line is cut into sentences, and a sentence without end into stretches that fit a passage. */
const SENTENCE = new RegExp(
  `\\S.{0,${LONGEST}}?(?:(?<!\\d)[.!?](?=\\s)|[。！？]|$)|\\S.{0,${LONGEST}}(?=\\s)|\\S{1,${LONGEST}}`,
  "g",
);

/** The sentence of a record that holds most of what was asked. */
export function bestPassage(record: Decision, query: Query, rarity: readonly number[]): Result["passage"] {
  const first = record.format.traits.wholeFile ? 1 : record.line;
  let best = { worth: 0, line: 0, text: "" };
  for (const [offset, line] of markdown.linesOf(record.document, first, record.endLine).split("\n").entries()) {
    if (first + offset === record.block?.line && !line.includes("**")) continue;
    for (const text of line.match(SENTENCE) ?? []) {
      const terms = new Set<number>();
      query.scan(text, (term) => terms.add(term));
      const worth = [...terms].reduce((sum, term) => sum + (rarity[term] ?? 0), 0);
      if (worth > best.worth) best = { worth, line: first + offset, text };
    }
  }
  const text = best.text.replace(/^(?:[#>*+-]+\s+)+/, "").trim();
  return best.worth > 0 ? { file: record.file, line: best.line, text } : undefined;
}
