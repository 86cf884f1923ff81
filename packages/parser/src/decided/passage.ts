// The passages of some segments that can stand alone, each with all that its lead-in leads to.

import { type Block, type Document, fold, headingText, oneLine, textOf } from "@decisions/markdown";
import { once } from "es-toolkit/function";
import { findDate } from "../declared/dates.ts";
import { linksIn } from "../declared/links.ts";
import type { Segment } from "../declared/segments.ts";
import { holdsWord } from "../declared/token-steps.ts";
import { tokenize } from "../declared/tokens.ts";
import { STATUSES } from "../declared/vocabulary.ts";
import { LANGUAGES } from "../languages/index.ts";
import { isRelation } from "../relations.ts";
import { codeInWords, joined, listInWords, tableInWords } from "./one-line.ts";
import { withOptionNamed } from "./options.ts";
import { isBesideRule, leadsToAside } from "./own-labels.ts";
import { asSentence, sentencesOf, wordCount } from "./sentences.ts";
import { givesReason, isPreamble, statesNothing, withoutStateBefore } from "./standalone.ts";

export type Source = (segment: Segment) => boolean;

/** `to` is the offset up to which its words were gathered. */
interface Passage {
  words: string;
  to: number;
  /** With no more than "This means:" before it. */
  isList?: boolean;
}

/** Labels whose value is the rule, and those that are a part of its words. */
const ANNOUNCES_RULE: readonly Segment["label"][] = ["decision", "proposal", "choice"];
const WITHIN_RULE: readonly Segment["label"][] = [undefined, "unknown", "option"];

export const LEAD_IN = /(?:[:：]|,? because)[*_]*$/;
const LAST_SENTENCE = /(?<=[.!?。][*_]*)\s+(?:(?![.!?。][*_]*\s).){1,500}$/;
/** With some words after it. */
const BOLD_HEAD = /^\*\*[^*]{1,200}\*\*\S* \S/;
const FEWEST_WORDS_OF_LEAD_IN = 6;
const ENDING = 20;
/** A rule has no room for more. */
const MOST_PASSAGES = 40;

const followingWords = once(() => LANGUAGES.flatMap(({ smallWords }) => smallWords.following ?? []));

/** The blocks that follow a segment's own, within its record. */
function* blocksAfter(segments: readonly Segment[], index: number): Generator<Segment & { block: Block }> {
  let last = segments[index]?.block;
  for (const segment of segments.slice(index + 1)) {
    if (segment.block && segment.block !== last) yield { ...segment, block: segment.block };
    last = segment.block;
  }
}

/** The items of a list from a segment on, without their reasons. A label typed right under an item ends the list. */
function itemsFrom({ text }: Document, segments: readonly Segment[], index: number, nesting: number): Passage[] {
  const items: Passage[] = [];
  let from: number | undefined;
  let asideNesting = Number.POSITIVE_INFINITY;
  for (let at = index; at < segments.length; at++) {
    const segment = segments[at] as Segment;
    const { block, label, labelSpan, to } = segment;
    if (!block || block.nesting < nesting) break;
    const opensBlock = at === index || block !== segments[at - 1]?.block;
    if (opensBlock && block.nesting <= asideNesting) asideNesting = Number.POSITIVE_INFINITY;
    if (at > index && labelSpan && label !== "unknown" && text[labelSpan.from - 1] === "\n") break;
    if (isBesideRule(segment)) asideNesting = Math.min(asideNesting, block.nesting);
    if (block.kind !== "paragraph" || block.nesting >= asideNesting) continue;
    if (opensBlock) from = labelSpan?.from ?? segment.from;
    else items.pop();
    items.push({ words: oneLine(text.slice(from, to)), to: block.to });
  }
  return items;
}

const listOf = (items: readonly Passage[]): Passage => ({
  words: listInWords(items.map(({ words }) => words)),
  to: items.at(-1)?.to ?? 0,
  isList: items.length > 0,
});

