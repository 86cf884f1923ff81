// Records that are sections: H2, H3 and ledger entries, with or without a metadata block.

import { type Block, linesOf, oneLine } from "@decisions/markdown";
import type { RecordsAt } from "@decisions/schema";
import { openingName } from "../declared/labels.ts";
import { givesValueOf, type Segment, segmentsIn } from "../declared/segments.ts";
import type { Entry, Problem } from "../entry.ts";
import { itemsOf } from "../layout/items.ts";
import { lastContentLine, type Section } from "../layout/sections.ts";
import { readKeyed } from "./keyed.ts";
import type { Reading } from "./reading.ts";
import { blankEntry, type Position, unkeyedEntry } from "./unkeyed.ts";

const SETTING_FOR_DEPTH: Partial<Record<number, RecordsAt>> = { 2: "h2", 3: "h3" };

/** Under a heading that is only an id, a Title field says the rest, or a sub-heading right below it. */
function restOfTitle(segments: readonly Segment[], subtitle: Section | undefined): string | undefined {
  const field = segments.find((each) => givesValueOf(each, "title"));
  return field ? oneLine(field.text) : subtitle?.title;
}

const subtitleOf = ({ id, marks, lead, children: [first] }: Section): Section | undefined =>
  id && marks.words === "" && first && lead.length === 0 && !openingName(first.title) ? first : undefined;

/** `blocks` are all that the record holds, sub-headings included. */
export function readSection(
  reading: Reading,
  section: Section,
  blocks: readonly Block[],
  groupDate: string | null,
): { entry: Entry; problems: Problem[] } {
  const { document, options } = reading;
  const heading = section.heading as Block;
  const endLine = lastContentLine(document, blocks, heading.endLine);
  const isUntitled = !section.metadata && section.isBareDecision;
  const opening = isUntitled ? itemsOf(document, section).find(({ marks }) => marks.words !== "") : undefined;
  const withoutBlock = options.ledger ? "ledger" : "section";
  const placement: Position = {
    kind: section.metadata ? "keyed" : withoutBlock,
    heading,
    foundAt: SETTING_FOR_DEPTH[section.depth] ?? null,
    line: heading.line,
    endLine,
    title: opening?.title ?? section.title,
    anchor: document.anchors.get(heading) ?? null,
    ownId: section.id,
    body: linesOf(document, heading.endLine + 1, endLine),
    bodyLine: heading.endLine + 1,
  };
  if (section.metadata) {
    const entry = blankEntry(reading, placement);
    return { entry, problems: readKeyed(entry, section, section.metadata, blocks) };
  }
  const own = (isUntitled ? [heading, ...blocks] : blocks).filter(({ line }) => line <= endLine);
  const subtitle = subtitleOf(section);
  const cutOwn = () => segmentsIn(document, own, subtitle?.heading);
  const segments = cutOwn();
  const rest = section.marks.words === "" ? restOfTitle(segments, subtitle) : undefined;
  if (rest) placement.title = `${section.title}: ${rest}`;
  const { marks } = opening ?? section;
  return {
    entry: unkeyedEntry(reading, placement, segments, { marks, otherDate: groupDate, segmentsLater: cutOwn }),
    problems: [],
  };
}
