// Cuts a text into pieces that can be told equal without a syntax tree, so that only what differs is ever parsed.

import type { Block } from "./block.ts";
import { type Definitions, definitionsFor } from "./definitions.ts";
import { type Outline, outline } from "./outline.ts";
import { textOf } from "./text.ts";

export interface Span {
  from: number;
  to: number;
}

/** Some parts of a file's text, to be read one after the other. */
export interface Passage {
  /** The whole text, with LF line ends. */
  text: string;
  definitions: Definitions;
  /** Where its relative links start from. */
  file: string;
  spans: readonly Span[];
  /** It is no Markdown, as front matter is none. */
  isPlain?: boolean;
}

/** A top-level block or list item. */
export interface Piece extends Span {
  /** Equal for two pieces that differ at most in how they are wrapped, bulleted and numbered on. */
  key: string;
  /** It is an ordered item that opens a list at a number which is neither 1 nor the next. */
  setsNumber: boolean;
}

const ORDERED = /^ {0,3}(\d{1,9})[.)]/;

function layoutOf(document: Outline, blocks: readonly Block[], source: string): string {
  if (source.includes("\\") || blocks.some(({ kind }) => kind !== "paragraph")) return source.trimEnd();
  const markers = ({ line, from }: Block): string =>
    document.text.slice(document.lineStarts[line - 1], from).replace(/[*+]/g, "-");
  const unwrapped = (block: Block): string =>
    textOf(document, block)
      .trimEnd()
      .replace(/[ \n]+/g, " ");
  return blocks.map((block) => markers(block) + unwrapped(block)).join("\n");
}

function topLevelGroups({ blocks }: Outline): Block[][] {
  const groups: Block[][] = [];
  for (const block of blocks) {
    const last = groups.at(-1);
    if (last && block.opens === null) last.push(block);
    else groups.push([block]);
  }
  return groups;
}

export function piecesOf({ text, definitions, spans, isPlain }: Passage): Piece[] {
  if (isPlain) return spans.map(({ from, to }) => ({ from, to, key: text.slice(from, to), setsNumber: false }));
  let [nextNumber, isInList] = [1, false];
  return spans.flatMap((span) => {
    const document = outline(text.slice(span.from, span.to));
    const groups = topLevelGroups(document);
    const startOf = (index: number): number => {
      const first = groups[index]?.[0];
      return first ? (document.lineStarts[first.line - 1] ?? 0) : document.text.length;
    };
    return groups.flatMap((blocks, index) => {
      if (blocks.every(({ kind }) => kind === "rule")) return [];
      const source = document.text.slice(startOf(index), startOf(index + 1)).trimEnd();
      const number = Number(blocks[0]?.opens === "item" ? ORDERED.exec(source)?.[1] : undefined);
      const isOrdered = !Number.isNaN(number);
      const setsNumber = isOrdered && !isInList && number !== 1 && number !== nextNumber;
      if (isOrdered) nextNumber = (isInList ? nextNumber : number) + 1;
      isInList = isOrdered;

      const layout = layoutOf(document, blocks, source);
      const cited = [...definitionsFor(source, definitions).values()];
      const key = [isOrdered && !setsNumber ? layout.replace(ORDERED, "1.") : layout, ...cited].join("\n");
      const from = span.from + startOf(index);
      return { from, to: from + source.length, key, setsNumber };
    });
  });
}
