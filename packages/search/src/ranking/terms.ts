// Turns text into the terms that are matched. Questions and records go through the same steps.
import { stem } from "porter2";

const STOP_WORDS = new Set(
  `a about after again all also am an and any are aren as at be because been before being both but by can cannot could
  couldn d did didn do does doesn doing don each else for from had has have having he her here him his how i if in into
  is isn it its just ll m may me might more most must my no nor not of off on once only onto or other our ours out over
  own re s same shall she should shouldn so some something such t than that the their them then there these they this
  those through to too under until up us ve very was wasn we were weren what when where whether which while who whom
  whose why will with won would wouldn you your`.split(/\s+/),
);

const ACCENTED_OR_OTHER = "\\u00c0-\\u1fff\\u3040-\\ud7ff\\uf900-\\ufdcf";
/** A word, or an identifier or path with the marks inside it. */
const IN_TOKEN = `[\\w${ACCENTED_OR_OTHER}./:@-]{0,200}`;
const TOKEN = new RegExp(`[#\\w${ACCENTED_OR_OTHER}]${IN_TOKEN}`, "g");
const UNSPACED = /[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff]+/g;
const PART = new RegExp(`${UNSPACED.source}|\\p{Lu}+s?(?!\\p{Ll})|\\p{Lu}?\\p{Ll}+|\\p{N}+|\\p{L}+`, "gu");

export const tokensOf = (text: string): string[] => text.match(TOKEN) ?? [];

export interface Terms {
  /** Its words in order, stemmed, without stop words. */
  words: string[];
  /** The token whole, and each end of it that names a file. Empty for a plain word. */
  wholes: string[];
}

/** Scripts without spaces are matched by each pair of neighbouring characters. */
const pairsOf = (run: string): string[] =>
  run.length === 1 ? [run] : Array.from({ length: run.length - 1 }, (_, at) => run.slice(at, at + 2));

/** British endings become American ones, which are those that the stemmer knows. */
const stemOf = (word: string): string =>
  stem(word.replace(/(?<=\w{3}[iy])s(?=e[sdr]?$|ing$|ations?$)/, "z").replace(/(?<=\w{3})our(?=s?$|ed$|ing$)/, "or"));

export function termsOf(token: string): Terms {
  if (/^[a-z]+$/.test(token)) return { words: STOP_WORDS.has(token) ? [] : [stemOf(token)], wholes: [] };
  const bare = token
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .replace(/^_+|[_./:@-]+$/g, "");
  const runs: string[] = bare.match(UNSPACED) ?? [];
  const parts = bare.replace(UNSPACED, " $& ").match(PART) ?? [];
  const words = parts.flatMap((part) => {
    if (runs.includes(part)) return pairsOf(part);
    const word = part.toLowerCase();
    return STOP_WORDS.has(word) ? [] : [stemOf(word)];
  });
  if (runs.length > 0) return { words, wholes: [...runs.join("")] };
  if (parts.length < 2 && bare[0] !== "#") return { words, wholes: [] };
  const names = bare.toLowerCase().split("/").slice(-6);
  // `EntityLocker`, `entity_locker` and `entitylocker` are one name.
  const wholes = names.map((_, at) => stemOf(names.slice(at).join("/").replace(/[_-]/g, "")));
  return { words, wholes: wholes.filter((whole) => !words.includes(whole)) };
}

export const isNumber = (word: string): boolean => /^\d+$/.test(word);

export const wordsOf = (text: string): string[] => tokensOf(text).flatMap((token) => termsOf(token).words);

/**
 * Finds the tokens that may hold one of some terms, as a head and a tail, so that no other token need be looked at.
 * Stemming leaves the start of a word alone, and only a token with other letters than a to z can hide it.
 */
export function tokenFinder(terms: readonly string[]): RegExp {
  const starts = terms.map((term) => /^[a-z\d]*/.exec(term.slice(0, Math.min(4, Math.max(2, term.length - 1))))?.[0]);
  const clues = [...new Set(starts.filter(Boolean)), `[${ACCENTED_OR_OTHER}]`];
  return new RegExp(`(?:${clues.join("|")})(?<=(#?${IN_TOKEN}))(${IN_TOKEN})`, "gi");
}

/** Whether two words with this text between them stand in a row. */
export const isNoGap = (text: string): boolean =>
  text.length < 30 && tokensOf(text).every((token) => STOP_WORDS.has(token.toLowerCase()));
