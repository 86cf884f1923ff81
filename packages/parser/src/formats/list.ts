// Records that are list items or paragraphs, led by an id, a date or bold text.

import { type Block, type Document, linesOf } from "@decisions/markdown";
import { segmentsIn } from "../declared/segments.ts";
import type { Entry } from "../entry.ts";
import type { Item } from "../layout/items.ts";
import { lastContentLine, type Section } from "../layout/sections.ts";
import type { Reading } from "./reading.ts";
import { type Position, unkeyedEntry } from "./unkeyed.ts";

/** The part of a block that lies on some lines. Entries typed line under line share one paragraph. */
function clipped({ lineStarts }: Document, block: Block, line: number, endLine: number): Block {
  const from = block.line < line ? (lineStarts[line - 1] ?? 0) : block.from;
  const to = block.endLine > endLine ? (lineStarts[endLine] ?? 0) - 1 : block.to;
  return { ...block, from, to, line: Math.max(block.line, line), endLine: Math.min(block.endLine, endLine) };
}

/** Each item runs to the next, so that what stands between them is protected too. */
export function readItems(
  reading: Reading,
  section: Section,
  items: readonly Item[],
  groupDate: string | null,
): Entry[] {
  const { document } = reading;
  const anchor = (section.heading && document.anchors.get(section.heading)) ?? null;
  let first = 0;
  return items.map(({ title, marks, line }, index) => {
    const next = items[index + 1]?.line ?? Number.POSITIVE_INFINITY;
    while ((section.lead[first]?.endLine ?? line) < line) first++;
    let end = first;
    while ((section.lead[end]?.line ?? next) < next) end++;
    const blocks = section.lead.slice(first, end);
    const endLine = Math.min(lastContentLine(document, blocks, line), next - 1);
    const own = blocks.filter((block) => block.line <= endLine).map((block) => clipped(document, block, line, endLine));
    const segments = segmentsIn(document, own);
    // What leads the item may look like a label, and what follows it is about the whole record.
    if (segments[0]?.label === "unknown") segments[0].label = "title";
    const body = linesOf(document, line, endLine);
    const placement: Position = {
      kind: "item",
      heading: null,
      foundAt: "list",
      line,
      endLine,
      title,
      anchor,
      ownId: marks.id,
      body,
      bodyLine: line,
    };
    return unkeyedEntry(reading, placement, segments, { marks, otherDate: groupDate, segmentsLater: () => segments });
  });
}
