// A log shows its own form by what repeats in it.

import { type Block, type Document, textOf } from "@decisions/markdown";
import { sumBy } from "es-toolkit/math";
import { wordCount } from "../decided/sentences.ts";
import { findDate } from "../declared/dates.ts";
import { leadingStatus } from "../declared/status.ts";
import type { LogFile } from "../entry.ts";

/** A shape that stands this often in a file is a habit of its author. */
export const REPEATED = 3;
const FEWEST_WORDS_OF_DATED_LINE = 3;
/** With this many, and several for each record, a shape was more likely misread than meant as a detail. */
const FEWEST_OF_SURPLUS = 10;
const DATE_OPENS_LINE = /^[*_[(]{0,3}\d{1,4}[-./]/;

/** "[2026-03-02] Crates are blue", and not a byline such as "2026-03-02 · Accepted". */
export function isDatedLine(line: string): boolean {
  if (!DATE_OPENS_LINE.test(line)) return false;
  const date = findDate(line.slice(0, 40));
  const words =
    date && date.from <= 3
      ? line
          .slice(date.to, 300)
          .replace(/[^\p{L}]+/gu, " ")
          .trim()
      : "";
  return wordCount(words) >= FEWEST_WORDS_OF_DATED_LINE * (leadingStatus(words) ? 2 : 1);
}

/** The lines of some blocks that open with a date. Those under a paragraph's first line count only where it has one. */
export function datedLinesIn(document: Document, blocks: readonly Block[]): number {
  return sumBy(blocks, (block) => {
    const text = block.kind === "paragraph" && block.nesting <= 1 ? textOf(document, block) : "";
    return isDatedLine(text) ? text.split("\n").filter(isDatedLine).length : 0;
  });
}

/** The shape of a record that a log has several times as often as it has records. */
export function surplusIn({ document, entries, options }: LogFile): { shape: string; count: number } | undefined {
  const isSettled = options.records || options.ledger || entries.some(({ kind }) => kind === "adr" || kind === "keyed");
  if (isSettled || entries.length === 0) return undefined;
  const shapes = [
    { shape: "dated line", count: datedLinesIn(document, document.blocks) },
    { shape: '"Decision" label', count: document.text.match(/^(?:[-*] )?[*_]{0,2}Decision[*_]{0,2}:/gm)?.length ?? 0 },
  ];
  return shapes.find(({ count }) => count >= Math.max(FEWEST_OF_SURPLUS, entries.length * REPEATED));
}
