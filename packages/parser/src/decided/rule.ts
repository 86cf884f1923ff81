// A record's rule: what it decided, in words that can stand alone. Its owner's own word outranks every guess.

import { type Document, fieldTexts, fold, oneLine, textOf } from "@decisions/markdown";
import type { Part } from "@decisions/schema";
import { frontMatterFields } from "../declared/front-matter.ts";
import type { Segment } from "../declared/segments.ts";
import { titleMarks } from "../declared/title.ts";
import type { Decided, Entry } from "../entry.ts";
import { filledOut, gistOf } from "./one-line.ts";
import { isStatedRule, type Parts, partsIn } from "./parts.ts";
import { firstPassage, LEAD_IN, passagesIn, type Source } from "./passage.ts";
import {
  asSentence,
  bounded,
  LONGEST_RULE,
  sentencesOf,
  twoSentencesOf,
  withBoldClosed,
  wordCount,
} from "./sentences.ts";
import { isSignOff, makesClaim, onlyAnnounces, opensWith } from "./standalone.ts";
import { untilItStands, withTopic } from "./title-words.ts";
import { unlabelledRule } from "./unlabelled.ts";

/** A wrapped sentence may bring "choice:" to the start of a line. */
const isChoice: Source = ({ label, under, field }) =>
  label === "choice" &&
  (under === "lead" || under === "decision") &&
  (!field || field.from === field.block.from || !/^\p{Ll}/u.test(field.label));
const isDecision: Source = ({ label, under, block }) =>
  (label === "decision" && under === "lead" && block !== null) || under === "decision" || under === "choice";
const isProposal: Source = ({ label, under }) => (label === "proposal" && under === "lead") || under === "proposal";
const isStrayDecision: Source = ({ label, under }) => label === "decision" && under !== "alternatives";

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

/** The fullest wording that names every part within the bound. "Why not oil?" among topics is none. */
function ruleOfParts(document: Document, { parts: all, areNumbered, before }: Parts): string {
  const decided = all.filter(({ title }) => areNumbered || !opensWith(title, "opensAside"));
  const parts = decided.length > 0 ? decided : all;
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

/** The text after a labelled line goes on with it, up to the next label that is not in a list. */
function withWhatFollows(segments: readonly Segment[], isSource: Source): Source {
  let goesOn = false;
  const taken = new Set(
    segments.filter((each) => {
      const isOwnText = each.label === undefined || (each.label === "unknown" && each.block?.nesting !== 0);
      goesOn = isSource(each)
        ? each.field !== undefined && each.block?.opens === "top"
        : goesOn && isOwnText && each.block?.kind !== "heading";
      return goesOn || isSource(each);
    }),
  );
  return (each) => taken.has(each);
}

type Guess = Pick<Decided, "rule" | "labelledRule">;

const verbatim = (words: string): Guess => ({ rule: words, labelledRule: words });

/** From the text that a label or a heading calls the decision. */
function labelledGuess(
  { document }: Entry,
  segments: readonly Segment[],
  title: string,
  divided?: Parts,
): Guess | undefined {
  // A Decision that is all topics may have its "Recommendation" among them.
  const isAllTopics = divided && !divided.areNumbered && openingOf(document, divided.before).sentences.length === 0;
  const isAmongParts: Source = (each) =>
    isProposal(each) && each.line < (divided?.parts.at(-1)?.line ?? 0) && each.line > (divided?.before[0]?.line ?? 0);
  for (const source of [isChoice, ...(isAllTopics ? [isAmongParts] : []), isDecision, isProposal, isStrayDecision]) {
    const ofParts = divided && source === isDecision ? ruleOfParts(document, divided) : undefined;
    const first = ofParts ?? firstPassage(document, segments, source);
    if (!first) continue;
    if (!isSignOff(first)) {
      const rule = ofParts ?? untilItStands(passagesIn(document, segments, withWhatFollows(segments, source)), title);
      return { rule: rule ?? first, labelledRule: first };
    }
    if (makesClaim(title)) return verbatim(title);
  }
  return undefined;
}

/** A Decision that says nothing, and a row's other cells, leave only the title. */
function lastResort(entry: Entry, segments: readonly Segment[], title: string): string | undefined {
  if (entry.kind !== "row" && !segments.some(isDecision)) return unlabelledRule(entry, segments, title);
  return makesClaim(title) ? title : undefined;
}

/** `gist` is asked where the record has no Decision, nor anything that stands in for one. */
export function readDecided(entry: Entry, segments: readonly Segment[], gist?: () => string | undefined): Decided {
  const title = titleMarks(entry.title).words;
  const found = partsIn(entry.document, segments.filter(isDecision));
  const divided = found && !areDetails(entry.document, found) ? found : undefined;
  const parts = divided?.parts ?? [];
  const stated = statedRule(entry, segments, parts);
  if (stated) return { ...verbatim(stated), parts };
  const labelled = labelledGuess(entry, segments, title, divided);
  const summed = labelled ? undefined : gist?.();
  const labelledRule = labelled?.labelledRule ?? summed;
  const rule = labelled?.rule ?? summed ?? lastResort(entry, segments, title);
  return {
    rule: rule ? bounded(withTopic(rule, title)) : null,
    labelledRule: labelledRule ? bounded(labelledRule) : null,
    parts,
  };
}