/** What a lead-in leads to: a list, a paragraph, a small table, a line of code, or the sub-headings under it. */
function ledTo(document: Document, segments: readonly Segment[], index: number): Passage {
  const { block: own, under } = segments[index] as Segment;
  const after = segments.findIndex(({ block }, at) => at > index && block !== own);
  const items = after < 0 ? [] : itemsFrom(document, segments, after, (own?.nesting ?? 0) + 1);
  const rest = items.length > 0 ? [] : [...blocksAfter(segments, index)].filter((segment) => segment.under === under);
  const [next] = rest;
  if (!next) return listOf(items);
  const { block } = next;
  if (block.kind === "heading") {
    const headings = rest.filter((each) => each.block.kind === "heading" && each.block.depth === block.depth);
    return { words: joined(headings.map((each) => headingText(document, each.block))), to: document.text.length };
  }
  const wordings: Partial<Record<Block["kind"], () => string>> = {
    paragraph: () => (WITHIN_RULE.includes(next.label) ? oneLine(textOf(document, block)) : ""),
    table: () => tableInWords(document, block),
    code: () => codeInWords(document, block),
  };
  return { words: wordings[block.kind]?.() ?? "", to: block.to };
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

const withoutOpenEnd = (words: string): string => (words.endsWith(":") ? withoutLeadIn(words) : words);

/** In "Our first customer is **Acme**: a shop", and after a line that only wraps, words just look like a label. */
function runsOn({ text }: Document, { block }: Segment, next: Segment | undefined): boolean {
  if (!next?.labelSpan || next.block !== block) return false;
  const { from } = next.labelSpan;
  const isMidSentence = /[\p{Ll},]\s+$/u.test(text.slice(Math.max(from - 9, 0), from));
  return (
    isMidSentence &&
    (/^\p{Ll}/u.test(text.slice(from, from + 1)) || (next.label === "unknown" && text[from - 1] === " "))
  );
}

/** A segment's words. Outside a field, they run on to the next label that is known. */
function wordsAt(document: Document, segments: readonly Segment[], index: number): Passage | undefined {
  const { label, labelSpan, under, block, from } = segments[index] as Segment;
  const keepsLabel = label === "choice" ? under !== "lead" : !ANNOUNCES_RULE.includes(label);
  const isValue = !keepsLabel && (labelSpan !== undefined || block?.kind === "paragraph");
  if (!isValue && (block?.kind !== "paragraph" || (label !== "choice" && !WITHIN_RULE.includes(label))))
    return undefined;
  const goesOn = (next: Segment | undefined): boolean =>
    runsOn(document, segments[index] as Segment, next) ||
    (!isValue && next?.block === block && WITHIN_RULE.includes(next.label));
  let last = index;
  while (goesOn(segments[last + 1])) last++;
  const { to, text } = segments[last] as Segment;
  const start = isValue ? from : (labelSpan?.from ?? from);
  return { words: oneLine(isValue && last === index ? text : document.text.slice(start, to)), to };
}

function statementAt(document: Document, segments: readonly Segment[], index: number): Passage | undefined {
  const segment = segments[index] as Segment;
  const { block, labelSpan } = segment;
  const { words: written = "", to = 0 } = wordsAt(document, segments, index) ?? {};
  const words = withoutStateBefore(written);
  if (!words || (block?.kind !== "table" && statesNothing(words))) return undefined;
  const isBanner =
    block?.opens === "quote" && !labelSpan && linksIn(segment, null).some(({ isDeclared }) => isDeclared);
  if (isBanner || isRelation(segment.label)) return undefined;

  const opensItem =
    block && block.nesting > 0 && block.opens !== "quote" && (labelSpan?.from ?? segment.from) === block.from;
  const [first, ...others] = opensItem ? itemsFrom(document, segments, index, block.nesting) : [];
  if (first?.words.startsWith(words)) return listOf([first, ...others]);
  if (!LEAD_IN.test(words.slice(-ENDING)) && !endsWithFollowing(words)) return { words, to };
  const led = ledTo(document, segments, index);
  const rest = withoutOpenEnd(led.words);
  // After a lead-in that was dropped, what it led to would mean nothing.
  const readTo = rest === led.words ? Math.max(to, led.to) : document.text.length;
  return {
    words: rest ? `${words} ${rest}` : withoutLeadIn(words),
    to: readTo,
    isList: led.isList === true && wordCount(words) < FEWEST_WORDS_OF_LEAD_IN && !words.startsWith("**"),
  };
}

/** "**Retired:** …", "**Update:** …" or "**Requires:** …", which may stand at the end of any section. */
const isLaterNote = ({ label, field }: Segment): boolean =>
  label === "update" ||
  (field !== undefined &&
    (fold(field.label) === "requires" ||
      STATUSES.get(fold(field.label)) !== undefined ||
      findDate(field.label) !== undefined));

/**
 * From the first, up to the next heading, note or aside. `isSource` picks the segments to look in. The others may still hold
 * what a lead-in leads to, or an option's name.
 */
function* eachPassage(
  document: Document,
  segments: readonly Segment[],
  isSource: Source = () => true,
): Generator<Passage, undefined> {
  let heading: string | undefined;
  let table: Block | undefined;
  let caveat: string | undefined;
  let readTo = -1;
  let count = 0;
  for (const [index, segment] of segments.entries()) {
    if (readTo >= 0 && (segment.block?.kind === "heading" || isLaterNote(segment) || leadsToAside(segment))) return;
    if (!isSource(segment) || segment.to <= readTo) continue;
    const isSubHeading = segment.block?.kind === "heading" && !segment.labelSpan && !segment.namesTopic;
    if (isSubHeading) heading ??= headingText(document, segment.block as Block);
    if (segment.block?.kind === "table") table ??= segment.block;
    const statement = statementAt(document, segments, index);
    if (!statement) continue;
    if (isPreamble(statement.words)) {
      caveat ??= statement.words;
      continue;
    }
    const passage = withOptionNamed(document, segments, statement.words);
    // What comes after a lead-in that led nowhere, or after an option with no name, is about something else.
    if (!passage) break;
    readTo = statement.to;
    yield { ...statement, words: passage };
    if (++count === MOST_PASSAGES) return;
  }
  if (readTo >= 0) return;
  // A Decision may hold only a table, or "### B) Middle rack".
  const lastResort = (table && tableInWords(document, table)) || (heading?.includes(" ") ? heading : caveat);
  if (lastResort) yield { words: lastResort, to: 0 };
}

type Where = Parameters<typeof eachPassage>;

export const firstPassage = (...where: Where): string | undefined => eachPassage(...where).next().value?.words;

const isHeaded = ({ words, isList }: Passage): boolean => !isList && BOLD_HEAD.test(words);

/** Paragraphs that each open in bold are a list without bullets. */
export const headedPassages = (...where: Where): string[] =>
  [...eachPassage(...where)].filter(isHeaded).map(({ words }) => words);

/** The first takes in its like where it opens in bold. Where it is one sentence, it leads to a list with no colon too. */
export function* passagesIn(...where: Where): Generator<string, undefined> {
  const passages = eachPassage(...where);
  const first = passages.next().value;
  if (!first) return;
  const headed = isHeaded(first) ? headedPassages(...where) : [];
  if (headed.length > 1) {
    yield listInWords(headed);
    return;
  }
  const second = passages.next().value;
  const leadsToList =
    second?.isList && !givesReason(second.words) && !first.isList && sentencesOf(first.words).length === 1;
  if (leadsToList) yield `${asSentence(first.words)} ${second.words}`;
  else yield* second ? [first.words, second.words] : [first.words];
  for (const { words } of passages) yield words;
}
