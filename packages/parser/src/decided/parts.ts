// The parts of a Decision: its sub-headings, its numbered items, or several "Decision N" sections.
import { type Block, type Document, fold, headingText, lineBefore, oneLine, textOf } from "@decisions/markdown";
import type { Part } from "@decisions/schema";
import { takeWhile, uniq } from "es-toolkit/array";
import { fieldName } from "../declared/labels.ts";
import type { Segment } from "../declared/segments.ts";
import type { Entry } from "../entry.ts";
import { firstPassage, LEAD_IN, type Source } from "./passage.ts";
import { asSentence, bounded, sentencesOf } from "./sentences.ts";

/** `1.`, `(2)`, `D3:`, `2.1`, `Decision 4 —` or `B)`. Its group is the label. */
const LABELLED =
  /^(?:(?:[Dd]ecision|DECISION|Part|Rule|§) ?|(?=\d+\.\d|\(?(?:[A-Z]{0,2}-?\d{1,3}[a-z]?|[A-Z])(?:[.):]|\*\*| [-–—·(])))\(?([A-Z]{0,2}-?\d{1,3}(?:\.\d+)*[a-z]?|[A-Z])(?![\p{L}\d])\)?[.:]?(?:\s*[-–—·](?=\s))?\s*/u;
const BOLD_LEAD = /^(\*\*|__)(.{1,400}?)\1/;
const BOLD_LINE = /^\*\*[^*.。:：]{1,60}\*\*$/;
const BINDS = /\b(?:MUST|SHALL)\b/;
const ITEM_NUMBER = /(\d{1,3})[.)]\s+$/;
const LONGEST_TITLE = 160;
/** With more paragraphs than this above it, a plain numbered list is a detail. */
const MOST_PARAGRAPHS_BEFORE_LIST = 2;

/** A block that may open a part. `words` are its own, without the label. */
interface Opening {
  block: Block;
  label: string | undefined;
  words: string;
}

export interface Parts {
  parts: Part[];
  /** Their labels are written, and not only counted. */
  areNumbered: boolean;
  /** What the Decision says above the first of them. */
  before: Segment[];
}

function labelled(block: Block, text: string): Opening {
  const [opening = "", label] = LABELLED.exec(text) ?? [];
  return { block, label, words: text.slice(opening.length) };
}

function headingOpenings(document: Document, segments: readonly Segment[]): Opening[] {
  const headings = segments.flatMap(({ block, namesTopic }) => {
    const opening = block?.kind === "heading" && labelled(block, headingText(document, block));
    return opening && (!namesTopic || (opening.label && !fieldName(opening.words))) ? opening : [];
  });
  const numbered = headings.filter(({ label }) => label);
  const candidates = numbered.length > 1 ? numbered : headings;
  const depth = candidates.reduce((least, { block }) => Math.min(least, block.depth), Number.POSITIVE_INFINITY);
  return candidates.filter(({ block }) => block.depth === depth);
}

/** The first run of numbered items, or of paragraphs that open with a number in bold. */
function itemOpenings(document: Document, blocks: readonly Block[]): Opening[] {
  const openings = blocks.flatMap((block): Opening | [] => {
    if (block.kind !== "paragraph" || block.nesting > 1 || (block.opens !== "top" && block.opens !== "item")) return [];
    const text = oneLine(textOf(document, block));
    const [, , bold] = BOLD_LEAD.exec(text) ?? [];
    const own = labelled(block, bold === undefined ? "" : `${bold}**`);
    const label = own.label ?? ITEM_NUMBER.exec(lineBefore(document, block.from))?.[1];
    if (!own.label) return label ? { block, label, words: text } : [];
    const rest = text.replace(BOLD_LEAD, "");
    return { block, label, words: own.words === "**" ? rest.replace(/^[\s:–—-]+/, "") : `**${own.words}${rest}` };
  });
  const [first, second] = openings;
  if (!first) return [];
  const above = blocks.filter(({ kind, line }) => kind === "paragraph" && line < first.block.line);
  if (above.length > MOST_PARAGRAPHS_BEFORE_LIST && !BOLD_LEAD.test(first.words)) return [];
  // Markdown counts a list whose items all say "1.".
  if (first.label === second?.label) return openings.map((each, at) => ({ ...each, label: `${at + 1}` }));
  return takeWhile(openings, ({ label }, at) => at === 0 || label !== first.label);
}

