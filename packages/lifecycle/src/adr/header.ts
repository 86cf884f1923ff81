// A new ADR's front matter and labelled lines: the model's, with this record's facts in place of the model's own.
import { asCell, type Block, cellsOf, type Document, textOf } from "@decisions/markdown";
import { type FieldName, findDate } from "@decisions/parser/internal";
import type { Habits } from "./habits.ts";
import { isInFrontMatter, type Layout, markerOf, type Slot, slotsIn } from "./layout.ts";
import { bareLike } from "./status.ts";
import { widthOf } from "./title.ts";
import type { WrittenStatus } from "./wording.ts";
import { isYamlList, yamlField, yamlList, yamlText } from "./yaml.ts";

/** What is known of the new record. A field that asks for anything else is left out. */
export interface Facts {
  status: WrittenStatus;
  date: string;
  number: number | undefined;
  /** With the opening that the folder's headings have. */
  heading: string;
  /** With the opening that the folder's `title` fields have. */
  title: string;
  rule: string;
  /** The prose above the first heading of its own. */
  context: string;
  decidedBy: string | undefined;
}

/** Front matter that says how a site shows the page, and nothing of the decision. */
const PAGE_SETTING = /^(?:layout|template|type|kind|(?:grand_)?parent|lang(?:uage)?|\$?schema(?:_?version)?|toc)$/i;
const POSITION = /^(?:nav_order|sidebar_position|weight|order)$/;
const PERSON = /author|owner|consulted|informed|approv|review|contributor|autor|auteur/i;

/** Writes a number as a sample such as `0031`, `ADR-31` or `ADR-NNN` is written. */
function numberLike(sample: string, number: number): string {
  const [, prefix = "", digits = ""] = /^\W*((?:\p{L}{1,8}[- ])?)(\d+|[NX]+\b)/u.exec(sample) ?? [];
  return prefix + String(number).padStart(/^\d/.test(digits) ? widthOf(digits) : digits.length, "0");
}

export function valueFor(
  { name, text }: Pick<Slot, "name" | "text">,
  facts: Facts,
  habits: Habits,
): string | undefined {
  const values: Partial<Record<FieldName, string | undefined>> = {
    status: bareLike(text, habits.wording.status(facts.status, text)),
    date: facts.date,
    id: facts.number === undefined ? undefined : numberLike(text, facts.number),
    title: facts.title,
    decision: facts.rule,
    reason: facts.context || undefined,
    decidedBy: facts.decidedBy,
  };
  return name && values[name];
}

