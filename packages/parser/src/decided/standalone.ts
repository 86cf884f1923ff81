// Whether some words say what was decided, to a reader who has nothing else.

import { dropWhile } from "es-toolkit/array";
import { statusAt } from "../declared/status.ts";
import { afterWord, holdsWord, skip } from "../declared/token-steps.ts";
import { tokenize } from "../declared/tokens.ts";
import type { SmallWord } from "../languages/language.ts";
import { sentencesOf } from "./sentences.ts";

const MOST_WORDS_OF_SIGN_OFF = 14;
const FEWEST_WORDS_OF_CLAUSE = 4;
const LONGEST_NON_STATEMENT = 30;
/** A sentence shows what it is within its first words. */
const OPENING = 40;

export const opensWith = (text: string, kind: SmallWord): boolean =>
  afterWord(tokenize(text.slice(0, OPENING)), 0, kind) !== undefined;

/** "TBD", "Approved", "See below", a remark in brackets, a picture or a callout's marker. */
export function statesNothing(text: string): boolean {
  if (/^[*_]*\([^()]*\)[*_]*$/.test(text)) return true;
  if (text.length > LONGEST_NON_STATEMENT && !"![<:".includes(text.charAt(0))) return false;
  const tokens = text.startsWith("![") ? [] : tokenize(text);
  const end = tokens.findLastIndex(({ kind }) => kind !== "mark") + 1;
  return skip(tokens, 0, { words: ["see", "wholly"] }) >= end || statusAt(tokens, 0)?.end === end;
}

/** "Note that an event is …" and "See [the plan](…) for …" come before the rule. "Note the lot on each sack" is one. */
export const isPreamble = (text: string): boolean =>
  opensWith(text, "caveat") || (opensWith(text, "see") && /^\S+ \[/.test(text));

/** "Implement as designed above." */
export const isSignOff = (text: string): boolean =>
  text.split(" ", MOST_WORDS_OF_SIGN_OFF + 1).length <= MOST_WORDS_OF_SIGN_OFF &&
  !/[`:\d]/.test(text) &&
  holdsWord(tokenize(text), "pointing");

/** Drops the opening sentences that tell how things were: "Today every crate is grey." */
export function withoutStateBefore(text: string): string {
  if (!opensWith(text, "hitherto")) return text;
  const isBefore = (sentence: string): boolean =>
    opensWith(sentence, "hitherto") && !holdsWord(tokenize(sentence), "resolve");
  return dropWhile(sentencesOf(text), isBefore).join(" ");
}

/** "Lease the vans" and "No gas on board" say something. "Vans" and "Van Leasing Plan" only name a topic. */
export function makesClaim(title: string): boolean {
  const words = title.split(" ");
  if (words.length < 2 || /[?？]\W*$/.test(title)) return false;
  const isSentence = words.length >= FEWEST_WORDS_OF_CLAUSE && words.slice(1).some((word) => /^\p{Ll}{4}/u.test(word));
  const tokens = tokenize(title);
  return (isSentence && !holdsWord(tokens, "and")) || holdsWord(tokens, "claim", "resolve");
}
