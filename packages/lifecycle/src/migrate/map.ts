// The migration map: a table that a person edits, between `migrate --plan` and `migrate --apply`.
import { posix } from "node:path";
import * as markdown from "@decisions/markdown";
import type { Decision, Log, LogFile } from "@decisions/parser";
import { groupBy, isUnmigrated } from "@decisions/parser/internal";
import { DEFAULTS, Refusal } from "@decisions/schema";
import type { State } from "../plan.ts";

export interface Row {
  line: number;
  heading: string;
  key: string;
  status: string;
  location: string;
  /** These two are as typed, and empty where the map has no such column. */
  rule: string;
  paths: string;
}

const COLUMNS = ["Legacy heading", "Key", "Status", "Location", "Rule", "Paths"];
const REQUIRED_COLUMNS = 4;
const HEADER = /^\s*\|?\s*legacy heading\s*\|/i;

const tableLine = (cells: readonly string[]): string => `| ${cells.join(" | ")} |\n`;

export function renderTable(rows: readonly Omit<Row, "line">[]): string {
  const lines = rows.map(({ heading, key, status, location, rule, paths }) =>
    tableLine([heading, key, status, ...[location, rule, paths].map(markdown.asCell)]),
  );
  return tableLine(COLUMNS) + tableLine(COLUMNS.map(() => "---")) + lines.join("");
}

/** Each path in backticks, or bare between commas and spaces. A formatter may have escaped a bare one. */
export const pathsIn = ({ paths }: Row): string[] =>
  [...paths.matchAll(/`([^`]+)`|(?:\{[^{}\s]*\}|[^\s,;`])+/g)].map(
    ([bare, quoted]) => quoted?.trim() ?? bare.replace(/\\(?=[*_[\]])/g, ""),
  );

export const mapFileOf = ({ config }: State): string =>
  posix.join(posix.dirname(config.catalog || DEFAULTS.catalog), "migration-map.md");

/** The entries that can be given a block. Items and rows can where their file has sections too. */
export function migratable({ records, files }: Log): Decision[] {
  const canHoldBlocks = ({ document, entries }: LogFile): boolean =>
    document.markup === "markdown" && entries.some(({ format }) => format.traits.writable);
  const writable = new Set(files.filter(canHoldBlocks).map(({ file }) => file));
  return records.filter((record) => isUnmigrated(record) && writable.has(record.file));
}

export const headingOf = ({ title, ownId }: Decision): string =>
  ownId && !title.includes(ownId) ? `${ownId}: ${title}` : title;
const nameOf = (heading: string): string => markdown.fold(heading.replace(/<!--.*?-->|\]\([^()]*\)/g, "")) || heading;
/** Tells apart entries with one heading, wherever earlier batches have moved their lines. */
function markOf({ body, since }: Decision): string {
  const words = `${since} ${markdown.fold(body.replace(/\]\([^()]*\)/g, ""))}`;
  const sum = [...words].reduce((total, letter) => (total * 31 + letter.charCodeAt(0)) % 2_147_483_647, 0);
  return sum.toString(36).padStart(6, "0");
}

/** Each entry's first cell. */
export function headingCells(entries: readonly Decision[]): Map<Decision, string> {
  return new Map(
    [...groupBy(entries, (entry) => nameOf(headingOf(entry))).values()].flatMap((namesakes) =>
      namesakes.map(
        (entry) =>
          [
            entry,
            markdown.asCell(headingOf(entry)) + (namesakes.length > 1 ? ` <!-- ${markOf(entry)} -->` : ""),
          ] as const,
      ),
    ),
  );
}

/** A dash says that a cell is left empty on purpose. */
const textIn = (cell = ""): string => (/^[-–—]$/.test(cell) ? "" : cell.replaceAll("\\|", "|"));

export function readMap(source: string, file: string): Row[] {
  const lines = markdown.normalize(source).split("\n");
  const header = lines.find((text) => HEADER.test(text));
  if (header === undefined) {
    throw new Refusal(
      `${file} has no table \`${tableLine(COLUMNS).trim()}\`. Delete it, and run \`decisions migrate --plan\`.`,
    );
  }
  const columns = markdown.cellsOf(header).map((name) => name.toLowerCase());
  return lines.flatMap((text, index) => {
    if (!/^\s*\|/.test(text) || /^[\s|:-]*$/.test(text) || HEADER.test(text)) return [];
    const cells = markdown.cellsOf(text);
    if (cells.length < REQUIRED_COLUMNS || cells.length > columns.length) {
      throw new Refusal(
        `${file}:${index + 1}: this row has ${cells.length} cells, and not ${columns.length}. Write a | in a cell as \\|.`,
      );
    }
    const [, key = "", status = "", location = ""] = cells.map((cell) => cell.replace(/`|\\(?=[\W_])/g, "").trim());
    return {
      line: index + 1,
      heading: cells[0] ?? "",
      key: /^skip$/i.test(key) ? "" : textIn(key),
      status: status.toLowerCase(),
      location,
      rule: textIn(cells[columns.indexOf("rule")]),
      paths: textIn(cells[columns.indexOf("paths")]),
    };
  });
}

/** Pairs rows with the entries that they name. A row that was applied before is in neither result. */
export function matchRows(log: Log, rows: readonly Row[]): { matched: Map<Decision, Row>; strays: Row[] } {
  const entries = migratable(log);
  const byName = groupBy(entries, (entry) => nameOf(headingOf(entry)));
  const byMark = groupBy(entries, (entry) => `${nameOf(headingOf(entry))} ${markOf(entry)}`);
  const matched = new Map<Decision, Row>();
  const applied = new Set<Decision>();
  const strays = rows.filter((row) => {
    const name = nameOf(row.heading);
    const mark = /<!-- (\w{6}) -->/.exec(row.heading)?.[1];
    const done = log.directory
      .by("key", row.key)
      .find((record) => !applied.has(record) && nameOf(record.title) === name);
    if (done) return !applied.add(done);
    const open = ((mark ? byMark.get(`${name} ${mark}`) : byName.get(name)) ?? []).filter(
      (entry) => !matched.has(entry),
    );
    const entry = open.find(({ file }) => file === row.location) ?? open[0];
    return !(entry && matched.set(entry, row));
  });
  return { matched, strays };
}
