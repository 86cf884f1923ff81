// The migration map: a table that a person edits, between `migrate --plan` and `migrate --apply`.
import { posix } from "node:path";
import * as markdown from "@decisions/markdown";
import type { Decision, Log } from "@decisions/parser";
import { groupBy, isUnmigrated } from "@decisions/parser/internal";
import { DEFAULTS, Refusal } from "@decisions/schema";
import type { State } from "../plan.ts";

export interface Row {
  line: number;
  heading: string;
  key: string;
  status: string;
  location: string;
}

export const mapFileOf = ({ config }: State): string =>
  posix.join(posix.dirname(config.catalog || DEFAULTS.catalog), "migration-map.md");

/** The entries that can be given a block. Items and rows can where their file has sections too. */
export function migratable({ records, files }: Log): Decision[] {
  const readOnly = new Set(
    files.filter(({ format }) => format === "list" || format === "table").map(({ file }) => file),
  );
  return records.filter((record) => isUnmigrated(record) && !readOnly.has(record.file));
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

export function readMap(source: string, file: string): Row[] {
  const lines = markdown.normalize(source).split("\n");
  if (!lines.some((text) => /^\s*\|?\s*legacy heading\s*\|/i.test(text))) {
    throw new Refusal(
      `${file} has no table \`| Legacy heading | Key | Status | Location |\`. Delete it, and run \`decisions migrate --plan\`.`,
    );
  }
  return lines.flatMap((text, index) => {
    if (!/^\s*\|/.test(text) || /^[\s|:-]*$|^\s*\|\s*legacy heading\s*\|/i.test(text)) return [];
    const [heading = "", ...rest] = markdown.cellsOf(text);
    if (rest.length !== 3)
      throw new Refusal(
        `${file}:${index + 1}: this row has ${rest.length + 1} cells, and not 4. Write a | in a cell as \\|.`,
      );
    const [key = "", status = "", location = ""] = rest.map((cell) => cell.replace(/`|\\(?=[\W_])/g, "").trim());
    return {
      line: index + 1,
      heading,
      key: /^(?:[-–—]|skip)$/i.test(key) ? "" : key,
      status: status.toLowerCase(),
      location,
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
