// Writes a row of a team's index in the manner of the rows that are there.

import type { Splice } from "@decisions/markdown";
import { asCell, fold, isMarkdownFile, linkTexts, linkTo, markupOf, splice } from "@decisions/markdown";
import type { Decision } from "@decisions/parser";
import { fieldName, fileNames, findDate, leadingStatus, titleMarks } from "@decisions/parser";
import { capitalized, clipped, posix } from "@decisions/schema/internal";
import type { TeamIndex } from "./find.ts";
import type { Field, Row } from "./rows.ts";
import { numberIn } from "./rows.ts";

const LONGEST_SUMMARY = 200;
const SUMMARY_COLUMN = /summary|decision|description|outcome|one.?line|about/i;

/** Each has a `label`, in a Markdown link, an AsciiDoc one, a toctree's entry or MkDocs' navigation. */
const LABELLED = [
  /^[*_~]*\[(?<label>.*)\]\([^()]*\)/d,
  /^(?:xref|link):[^[]*\[(?<label>.+)\]/d,
  /^(?<label>.+) <\S+>$/d,
  /^(?<label>.+): \S+$/d,
];

const titleOf = ({ title }: Decision): string => linkTexts(titleMarks(title).words || title);
const digitsOf = ({ ownId }: Decision): string | undefined => /\d+$/.exec(ownId ?? "")?.[0];

/** A text that opens with the model's number, with the record's in its place. */
function renumbered(text: string, model: Decision, record: Decision): { opening: string; rest: string } {
  const [whole = "", before = "", digits = "", after = ""] =
    /^([\W_]*(?:\p{L}{1,8}[- ]?)?)(\d+)\b([\s.:)\]*_`–—-]*)/u.exec(text) ?? [];
  const number = digitsOf(record);
  if (number === undefined || Number(digits) !== Number(digitsOf(model))) return { opening: "", rest: text };
  const width = digits.startsWith("0") ? digits.length : 0;
  return { opening: before + String(Number(number)).padStart(width, "0") + after, rest: text.slice(whole.length) };
}

/** A link's text may be the file's name, the number, the title, or the number and the title. */
function labelLike(label: string, model: Decision, record: Decision): string {
  const stem = fileNames.stemOf(model.file);
  if (label.includes(stem) && /\d/.test(stem)) return label.replace(stem, () => fileNames.stemOf(record.file));
  const { opening, rest } = renumbered(label, model, record);
  return rest === "" ? opening : opening + titleOf(record);
}

function pathLike(path: string, model: Decision, record: Decision): string {
  const stemOf = ({ file }: Decision): string => fileNames.stemOf(file).replaceAll(" ", "%20");
  const way = posix.relative(`/${fileNames.homeOf(model.file)}`, `/${fileNames.homeOf(record.file)}`);
  const at = path.lastIndexOf(stemOf(model));
  const moved = way === "" ? path.slice(0, at) : `${posix.join(path.slice(0, at), way)}/`;
  return at < 0 ? path : moved + stemOf(record) + path.slice(at + stemOf(model).length);
}

/** The field that names the file, for another record. */
function linkLike({ text }: Field, { record: model, path }: Row, record: Decision, file: string): string {
  const pathAt = text.lastIndexOf(path?.text ?? "");
  const splices = [
    { from: pathAt, to: pathAt + (path?.text.length ?? 0), text: pathLike(path?.text ?? "", model, record) },
  ];
  const [from, to] = LABELLED.map((form) => form.exec(text)?.indices?.groups?.label).find(Boolean) ?? [];
  if (from === undefined || to === undefined) return splice(text, splices);
  const written = text.slice(from, to);
  const isYaml = !markupOf(file);
  const label = labelLike(isYaml ? written.replace(/^["']|["']$/g, "") : written, model, record);
  const isPlainInYaml = /^\w[\w .()/-]*$/.test(label) && !/^["']/.test(written);
  const safe = isYaml && !isPlainInYaml ? JSON.stringify(label) : label.replace(/[[\]<>]/g, "\\$&");
  return splice(text, [...splices, { from, to, text: safe }]).replaceAll("~~", "");
}

const holdsPath = ({ from, to }: Field, { path }: Row): boolean =>
  path !== undefined && from <= path.from && path.to <= to;

/** A status as another row has it, else as the ADR does. */
export function statusFor(record: Decision, { rows, file }: TeamIndex): string {
  const bare = rows.find(
    ({ status }) => status?.means === record.status && !/[\p{L}\d]/u.test(leadingStatus(status.text)?.rest ?? ""),
  );
  const stated = record.statements.find(({ means }) => means === record.status)?.value;
  const own = stated ? record.document.text.slice(stated.from, stated.to) : record.status;
  const isLowerCase = rows.every(({ status }) => !/\p{Lu}/u.test(status?.text.slice(0, 4) ?? ""));
  const word = bare?.status?.text ?? (isLowerCase ? own.toLowerCase() : capitalized(own));
  const [successor] = record.supersededBy;
  if (bare || !successor || fold(word) !== "superseded") return word;
  const url = linkTo({ file: successor.file, anchor: null }, file);
  return `${word} by ${isMarkdownFile(file) && rows[0]?.path ? `[${successor.localId}](${url})` : successor.localId}`;
}

/** What a column holds where there is nothing to say. */
const blankIn = ({ rows }: TeamIndex, column: number): string =>
  rows.map(({ fields }) => fields[column]?.text ?? "").find((text) => /^(?:[-–—]|n\/a)$/i.test(text)) ?? "";

/** The column in which some row has its ADR's very title, or -1. */
const titleColumnOf = ({ rows }: TeamIndex): number =>
  rows
    .map(({ fields, record }) => fields.findIndex(({ text }) => fold(text) === fold(titleOf(record))))
    .find((column) => column > 0) ?? -1;

function valueLike(field: Field, column: number, model: Row, record: Decision, index: TeamIndex): string {
  const name = model.header?.[column] ?? "";
  const { opening, rest } = renumbered(field.text, model.record, record);
  if (holdsPath(field, model)) return linkLike(field, model, record, index.file);
  if (field.from === model.status?.from || fieldName(name) === "status") return statusFor(record, index);
  if (fieldName(name) === "date" || findDate(field.text)?.date === field.text)
    return record.since ?? blankIn(index, column);
  if (opening !== "" && rest === "") return opening;
  const titles = titleColumnOf(index);
  const isTitle = fieldName(name) === "title" || fold(rest) === fold(titleOf(model.record)) || column === titles;
  // A row whose link is a bare number says what it is about in the next field.
  const followsNumber =
    column === 1 &&
    titles < 0 &&
    numberIn(linkTexts(model.fields[0]?.text ?? "")) !== undefined &&
    !model.header?.some((each) => fieldName(each) === "title");
  if (isTitle || followsNumber) return opening + titleOf(record);
  if (fieldName(name) === "decidedBy") return record.decidedBy ?? blankIn(index, column);
  return (!model.header || SUMMARY_COLUMN.test(name)) && record.rule
    ? clipped(linkTexts(record.rule), LONGEST_SUMMARY)
    : blankIn(index, column);
}

/** A padded cell keeps its width where the value fits. */
export function withValue({ text, header }: Row, { from, to }: Field, value: string): Splice {
  if (!header) return { from, to, text: value };
  const padding = /^ +(?= \|)/.exec(text.slice(to))?.[0].length ?? 0;
  const cell = (from === to && value !== "" ? " " : "") + asCell(value);
  return { from, to: to + padding, text: padding > 0 ? cell.padEnd(to + padding - from) : cell };
}

export function rowLike(model: Row, record: Decision, index: TeamIndex): string {
  const values = model.fields.map((field, column) =>
    withValue(model, field, valueLike(field, column, model, record, index)),
  );
  const isCounted = index.rows.some(({ text }) => /^\s*2[.)] /.test(text));
  return splice(model.text, values).replace(/^(\s*)(\d+)(?=[.)] )/, (whole, indent, number) =>
    isCounted ? indent + (Number(number) + 1) : whole,
  );
}
