// Reads a file of many records, once each heading has its role.
import type { Block } from "@decisions/markdown";
import { DEFAULTS, type Status } from "@decisions/schema";
import { GUIDE, STATUS_WORDS } from "../declared/vocabulary.ts";
import type { Entry, Problem } from "../entry.ts";
import type { Held } from "./contents.ts";
import { readSection } from "./heading.ts";
import { readItems } from "./list.ts";
import type { Reading } from "./reading.ts";
import { Roles } from "./roles.ts";
import { isFiller, type Section } from "./sections.ts";
import { readRows } from "./table.ts";

interface Placed {
  section: Section;
  /** The date of the nearest group above it. */
  groupDate: string | null;
  /** The status that the group above it names. */
  groupStatus: Status | null;
}

/** "Superseded decisions" speaks for each record under it that states no status. */
const statusNamedBy = ({ depth, name }: Section): Status | null =>
  (depth > 1 && STATUS_WORDS.get(name.replace(/ (?:decisions|adrs)$/, ""))) || null;

function readHeld(reading: Reading, { section, groupDate }: Placed, { items, rows }: Held): Entry[] {
  if (items.length + rows.length === 0) return [];
  const date = (section.depth > 1 ? section.marks.date : null) ?? groupDate;
  return [...readItems(reading, section, items, date), ...readRows(reading, section, rows, date)];
}

/** Text that is no index, guide or decoration, in about a paragraph's worth. */
function weigh({ document }: Reading, section: Section): number {
  const isText = (block: Block): boolean =>
    !isFiller(document, block) &&
    block.kind !== "code" &&
    !/\]\([^()]*(?:\.md|#)/.test(document.text.slice(block.from, block.to));
  return section.lead
    .filter(isText)
    .reduce(
      (sum, block) =>
        sum + (block.kind === "table" ? block.endLine - block.line - 1 : Math.ceil((block.to - block.from) / 200)),
      0,
    );
}

export function readLog(reading: Reading): { entries: Entry[]; problems: Problem[]; unreadBlocks: number } {
  const roles = new Roles(reading, reading.options.skipHeadings ?? DEFAULTS.skipHeadings);
  const parts: (Placed & { blocks: Block[] })[] = [];
  const place = (section: Section, groupDate: string | null, above: Status | null): void => {
    const role = roles.of.get(section);
    const groupStatus = (role === "group" && statusNamedBy(section)) || above;
    if (role) parts.push({ section, groupDate, groupStatus, blocks: [...section.lead] });
    else for (const block of [section.heading as Block, ...section.lead]) parts.at(-1)?.blocks.push(block);
    const date = role === "group" && section.depth > 1 ? section.marks.date : null;
    for (const child of section.children) place(child, date ?? groupDate, groupStatus);
  };
  place(reading.root, null, null);

  const problems: Problem[] = [];
  const readPart = (part: (typeof parts)[number]): Entry[] => {
    const role = roles.of.get(part.section);
    if (role !== "record") return role === "group" ? readHeld(reading, part, roles.contents.in(part.section)) : [];
    const read = readSection(reading, part.section, part.blocks, part.groupDate);
    problems.push(...read.problems);
    return [read.entry];
  };
  const entries = parts.flatMap((part) => {
    const found = readPart(part);
    for (const entry of found) if (!entry.block) entry.declaredStatus ??= part.groupStatus;
    return found;
  });
  if (entries.length > 0) return { entries, problems, unreadBlocks: 0 };

  const open = parts.filter(({ section }) => section.depth <= 1 || !GUIDE.test(section.name));
  const found =
    reading.options.records || reading.options.ledger
      ? []
      : open.flatMap((part) => readHeld(reading, part, roles.contents.lastResort(part.section)));
  // A file with an index or a guide is a log's front page, and its preamble is no loss.
  const isFrontPage = open.length < parts.length || reading.options.ledger;
  const unread = open.filter(({ section }) => !(isFrontPage && section.depth <= 1));
  return {
    entries: found,
    problems,
    unreadBlocks: found.length > 0 ? 0 : unread.reduce((sum, { section }) => sum + weigh(reading, section), 0),
  };
}
