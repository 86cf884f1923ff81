// Where each field and label of a keyed record's block stands.
import type { Span } from "../entry.ts";
import { LABEL } from "./keyed.ts";

export interface BlockPart {
  /** In lower case: `since`, `rule`, `x-team`. */
  name: string;
  whole: Span;
  value: Span;
}

const FIELD = /`\s*([\w-]+)\s*:([^`]*)`/g;

/** The fields and then the labels of the block that lies in a span of a text. */
export function blockParts(text: string, block: Span): BlockPart[] {
  const source = text.slice(block.from, block.to);
  const spanOf = (from: number, to: number): Span => ({ from: block.from + from, to: block.from + to });
  const labels = [...source.matchAll(LABEL)].filter(([, marks]) => marks !== undefined);
  const fields = [...source.slice(0, labels[0]?.index).matchAll(FIELD)];
  return [
    ...fields.map(({ 0: whole, 1: name = "", 2: value = "", index }) => ({
      name: name.toLowerCase(),
      whole: spanOf(index, index + whole.length),
      value: spanOf(index + whole.length - 1 - value.length, index + whole.length - 1),
    })),
    ...labels.map(({ 0: label, 2: name = "", index }, position) => {
      const end = labels[position + 1]?.index ?? source.length;
      const value = source
        .slice(index + label.length, end)
        .trimEnd()
        .replace(/\s·$/, "");
      const to = index + label.length + value.length;
      return { name: name.toLowerCase(), whole: spanOf(index, end), value: spanOf(to - value.trimStart().length, to) };
    }),
  ];
}
