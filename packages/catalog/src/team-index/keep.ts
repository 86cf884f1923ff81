// Brings a team's index up to date with a new row or a new status, and changes no other byte.

import { normalize, splice } from "@decisions/markdown";
import type { Decision, Log } from "@decisions/parser";
import { fileNames } from "@decisions/parser";
import type { FileEdit, FileReader } from "@decisions/schema";
import { addTo, someOf } from "@decisions/schema/internal";
import { uniqBy } from "es-toolkit/array";
import type { TeamIndex } from "./find.ts";
import { conflictIn, givesOtherStatus, indexesOf, missingFrom } from "./find.ts";
import { rowLike, statusFor, withValue } from "./new-row.ts";
import type { Row } from "./rows.ts";
import { rowsIn } from "./rows.ts";

const byName = new Intl.Collator("en", { numeric: true });
const compare = (one: Decision, other: Decision): number =>
  byName.compare(fileNames.stemOf(one.file), fileNames.stemOf(other.file));

/** The row of the nearest ADR of its folder, by number. One that stands as it does is a better model. */
function neighbourOf(record: Decision, { rows }: TeamIndex): Row | undefined {
  const isBeside = (row: Row): boolean => fileNames.homeOf(row.record.file) === fileNames.homeOf(record.file);
  const all = uniqBy(rows.some(isBeside) ? rows.filter(isBeside) : rows, (row) => row.record).sort((a, b) =>
    compare(a.record, b.record),
  );
  // An index may list those in force apart from the others.
  const isGrouped = all.some(
    (row, at) =>
      at > 1 && Math.sign(row.line - (all[at - 1]?.line ?? 0)) !== Math.sign((all[1]?.line ?? 0) - (all[0]?.line ?? 0)),
  );
  const alike = isGrouped ? all.filter((row) => row.record.status === record.status) : [];
  const among = alike.length > 0 ? alike : all;
  return among.findLast((row) => compare(row.record, record) < 0) ?? among[0];
}

const isNewestFirst = ({ rows }: TeamIndex): boolean =>
  rows.filter((row, at) => at > 0 && compare(row.record, (rows[at - 1] as Row).record) < 0).length * 2 >= rows.length &&
  rows.length > 1;

/** Its ADRs stand in it again and again, and only a person knows under which headings a new one goes. */
const isByTopic = ({ rows }: TeamIndex): boolean => rows.length > new Set(rows.map(({ record }) => record)).size * 2;

/** The index of the last line of a row. An item may wrap, or have items under it. */
function endOf(row: Row, lines: readonly string[]): number {
  const indent = row.text.search(/\S/);
  let end = row.line - 1;
  while (!row.header && (lines[end + 1] ?? "").search(/\S/) > indent) end++;
  return end;
}

function updated(index: TeamIndex, missing: readonly Decision[], misstated: readonly Row[]): string {
  const bom = index.source.startsWith("\uFEFF") ? "\uFEFF" : "";
  const lines = index.source.slice(bom.length).split(/(?<=\n|\r(?!\n))/);
  const lineEnd = /\r\n?|\n/.exec(index.source)?.[0] ?? "\n";
  for (const row of misstated) {
    if (row.status)
      lines[row.line - 1] = splice(lines[row.line - 1] ?? "", [
        withValue(row, row.status, statusFor(row.record, index)),
      ]);
  }
  const descends = isNewestFirst(index);
  const added = new Map<number, string[]>();
  for (const record of missing.toSorted((a, b) => (descends ? compare(b, a) : compare(a, b)))) {
    const model = neighbourOf(record, index) as Row;
    const goesAbove = descends === compare(model.record, record) < 0;
    addTo(added, goesAbove ? model.line - 2 : endOf(model, lines), rowLike(model, record, index));
  }
  const withRows = (line: string, at: number): string => {
    const rows = added.get(at) ?? [];
    return /[\r\n]$/.test(line) || at < 0
      ? line + rows.map((row) => row + lineEnd).join("")
      : [line, ...rows].join(lineEnd);
  };
  return bom + withRows("", -1) + lines.map(withRows).join("");
}

/**
 * The edits that bring each index of `before` in line with `after`, for the records with some `ids` or else for all.
 * `files` is the tree of `after`.
 */
export function keepIndexes(
  before: Log,
  after: Log,
  files: FileReader,
  ids?: readonly string[],
): { edits: FileEdit[]; notes: string[] } {
  const [edits, notes]: [FileEdit[], string[]] = [[], []];
  const isMeant = ({ id }: Decision): boolean => ids?.includes(id) ?? true;
  // A new ADR must not tip an index of one or two rows under half.
  for (const known of indexesOf(before, files)) {
    const { file, source } = known;
    const homes = new Set(known.adrs.map((adr) => fileNames.homeOf(adr.file)));
    const adrs = after.records.filter((record) => record.kind === "adr" && homes.has(fileNames.homeOf(record.file)));
    const lines = new Set(known.rows.map(({ line }) => line));
    const index = { ...known, adrs, rows: rowsIn(file, normalize(source), adrs).filter(({ line }) => lines.has(line)) };
    const listsAll = known.adrs.every((adr) => known.rows.some(({ record }) => record === adr));
    const unlisted = adrs.filter((adr) => !index.rows.some(({ record }) => record === adr));
    const missing = (listsAll ? unlisted : missingFrom(index)).filter(isMeant);
    const misstated = index.rows.filter((row) => isMeant(row.record) && givesOtherStatus(row));
    if (missing.length + misstated.length === 0) continue;
    if (index.isGenerated) notes.push(`${file} is generated, so it was left alone. Generate it again.`);
    else if (conflictIn(index) > 0)
      notes.push(`${file} holds conflict markers, so it was left alone. Resolve them, and run \`decisions fix\`.`);
    else if (missing.length > 0 && isByTopic(index)) {
      notes.push(`${file} lists ADRs by topic. Add ${someOf(missing.map(({ id }) => id))} where it belongs.`);
      if (misstated.length > 0) edits.push({ file, before: source, after: updated(index, [], misstated) });
    } else edits.push({ file, before: source, after: updated(index, missing, misstated) });
  }
  return { edits, notes };
}
