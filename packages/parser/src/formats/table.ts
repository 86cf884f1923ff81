// Records that are table rows.

import { type Block, type Document, linkTexts } from "@decisions/markdown";
import { type Cell, cellField, type Field, rowsOf } from "../declared/fields.ts";
import { BETWEEN_NAMES, type FieldName, fieldName } from "../declared/labels.ts";
import { segmentOf } from "../declared/segments.ts";
import { titleMarks } from "../declared/title.ts";
import type { Entry } from "../entry.ts";
import { OPENS_WITH_LINK } from "../layout/items.ts";
import type { Section } from "../layout/sections.ts";
import type { Reading } from "./reading.ts";
import { type Position, unkeyedEntry } from "./unkeyed.ts";

export interface Row {
  line: number;
  id: string | null;
  title: string;
  /** Each filled cell, under its column's name. */
  fields: Field[];
}

export interface Table {
  rows: Row[];
  /** It has decisions' ids, a column for the decision itself, or one for a title beside a status or a date. */
  holdsDecisions: boolean;
  /** Its rows point to records elsewhere. */
  isIndex: boolean;
}

const LINK_TO_RECORD = new RegExp(`${OPENS_WITH_LINK.source}[*_]*$`);
const ID_CELL = /^[§#]?(?:[\p{L}\d]{0,12}[-_. ]?){0,3}\d[\w.-]{0,12}$|^(?:ADR|DEC|DR|D)-[A-Z][A-Z\d-]{1,40}$/u;
const DECISION_ID = /^(?:D|DEC|DL)-?\d/;
/** A table of old decisions has "Original decision" and "New status". */
const OLD_OR_NEW = /^(?:initial|original|earlier|old|new) /i;
const HAS_WORDS = /[\p{L}\p{N}]/u;

const idIn = (cell: Cell | undefined): string | null =>
  ID_CELL.exec(linkTexts(cell?.text.slice(0, 200) ?? "").replace(/[*~`]/g, ""))?.[0] ?? null;

const columnName = ({ text }: Cell): FieldName | undefined =>
  text === "#"
    ? "id"
    : (fieldName(text) ?? fieldName(text.split(BETWEEN_NAMES)[0] ?? "") ?? fieldName(text.replace(OLD_OR_NEW, "")));

/** `blocks` are the table, and any paragraphs that go on with its rows. */
function tableOf(document: Document, blocks: readonly Block[]): Table {
  const [first, , ...lines] = blocks.flatMap((block) =>
    rowsOf(document, block).map((cells, index) => ({ cells, block, line: block.line + index })),
  );
  const header = first?.cells ?? [];
  const names = header.map(columnName);
  const has = (...wanted: FieldName[]): boolean => wanted.some((name) => names.includes(name));
  const filled = lines.filter(
    ({ cells }) => cells.filter(({ text }) => HAS_WORDS.test(text)).length > (header.length > 1 ? 1 : 0),
  );
  const leadsWithIds =
    names[0] !== "date" &&
    filled.length > 0 &&
    filled.every(({ cells }) => titleMarks(`${idIn(cells[0])}:`).series !== null);
  const idColumn = leadsWithIds ? 0 : names.indexOf("id");
  const candidates = [names.indexOf("title"), names.indexOf("decision"), names.indexOf("choice"), ...names.keys()];
  const titleColumn = candidates.find((index) => index >= 0 && index !== idColumn) ?? 0;

  const rows = filled.map(({ cells, block, line }) => ({
    line,
    id: idIn(cells[idColumn]),
    title: cells[titleColumn]?.text ?? "",
    // Every cell speaks of the whole row, whatever its column is called.
    fields: cells.flatMap((cell, index) =>
      cell.text ? { ...cellField(header[index]?.text ?? "", cell, block), name: names[index] ?? "part" } : [],
    ),
  }));
  const links = filled.filter(({ cells }) =>
    [idColumn, titleColumn].some((column) => LINK_TO_RECORD.test(cells[column]?.text ?? "")),
  );
  const hasDecisionIds = rows.length > 1 && rows.every(({ id }) => DECISION_ID.test(id ?? ""));
  const holdsDecisions =
    hasDecisionIds || has("decision", "choice") || (has("title") && has("status", "date", "reason"));
  return { rows, holdsDecisions, isIndex: links.length * 2 > filled.length };
}

export function tablesOf(document: Document, { lead }: Section): Table[] {
  // Rows appended after a blank line are no table to Markdown, and still rows to their author.
  const continues = (block?: Block): boolean => block?.kind === "paragraph" && document.text[block.from] === "|";
  return lead.flatMap((block, index) => {
    if (block.kind !== "table" || block.nesting > 0) return [];
    let end = index + 1;
    while (continues(lead[end])) end++;
    return tableOf(document, lead.slice(index, end));
  });
}

export function readRows(reading: Reading, section: Section, rows: readonly Row[], groupDate: string | null): Entry[] {
  const { document } = reading;
  const anchor = (section.heading && document.anchors.get(section.heading)) ?? null;
  return rows.map(({ line, id, title, fields }) => {
    const body = fields.map(({ label, value }) => (label ? `**${label}:** ${value}` : value)).join("\n\n");
    const placement: Position = {
      kind: "row",
      heading: null,
      foundAt: "table",
      line,
      endLine: line,
      title,
      anchor,
      ownId: id,
      body,
      bodyLine: line,
    };
    const segments = fields.map((field) => segmentOf(document, field, "lead"));
    return unkeyedEntry(reading, placement, segments, { otherDate: groupDate, segmentsLater: () => segments });
  });
}
