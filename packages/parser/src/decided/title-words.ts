// How much a text says beside its record's title.

import { fold } from "@decisions/markdown";
import { difference } from "es-toolkit/array";
import { UNSPACED, wordsOf } from "../declared/phrases.ts";
import { titleMarks } from "../declared/title.ts";
import { holdsWord } from "../declared/token-steps.ts";
import { tokenize } from "../declared/tokens.ts";
import { smallWords } from "../declared/vocabulary.ts";
import { asSentence, LONGEST_RULE, wordCount } from "./sentences.ts";
import { givesReason, isSentence, isSignOff, onlyAnnounces } from "./standalone.ts";

const SHORTEST_TELLING_WORD = 3;
const STEM = 5;
const MOST_WORDS_OF_NAME = 8;
const MOST_WORDS_OF_COUNT = 10;
const FEWEST_NEW_WORDS = 4;
const NEW_WORDS_UNDER_TOPIC = 15;

/** The stems of the words that carry a text's content. */
function stemsOf(text: string): Set<string> {
  const tells = (word: string): boolean =>
    (word.length >= SHORTEST_TELLING_WORD && !smallWords("glue").get(word)) || word.search(UNSPACED) === 0;
  const words = wordsOf(fold(text.slice(0, LONGEST_RULE))).filter(tells);
  return new Set(words.map((word) => word.replace(/s$/, "").slice(0, STEM)));
}

/** How many of a title's words a text has, from 0 to 1. */
export function shareOfTitle(text: string, title: string): number {
  const [inText, inTitle] = [stemsOf(text), stemsOf(title)];
  return [...inTitle].filter((stem) => inText.has(stem)).length / Math.max(inTitle.size, 1);
}

const newWordsIn = (text: string, title: string): number => difference([...stemsOf(text)], [...stemsOf(title)]).length;

/** "Enforce it in two places." */
const onlyCounts = (text: string): boolean =>
  wordCount(text) <= MOST_WORDS_OF_COUNT && holdsWord(tokenize(text), "count");

/** "Two changes were made", or "The fuel plan is accepted" under "Fuel plan". */
const onlyRestates = (text: string, title: string): boolean =>
  onlyAnnounces(text) ||
  onlyCounts(text) ||
  (shareOfTitle(text, title) >= 1 / 2 && newWordsIn(text, title) < FEWEST_NEW_WORDS);

/** Under a mere topic all the text is the decision, so its first line is seldom enough. */
export const isSlight = (text: string, title: string): boolean => newWordsIn(text, title) < NEW_WORDS_UNDER_TOPIC;

/** The first passage, and those after it for as long as it is `tooLittle`. A reason ends it. */
export function untilItStands(passages: Iterable<string>, title: string, tooLittle = onlyRestates): string | undefined {
  let words: string | undefined;
  for (const passage of passages) {
    if (words === undefined) words = passage;
    else if (givesReason(passage)) break;
    else words = `${/^\p{Ll}/u.test(passage) ? words : asSentence(words)} ${passage}`;
    if (isSignOff(words) || !tooLittle(words, title)) break;
  }
  return words;
}

/** "Propane" says something only as "Fuel: Propane". */
export function withTopic(rule: string, title: string): string {
  const isName = wordCount(rule) <= MOST_WORDS_OF_NAME && !/[;:：]/.test(rule) && asSentence(rule) !== rule;
  if (!isName || isSentence(rule)) return rule;
  return stemsOf(title).size > 0 && shareOfTitle(rule, title) < 1 / 2 ? `${title}: ${rule}` : rule;
}

/** What is left to show of a rule right after its title. Empty where it is only that title. */
export function ruleAfterTitle({ rule, title }: { rule: string | null; title: string }): string {
  const { words } = titleMarks(title);
  if (!rule || fold(rule) === fold(words) || fold(rule) === fold(title)) return "";
  const plain = rule.replace(/^\*\*(.+?)\*\*/, "$1");
  const opening = [`${words}: `, `${asSentence(words)} `].find((each) => plain.startsWith(each));
  return words && opening ? plain.slice(opening.length) : rule;
}
