// The words by which a text keeps house, and says nothing of what was decided.

import { fold } from "@decisions/markdown";
import { memoize } from "es-toolkit/function";
import { LANGUAGES } from "../languages/index.ts";
import type { UpkeepWord } from "../languages/language.ts";
import { findDate } from "./dates.ts";
import { Phrases, wordsOf } from "./phrases.ts";
import { skip } from "./token-steps.ts";
import { tokenize } from "./tokens.ts";
import { isHeadingOf } from "./vocabulary.ts";

const upkeepWords = memoize(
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

const LABELLED_LINE = /^[\s>*_|+-]*([^:：|]{1,40})[:：|](.*)/;
/** Names of one or two words, between commas. */
const TAG_LIST = /^[^\s,]*(?: [^\s,]+)?(?:, ?[^\s,]+(?: [^\s,]+)?)*$/;

/** A line of tags, or one that only says when the file was last edited or is next reviewed. */
export function isBookkeeping(line: string): boolean {
  const [, label = "", rest = ""] = LABELLED_LINE.exec(line) ?? [];
  const value = rest.replace(/[*_|]/g, "").trim();
  if (isUpkeepLabel("tags", label)) return TAG_LIST.test(value);
  const date = isUpkeepLabel("edited", label) || isUpkeepLabel("reviewDue", label) ? findDate(value) : undefined;
  return date !== undefined && fold(value.slice(0, date.from) + value.slice(date.to)) === "";
}
