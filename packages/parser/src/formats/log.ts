// A file of many records: headings, list items or table rows, in any mixture.
import { type Block, fold } from "@decisions/markdown";
import type { Status } from "@decisions/schema";
import { isHeadingOf, STATUSES } from "../declared/vocabulary.ts";
import type { Aside, Entry, Problem, ReadOptions } from "../entry.ts";
import { takeFooter } from "../layout/asides.ts";
import type { Held } from "../layout/contents.ts";
import { Roles, type SectionRole } from "../layout/roles.ts";
import type { Section } from "../layout/sections.ts";
import { readSection } from "./heading.ts";
import { readItems } from "./list.ts";
import type { Contents, Reading } from "./reading.ts";
import { readRows } from "./table.ts";

/** A section that has a role, with the sub-sections that have none. */
interface LogPart {
  section: Section;
  role: SectionRole;
  blocks: Block[];
  /** The date of the nearest group above it, or its own where it is a group. */
  groupDate: string | null;
  groupStatus: Status | null;
}

/** "Superseded decisions" speaks for each record under it that states no status. */
function statusNamedBy({ depth, name }: Section): Status | null {
  const words = name.split(" ");
  const withoutNoun =
    words.length > 1 && isHeadingOf("wrapper", fold(words.at(-1) ?? "")) ? words.slice(0, -1).join(" ") : name;
  return (depth > 1 && STATUSES.get(withoutNoun)) || null;
}

function partsIn(root: Section, roles: Roles): LogPart[] {
  const parts: LogPart[] = [];
  const place = (section: Section, dateAbove: string | null, statusAbove: Status | null): void => {
    const role = roles.of.get(section);
    const isGroup = role === "group" && (section.depth > 1 || section.name === "");
    const groupDate = (isGroup && section.marks.date) || dateAbove;
    const groupStatus = (isGroup && statusNamedBy(section)) || statusAbove;
    if (role) parts.push({ section, role, groupDate, groupStatus, blocks: [...section.lead] });
    else for (const block of [section.heading as Block, ...section.lead]) parts.at(-1)?.blocks.push(block);
    for (const child of section.children) place(child, groupDate, groupStatus);
  };
  place(root, null, null);
  return parts;
}

function readHeld(reading: Reading, { section, groupDate }: LogPart, { items, rows }: Held): Entry[] {
  return [...readItems(reading, section, items, groupDate), ...readRows(reading, section, rows, groupDate)];
}

const PLACES = {
  h2: "H2 sections",
  h3: "H3 sections",
  list: "list items or paragraphs",
  table: "table rows",
  adr: "files",
  other: "other sections",
};

function describe(entries: readonly Entry[], options: ReadOptions): Pick<Contents, "format" | "reason"> {
  if (options.ledger) return { format: "ledger", reason: "`ledger` is set" };
  const counts = new Map<keyof typeof PLACES, number>();
  for (const { foundAt } of entries) counts.set(foundAt ?? "other", (counts.get(foundAt ?? "other") ?? 0) + 1);
  const [only] = counts.keys();
  if (only === undefined) return { format: "none", reason: "nothing in it is a record" };
  const format = counts.size > 1 || only === "other" ? "mixed" : only;
  if (options.records) return { format, reason: `\`records\` is "${options.records}"` };
  const places = [...counts].map(([at, count]) => (counts.size > 1 ? `${count} ${PLACES[at]}` : PLACES[at]));
  return { format, reason: `its decisions are ${places.join(" and ")}` };
}

function asideOf({ section: { heading }, role, blocks }: LogPart): Aside[] {
  if (typeof role === "string") return [];
  const [first = heading, last = heading] = [heading ?? blocks[0], blocks.at(-1)];
  return first && last ? [{ ...role, line: first.line, endLine: last.endLine }] : [];
}

export function readLog(reading: Reading): Contents {
  const footer = takeFooter(reading.document, reading.root);
  const roles = new Roles(reading);
  const parts = partsIn(reading.root, roles);
  const problems: Problem[] = [];

  function readPart(part: LogPart): Entry[] {
    if (part.role !== "record")
      return part.role === "group" ? readHeld(reading, part, roles.contents.in(part.section)) : [];
    const read = readSection(reading, part.section, part.blocks, part.groupDate);
    problems.push(...read.problems);
    return [read.entry];
  }
  const withGroupStatus = (found: Entry[], { groupStatus }: LogPart): Entry[] => {
    for (const entry of found) if (!entry.block && !entry.statusText) entry.declaredStatus ??= groupStatus;
    return found;
  };
  let entries = parts.flatMap((part) => withGroupStatus(readPart(part), part));
  if (entries.length === 0) {
    const open = parts.filter(({ role }) => typeof role === "string" || role.kind === "prose");
    entries = open.flatMap((part) => readHeld(reading, part, roles.contents.asLastResort(part.section)));
  }
  const asides = [...parts.flatMap(asideOf), ...footer];
  return { ...describe(entries, reading.options), entries, asides, problems };
}
