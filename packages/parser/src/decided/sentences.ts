// Cuts a line of Markdown into sentences, and to a length, never inside a code span or a link.

import { clipped, matchesOf } from "@decisions/schema/internal";
import { UNSPACED } from "../declared/phrases.ts";

/** A run of text with no space in it, or one character of a script that has no spaces. */
const WORD = new RegExp(
  `${UNSPACED.source}[。！？]?|(?:\`[^\`]{1,300}\`|\\[[^[\\]]{1,300}\\]\\([^()]{0,300}\\)|(?!${UNSPACED.source})\\S){1,400}`,
  "g",
);
const ENDS_SENTENCE = /[.!?。！？][*_"”)]*$/;
const ABBREVIATION = /^\W*(?:\p{L}\.)+\p{L}\.$|^\W*(?:vs|cf|etc|approx|incl|ie|eg)\.$|^\W*\d{1,2}\.$/iu;
/** No rule is sought further into a paragraph than this. */
const READ_OF_PASSAGE = 5_000;

export const LONGEST_RULE = 600;

const endsSentence = (word: string): boolean => ENDS_SENTENCE.test(word) && !ABBREVIATION.test(word);
export const leavesBoldOpen = (text: string): boolean => text.replace(/`[^`]*`/g, "").split("**").length % 2 === 0;

/** With no spaces, the bold that opens a sentence clings to the end of the one before. */
function endOf({ index, 0: word, input }: RegExpExecArray): number {
  const end = index + word.length;
  return /[。！？]\*\*$/.test(word) && leavesBoldOpen(input.slice(0, end)) ? end - "**".length : end;
}

export const wordCount = (text: string): number => matchesOf(WORD, text.slice(0, READ_OF_PASSAGE)).length;

export function sentencesOf(text: string): string[] {
  const ends = matchesOf(WORD, text.slice(0, READ_OF_PASSAGE)).flatMap((word) =>
    endsSentence(word[0]) ? endOf(word) : [],
  );
  return [0, ...ends].map((from, at) => text.slice(from, ends[at]).trim()).filter(Boolean);
}

export const asSentence = (text: string): string => (/[.!?。！？:;：；…][*_"”]*$/.test(text) ? text : `${text}.`);

/** Bold text that was cut off is closed. */
export const withBoldClosed = (text: string): string => (leavesBoldOpen(text) ? `${text}**` : text);

export const twoSentencesOf = (text: string): string => withBoldClosed(sentencesOf(text).slice(0, 2).join(" "));

/** Cuts between sentences where that keeps a third of the room, and else between words. */
export function bounded(text: string, longest = LONGEST_RULE): string {
  if (text.length <= longest) return text;
  const words = matchesOf(WORD, text.slice(0, longest * 2)).filter((word) => endOf(word) <= longest - "** …".length);
  const last = words.findLast((word) => endsSentence(word[0]) && endOf(word) > longest / 3) ?? words.at(-1);
  return last ? `${withBoldClosed(text.slice(0, endOf(last)))} …` : clipped(text, longest - " …".length);
}
