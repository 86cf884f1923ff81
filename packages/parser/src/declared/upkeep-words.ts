// The words by which a text keeps house, and says nothing of what was decided.
import { fold } from "@decisions/markdown";
import { remembering } from "../collections.ts";
import { LANGUAGES } from "../languages/index.ts";
import type { UpkeepWord } from "../languages/language.ts";
import { fieldName } from "./labels.ts";
import { Phrases, wordsOf } from "./phrases.ts";
import { afterWord, holdsWord, skip } from "./token-steps.ts";
import { tokenize } from "./tokens.ts";
import { isHeadingOf } from "./vocabulary.ts";

const upkeepWords = remembering(
  (kind: UpkeepWord) =>
    new Phrases<true>(() => LANGUAGES.flatMap(({ upkeep }) => upkeep?.[kind] ?? []).map((phrase) => [phrase, true])),
);

export const isUpkeepLabel = (kind: UpkeepWord, label: string): boolean => upkeepWords(kind).get(fold(label)) === true;

export const isContentsTitle = (title: string): boolean => isHeadingOf("index", fold(title));

export const speaksOfLicence = (text: string): boolean =>
  upkeepWords("licence").isIn(wordsOf(fold(text)).map((word) => ({ word })));

/** Its first words speak of the file. "Updated" and "Copyright" may open any sentence, so they need a number too. */
export function opensFooter(text: string): boolean {
  const tokens = tokenize(fold(text));
  const starts = [0, skip(tokens, 0, { words: ["self", "auxiliary"] })];
  const opensWith = (kind: UpkeepWord): boolean => starts.some((start) => upkeepWords(kind).at(tokens, start));
  return opensWith("footer") || (/\d/.test(text) && (opensWith("edited") || opensWith("licence")));
}

/** "See", "Related", and nothing more. */
export function leadsToLinks(text: string): boolean {
  const tokens = tokenize(fold(text));
  return fieldName(text) === "links" || afterWord(tokens, 0, "see") === tokens.length;
}

/** It negates or narrows what stands beside it. */
export const qualifies = (text: string): boolean =>
  holdsWord(tokenize(text), "not", "noLonger", "partly", "limit", "scope");
