// Finds the labelled values in a record's text: `**Status:** Accepted`, `Date: …`, a Status section, a table of them.
import { type Block, cellsOf, fold, headingText, type Outline, oneLine, textOf } from "@decisions/markdown";
import { findDate } from "./dates.ts";
import { leadingRelation } from "./references.ts";
import { LABELS, type Label, type Relation } from "./vocabulary.ts";

export type FieldName = Label | Relation;

export interface Field {
  name: FieldName | undefined;
  value: string;
  /** The offsets of its label and value. */
  from: number;
  to: number;
  block: Block;
}

/** What a label or a sub-heading names. A number before it and a remark after it do not matter. */
export function fieldName(label: string): FieldName | undefined {
  const words = fold(label.slice(0, 100).replace(/^\d+[.)]\s|\s?[(（].*/g, ""));
  const relation = LABELS.has(words) ? undefined : leadingRelation(words);
  return LABELS.get(words) ?? (relation?.rest === "" ? relation.relation : undefined);
}

const BOLD_LABEL = /(\*\*|__)(?<bold>[^*_\n`]{1,100})\1(?<colon>\s?[:：])?/.source;
const PLAIN_LABEL =
  /(?<=^|\n[ \t>]{0,20}|\s[·|•]\s|(?=Status: |Date: )(?<=(?:Date|Status): [^\n]{1,30}[.,;–—] ))[*_]?(?<plain>\p{L}[\p{L}\p{M} -]{0,30}(?:\([^()\n]{1,40}\))?)[*_]?\s?(?::(?![^\s*_])|：)/u
    .source;
const LABEL = new RegExp(`${BOLD_LABEL}|${PLAIN_LABEL}`, "gu");

function labelsIn(text: string): { name: FieldName | undefined; from: number; end: number }[] {
  return [...text.slice(0, 20_000).matchAll(LABEL)].flatMap((found) => {
    const { bold, colon, plain = "" } = found.groups ?? {};
    const name = fieldName(bold ?? plain);
    const end = found.index + found[0].length;
    // An unknown label ends the value before it, so it must look like one beyond doubt.
    const isLabel = bold
      ? colon ||
        /[:：]\s?$/.test(bold) ||
        (name && (bold.endsWith(".") || (found.index === 0 && /^\s*(?:$|\n|[–—-])/.test(text.slice(end)))))
      : name || /^\p{Lu}\S*(?: \S+){0,2} ?$/u.test(plain);
    return isLabel ? [{ name, from: found.index, end }] : [];
  });
}

/** Where a one-line value such as a status ends: at the first line that starts a new sentence. */
function statementEnd(value: string): number {
  const found = /(?<=[^\s,;])(?<!\b(?:by|and|of|the|see))[ \t]{0,9}\n[ \t>]{0,20}(?=\p{Lu}\p{Ll}|I )/u.exec(value);
  return found?.index ?? value.length;
}

const clean = (value: string): string =>
  oneLine(value)
    .replace(/^[*_](?=\s)|^[–—-]\s|\s[·|•]$/g, "")
    .trim();

function paragraphFields(text: string, block: Block): Field[] {
  const labels = labelsIn(text);
  return labels.map(({ name, from, end }, index) => {
    const value = text.slice(end, labels[index + 1]?.from);
    const length = name === "status" && block.nesting === 0 ? statementEnd(value) : value.length;
    return {
      name,
      value: clean(value.slice(0, length)),
      from: block.from + from,
      to: block.from + end + length,
      block,
    };
  });
}

/** A table of two columns with a label in each row, or of one row under its labels. */
function tableFields(text: string, block: Block): Field[] {
  const lines = text.split("\n");
  const rows = lines.map(cellsOf);
  const [header = [], , only = []] = rows;
  if (rows.length === 3 && header.some((label) => fieldName(label) === "status") && !fieldName(only[0] ?? "")) {
    let at = block.to - (lines[2]?.length ?? 0);
    return only.map((value, index) => {
      const from = text.indexOf(value, at - block.from) + block.from;
      at = from + value.length;
      return { name: fieldName(header[index] ?? ""), value, from, to: at, block };
    });
  }
  if (header.length !== 2) return [];
  let from = block.from;
  return lines.map((line, index) => {
    const [label = "", value = ""] = rows[index] ?? [];
    const field = { name: fieldName(label), value, from, to: from + line.length, block };
    from = field.to + 1;
    return field;
  });
}

export function fieldsIn(document: Outline, block: Block): Field[] {
  const text = textOf(document, block);
  if (block.kind === "paragraph") return paragraphFields(text, block);
  if (block.kind === "table") return tableFields(text, block);
  if (block.kind !== "heading") return [];
  // `## Status: Accepted` is a field. So are lines that a `---` right under them made a heading of.
  if (block.endLine > block.line) return paragraphFields(text.slice(0, text.lastIndexOf("\n")), block);
  const [field] = paragraphFields(headingText(document, block), block);
  return field?.from === block.from && field.name && field.value ? [{ ...field, to: block.to }] : [];
}

/** The date in a label such as `Decision (2026-01-02):`. */
export function labelDate({ text }: Outline, { from }: Field): string | null {
  const remark = /^[^:：(\n]{1,30}\(([^()]{4,60})\)[*_]{0,2}[:：.]/.exec(text.slice(from, from + 100))?.[1] ?? "";
  const found = findDate(remark);
  return found && /(?:^|, )$/.test(remark.slice(0, found.from)) ? found.date : null;
}
