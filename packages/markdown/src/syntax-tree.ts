// mdast is superlinear on long input and on runs of unmatched markup, so it only ever gets small, tame pieces.
import { Refusal } from "@decisions/schema";
import type { Nodes, RootContent } from "mdast";
import { type Definitions, definitionsFor, NO_DEFINITIONS } from "./definitions.ts";
import { toMdast } from "./mdast.lazy.ts";
import { type Outline, outline } from "./outline.ts";
import { textOf } from "./text.ts";

const PIECE = 4_000;
const MAX_BLOCK = 250_000;
const MAX_MARKS = 1_000;
const MARKS = /[*[\]<~]|`+|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;

function assertTame(document: Outline): void {
  for (const block of document.blocks) {
    if (block.to - block.from <= MAX_MARKS || !["paragraph", "heading", "table"].includes(block.kind)) continue;
    const text = textOf(document, block);
    for (const run of block.kind === "table" ? text.split("\n") : [text]) {
      if ((run.match(MARKS)?.length ?? 0) > MAX_MARKS) {
        throw new Refusal(`a paragraph holds over ${MAX_MARKS} markup characters. Split it, or put it in a fence.`);
      }
    }
  }
}

/** Cuts a text where a top-level block starts, into pieces of at least `size` characters. */
function pieces({ text, blocks, lineStarts }: Outline, size: number): string[] {
  const cuts = [0];
  for (const block of blocks) {
    const start = lineStarts[block.line - 1] ?? 0;
    if (block.opens !== null && start - (cuts.at(-1) ?? 0) >= size) cuts.push(start);
  }
  return cuts.map((start, index) => text.slice(start, cuts[index + 1]));
}

export function visit(nodes: readonly Nodes[], visitor: (node: Nodes) => void): void {
  for (const node of nodes) {
    visitor(node);
    if ("children" in node) visit(node.children, visitor);
  }
}

export const startOf = (node: Nodes): number => node.position?.start.offset ?? 0;
export const endOf = (node: Nodes): number => node.position?.end.offset ?? 0;

/** The top-level nodes of a text, with positions in it. `definitions` are those of the file around it. */
export function syntaxTree(text: string, definitions: Definitions = NO_DEFINITIONS): RootContent[] {
  const tooLong = (): Refusal => new Refusal(`a block is longer than ${MAX_BLOCK} characters. Split it.`);
  const document = outline(text);
  if (document.blocks.some((block) => block.to - block.from > MAX_BLOCK)) throw tooLong();
  assertTame(document);
  let [offset, lines] = [0, 0];
  return pieces(document, PIECE).flatMap((piece) => {
    if (piece.length > MAX_BLOCK + PIECE) throw tooLong();
    // A footnote's own text is not needed to recognise its references.
    const known = [...definitionsFor(piece, definitions)].map(([label, source]) =>
      label[0] === "^" ? `[${label}]:` : source,
    );
    const nodes = toMdast([piece, ...known].join("\n\n")).children.filter((node) => startOf(node) < piece.length);
    if (offset > 0) {
      visit(nodes, ({ position }) => {
        if (!position) return;
        for (const side of ["start", "end"] as const) {
          const { line, column, offset: at = 0 } = position[side];
          position[side] = { line: line + lines, column, offset: at + offset };
        }
      });
    }
    offset += piece.length;
    lines += piece.split("\n").length - 1;
    return nodes;
  });
}

/** What a reader sees of a line of Markdown. */
export function plainText(markdown: string, definitions: Definitions = NO_DEFINITIONS): string {
  let text = "";
  // As a heading, so that a leading `1.` or `>` stays text.
  visit(syntaxTree(`# ${markdown} #`, definitions), (node) => {
    if (node.type === "text" || node.type === "inlineCode") text += node.value;
  });
  return text;
}
