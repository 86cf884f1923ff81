// Whether some words say what was decided, to a reader who has nothing else.

import { dropWhile } from "es-toolkit/array";
import { statusAt } from "../declared/status.ts";
import { afterWord, holdsWord, skip } from "../declared/token-steps.ts";
import { tokenize } from "../declared/tokens.ts";
import { COUNT_OF_PARTS } from "../declared/vocabulary.ts";
import type { SmallWord } from "../languages/language.ts";
import { sentencesOf, wordCount } from "./sentences.ts";

const MOST_WORDS_OF_SIGN_OFF = 14;
const MOST_WORDS_OF_ANNOUNCEMENT = 12;
const FEWEST_WORDS_OF_CLAUSE = 4;
const LONGEST_NON_STATEMENT = 30;
/** A sentence shows what it is within its first words. */
const OPENING = 40;
/** Whether it tells a story shows in its first clause. */
const FIRST_CLAUSE = 70;

const SPEAKS_OF_DECISION =
  /^(?:It|This decision|This (?!ADR|project|document)\w+s) |^\**(?:Good|Bad|Pros?|Cons?)\**[:,]/;
const REMARK = /^[*_]*\([^()]*\)[*_]*$/;
const BYLINE = /^[^<>.:]{1,60}<[^<>\s@]+@[^<>\s]+>/;

export const opensWith = (text: string, kind: SmallWord): boolean =>
  afterWord(tokenize(text.slice(0, OPENING)), 0, kind) !== undefined;

/** "TBD", "Approved", "See below", a remark in brackets, a byline, a picture or a callout's marker. */
export function statesNothing(text: string): boolean {
  if (REMARK.test(text) || BYLINE.test(text)) return true;
  if (text.length > LONGEST_NON_STATEMENT && !"![<:".includes(text.charAt(0))) return false;
  const tokens = text.startsWith("![") ? [] : tokenize(text);
  const end = tokens.findLastIndex(({ kind }) => kind !== "mark") + 1;
  return skip(tokens, 0, { words: ["see", "wholly"] }) >= end || statusAt(tokens, 0)?.end === end;
}

/** "Note that an event is …" and "See [the plan](…) for …" come before the rule. "Note the lot on each sack" is one. */
export const isPreamble = (text: string): boolean =>
  opensWith(text, "caveat") || (opensWith(text, "see") && !opensWith(text, "linking") && /^\S+ \[/.test(text));

/** "Implement as designed above." */
export const isSignOff = (text: string): boolean =>
  text.split(" ", MOST_WORDS_OF_SIGN_OFF + 1).length <= MOST_WORDS_OF_SIGN_OFF &&
  !/[`:\d]/.test(text) &&
  holdsWord(tokenize(text), "pointing");

/** "Three parts, in order of value." and "We decide the following:" */
export function onlyAnnounces(sentence: string): boolean {
  if (wordCount(sentence) > MOST_WORDS_OF_ANNOUNCEMENT) return false;
  const tokens = tokenize(sentence);
  return !holdsWord(tokens, "not") && (holdsWord(tokens, "following") || COUNT_OF_PARTS.isIn(tokens));
}

/** Drops the opening sentences that tell how things were: "Today every crate is grey." */
export function withoutStateBefore(text: string): string {
  if (!opensWith(text, "hitherto")) return text;
  const isBefore = (sentence: string): boolean =>
    opensWith(sentence, "hitherto") && !holdsWord(tokenize(sentence), "resolve");
  return dropWhile(sentencesOf(text), isBefore).join(" ");
}

/** A question, "Gas vs wood" or "Why gas" leaves open what was decided. */
const leavesOpen = (title: string): boolean =>
  /[?？]\W*$|^Why /.test(title) || (/^[^:—–]* (?:vs\.?|versus) [^:—–]*$/i.test(title) && !opensWith(title, "claim"));

/** "Vans are leased" and "Fuel = gas" say something beyond doubt. In "Fuel store", the last word is a noun. */
export const isSentence = (title: string): boolean =>
  title.includes(" ") &&
  !leavesOpen(title) &&
  (/\S ?[=→] ?\S/.test(title) || holdsWord(tokenize(title).slice(0, -1), "claim", "resolve"));

/** "Lease the vans" and "No gas on board" say something. "Vans" and "Van Leasing Plan" only name a topic. */
export function makesClaim(title: string): boolean {
  const words = title.split(" ");
  if (words.length < 2 || leavesOpen(title)) return false;
  const isClause = words.length >= FEWEST_WORDS_OF_CLAUSE && words.slice(1).some((word) => /^\p{Ll}{4}/u.test(word));
  const tokens = tokenize(title);
  return (isClause && !holdsWord(tokens, "and")) || holdsWord(tokens, "linking") || isSentence(title);
}

/** "We chose gas" and "So we burn gas", but not "We need a fuel". */
export function resolves(sentence: string): boolean {
  const tokens = tokenize(sentence);
  const isOurDoing = (_: unknown, at: number): boolean => {
    const verb = afterWord(tokens, at, "deciders");
    const opensClause = at === 0 || tokens[at - 1]?.kind === "mark" || afterWord(tokens, at - 1, "hence") === at;
    return verb !== undefined && opensClause && afterWord(tokens, verb, "musing") === undefined;
  };
  return holdsWord(tokens, "settled") || tokens.some(isOurDoing);
}

/** "This ADR proposes gas" and "We will burn gas" tell what is decided, even amid the background. */
export function proposes(sentence: string): boolean {
  const tokens = tokenize(sentence.slice(0, FIRST_CLAUSE));
  return tokens.some((_, at) => {
    const verb = afterWord(tokens, at, "self", "deciders");
    return verb !== undefined && afterWord(tokens, verb, "proposing") !== undefined;
  });
}

/** "Because wood got dear.", "It keeps the flue clean." and "Good: less ash". */
export const givesReason = (text: string): boolean =>
  (opensWith(text, "because") || SPEAKS_OF_DECISION.test(text)) && !resolves(text);

/** It tells what was, or what is wanted. */
export function isBackground(sentence: string): boolean {
  const tokens = tokenize(sentence.slice(0, FIRST_CLAUSE));
  return !resolves(sentence) && (/[?？]\W*$/.test(sentence) || holdsWord(tokens, "hindsight", "trouble"));
}
