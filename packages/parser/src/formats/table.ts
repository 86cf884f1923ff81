// Records that are table rows.

import { type Block, cellsOf, type Document, linkTexts, textOf } from "@decisions/markdown";
import { fieldName } from "../declared/fields.ts";
import { titleMarks } from "../declared/title.ts";
import type { Entry } from "../entry.ts";
import { defineFormat } from "../format.ts";
import type { Reading } from "./reading.ts";
import type { Section } from "./sections.ts";
import { unkeyedEntry } from "./unkeyed.ts";

const TABLE = defineFormat("table", "row", ["inline", "tabular", "budgeted", "unmigrated"]);

export interface Row {
  line: number;
  id: string | null;
  title: string;
  /** Each filled cell as a paragraph under its column's name. */
  text: string;
}

export interface Table {
  rows: Row[];
  /** It has decisions' ids, a column for the decision itself, or one for a title beside a status or a date. */
  holdsDecisions: boolean;
  /** Its rows point to records elsewhere. */
  isIndex: boolean;
}

const isRecordLink = (cell = ""): boolean => /^[*_]*\[[^[\]]*\]\([^()]*(?:\.md|#)[^()]*\)[*_]*$/.test(cell);
const idIn = (cell = ""): string | null =>
  /^[§#]?(?:[\p{L}\d]{0,12}[-_. ]?){0,3}\d[\w.-]{0,12}$/u.exec(
    linkTexts(cell.slice(0, 200)).replace(/[*~`]/g, ""),
  )?.[0] ?? null;

function tableAt(document: Document, block: Block, continued: Block[]): Table {
  const [header = [], , ...cells] = textOf(document, block).split("\n").map(cellsOf);
  const lines = cells.map((row, index) => ({ row, line: block.line + 2 + index }));
  for (const rest of continued) {
    for (const [index, row] of textOf(document, rest).split("\n").entries())
      lines.push({ row: cellsOf(row), line: rest.line + index });
  }
  const labels = header.map((label) => label.replace(/[*_`]/g, "").replace(/:$/, "").trim());
  const names = labels.map((label) =>
    label === "#" ? "id" : (fieldName(label) ?? fieldName(label.split(/\s?[/&]|\s(?:and|or)\s/)[0] ?? "")),
  );
  const column = (...wanted: string[]): number =>
    wanted.map((name) => names.indexOf(name as never)).find((index) => index >= 0) ?? -1;
  const leadsWithIds =
    column("date") !== 0 &&
    lines.length > 0 &&
    lines.every(({ row }) => titleMarks(`${idIn(row[0])}:`).series !== null);
  const idColumn = leadsWithIds ? 0 : column("id");
  const titleColumn =
    [column("title"), column("decision"), column("choice"), ...labels.keys()].find(
      (index) => index >= 0 && index !== idColumn,
    ) ?? 0;
  const rows = lines
    .filter(({ row }) => row.filter((cell) => /[\p{L}\p{N}]/u.test(cell)).length > (header.length > 1 ? 1 : 0))
    .map(({ row, line }) => {
      const id = idIn(row[idColumn]);
      const text = row
        .flatMap((cell, index) => (cell ? `${labels[index] ? `**${labels[index]}:** ` : ""}${cell}` : []))
        .join("\n\n");
      return { line, id, title: row[titleColumn] ?? "", text };
    });
  const links = lines.filter(({ row }) => isRecordLink(row[idColumn]) || isRecordLink(row[titleColumn]));
  const hasDecisionIds = rows.length > 1 && rows.every(({ id }) => /^(?:D|DEC|DL)-?\d/.test(id ?? ""));
  const holdsDecisions =
    hasDecisionIds ||
    column("decision", "choice") >= 0 ||
    (column("title") >= 0 && column("status", "date", "reason") >= 0);
  return { rows, holdsDecisions, isIndex: links.length * 2 > lines.length };
}

export function tablesOf(document: Document, { lead }: Section): Table[] {
  // Rows appended after a blank line are no table to Markdown, and still rows to their author.
  const continues = (block?: Block): boolean => block?.kind === "paragraph" && document.text[block.from] === "|";
  return lead.flatMap((block, index) => {
    if (block.kind !== "table" || block.nesting > 0) return [];
    let end = index + 1;
    while (continues(lead[end])) end++;
    return tableAt(document, block, lead.slice(index + 1, end));
  });
}

export function readRows(
  { file, document }: Reading,
  section: Section,
  rows: readonly Row[],
  groupDate: string | null,
): Entry[] {
  const anchor = (section.heading && document.anchors.get(section.heading)) ?? null;
  return rows.map(({ line, id, title, text }) =>
    unkeyedEntry(
      { file, document, format: TABLE, foundAt: "table", line, endLine: line, title, anchor, ownId: id },
      { text, line },
      titleMarks(""),
      groupDate,
    ),
  );
}
