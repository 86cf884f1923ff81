// A section's list items and paragraphs, and what leads each.

import { DOCUMENT_EXTENSION, type Document, fold, oneLine, textOf } from "@decisions/markdown";
import { fieldName } from "../declared/labels.ts";
import { type TitleMarks, titleMarks } from "../declared/title.ts";
import { isIdPrefix, STATUSES } from "../declared/vocabulary.ts";
import { isDatedLine } from "./repeats.ts";
import type { Section } from "./sections.ts";

/** A top-level list item or paragraph, and what leads it. `link` is an index's line, and `field` a labelled value. */
export interface Item {
  line: number;
  listed: boolean;
  lead: "id" | "date" | "bold" | "field" | "link" | "plain";
  bold: string;
  title: string;
  marks: TitleMarks;
}

const BOLD_LEAD = /^(?:~~)?(\*\*|__)((?:(?!\1)[\s\S]){1,400})\1/;
/** A month and day mark an entry, though they give it no date. */
const YEARLESS = /^(?:0[1-9]|1[0-2])[-/][0-3]\d:\s/;
const TASK_BOX = /^\[[ xX]\]\s/;
const LABELLED_LINE = /\n\s*(?:\*\*)?\p{Lu}[\p{L} ]{1,20}(?:\*\*)?:/u;
/** With a remark in brackets that follows it. A full stop near the start is that of an id or an abbreviation. */
const FIRST_SENTENCE = /^.{20,}?(?<!\b(?:vs|e\.g|i\.e))[.!?。](?=\s|$)(?:\s\([^()]*\))?/;
const ONLY_A_REMARK = /^\(?[^()]*\):?$/;
const OPENING_REMARK = /^(?:~~)?\s?\([^()]*\)/;
const OPENING_LABEL = /^(\p{L}[\p{L} -]{1,30}):\s/u;
const OPENS_WITH_ID = /^[^\s:]{1,30}(?: \d+)?\]?(?:[:.]\s|\s[-–—(])|^\[/;
const ID_OPENS_LINE = /^(?:\*\*)?[^\s:*]{1,20}(?: \d+)?(?:\*\*)?(?::|\s[-–—]\s)/;
const OPENS_WITH_DATE = /^[*_[(]*(?:\p{L}+ )?\d/u;
export const OPENS_WITH_LINK = new RegExp(String.raw`^[*_]*\[[^[\]]*\]\([^()]*(?:${DOCUMENT_EXTENSION}|#)[^()]*\)`);

/** The bold lead, or the first sentence where that holds no more than an id. */
function titleOf(text: string, bold: string): string {
  const hasWords = /\p{L}{3}/u.test(titleMarks(bold).words.replace(ONLY_A_REMARK, ""));
  if (!hasWords) {
    const [beforeLabels = ""] = text.split(LABELLED_LINE, 1);
    const prose = oneLine(beforeLabels).replace(BOLD_LEAD, "$2");
    return FIRST_SENTENCE.exec(prose)?.[0] ?? prose;
  }
  const lead = text.startsWith("~~") ? `~~${bold}~~` : bold.replace(/:$/, "");
  const remark = OPENING_REMARK.exec(text.replace(BOLD_LEAD, ""))?.[0] ?? "";
  return lead + remark.replace("~~", "");
}

function leadOf(text: string, bold: string, marks: TitleMarks, listed: boolean): Item["lead"] {
  if (OPENS_WITH_LINK.test(text)) return "link";
  if (marks.series !== null && (bold ? titleMarks(bold).id !== null : OPENS_WITH_ID.test(text))) return "id";
  const label = bold || (OPENING_LABEL.exec(text)?.[1] ?? "");
  if (fieldName(label) !== undefined || STATUSES.get(fold(label)) !== undefined) return "field";
  const isDated =
    marks.dated && OPENS_WITH_DATE.test(text) && (bold !== "" || listed || text.startsWith("[") || isDatedLine(text));
  if (isDated || (listed && YEARLESS.test(text))) return "date";
  return bold ? "bold" : "plain";
}

function itemAt(source: string, line: number, listed: boolean): Item {
  const text = source.slice(0, 1_000).replace(TASK_BOX, "");
  const bold = oneLine(BOLD_LEAD.exec(text)?.[2] ?? "");
  const title = titleOf(text, bold);
  const marks = titleMarks(title);
  return { line, listed, lead: leadOf(text, bold, marks, listed), bold, title, marks };
}

export function itemsOf(document: Document, section: Section): Item[] {
  return section.lead.flatMap((block) => {
    if (block.kind !== "paragraph" || (block.opens !== "top" && block.opens !== "item")) return [];
    const text = textOf(document, block);
    const first = itemAt(text, block.line, block.opens === "item");
    if (first.lead !== "id" && first.lead !== "date") return [first];
    // Entries typed line under line are one paragraph to Markdown.
    const lines = text.split("\n");
    const itemOn = (index: number, end = index + 9): Item =>
      itemAt(
        lines.slice(index, end).join("\n"),
        block.line + index,
        first.listed && (index === 0 || first.lead === "date"),
      );
    const opensEntry = (line: string, index: number): boolean => {
      if (first.lead === "date") return isDatedLine(line);
      const { lead, marks } = ID_OPENS_LINE.test(line) ? itemOn(index) : {};
      return lead === "id" && marks?.series === first.marks.series;
    };
    const starts = [0, ...lines.flatMap((line, index) => (index > 0 && opensEntry(line, index) ? index : []))];
    return starts.length === 1 ? [first] : starts.map((start, at) => itemOn(start, starts[at + 1]));
  });
}

/** Whether an item's lead says "decision" whatever it stands under. `H1:` may be a hypothesis, and `P0:` a priority. */
export const hasDecisionId = ({ lead, marks }: Item): boolean => lead === "id" && isIdPrefix(marks.series ?? "");

const isMarkedLead = ({ lead }: Item): boolean => lead === "id" || lead === "date";

/** The items that open a record, given which leads count. After a bullet that does, a plain bullet is one too. */
export function openingItems(items: readonly Item[], counts: (item: Item) => boolean): Item[] {
  const strongest = ["id", "date", "bold", "plain"]
    .map((lead) => items.find((item) => item.lead === lead && counts(item)))
    .find(Boolean);
  if (!strongest) return [];
  let inList = false;
  return items.filter((item) => {
    const opens =
      item.lead === strongest.lead && counts(item) && (isMarkedLead(item) || item.listed === strongest.listed);
    const isSibling = inList && item.listed && item.lead !== "field";
    if (opens || !item.listed) inList = opens && item.listed;
    return opens || isSibling;
  });
}
