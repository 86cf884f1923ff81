// Finds the labelled values in a block: `**Status:** Accepted`, `Date: …`, `## Status: Accepted`, a table of them.

import { type Block, cellsOf, fold, type Outline, oneLine, type Span, textOf } from "@decisions/markdown";
import { matchesOf } from "@decisions/schema/internal";
import { findDate } from "./dates.ts";
import { type FieldName, fieldName } from "./labels.ts";
import { isName } from "./mentions.ts";
import { tokenize } from "./tokens.ts";
import { mayStateLink } from "./verbs.ts";
import { LABELS, STATUSES, smallWords } from "./vocabulary.ts";

/** Its span holds its label and its value. */
export interface Field extends Span {
  name: FieldName | undefined;
  /** As written, without its marks and colon. */
  label: string;
  /** On one line. */
  value: string;
  valueSpan: Span;
  block: Block;
}

const BOLD_LABEL = /(\*\*|__)([^*_\n`]{1,100})\1((?: \([^()\n]{1,40}\))?\s?[:：])?/g;
/** At the start of a line, after a separator, or where a line holds a date and a status. */
const PLAIN_LABEL =
  /(?<=^|\n[ \t>]{0,20}|\s[·|•/]\s|(?=Status: |Date: )(?<=(?:Date|Status): [^\n]{1,30}[.,;–—] ))[*_]?(\p{L}[\p{L}\p{M} -]{0,30}(?:\([^()\n]{1,40}\))?)[*_]?\s?(?::(?![^\s*_])|：)/gu;
const LABEL_COLON = /:(?![^\s*_])|：/;
const SIGN_OF_LABEL = new RegExp(`${LABEL_COLON.source}|\\*\\*|__`);
const FEW_CAPITALISED_WORDS = /^\p{Lu}\S*(?: \S+){0,2} ?$/u;
const MOST_WORDS_WITHOUT_COLON = 6;

/** Labels stand near the start of a paragraph. */
const SOUGHT_IN = 20_000;

type FoundLabel = Pick<Field, "name" | "label" | "from"> & { end: number };

/** Most bold text is only stressed. A label with no colon is short, and opens a line or ends in a full stop. */
function mayLackColon(text: string, label: string, from: number): boolean {
  const isApart = label.endsWith(".") || text.slice(text.lastIndexOf("\n", from) + 1, from).trim() === "";
  return isApart && (label.includes("(") || label.split(" ").length <= MOST_WORDS_WITHOUT_COLON);
}

/** It must also be a known one, capitalised, from which no sentence runs on. */
function isLabelWithoutColon(text: string, { name, label, end }: FoundLabel): boolean {
  if (!name || STATUSES.get(fold(label)) || /^\p{Ll}/u.test(label)) return false;
  const next = text
    .slice(end, end + 9)
    .trimStart()
    .charAt(0);
  return label.endsWith(".") || name === "status" || text[end] === "\n" || next === next.toUpperCase();
}

/** "Superseded by D-2:" is a statement, and so neither a label nor a rule. */
export const statesLink = (text: string): boolean => mayStateLink(text) && tokenize(text).some(isName);

function boldLabels(text: string): FoundLabel[] {
  if (!text.includes("**") && !text.includes("__")) return [];
  return matchesOf(BOLD_LABEL, text).flatMap(({ index, 0: whole, 2: bold = "", 3: colon }) => {
    const label = bold.trimEnd().replace(/[:：]$/, "");
    const hasColon = colon !== undefined || label !== bold.trimEnd();
    if (!hasColon && !mayLackColon(text, label, index)) return [];
    const found = { name: fieldName(label), label, from: index, end: index + whole.length };
    if (!hasColon) return isLabelWithoutColon(text, found) ? found : [];
    return found.name || !statesLink(label) ? found : [];
  });
}

function plainLabels(text: string): FoundLabel[] {
  if (!LABEL_COLON.test(text)) return [];
  // The pattern is costly, and no label stands after the last colon. It looks at one character more.
  const lastColon = Math.max(text.lastIndexOf(":"), text.lastIndexOf("："));
  return matchesOf(PLAIN_LABEL, text.slice(0, lastColon + 2)).flatMap(({ index, 0: whole, 1: label = "" }) => {
    const name = fieldName(label);
    // An unknown label ends the value before it, so it must look like one beyond doubt.
    return name || (FEW_CAPITALISED_WORDS.test(label) && !statesLink(label))
      ? { name, label, from: index, end: index + whole.length }
      : [];
  });
}

/** A status is one line: it ends where a line starts a new sentence. */
const NEW_SENTENCE_LINE = /(?<=[^\s,;])(?<!\b(?:by|and|of|the|see))[ \t]{0,9}\n[ \t>]{0,20}(?=\p{Lu}\p{Ll}|I )/u;
const BEFORE_VALUE = /^[*_]?\s+(?:[–—-]\s)?/;
const AFTER_VALUE = " \t\n>·|•\\";
const LONE_LABEL = /^\p{Lu}\p{Ll}[\p{L} ]{1,28}(?=\n|$)/u;

/** "Status" on a line of its own, as text pasted from a word processor has it. */
function loneLabel(text: string, block: Block): Field | undefined {
  const label = block.nesting === 0 ? LONE_LABEL.exec(text)?.[0] : undefined;
  const name = label === undefined || STATUSES.get(fold(label)) ? undefined : LABELS.get(fold(label));
  if (label === undefined || name === undefined || /^\n\p{Ll}/u.test(text.slice(label.length))) return undefined;
  const valueSpan = { from: Math.min(block.from + label.length + 1, block.to), to: block.to };
  return { name, label, value: oneLine(text.slice(label.length)), valueSpan, from: block.from, to: block.to, block };
}

/** "Decided:" leads to a day, or to what was decided. */
const givesVerdict = (label: string, value: string): boolean =>
  smallWords("verdict").get(fold(label)) === true && /^\D{12}/.test(value) && !findDate(value.slice(0, 40));

function fieldsInText(whole: string, offset: number, block: Block): Field[] {
  const text = whole.slice(0, SOUGHT_IN);
  const bold = boldLabels(text);
  const plain = plainLabels(text);
  if (bold.length + plain.length === 0) return [];
  const labels = bold
    .concat(plain)
    .sort((one, other) => one.from - other.from)
    .filter(({ from }, index, all) => from >= (all[index - 1]?.end ?? 0));
  return labels.map(({ name, label, from, end }, index) => {
    const rest = whole.slice(end, labels[index + 1]?.from).replace(/ \/ $/, "");
    let to =
      name === "status" && block.nesting === 0 ? (NEW_SENTENCE_LINE.exec(rest)?.index ?? rest.length) : rest.length;
    while (
      to > 0 &&
      AFTER_VALUE.includes(rest.charAt(to - 1)) &&
      (rest[to - 1] !== ">" || /\s/.test(rest.charAt(to - 2)))
    )
      to--;
    const start = Math.min(BEFORE_VALUE.exec(rest)?.[0].length ?? 0, to);
    const valueSpan = { from: offset + end + start, to: offset + end + to };
    const value = oneLine(rest.slice(start, to));
    return {
      name: name === "date" && givesVerdict(label, value) ? "decision" : name,
      label,
      value,
      valueSpan,
      from: offset + from,
      to: valueSpan.to,
      block,
    };
  });
}

export interface Cell extends Span {
  text: string;
}

/** The cells of the row that starts at an offset. An empty one stands just after its opening pipe. */
function cellsAt(row: string, offset: number): Cell[] {
  let at = 0;
  return cellsOf(row).map((text) => {
    const from = text === "" ? row.indexOf("|", at) + 1 : row.indexOf(text, at);
    at = from + text.length;
    return { text, from: offset + from, to: offset + at };
  });
}

/** Each line of a block, as cells. */
export function rowsOf(document: Outline, block: Block): Cell[][] {
  let offset = block.from;
  return textOf(document, block)
    .split("\n")
    .map((row) => {
      offset += row.length + 1;
      return cellsAt(row, offset - row.length - 1);
    });
}

export function cellField(heading: string, { text, from, to }: Cell, block: Block): Field {
  const label = heading.replace(/[*_`:]/g, "").trim();
  return { name: fieldName(label), label, value: text, valueSpan: { from, to }, from, to, block };
}

