// Finds the words of a relation among tokens: "supersedes", "was partly replaced on 1 May 2026 by", "durch … ersetzt".
import { maxBy, uniq } from "es-toolkit/array";
import { once } from "es-toolkit/function";
import { LANGUAGES } from "../languages/index.ts";
import { RELATIONS, type Relation } from "../relations.ts";
import { isName, namesAt } from "./mentions.ts";
import { Phrases, wordsOf } from "./phrases.ts";
import { afterWord, holdsWord, isMark, skip } from "./token-steps.ts";
import type { Token } from "./tokens.ts";
import { GAP, relationPhrases } from "./vocabulary.ts";

export interface Verb {
  /** Already the partial one, where a word such as "partly" stands among its words. */
  relation: Relation;
  /** The index where the names start. */
  namesFrom: number;
  /** Set where more of its words follow the names: the index after those. */
  end?: number;
}

const BEFORE_NAMES = new Phrases(() => relationPhrases().filter(([phrase]) => !phrase.includes(GAP)));

const framesAroundNames = once(() =>
  relationPhrases()
    .filter(([phrase]) => phrase.includes(GAP))
    .map(([phrase, relation]) => {
      const [opening = "", closing = ""] = phrase.split(GAP);
      return { relation, opening: wordsOf(opening), closing: wordsOf(closing) };
    })
    .sort((one, other) => other.closing.length - one.closing.length),
);

const openingWords = once(() => new Set(framesAroundNames().map(({ opening }) => opening[0])));

const skipInserted = (tokens: readonly Token[], at: number): number =>
  skip(tokens, at, { words: ["partly", "wholly"], marks: "(),:-", dates: true });

const standAt = (tokens: readonly Token[], at: number, words: readonly string[]): boolean =>
  words.every((word, index) => tokens[at + index]?.word === word);

const inPartIf = (tokens: readonly Token[], relation: Relation): Relation =>
  holdsWord(tokens, "partly") ? RELATIONS[relation].inPart : relation;

function frameAt(tokens: readonly Token[], start: number): Verb | undefined {
  // A row of names is tried from its first alone.
  const previous = tokens[isMark(tokens[start - 1], ",") ? start - 2 : start - 1];
  const row = isName(tokens[start]) && !isName(previous) ? namesAt(tokens, start) : undefined;
  if (!row && !openingWords().has(tokens[start]?.word)) return undefined;
  for (const { relation, opening, closing } of framesAroundNames()) {
    if (opening.length === 0 ? !row : !standAt(tokens, start, opening)) continue;
    const namesFrom = start + opening.length;
    const { names, end } = opening.length === 0 && row ? row : namesAt(tokens, namesFrom);
    const closingFrom = skipInserted(tokens, end);
    if (names.length === 0 || !standAt(tokens, closingFrom, closing)) continue;
    const last = skip(tokens, closingFrom + closing.length, { words: ["ending", "article"] });
    // "D-3 is superseded by D-5" speaks of two other records.
    if (
      opening.length === 0 &&
      tokens[last] &&
      tokens[last].kind !== "mark" &&
      !afterWord(tokens, last, "and", "because")
    )
      return undefined;
    return { relation: inPartIf(tokens.slice(start, last), relation), namesFrom, end: last };
  }
  return undefined;
}

export function verbAt(tokens: readonly Token[], start: number): Verb | undefined {
  if (tokens[start]?.kind === "mark") return undefined;
  const found = BEFORE_NAMES.at(tokens, start, (at) => skipInserted(tokens, at));
  if (!found) return frameAt(tokens, start);
  const namesFrom = skipInserted(tokens, found.end);
  return { relation: inPartIf(tokens.slice(start, namesFrom), found.name), namesFrom };
}

/** Holds the longest word of each relation, and of each status that a successor's name may follow. */
const anyVerb = once(() => {
  const all = [
    ...relationPhrases().map(([phrase]) => phrase),
    ...LANGUAGES.flatMap(({ statuses }) => statuses.superseded ?? []),
  ];
  return new RegExp(uniq(all.map((phrase) => maxBy(phrase.split(" "), ({ length }) => length))).join("|"), "i");
});

/** A quick test, which spares most text from being cut into tokens. */
export const mayStateLink = (text: string): boolean => anyVerb().test(text);
