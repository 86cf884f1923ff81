// Cuts a record into passages, each of which knows the label and the heading that it stands under.
import { type Block, type Document, fieldTexts, headingText, lineAt } from "@decisions/markdown";
import type { Span, Statement } from "../entry.ts";
import { isRelation } from "../relations.ts";
import { type Field, fieldsIn, rowsOf } from "./fields.ts";
import { type FieldName, fieldName, sectionName } from "./labels.ts";

/** `lead` is before the first sub-heading, and `other` under one that names no field. */
export type Zone = FieldName | "lead" | "other";

/** A field's value, a run of text with no label, a heading, or a block of another kind. */
export interface Passage extends Span {
  text: string;
  line: number;
  /** Null in front matter. */
  block: Block | null;
  under: Zone;
  /** Its own label, or one that stands alone above it. `unknown` names no field. */
  label: FieldName | "unknown" | undefined;
  /** Where its own label stands. */
  labelSpan: Span | undefined;
}

export const wholeOf = ({ labelSpan, from, to }: Passage): Span => ({ from: labelSpan?.from ?? from, to });

export function placeOf({ block, label, labelSpan, under }: Passage): Statement["place"] {
  if (!block) return "front-matter";
  if (labelSpan) return "field";
  return label || (under !== "lead" && under !== "other") ? "section" : "prose";
}

/** Whether a passage is the value of a label of this name, or a paragraph under such a heading. */
export const givesValueOf = ({ label, under, text, block, labelSpan }: Passage, name: FieldName): boolean =>
  (label ?? under) === name && text !== "" && (labelSpan !== undefined || block?.kind === "paragraph");

export function passageOf(document: Document, { name, from, valueSpan, block }: Field, under: Zone): Passage {
  const text = document.text.slice(valueSpan.from, valueSpan.to);
  const labelSpan = { from, to: valueSpan.from };
  return {
    from: valueSpan.from,
    to: valueSpan.to,
    text,
    line: lineAt(document, from),
    block,
    under,
    label: name ?? "unknown",
    labelSpan,
  };
}

/** One passage for each value of a field that the reader knows. */
export function frontMatterPassages(document: Document): Passage[] {
  return (document.frontMatter?.fields ?? []).flatMap((field) => {
    const label = fieldName(field.name);
    if (label === undefined || label === "part" || label === "links") return [];
    const start = document.lineStarts[field.line - 1] ?? 0;
    const labelSpan = { from: start, to: document.text.indexOf(":", start) + 1 };
    const values = fieldTexts(field);
    // A value that YAML folds or escapes is not in the text as it reads, and is then taken as it is written.
    const texts = values.length > 0 && values.every((value) => field.raw.includes(value)) ? values : [field.raw.trim()];
    return texts.map((text): Passage => {
      const from = labelSpan.to + field.raw.indexOf(text);
      return { from, to: from + text.length, text, line: field.line, block: null, under: "lead", label, labelSpan };
    });
  });
}

/** The zone that a heading opens inside another. */
function zoneOf(name: FieldName | undefined, parent: Zone): Zone {
  if (parent === "alternatives" || name === "option") return "alternatives";
  if (name) return name;
  return parent === "lead" || isRelation(parent) ? "other" : parent;
}

/** A label that speaks for the blocks after its own: the next one where it has no value, and any list under it. */
interface Carried {
  label: FieldName;
  nesting: number;
  takesNext: boolean;
}

function carriedFrom(fields: readonly Field[], block: Block): Carried | undefined {
  const last = fields.at(-1);
  if (!last?.name || block.kind !== "paragraph") return undefined;
  const takesNext = last.value === "";
  return takesNext || last.name === "alternatives"
    ? { label: last.name, nesting: block.nesting, takesNext }
    : undefined;
}

/** `title` is the record's heading, where it stands among the blocks. */
export function passagesIn(document: Document, blocks: readonly Block[], title?: Block | null): Passage[] {
  const passages: Passage[] = [];
  const open: { depth: number; zone: Zone }[] = [];
  let carried: Carried | undefined;
  for (const block of blocks) {
    if (block.kind === "comment" || block.kind === "definition" || block.kind === "rule") continue;
    const fields = block === title ? [] : fieldsIn(document, block);
    if (block.kind === "heading" && (fields.length === 0 || block.endLine === block.line)) {
      const name = block === title ? undefined : sectionName(headingText(document, block));
      while ((open.at(-1)?.depth ?? 0) >= block.depth) open.pop();
      // A site's title may stand above the record's own, and neither opens a section.
      if (block === title || (!name && block.depth === 1)) open.length = 0;
      else open.push({ depth: block.depth, zone: zoneOf(name, open.at(-1)?.zone ?? "lead") });
      carried = undefined;
      if (open.length === 0) continue;
    }
    if (carried && !carried.takesNext && block.nesting <= carried.nesting) carried = undefined;
    const label = carried?.label;
    const under = label === "alternatives" ? label : (open.at(-1)?.zone ?? "lead");

    const addText = (from: number, to: number): void => {
      const text = document.text.slice(from, to);
      const line = from === block.from ? block.line : lineAt(document, from);
      if (text.trim() !== "") passages.push({ from, to, text, line, block, under, label, labelSpan: undefined });
    };
    if (
      block.kind === "table" &&
      fields.length === 0 &&
      [under, label].some((zone) => zone === "status" || zone === "history")
    ) {
      for (const cells of rowsOf(document, block).slice(2)) addText(cells[0]?.from ?? 0, cells.at(-1)?.to ?? 0);
    } else {
      let at = block.from;
      for (const field of fields) {
        if (block.kind !== "table") addText(at, field.from);
        passages.push(passageOf(document, field, under));
        at = field.to;
      }
      if (fields.length === 0 || block.kind === "paragraph") addText(at, block.to);
    }
    const own =
      label === "alternatives" && block.nesting > (carried?.nesting ?? 0) ? undefined : carriedFrom(fields, block);
    carried = own ?? (carried && { ...carried, takesNext: false });
  }
  return passages;
}

/** Whether a passage is a heading that names its zone, such as "Status", and no text in it. */
export const isZoneHeading = ({ block, text, under, labelSpan }: Passage): boolean =>
  block?.kind === "heading" &&
  !labelSpan &&
  sectionName(
    text
      .split("\n", 1)[0]
      ?.slice(block.endLine > block.line ? 0 : block.depth)
      .trim() ?? "",
  ) === under;
