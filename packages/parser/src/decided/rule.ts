// A record's rule: what it decided, in words that can stand alone. Its owner's own word outranks every guess.

import { type Document, fieldTexts, fold, oneLine, textOf } from "@decisions/markdown";
import type { Part } from "@decisions/schema";
import { frontMatterFields } from "../declared/front-matter.ts";
import type { Segment } from "../declared/segments.ts";
import { titleMarks } from "../declared/title.ts";
import { holdsWord } from "../declared/token-steps.ts";
import { tokenize } from "../declared/tokens.ts";
import { mayStateLink } from "../declared/verbs.ts";
import { COUNT_OF_PARTS } from "../declared/vocabulary.ts";
import type { Decided, Entry } from "../entry.ts";
import { filledOut, gistOf, tableInWords, twoSentencesOf } from "./one-line.ts";
import { isStatedRule, type Parts, partsIn } from "./parts.ts";
import { firstPassage, LEAD_IN } from "./passage.ts";
import { asSentence, bounded, LONGEST_RULE, sentencesOf, withBoldClosed, wordCount } from "./sentences.ts";
import { isSignOff, makesClaim, opensWith, statesNothing } from "./standalone.ts";

type Source = (segment: Segment) => boolean;

/** A wrapped sentence may bring "choice:" to the start of a line. */
const isChoice: Source = ({ label, under, field }) =>
  label === "choice" &&
  (under === "lead" || under === "decision") &&
  (!field || field.from === field.block.from || !/^\p{Ll}/u.test(field.label));
const isDecision: Source = ({ label, under, block }) =>
  (label === "decision" && under === "lead" && block !== null) || under === "decision" || under === "choice";
const isProposal: Source = ({ label, under }) => (label === "proposal" && under === "lead") || under === "proposal";
const isStrayDecision: Source = ({ label, under }) => label === "decision" && under !== "alternatives";
/** "- **Retries:** three at most" */
const isItemOnTopic: Source = ({ label, under, block }) =>
  label === "unknown" && under === "lead" && block?.opens === "item";

const MOST_WORDS_OF_ANNOUNCEMENT = 12;
const SHORTEST_TELLING_WORD = 4;
const MOST_PARAGRAPHS_WEIGHED = 4;
const LONE_LABEL = /^\*\*[^*\s:：]+(?: [^*\s]+)?\*\*$/;
const BOLD_HEAD_AND_MORE = /^\*\*[^*]+\.\*\* \S+ \S+ \S/;

/** "Three parts, in order of value." and "We decide the following:" */
function onlyAnnounces(sentence: string): boolean {
  if (wordCount(sentence) > MOST_WORDS_OF_ANNOUNCEMENT) return false;
  const tokens = tokenize(sentence);
  return !holdsWord(tokens, "not") && (holdsWord(tokens, "following") || COUNT_OF_PARTS.isIn(tokens));
}

/** The sentences above the parts: the first passage, and the lead-in that the parts complete. */
function openingOf(document: Document, before: readonly Segment[]): { sentences: string[]; leadIn: string[] } {
  const last = before.at(-1);
  const lastText = last?.block?.kind === "paragraph" ? oneLine(textOf(document, last.block)) : "";
  const leadIn = LEAD_IN.test(lastText) ? sentencesOf(lastText).slice(-1) : [];
  const isLeadIn = (sentence: string): boolean => fold(sentence).endsWith(fold(leadIn[0] ?? "")) && leadIn.length > 0;
  const sentences = sentencesOf(firstPassage(document, before, isDecision) ?? "");
  return {
    sentences: sentences.filter((each) => !isLeadIn(each) && !onlyAnnounces(each) && !isSignOff(each)),
    leadIn: leadIn.filter((each) => wordCount(each) > 1 && !onlyAnnounces(each)),
  };
}

/** The fullest wording that names every part within the bound. */
function ruleOfParts(document: Document, { parts, areNumbered, before }: Parts): string {
  const { sentences, leadIn } = openingOf(document, before);
  const wording = (count: number, names: readonly string[]): string =>
    [
      withBoldClosed(sentences.slice(0, count).join(" ")),
      ...leadIn,
      ...parts.map(({ label }, at) => (areNumbered ? `(${label}) ` : "") + asSentence(names[at] ?? "")),
    ]
      .join(" ")
      .trim();
  const underOpening = (names: readonly string[]): string => wording(sentences.length, names);
  const rules = parts.map(({ rule }) => rule);
  if (underOpening(rules).length <= LONGEST_RULE) return underOpening(rules);
  const gists = rules.map(gistOf);
  if (underOpening(gists).length <= LONGEST_RULE) return filledOut(gists, rules.map(twoSentencesOf), underOpening);
  const titles = parts.map(({ title }) => title);
  return filledOut(titles, gists, (names) => wording(1, names));
}

