// The first passage of some segments that can stand alone, with all that its lead-in leads to.

import { type Block, type Document, headingText, oneLine, textOf } from "@decisions/markdown";
import { once } from "es-toolkit/function";
import { linksIn } from "../declared/links.ts";
import type { Segment } from "../declared/segments.ts";
import { holdsWord } from "../declared/token-steps.ts";
import { tokenize } from "../declared/tokens.ts";
import { LANGUAGES } from "../languages/index.ts";
import { isRelation } from "../relations.ts";
import { codeInWords, joined, listInWords, tableInWords } from "./one-line.ts";
import { withOptionNamed } from "./options.ts";
import { isPreamble, statesNothing, withoutStateBefore } from "./standalone.ts";

/** Labels whose value is the rule, and those that are a part of its words. */
const ANNOUNCES_RULE: readonly Segment["label"][] = ["decision", "proposal", "choice"];
const WITHIN_RULE: readonly Segment["label"][] = [undefined, "unknown", "option"];

export const LEAD_IN = /(?:[:：]|,? because)[*_]*$/;
const LAST_SENTENCE = /(?<=[.!?。][*_]*)\s+(?:(?![.!?。][*_]*\s).){1,500}$/;
const FEWEST_WORDS_OF_LEAD_IN = 6;
const ENDING = 20;

const followingWords = once(() => LANGUAGES.flatMap(({ smallWords }) => smallWords.following ?? []));

/** The blocks that follow a segment's own, within its record. */
function* blocksAfter(segments: readonly Segment[], index: number): Generator<Segment & { block: Block }> {
  let last = segments[index]?.block;
  for (const segment of segments.slice(index + 1)) {
    if (segment.block && segment.block !== last) yield { ...segment, block: segment.block };
    last = segment.block;
  }
}

function itemsAfter(document: Document, segments: readonly Segment[], index: number, nesting: number): string[] {
  const items: string[] = [];
  for (const { block } of blocksAfter(segments, index)) {
    if (block.nesting < nesting) break;
    if (block.kind === "paragraph") items.push(oneLine(textOf(document, block)));
  }
  return items;
}

/** What a lead-in leads to: a list, a paragraph, a small table, a line of code, or the sub-headings under it. */
function ledTo(document: Document, segments: readonly Segment[], index: number): string {
  const { block: own, under } = segments[index] as Segment;
  const items = itemsAfter(document, segments, index, (own?.nesting ?? 0) + 1);
  const rest = items.length > 0 ? [] : [...blocksAfter(segments, index)].filter((segment) => segment.under === under);
  const [next] = rest;
  if (!next) return listInWords(items);
  const { block } = next;
  if (block.kind === "heading") {
    const headings = rest.filter((each) => each.block.kind === "heading" && each.block.depth === block.depth);
    return joined(headings.map((each) => headingText(document, each.block)));
  }
  if (block.kind === "paragraph") return WITHIN_RULE.includes(next.label) ? oneLine(textOf(document, block)) : "";
  if (block.kind === "table") return tableInWords(document, block);
  return block.kind === "code" ? codeInWords(document, block) : "";
}

/** "We decide as follows." */
function endsWithFollowing(words: string): boolean {
  const ending = words.slice(-ENDING, -1).toLowerCase();
  return followingWords().some((phrase) => ending.endsWith(phrase));
}

/** What is left to say where a lead-in leads to nothing that fits in a rule. */
function withoutLeadIn(words: string): string {
  const last = LAST_SENTENCE.exec(words)?.[0] ?? words;
  const saysSomething = last.split(" ").length >= FEWEST_WORDS_OF_LEAD_IN && !holdsWord(tokenize(last), "following");
  if (saysSomething) return words.replace(LEAD_IN, (end) => `.${end.replace(/[^*_]/g, "")}`);
  return words.slice(0, -last.length);
}

/** In "Our first customer is **Acme**: a shop", the bold words only look like a label. */
const runsOn = ({ text }: Document, { block, to }: Segment, next: Segment | undefined): boolean =>
  next?.block === block && next?.label === "unknown" && /^\p{Ll} $/u.test(text.slice(to - 1, next.labelSpan?.from));

/** A segment's words. Outside a field, they run on to the next label that is known. */
function wordsAt(document: Document, segments: readonly Segment[], index: number): string | undefined {
  const segment = segments[index] as Segment;
  const { label, labelSpan, under, block } = segment;
  const keepsLabel = label === "choice" ? under !== "lead" : !ANNOUNCES_RULE.includes(label);
  if (!keepsLabel && (labelSpan || block?.kind === "paragraph")) {
    let last = index;
    while (runsOn(document, segments[last] as Segment, segments[last + 1])) last++;
    return oneLine(last === index ? segment.text : document.text.slice(segment.from, segments[last]?.to));
  }
  if (block?.kind !== "paragraph" || (label !== "choice" && !WITHIN_RULE.includes(label))) return undefined;
  let last = index;
  while (segments[last + 1]?.block === block && WITHIN_RULE.includes(segments[last + 1]?.label)) last++;
  return oneLine(document.text.slice(labelSpan?.from ?? segment.from, segments[last]?.to));
}

function statementAt(document: Document, segments: readonly Segment[], index: number): string | undefined {
  const segment = segments[index] as Segment;
  const { block, labelSpan } = segment;
  const written = wordsAt(document, segments, index);
  const words = written && withoutStateBefore(written);
  if (!words || (block?.kind !== "table" && statesNothing(words))) return undefined;
  const isBanner =
    block?.opens === "quote" && !labelSpan && linksIn(segment, null).some(({ isDeclared }) => isDeclared);
  if (isBanner || isRelation(segment.label)) return undefined;

  const opensList = block && block.nesting > 0 && block.opens !== "quote" && words === oneLine(textOf(document, block));
  if (opensList) return listInWords([words, ...itemsAfter(document, segments, index, block.nesting)]);
  if (!LEAD_IN.test(words.slice(-ENDING)) && !endsWithFollowing(words)) return words;
  const led = ledTo(document, segments, index);
  const rest = led.endsWith(":") ? withoutLeadIn(led) : led;
  return rest ? `${words} ${rest}` : withoutLeadIn(words);
}

/** `isSource` picks the segments to look in. The others may still hold what a lead-in leads to, or an option's name. */
export function firstPassage(
  document: Document,
  segments: readonly Segment[],
  isSource: (segment: Segment) => boolean = () => true,
): string | undefined {
  let heading: string | undefined;
  let caveat: string | undefined;
  for (const [index, segment] of segments.entries()) {
    if (!isSource(segment)) continue;
    const isSubHeading = segment.block?.kind === "heading" && !segment.labelSpan && !segment.namesTopic;
    if (isSubHeading) heading ??= headingText(document, segment.block as Block);
    const statement = statementAt(document, segments, index);
    if (statement && isPreamble(statement)) {
      caveat ??= statement;
      continue;
    }
    const passage = statement && withOptionNamed(document, segments, statement);
    if (passage) return passage;
    // What comes after a lead-in that led nowhere, or after an option with no name, is about something else.
    if (statement !== undefined) break;
  }
  // A Decision that holds only "### B) Middle rack".
  return heading?.includes(" ") ? heading : caveat;
}
