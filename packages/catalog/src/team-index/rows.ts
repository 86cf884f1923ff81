// Reads the rows of a page that lists ADRs, line by line: a table, a list, or a site's navigation.

import type { Span } from "@decisions/markdown";
import { cellsOf, markupOf, resolveLink } from "@decisions/markdown";
import type { Decision } from "@decisions/parser";
import { fieldName, fileNames, leadingStatus } from "@decisions/parser";
import type { Status } from "@decisions/schema";
import { groupBy } from "@decisions/schema/internal";

/** A piece of a line, by its offsets in that line. */
export interface Field extends Span {
  text: string;
}

export interface Row {
  record: Decision;
  line: number;
  text: string;
  /** Where it names the ADR's file. A table may give only a number. */
  path: Field | undefined;
  /** A table's cells, or the parts of an item between its dashes and brackets. */
  fields: Field[];
  /** The names of a table's columns. Undefined in a list. */
  header: string[] | undefined;
  status: (Field & { means: Status }) | undefined;
}

const ITEM = /^\s*(?:[-*+]+|\d+[.)]|\.+)\s+/;
const TOCTREE_ENTRY = /^\s+(?:[^<>]*<[^<>\s]+>|[^\s:]+)\s*$/;
const TABLE_RULE = /^\s*\|?\s*:?-+:?\s*\|[\s|:-]*$/;
const FENCE = /^\s*(?:```|~~~)/;
const PATH = /[^\s()[\]<>"'`|:#]+/g;

/** Links come first, so that a dash in a title parts nothing. */
const IN_ITEM = /(?:\[(?:[^[\]]|\[[^[\]]*\])*\](?:\([^()]*\))?|(?! [-–—·|] | \(|(?<=[)*]): |\)$).)+/g;

const LONGEST_ROW = 5_000;

const fieldAt = (text: string, from: number): Field => ({ text, from, to: from + text.length });

function cellsIn(line: string): Field[] {
  let at = 0;
  return cellsOf(line).map((text) => {
    const cell = fieldAt(text, text === "" ? line.indexOf("|", at) + 1 : line.indexOf(text, at));
    at = cell.to;
    return cell;
  });
}

function partsOfItem(line: string): Field[] {
  const start = ITEM.exec(line)?.[0].length ?? line.search(/\S/);
  return [...line.slice(start).matchAll(IN_ITEM)].map(({ 0: part, index }) => {
    const text = part.replace(/^(?:[-–—·|] |[( ])+/, "");
    return fieldAt(text.trimEnd(), start + index + part.length - text.length);
  });
}

/** A bare stem counts only where it is all that a toctree's entry gives, or has a number. */
function fileNamedIn(line: string, file: string, byStem: ReadonlyMap<string, Decision>): [Field, Decision] | undefined {
  for (const { 0: path, index } of line.matchAll(PATH)) {
    const isLinkText = line[index - 1] === "[" || line.slice(index + path.length).startsWith("](");
    if (isLinkText || !(/[\d./]/.test(path) || file.endsWith(".rst"))) continue;
    const name = resolveLink(path, file)?.file.replace(/\.html$/, "") ?? path;
    const record = byStem.get(fileNames.stemOf(markupOf(name) ? name : `${name}.md`));
    if (record) return [fieldAt(path, index), record];
  }
  return undefined;
}

function statusAmong(fields: readonly Field[], header: readonly string[] | undefined): Row["status"] {
  const candidates = header
    ? fields.filter((_, column) => fieldName(header[column] ?? "") === "status")
    : fields.slice(1);
  for (const field of candidates) {
    const stated = leadingStatus(field.text);
    // In an item, "Open the gates at six" is a summary.
    if (stated && (header || !/^[\s*_`]*\p{L}/u.test(stated.rest) || stated.status === "superseded"))
      return { ...field, means: stated.status };
  }
  return undefined;
}

/** The rows that name one of some ADRs. A row is about the first that it names. */
export function rowsIn(file: string, text: string, adrs: readonly Decision[]): Row[] {
  const byStem = new Map(adrs.map((adr) => [fileNames.stemOf(adr.file), adr]));
  const byNumber = groupBy(adrs, ({ ownId }) => numberIn(ownId ?? "") ?? null);
  const lines = text.split("\n");
  const rows: Row[] = [];
  let header: string[] | undefined;
  let isInFence = false;
  for (const [index, line] of lines.entries()) {
    if (FENCE.test(line)) isInFence = !isInFence;
    if (TABLE_RULE.test(line)) header = cellsOf(lines[index - 1] ?? "");
    else if (line.trim() === "") header = undefined;
    const isRow = header ? line.includes("|") : ITEM.test(line) || (file.endsWith(".rst") && TOCTREE_ENTRY.test(line));
    if (isInFence || !isRow || line.length > LONGEST_ROW) continue;
    const fields = header ? cellsIn(line) : partsOfItem(line);
    const [byId, rival] = (header && byNumber.get(numberIn(fields[0]?.text ?? "") ?? -1)) || [];
    const [path, named] = fileNamedIn(line, file, byStem) ?? [];
    const record = byId && !rival ? byId : named;
    if (record)
      rows.push({
        record,
        line: index + 1,
        text: line,
        path: record === named ? path : undefined,
        fields,
        header,
        status: statusAmong(fields, header),
      });
  }
  return rows;
}

/** The number of a text that is only an id, such as `0007` or `**ADR-7**`. */
export function numberIn(text: string): number | undefined {
  const digits = /^[\s*_`#]*(?:\p{L}+[- ]?)?(\d{1,6})[\s*_`.]*$/u.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
}