/** Under an opening that stands alone, "Overview" and "Rollout" are its details. */
const areDetails = (document: Document, { parts, areNumbered, before }: Parts): boolean =>
  !areNumbered &&
  openingOf(document, before).sentences.length > 0 &&
  parts.filter(({ title }) => makesClaim(title)).length * 2 <= parts.length;

/** A `**Rule:**` line in each of several parts is that part's. */
function statedRule(
  { document, kind }: Entry,
  segments: readonly Segment[],
  parts: readonly Part[],
): string | undefined {
  const lines = segments.filter(isStatedRule).map(({ text }) => oneLine(text));
  const own = lines.length > 1 ? lines.find((line) => !parts.some(({ rule }) => rule === line)) : lines[0];
  const inFrontMatter = kind === "adr" && frontMatterFields(document).find(({ field }) => fold(field.name) === "rule");
  return (inFrontMatter && oneLine(fieldTexts(inFrontMatter.field).join(" "))) || own;
}

/** With no label for its decision, a record's first words stand for it, unless its title says it better. */
function ruleInPassing({ document, format }: Entry, segments: readonly Segment[], title: string): string | undefined {
  const isText: Source = ({ label, under, block }) =>
    (under === "lead" || under === "other") && (!label || label === "title") && block?.kind === "paragraph";
  const paragraphs = segments.filter(isText);
  const inLead = paragraphs.filter(({ under }) => under === "lead");
  const resolves = ({ text }: Segment): boolean => holdsWord(tokenize(text), "resolve");
  const chosen = inLead.slice(0, MOST_PARAGRAPHS_WEIGHED).find(resolves) ?? inLead[0];
  if (!chosen) return makesClaim(title) ? undefined : firstPassage(document, segments, isItemOnTopic);
  const whole = oneLine(chosen.text);
  // Under a label that is not known, there may stand the options, or what was given up.
  if (LONE_LABEL.test(whole) && paragraphs.length > 1) return undefined;
  // An item's first sentence is its title already. One in bold may only head what the item goes on to say.
  if (format.traits.inline && whole.includes(title))
    return BOLD_HEAD_AND_MORE.test(whole) && !mayStateLink(whole) ? whole : undefined;
  const text = chosen.label ? whole : firstPassage(document, segments, (each) => each === chosen);
  const givesReason = (words: string): boolean => opensWith(words, "because") || /^(?:It|This decision) /.test(words);
  if (!text || statesNothing(text) || givesReason(text) || mayStateLink(text)) return undefined;
  if (!makesClaim(title)) return text;
  const words = new Set(fold(text).split(" "));
  const telling = fold(title)
    .split(" ")
    .filter(({ length }) => length >= SHORTEST_TELLING_WORD);
  const saysTitle = telling.filter((word) => words.has(word)).length * 2 >= Math.max(telling.length, 1);
  return saysTitle && (paragraphs.length === 1 || resolves(chosen)) ? text : undefined;
}

/** `gist` is asked where the record has no Decision, nor anything that stands in for one. */
export function readDecided(entry: Entry, segments: readonly Segment[], gist?: () => string | undefined): Decided {
  const { document } = entry;
  const title = titleMarks(entry.title).words;
  const found = partsIn(document, segments.filter(isDecision));
  const divided = found && !areDetails(document, found) ? found : undefined;
  const parts = divided?.parts ?? [];
  const stated = statedRule(entry, segments, parts);
  if (stated) return { rule: stated, parts };
  // A Decision that is all topics may have its "Recommendation" among them.
  const isAllTopics = divided && !divided.areNumbered && openingOf(document, divided.before).sentences.length === 0;
  const isAmongParts: Source = (each) =>
    isProposal(each) && each.line < (parts.at(-1)?.line ?? 0) && each.line > (divided?.before[0]?.line ?? 0);
  let isSignedOff = false;
  for (const source of [isChoice, ...(isAllTopics ? [isAmongParts] : []), isDecision, isProposal, isStrayDecision]) {
    const guess =
      divided && source === isDecision ? ruleOfParts(document, divided) : firstPassage(document, segments, source);
    if (guess && !isSignOff(guess)) return { rule: bounded(guess), parts };
    isSignedOff ||= guess !== undefined;
    if (isSignedOff && makesClaim(title)) return { rule: bounded(title), parts };
  }
  const table = segments.find((each) => isDecision(each) && each.block?.kind === "table")?.block;
  const summed = (table && tableInWords(document, table)) || gist?.();
  const guess = summed ?? (segments.some(isDecision) ? undefined : ruleInPassing(entry, segments, title));
  return { rule: guess ? bounded(guess) : null, parts, isInPassing: !summed };
}
