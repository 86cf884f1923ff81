// What a few words do, in any language that is read. History asks this of the words that changed.

import { fold } from "@decisions/markdown";
import { sentencesOf } from "./decided/sentences.ts";
import { statesNothing } from "./decided/standalone.ts";
import { announcement, tellsOfReversal } from "./decided/updates.ts";
import { findDate } from "./declared/dates.ts";
import { fieldName } from "./declared/labels.ts";
import { isPlaceholder } from "./declared/placeholders.ts";
import { afterWord, holdsWord } from "./declared/token-steps.ts";
import { tokenize } from "./declared/tokens.ts";
import { verbAt } from "./declared/verbs.ts";
import { smallWords } from "./declared/vocabulary.ts";
import type { SmallWord } from "./languages/language.ts";

/** A dated line has its date within this many characters. */
const OPENING = 30;

const CONTRACTED_NOT = /n['’]t\b/gi;

const isWordOf =
  (kind: SmallWord) =>
  (word: string): boolean =>
    smallWords(kind).get(fold(word)) === true;

/** `:::note`, or a callout of AsciiDoc or reStructuredText as it is rendered. */
const CALLOUT = /^(?::::+ ?\w|!!! \w|<!-- \[[A-Z]+\] -->)/;

/** It opens with a date, a callout, or a label such as Note, Update, Amendment or Warning. */
function announcesItself(text: string): boolean {
  const opening = text.replace(/^[\s>|[!-]+|^\d+\.\s/, "").replace(/^(\w+)\]/, "$1:");
  return (
    CALLOUT.test(text) ||
    announcement(opening) !== undefined ||
    (findDate(opening.slice(0, OPENING * 2))?.from ?? OPENING) < OPENING
  );
}

function negationsIn(text: string): number {
  const tokens = tokenize(text.replace(CONTRACTED_NOT, " not"));
  return tokens.filter((_, at) => afterWord(tokens, at, "not", "negation")).length;
}

const mayReverse = (text: string): boolean =>
  negationsIn(text) > 0 || tellsOfReversal(text) || holdsWord(tokenize(text), "reversal");

/** It negates or narrows what stands beside it. */
const qualifies = (text: string): boolean => holdsWord(tokenize(text), "not", "noLonger", "partly", "limit", "scope");

/** "See", "Related", "Partly superseded by". */
function speaksOfLink(text: string): boolean {
  const tokens = tokenize(text);
  return (
    fieldName(text) === "links" ||
    afterWord(tokens, 0, "see") !== undefined ||
    tellsOfReversal(text) ||
    tokens.some((_, at) => verbAt(tokens, at))
  );
}

/** The parts of a passage that name what it removes or replaces: "Jest" in "Replace Jest with Vitest". */
function removedIn(passage: string): string[] {
  return sentencesOf(passage).flatMap((sentence) => {
    // A name in code is no word of the sentence.
    const words = [...sentence.replace(/`[^`]*`/g, (span) => "0".repeat(span.length)).matchAll(/[\p{L}\d]+/gu)].map(
      ({ 0: word, index }) => ({ word: word.toLowerCase(), index }),
    );
    const indexOf = (kind: SmallWord, from = 0): number =>
      words.findIndex((_, at) => at >= from && smallWords(kind).at(words, at));
    const [verb, passive] = [indexOf("removing"), indexOf("removed")];
    const parts = [
      verb >= 0 && sentence.slice(words[verb]?.index, words[indexOf("inItsPlace", verb + 2)]?.index),
      passive >= 0 && sentence.slice(0, words[passive]?.index),
      sentence.includes("→") && sentence.slice(0, sentence.lastIndexOf("→")),
    ];
    return parts.filter((part) => part !== false);
  });
}

export const phrases = {
  removedIn,
  /** "TBD", "{title}", or nothing. */
  isBlank: (text: string): boolean => statesNothing(text) || isPlaceholder(text) || /^\W*(?:todo|n\/a)\W*$/i.test(text),
  speaksOfLink,
  announcesItself,
  isArticle: isWordOf("determiner"),
  isGlue: isWordOf("glue"),
  mayReverse,
  negationsIn,
  qualifies,
};
