// The rule of a record in which no known label says what was decided.

import { type Document, fold, headingText, oneLine } from "@decisions/markdown";
import { dropWhile, takeWhile } from "es-toolkit/array";
import { findDate } from "../declared/dates.ts";
import { statesLink } from "../declared/fields.ts";
import type { Segment } from "../declared/segments.ts";
import type { Entry } from "../entry.ts";
import { listInWords } from "./one-line.ts";
import { markedOption } from "./options.ts";
import { withOwnLabelsRead } from "./own-labels.ts";
import { firstPassage, headedPassages, passagesIn, type Source } from "./passage.ts";
import { asSentence, leavesBoldOpen, sentencesOf, withBoldClosed } from "./sentences.ts";
import { givesReason, isBackground, isSentence, makesClaim, proposes, resolves, statesNothing } from "./standalone.ts";
import { isSlight, shareOfTitle, untilItStands } from "./title-words.ts";

/** So many of a title's characters find it in its item. */
const OPENING = 9;
const BOLD_SENTENCE = /^\*\*[^*]+ [^*]+ [^*]+[.。]\*\*/;
const MOST_PASSAGES_WEIGHED = 4;
/** With this share of a title's words, a text is about what the title claims. With the next, it says so itself. */
const BEARS_OUT = 1 / 4;
const RESTATES = 2 / 3;

const isVerdict: Source = ({ under, namesTopic }) => under === "decision" && !namesTopic;
const isInLead: Source = ({ under }) => under === "lead";

function firstFew(passages: Iterable<string>): string[] {
  const few: string[] = [];
  for (const passage of passages)
    if (!statesLink(passage) && !givesReason(passage) && few.push(passage) === MOST_PASSAGES_WEIGHED) break;
  return few;
}

/** Prose often tells its story first. Its passages from the sentence that turns to what holds now, if any. */
function fromTheTurn(passages: readonly string[], title: string): string[] | undefined {
  const sentences = passages.flatMap((passage, at) =>
    sentencesOf(passage).map((text, index, all) => ({ text, at, rest: all.slice(index) })),
  );
  const opening = sentences[0]?.text ?? "";
  const restates = (text: string): boolean => !isBackground(text) && shareOfTitle(text, title) >= RESTATES;
  const turn = isBackground(opening)
    ? sentences.find(({ text }) => resolves(text) || restates(text))
    : sentences.find(({ text, at }) => at < 2 && resolves(text) && !restates(opening));
  if (turn?.at === 0 && !isBackground(opening) && !makesClaim(title)) return undefined;
  return turn && [withBoldClosed(turn.rest.join(" ")), ...passages.slice(turn.at + 1)];
}

/** Each sub-heading with the first words under it. A dated one is a later note. */
function sectionsInWords(document: Document, segments: readonly Segment[]): string {
  const starts = segments.flatMap(({ block, under }, at) =>
    block?.kind === "heading" && under === "other" ? { block, at } : [],
  );
  const tops = starts.filter(({ block }) => block.depth === starts[0]?.block.depth);
  return listInWords(
    tops.flatMap(({ block, at }, index) => {
      const own = segments.slice(at + 1, tops[index + 1]?.at);
      const passage = firstPassage(document, own, ({ under }) => under === "other");
      const heading = headingText(document, block);
      return passage && !findDate(heading) ? `${heading}: ${passage}` : [];
    }),
  );
}

/** An item's title is only its first words, so its rule is all of them up to the first reason, with the list under it. */
function itemInWords(document: Document, segments: readonly Segment[], title: string): string {
  const block = segments[0]?.block;
  const own = takeWhile(segments, (each, at) => at === 0 || (each.block === block && each.under !== "reason"));
  const whole = oneLine(document.text.slice(block?.from, own.at(-1)?.to)).replaceAll("~~", "");
  // Its id or date is left out, and bold text that went on after those is opened again.
  const start = Math.max(whole.indexOf(title.slice(0, OPENING)), 0);
  const words = (leavesBoldOpen(whole.slice(0, start)) ? "**" : "") + whole.slice(start);
  const sentences = sentencesOf(words).filter((each) => !statesLink(each) && !statesNothing(each));
  const isBelow: Source = (each) => each.under !== "reason" && (each.block?.nesting ?? 0) > (block?.nesting ?? 0);
  return [withBoldClosed(sentences.join(" ")), firstPassage(document, segments, isBelow)].join(" ").trim();
}

function textUnder(title: string, document: Document, segments: readonly Segment[]): string | undefined {
  const passages = firstFew(passagesIn(document, segments, isInLead));
  const turned = fromTheTurn(passages, title);
  // After its opening, an essay sets each thing that it decides in bold.
  const turnsAtOnce = turned !== undefined && passages[0]?.endsWith(turned[0] ?? "");
  if (!turnsAtOnce && makesClaim(title)) {
    const points = headedPassages(document, segments, isInLead).filter((each) => BOLD_SENTENCE.test(each));
    if (points.length > 1) return listInWords(points);
  }
  if (turned) return untilItStands(turned, title);
  const [opening] = passages;
  const tellsStory = isBackground(sentencesOf(opening ?? "")[0] ?? "");
  if (isSentence(title))
    return opening && !tellsStory && shareOfTitle(opening, title) >= BEARS_OUT ? opening : undefined;
  if (opening) return tellsStory && makesClaim(title) ? undefined : untilItStands(passages, title, isSlight);
  return sectionsInWords(document, segments);
}

/** An ADR with no Decision may say what it proposes at the end of its Context. */
function proposalInContext(document: Document, segments: readonly Segment[]): string | undefined {
  for (const passage of passagesIn(document, segments, ({ under }) => under === "reason")) {
    const rest = dropWhile(sentencesOf(passage), (sentence) => !proposes(sentence));
    if (rest.length > 0) return withBoldClosed(rest.join(" "));
  }
  return undefined;
}

/** A title that makes a claim opens the rule, so that it holds whatever the text goes on to say. */
export function unlabelledRule({ document, kind }: Entry, all: readonly Segment[], title: string): string | undefined {
  const segments = withOwnLabelsRead(document, all);
  if (kind === "item") return [itemInWords(document, segments, title), markedOption(document, all)].join(" ").trim();
  const text =
    untilItStands(passagesIn(document, segments, isVerdict), title) ??
    markedOption(document, all) ??
    proposalInContext(document, all) ??
    textUnder(title, document, segments);
  if (!makesClaim(title)) return text;
  if (!text) return title;
  return fold(text).includes(fold(title)) ? text : `${asSentence(title)} ${text}`;
}
