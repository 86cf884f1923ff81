// A record as an answer: with the way to it, and with what has amended it.

import * as markdown from "@decisions/markdown";
import { citedPart, type Decision, type Followed, follow, isCurrent, toRecord } from "@decisions/parser";
import type { Part, Related, Result } from "@decisions/schema";
import type { Query } from "./ranking/query.ts";

const LONGEST = 220;
/** A line is cut into sentences, and a sentence without end into stretches that fit a passage. */
const SENTENCE = new RegExp(
  `\\S.{0,${LONGEST}}?(?:(?<!\\d)[.!?](?=\\s)|[。！？]|$)|\\S.{0,${LONGEST}}(?=\\s)|\\S{1,${LONGEST}}`,
  "g",
);

/** The sentence of a record that holds most of what was asked. */
export function bestPassage(record: Decision, query: Query, rarity: readonly number[]): Result["passage"] {
  const first = record.kind === "adr" ? 1 : record.line;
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

export const itself = (record: Decision): Followed => ({ record, via: () => [] });

/** The records in force that change a part of one. An amendment that was replaced gives its successors. */
export function amendmentsOf(record: Decision): Decision[] {
  const seen = new Set([record]);
  const live = record.amendedBy.flatMap((amendment) => follow(amendment, seen));
  return live.map((end) => end.record).filter(isCurrent);
}

export function asRelated(record: Decision): Related {
  const { id, title, rule, file, line, statusText, updates } = record;
  return { id, title, rule, file, line, ...(statusText && { statusText }), ...(updates.length > 0 && { updates }) };
}

export const asCited = ([part, ...otherParts]: readonly Part[]): Pick<Result, "part" | "otherParts"> => ({
  ...(part && { part }),
  ...(otherParts.length > 0 && { otherParts }),
});

/** The part of a record that follows its name, as in `ADR-90 D2`. */
export function partNamedIn(reference: string, record: Decision): Part[] {
  const name = /^\D{0,30}\d+/.exec(reference)?.[0] ?? reference.split(" ", 1)[0] ?? "";
  const part = citedPart(record, reference, name.length) ?? citedPart(record, reference, reference.indexOf(" "));
  return part ? [part] : [];
}

export function asResult({ record, via }: Followed, { full = false } = {}): Result {
  const amendments = amendmentsOf(record).map(asRelated);
  return {
    ...toRecord(record, { full }),
    via: via().map(({ id }) => id),
    ...(amendments.length > 0 && { amendments }),
  };
}