/** The value of a `**Rule:**` line. */
export const isStatedRule = ({ field, under, text }: Segment): boolean =>
  field?.block.kind === "paragraph" && fold(field.label) === "rule" && under !== "alternatives" && text !== "";

/** An author who writes MUST in capitals has marked the rule. A bold line alone only heads what follows. */
function gistUnderHeading(document: Document, below: readonly Segment[]): string | undefined {
  const isText: Source = ({ block, text }) => block?.kind !== "heading" && !BOLD_LINE.test(text);
  const first =
    firstPassage(document, below, isText) ?? firstPassage(document, below, ({ block }) => block?.kind !== "heading");
  const binding = below.find(({ block, text }) => block?.kind === "paragraph" && BINDS.test(text))?.block;
  if (!binding || BINDS.test(first ?? "")) return first;
  return sentencesOf(oneLine(textOf(document, binding))).find((sentence) => BINDS.test(sentence));
}

function partOf(document: Document, { block, label, words }: Opening, index: number, own: readonly Segment[]): Part {
  const below = own.filter((segment) => segment.block !== block);
  const stated = own.find(isStatedRule);
  const part = (title: string, rule: string): Part => ({
    label: label ?? `${index + 1}`,
    title: bounded(title, LONGEST_TITLE),
    rule: stated ? oneLine(stated.text) : bounded(rule),
    line: block.line,
  });
  if (block.kind === "heading") {
    const passage = gistUnderHeading(document, below);
    return part(words || (sentencesOf(passage ?? "")[0] ?? ""), [words && asSentence(words), passage].join(" ").trim());
  }
  const plain = words.replace(BOLD_LEAD, "$2");
  const title = BOLD_LEAD.exec(words)?.[2] ?? sentencesOf(plain)[0] ?? "";
  const led = LEAD_IN.test(plain) ? firstPassage(document, below) : undefined;
  return part(title.replace(/[.:]$/, ""), led ? `${plain} ${led}` : plain);
}

/** `segments` are those of the Decision. Undefined where it is of one piece. */
export function partsIn(document: Document, segments: readonly Segment[]): Parts | undefined {
  const headings = headingOpenings(document, segments);
  const blocks = uniq(segments.flatMap(({ block }) => block ?? []));
  const firstHeading = headings[0]?.block.line ?? Number.POSITIVE_INFINITY;
  const items = (): Opening[] =>
    itemOpenings(
      document,
      blocks.filter(({ line }) => line < firstHeading),
    );
  const hasNumberedHeadings = headings.length > 1 && headings.every(({ label }) => label);
  const openings = [hasNumberedHeadings ? headings : items(), headings].find(({ length }) => length > 1);
  if (!openings) return undefined;
  const starts = new Set(openings.map(({ block }) => block));
  const runs: Segment[][] = [[]];
  for (const segment of segments) {
    if (segment.block && starts.delete(segment.block)) runs.push([]);
    runs.at(-1)?.push(segment);
  }
  const [before = [], ...owns] = runs;
  return {
    parts: openings.map((opening, index) => partOf(document, opening, index, owns[index] ?? [])),
    areNumbered: openings.every(({ label }) => label),
    before,
  };
}

/** After a record's name: `D2`, `§2`, `decision 2`, `(§Decision 2)`. Its group is the part's label. */
const CITED_PART =
  /(?:\]\([^()\s]{0,300}\))?(?:'s)?,? ?\(?(?:(?:§ ?)?(?:(?:[Dd]ecision|[Pp]art|[Rr]ule|[Ii]tem|[Pp]oint|[Ss]ection) #?|D-?(?=\d))|§ ?)(\d{1,3}(?:\.\d+)*[a-z]?|[A-Z])(?![\p{L}\d])/uy;

/** The part of a record that a text cites at an offset, right after the record's name. `D2.1` and `D2b` lie in part 2. */
export function citedPart(record: Pick<Entry, "parts">, text: string, offset: number): Part | undefined {
  CITED_PART.lastIndex = offset;
  const cited = CITED_PART.exec(text)?.[1];
  if (cited === undefined) return undefined;
  const numbered = (number: string | undefined): Part | undefined =>
    record.parts.find(({ label }) => label.replace(/^\D+0*(?=\d)/, "") === number);
  return numbered(cited) ?? numbered(/^\d+/.exec(cited)?.[0]);
}