function frontMatterValue(slot: Slot, facts: Facts, habits: Habits, isTemplate: boolean): string | undefined {
  const { name, label, text } = slot;
  const isList = isYamlList(text) && name !== "status" && name !== "title" && name !== "id" && name !== "date";
  if (POSITION.test(label)) return facts.number === undefined ? undefined : String(facts.number);
  const value = name === "reason" ? undefined : valueFor(slot, facts, habits);
  if (value !== undefined) return isList ? yamlList([value], text) : yamlText(value, text);
  // A site may count on a list being there.
  if (isList) return yamlList([]);
  // A template's value is a default, and no placeholder, where real records have kept it.
  const isDefault = isTemplate && !PERSON.test(label) && name !== "decidedBy" && habits.isUsualInFrontMatter(slot);
  return isDefault || (PAGE_SETTING.test(label) && !/[{<]/.test(text)) ? text : undefined;
}

export function frontMatterLike(model: Layout, facts: Facts, habits: Habits, isTemplate: boolean): string | undefined {
  const slots = model.slots.filter(isInFrontMatter);
  const lines = slots.flatMap((slot) => {
    const value = frontMatterValue(slot, facts, habits, isTemplate);
    return value === undefined ? [] : yamlField(slot.label, value);
  });
  if (slots.length > 0 && lines.length === 0) lines.push(`status: ${habits.wording.status(facts.status, "accepted")}`);
  return lines.length > 0 ? ["---", ...lines, "---"].join("\n") : undefined;
}

type Fill = (slot: Slot) => string | undefined;

/** With padded columns where the model has them. */
function tableOf(rows: string[][], delimiter: string): string {
  const marks = cellsOf(delimiter);
  const isPadded = marks.some((mark) => mark.length > 5);
  const widths = marks.map((_, column) => Math.max(3, ...rows.map((row) => row[column]?.length ?? 0)));
  const lineOf = (cells: string[]): string =>
    `| ${cells.map((cell, column) => (isPadded ? cell.padEnd(widths[column] ?? 0) : cell)).join(" | ")} |`;
  const gap = delimiter.includes("| ") ? " " : "";
  const stretched = marks.map((mark, column) => {
    const width = (widths[column] ?? 0) + (gap ? 0 : 2);
    return mark.replace(/-+/, (dashes) => "-".repeat(width - (mark.length - dashes.length)));
  });
  const [head = [], ...body] = rows;
  const rule = isPadded ? `|${gap}${stretched.join(`${gap}|${gap}`)}${gap}|` : delimiter;
  return [lineOf(head), rule, ...body.map(lineOf)].join("\n");
}

function tableLike(document: Document, block: Block, slots: Slot[], fill: Fill): string | undefined {
  const lines = textOf(document, block).split("\n");
  const [head = [], , ...body] = lines.map(cellsOf);
  const values = slots.map((slot) => {
    const value = fill(slot);
    return value === undefined ? undefined : asCell(value);
  });
  if (values.every((value) => value === undefined)) return undefined;
  const delimiter = lines[1] ?? "";
  if (slots[0]?.place === "cell") return tableOf([head, values.map((value) => value ?? "")], delimiter);

  const valueBeside = (label = ""): string | undefined => values[slots.findIndex((slot) => label.includes(slot.label))];
  const [headLabel = "", headValue = ""] = head;
  const isFact = slots[0]?.name !== undefined || PERSON.test(headLabel);
  const rows = body.flatMap(([label = ""]) => {
    const value = valueBeside(label);
    return value === undefined ? [] : [[label, value]];
  });
  return tableOf([[headLabel, isFact ? (valueBeside(headLabel) ?? "") : headValue], ...rows], delimiter);
}

function linesLike(document: Document, block: Block, slots: Slot[], fill: Fill): string | undefined {
  const { text } = document;
  const [first, second] = slots;
  const between = first && second ? text.slice(first.value.to, second.from) : "\n";
  const separator = /[\p{L}\p{N}]/u.test(between) || between === "" ? "\n" : between;
  const fields = slots.flatMap((slot) => {
    const value = fill(slot);
    const opening = text.slice(slot.from, slot.value.from).trimEnd();
    const isAbove =
      text.slice(slot.from, slot.value.from).includes("\n") || (slot.text === "" && !/[:：]/.test(opening));
    return value === undefined ? [] : opening + (isAbove ? "\n" : " ") + value;
  });
  const hashes = block.kind === "heading" && block.line === block.endLine ? `${"#".repeat(block.depth)} ` : "";
  const joined = fields.join(separator);
  return joined ? markerOf(document, block) + (joined.startsWith("#") ? "" : hashes) + joined : undefined;
}

/** Each fact is written once, so a second date, which is some later event's, goes. */
export function onceEach(facts: Facts, habits: Habits): Fill {
  const written = new Set<FieldName | undefined>();
  return (slot) => {
    if (written.has(slot.name)) return undefined;
    written.add(slot.name);
    return valueFor(slot, facts, habits);
  };
}

/** A header's block for the new record. Undefined where nothing of it is left. */
export function blockLike(document: Document, block: Block, fill: Fill): string | undefined {
  const slots = slotsIn(document, block);
  if (block.kind === "table") return tableLike(document, block, slots, fill);
  if (slots.length > 0) return linesLike(document, block, slots, fill);
  const text = textOf(document, block);
  const found = block.kind === "paragraph" && block.nesting === 0 ? findDate(text) : undefined;
  const [before, after] = [text.slice(0, found?.from), text.slice(found?.to)];
  if (!found || /[\p{L}\p{N}]/u.test(before + after)) return undefined;
  const date = fill({ name: "date", label: "", place: "line", from: block.from, value: block, text });
  return date && before + date + after;
}
