// Finds a document's blocks in one pass over its lines, some hundred times faster than a syntax tree.
// It knows nothing of inline markup: mdast is the authority on meaning, and a property test holds this to it.
import { Refusal } from "@decisions/schema";
import type { Block } from "./block.ts";
import { Scanner } from "./scanner.ts";

/** Each is far above what 64 MiB of any real log holds. */
export const MAX_LINES = 2_000_000;
const MAX_BLOCKS = 600_000;

export interface Outline {
  text: string;
  blocks: Block[];
  /** Where each line starts, and one more entry past the end. */
  lineStarts: number[];
}

/** `text` has LF line ends. The first `skipLines` lines, which are front matter, yield no block. */
export function outline(text: string, skipLines = 0): Outline {
  const scanner = new Scanner();
  const lineStarts = [0];
  for (let start = 0; start < text.length; ) {
    const newline = text.indexOf("\n", start);
    const end = newline < 0 ? text.length : newline;
    if (lineStarts.length > skipLines) scanner.take(text.slice(start, end), lineStarts.length, end);
    start = end + 1;
    if (lineStarts.push(start) > MAX_LINES || scanner.blocks.length > MAX_BLOCKS) {
      throw new Refusal(`it holds over ${MAX_LINES} lines or ${MAX_BLOCKS} paragraphs. Split it.`);
    }
  }
  return { text, blocks: scanner.blocks, lineStarts };
}
