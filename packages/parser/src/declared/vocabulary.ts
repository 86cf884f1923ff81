// All languages' words, as tables to look things up in. Each is built when it is first used.

import type { TaughtStatus } from "@decisions/schema";
import { memoize, once } from "es-toolkit/function";
import { LANGUAGES } from "../languages/index.ts";
import type { HeadingName, Label, Language, SmallWord } from "../languages/language.ts";
import type { Relation } from "../relations.ts";
import { Phrases } from "./phrases.ts";

/** In a phrase, the place of a record's name, or of any words. */
export const GAP = "…";

function phrasesOf<Name extends string>(
  group: (language: Language) => Partial<Record<Name, string[]>>,
): [string, Name][] {
  return LANGUAGES.flatMap((language) =>
    (Object.entries(group(language)) as [Name, string[]][]).flatMap(([name, phrases]) =>
      phrases.map((phrase): [string, Name] => [phrase, name]),
    ),
  );
}

const plainPhrases = (group: (language: Language) => string[] | undefined): Phrases<true> =>
  new Phrases(() => LANGUAGES.flatMap((language) => group(language) ?? []).map((phrase) => [phrase, true]));

export const STATUSES = new Phrases<TaughtStatus>(() => phrasesOf((language) => language.statuses));
export const LABELS = new Phrases<Label>(() => phrasesOf((language) => language.labels));
export const ABOUT_LOG = plainPhrases((language) => language.aboutLog);
/** "Three parts", "two decisions". */
export const COUNT_OF_PARTS = plainPhrases(({ smallWords: { count = [], pieces = [] } }) =>
  count.flatMap((number) => pieces.map((noun) => `${number} ${noun}`)),
);
export const relationPhrases = once(() => phrasesOf<Relation>((language) => language.relations));
export const smallWords = memoize((kind: SmallWord) => plainPhrases((language) => language.smallWords[kind]));
export const labelWords = memoize((label: Label) => LANGUAGES.flatMap((language) => language.labels[label] ?? []));

const firstWords = once(() => {
  const phrases = LANGUAGES.flatMap(({ statuses, relations, labels, smallWords }) =>
    [statuses, relations, labels, smallWords].flatMap((group) => Object.values(group).flat()),
  );
  return new Set(phrases.map((phrase) => phrase.split(" ", 1)[0]));
});

/** A quick test, which spares most titles a closer look: a plain first word that opens no status, link or label. */
export function opensWithUnknownWord(text: string): boolean {
  const word = /^[A-Za-z][a-z]+(?= [A-Za-z]|$)/.exec(text)?.[0].toLowerCase();
  return word !== undefined && !firstWords().has(word) && !months().has(word);
}

const idPrefixes = once(() => new Set(LANGUAGES.flatMap((language) => language.idPrefixes)));
export const isIdPrefix = (word: string): boolean => idPrefixes().has(word.toLowerCase());

const months = once(
  () =>
    new Map(
      LANGUAGES.flatMap((language) =>
        language.months.flatMap((spellings, index) => spellings.split(" ").map((name) => [name, `${index + 1}`])),
      ) as [string, string][],
    ),
);
export const monthNumber = (name: string): string | undefined => months().get(name.toLowerCase());

export const headingWords = memoize((kind: HeadingName) => LANGUAGES.flatMap(({ headings }) => headings[kind] ?? []));

const headingNames = memoize((kind: HeadingName) => {
  const names = headingWords(kind);
  return {
    whole: new Set(names.map((name) => name.replace(GAP, "").trim())),
    openings: names.filter((name) => name.endsWith(GAP)).map((name) => name.replace(GAP, "")),
    endings: names.filter((name) => name.startsWith(GAP)).map((name) => name.replace(GAP, "")),
  };
});

/** More words than this before an ending such as "… decisions" make a sentence, and no name. */
const MOST_WORDS_BEFORE = 3;

/** Whether a folded title is a heading of some kind. */
export function isHeadingOf(kind: HeadingName, title: string): boolean {
  const { whole, openings, endings } = headingNames(kind);
  const endsWith = (ending: string): boolean =>
    title.endsWith(ending) && title.slice(0, -ending.length).split(" ").length <= MOST_WORDS_BEFORE;
  return whole.has(title) || openings.some((opening) => title.startsWith(opening)) || endings.some(endsWith);
}
