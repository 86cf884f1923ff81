// Records that are sections: H2, H3, research and ledger entries, with or without a metadata block.

import { type Block, linesOf } from "@decisions/markdown";
import type { Entry, Problem } from "../entry.ts";
import { defineFormat } from "../format.ts";
import { KEYED, readKeyed } from "./keyed.ts";
import { LEDGER } from "./ledger.ts";
import type { Reading } from "./reading.ts";
import { lastContentLine, type Section } from "./sections.ts";
import { blankEntry, type Placement, unkeyedEntry } from "./unkeyed.ts";

const HEADING = defineFormat("heading", "section", ["ownHeading", "writable", "budgeted", "appendable", "unmigrated"]);

/** `blocks` are all that the record holds, sub-headings included. */
export function readSection(
  { file, document, options }: Reading,
  section: Section,
  blocks: readonly Block[],
  groupDate: string | null,
): { entry: Entry; problems: Problem[] } {
  const heading = section.heading as Block;
  const at: Placement = {
    file,
    document,
    format: section.metadata ? KEYED : options.ledger ? LEDGER : HEADING,
    foundAt: section.depth === 2 ? "h2" : section.depth === 3 ? "h3" : null,
    line: heading.line,
    endLine: lastContentLine(document, blocks, heading.endLine),
    title: section.title,
    anchor: document.anchors.get(heading) ?? null,
    ownId: section.id,
  };
  if (section.metadata) {
    const entry = blankEntry(at);
    return { entry, problems: readKeyed(entry, section, section.metadata) };
  }
  const body = { text: linesOf(document, heading.endLine + 1, at.endLine), line: heading.endLine + 1 };
  return { entry: unkeyedEntry(at, body, section.marks, groupDate), problems: [] };
}