const isLabelCell = (cell: Cell | undefined): boolean =>
  cell !== undefined && fieldName(cell.text) !== undefined && !STATUSES.get(fold(cell.text));

/** A table of one row under its labels, or of two columns with a label in each row. */
function tableFields([header = [], ...body]: readonly Cell[][], block: Block): Field[] {
  const rows = body.filter((cells) => cells.some(({ text }) => text));
  const [only = []] = rows;
  if (rows.length === 1 && header.some(({ text }) => fieldName(text) === "status") && !isLabelCell(only[0])) {
    return only.map((cell, index) => cellField(header[index]?.text ?? "", cell, block));
  }
  // Two labels side by side head a table of many values.
  if (header.length !== 2 || (rows.length > 1 && header.every(({ text }) => fieldName(text)))) return [];
  return [header, ...rows].flatMap(([label, value]) =>
    label && value ? { ...cellField(label.text, value, block), from: label.from } : [],
  );
}

const HTML_ROW = /<tr\b[\s\S]*?<\/tr>/gi;
/** Its group is the cell's text, inside any tags that wrap it. */
const HTML_CELL =
  /<t[hd]\b[^<>]*>\s*(?:<(?!\/t[hd])[^<>]*>\s*){0,9}([\s\S]{0,999}?)(?:\s*<\/(?!t[hd]>)[^<>]*>){0,9}\s*<\/t[hd]>/dgi;

/** The rows of a table in HTML, as Confluence exports one. */
function htmlRowsOf(document: Outline, block: Block): Cell[][] {
  return matchesOf(HTML_ROW, textOf(document, block).slice(0, SOUGHT_IN)).map((row) =>
    matchesOf(HTML_CELL, row[0]).map(({ 1: text = "", indices }) => {
      const from = block.from + row.index + (indices?.[1]?.[0] ?? 0);
      return { text, from, to: from + text.length };
    }),
  );
}

export function fieldsIn(document: Outline, block: Block): Field[] {
  if (block.kind === "table") return tableFields(rowsOf(document, block).toSpliced(1, 1), block);
  if (block.kind === "html") return tableFields(htmlRowsOf(document, block), block);
  if (block.kind !== "paragraph" && block.kind !== "heading") return [];
  const text = textOf(document, block);
  if (!SIGN_OF_LABEL.test(text)) return block.kind === "paragraph" ? [loneLabel(text, block) ?? []].flat() : [];
  if (block.kind === "paragraph") return fieldsInText(text, block.from, block);
  // Lines that a `---` right under them made a heading of are fields as well.
  if (block.endLine > block.line) return fieldsInText(text.slice(0, text.lastIndexOf("\n")), block.from, block);
  const title = text.slice(block.depth).trimStart();
  const [field] = fieldsInText(title, block.to - title.length, block);
  return field?.from === block.to - title.length && field.name && field.value ? [{ ...field, from: block.from }] : [];
}
