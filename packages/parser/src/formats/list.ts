// Records that are list items or paragraphs, led by an id, a date or bold text.

import { type Block, type Document, fold, linesOf, oneLine, textOf } from "@decisions/markdown";
import { fieldName } from "../declared/labels.ts";
import { passagesIn } from "../declared/passages.ts";
import { type TitleMarks, titleMarks } from "../declared/title.ts";
import { isIdPrefix, STATUSES } from "../declared/vocabulary.ts";
import type { Entry } from "../entry.ts";
import { defineFormat } from "../format.ts";
import { lastContentLine, type Section } from "../layout/sections.ts";
import type { Reading } from "./reading.ts";
import { type Placement, unkeyedEntry } from "./unkeyed.ts";

const LIST = defineFormat("list", "item", ["inline", "budgeted", "appendable", "unmigrated"]);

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

function itemAt(source: string, line: number, listed: boolean): Item {
  const text = source.slice(0, 1_000).replace(/^\[[ xX]\]\s/, "");
  const bold = oneLine(BOLD_LEAD.exec(text)?.[2] ?? "");
  const boldMarks = titleMarks(bold);
  // The title is the bold lead, or the first sentence where that holds no more than an id.
  const sentence = oneLine(text.split(/\n\s*(?:\*\*)?\p{Lu}[\p{L} ]{1,20}(?:\*\*)?:/u, 1)[0] ?? "").replace(
    BOLD_LEAD,
    "$2",
  );
  const [first = sentence] = /^.{20,}?[.!?。](?=\s|$)(?:\s\([^()]*\))?/.exec(sentence) ?? [];
  const hasWords = /\p{L}{3}/u.test(boldMarks.words.replace(/^\(?[^()]*\):?$/, ""));
  const remark = /^(?:~~)?\s?\([^()]*\)/.exec(text.replace(BOLD_LEAD, ""))?.[0] ?? "";
  const title = hasWords
    ? `${text.startsWith("~~") ? `~~${bold}~~` : bold.replace(/:$/, "")}${remark.replace("~~", "")}`
    : first;
  const marks = titleMarks(title);
  const label = bold || (/^(\p{L}[\p{L} -]{1,30}):\s/u.exec(text)?.[1] ?? "");
  const isField = fieldName(label) !== undefined || STATUSES.get(fold(label)) !== undefined;
  const hasId =
    marks.series !== null &&
    (bold ? boldMarks.id !== null : /^[^\s:]{1,30}(?: \d+)?\]?(?:[:.]\s|\s[-–—(])|^\[/.test(text));
  const hasDate =
    (marks.dated && /^[*_[(]*(?:\p{L}+ )?\d/u.test(text) && (bold !== "" || listed || text.startsWith("["))) ||
    (listed && YEARLESS.test(text));
  const isLink = /^[*_]*\[[^[\]]*\]\([^()]*(?:\.md|#)[^()]*\)/.test(text);
  const lead = isLink ? "link" : hasId ? "id" : isField ? "field" : hasDate ? "date" : bold ? "bold" : "plain";
  return { line, listed, lead, bold, title, marks };
}

export function itemsOf(document: Document, section: Section): Item[] {
  return section.lead.flatMap((block) => {
    if (block.kind !== "paragraph" || (block.opens !== "top" && block.opens !== "item")) return [];
    const text = textOf(document, block);
    const first = itemAt(text, block.line, block.opens === "item");
    if (first.lead !== "id") return [first];
    // Entries typed line under line are one paragraph to Markdown.
    const lines = text.split("\n");
    const more = lines.flatMap((line, index) =>
      index > 0 && /^(?:\*\*)?[^\s:*]{1,20}(?:\*\*)?(?::|\s[-–—]\s)/.test(line)
        ? itemAt(lines.slice(index, index + 9).join("\n"), block.line + index, false)
        : [],
    );
    return [first, ...more.filter(({ lead, marks }) => lead === "id" && marks.series === first.marks.series)];
  });
}

/** Whether an item's lead says "decision" whatever it stands under. `H1:` may be a hypothesis, and `P0:` a priority. */
export const hasDecisionId = ({ lead, marks }: Item): boolean => lead === "id" && isIdPrefix(marks.series ?? "");

/** The items that open a record, given which leads count. After a bullet that does, a plain bullet is one too. */
export function openingItems(items: readonly Item[], counts: (item: Item) => boolean): Item[] {
  const strongest = ["id", "date", "bold", "plain"]
    .map((lead) => items.find((item) => item.lead === lead && counts(item)))
    .find(Boolean);
  if (!strongest) return [];
  let inList = false;
  return items.filter((item) => {
    const opens =
      item.lead === strongest.lead && counts(item) && (item.lead === "id" || item.listed === strongest.listed);
    const isSibling = inList && item.listed && item.lead !== "field";
    if (opens || !item.listed) inList = opens && item.listed;
    return opens || isSibling;
  });
}

/** The part of a block that lies on some lines. Entries typed line under line share one paragraph. */
function clipped({ lineStarts }: Document, block: Block, line: number, endLine: number): Block {
  const from = block.line < line ? (lineStarts[line - 1] ?? 0) : block.from;
  const to = block.endLine > endLine ? (lineStarts[endLine] ?? 0) - 1 : block.to;
  return { ...block, from, to, line: Math.max(block.line, line), endLine: Math.min(block.endLine, endLine) };
}

/** Each item runs to the next, so that what stands between them is protected too. */
export function readItems(
  reading: Reading,
  section: Section,
  items: readonly Item[],
  groupDate: string | null,
): Entry[] {
  const { document } = reading;
  const anchor = (section.heading && document.anchors.get(section.heading)) ?? null;
  let first = 0;
  return items.map(({ title, marks, line }, index) => {
    const next = items[index + 1]?.line ?? Number.POSITIVE_INFINITY;
    while ((section.lead[first]?.endLine ?? line) < line) first++;
    let end = first;
    while ((section.lead[end]?.line ?? next) < next) end++;
    const blocks = section.lead.slice(first, end);
    const endLine = Math.min(lastContentLine(document, blocks, line), next - 1);
    const own = blocks.filter((block) => block.line <= endLine).map((block) => clipped(document, block, line, endLine));
    const passages = passagesIn(document, own);
    // What leads the item may look like a label, and what follows it is about the whole record.
    if (passages[0]?.label === "unknown") passages[0].label = "title";
    const body = linesOf(document, line, endLine);
    const placement: Placement = {
      format: LIST,
      foundAt: "list",
      line,
      endLine,
      title,
      anchor,
      ownId: marks.id,
      body,
      bodyLine: line,
    };
    return unkeyedEntry(reading, placement, passages, { marks, otherDate: groupDate });
  });
}
