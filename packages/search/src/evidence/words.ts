// The words of the file's path match the record.

import type { Decision } from "@decisions/parser";
import { groupBy } from "@decisions/schema/internal";
import { Query } from "../ranking/query.ts";
import { Ranker, rarityOf } from "../ranking/rank.ts";
import { isNumber, wordsOf } from "../ranking/terms.ts";
import { fieldsOf, headingOf } from "../searchable.ts";
import type { Clue } from "./clue.ts";

/** A good match scores as much as this many words that one record alone has. A lesser best is not scaled up to it. */
const GOOD_MATCH = 2.4;
/** No more than these of a file's matches could lift a record into the results. */
const MOST_MATCHES = 30;
/** A match is telling where it is this strong, and on a word that no more than a few titles have. */
const CLOSE_MATCH = 0.7;
const FEW_TITLES = 3;
/** Enough for a guess: `devise.rb` is named for the subject of "Use Devise", however long its path. */
const OF_NAMESAKE = 0.45;

/** The names that any repository gives its folders and files. They say nothing of what a file is about. */
const LAYOUT = /^(?:src|sources?|libs?|pkg|packages?|crates|apps?|cmd|internal|main|index|mod|__init__)$/i;

/** These say what kind of file it is, and not what it is about. */
const KINDS_OF_FILE = new Set(wordsOf("test spec unit fixture mock fake generated util helper common type"));

/** The names on a path that say something, without the file's extension. */
function namesOn(path: string): string[] {
  const names = path.replace(/(?<=[^/])\.\w+$/, "").split("/");
  return names.filter((name) => !LAYOUT.test(name));
}

/** For each word that few titles have, the records that have it there. Such a word is a record's subject. */
function subjectsOf(records: readonly Decision[]): Map<string, Decision[]> {
  const words = records.flatMap((record) => [...new Set(wordsOf(headingOf(record)))].map((word) => ({ word, record })));
  const rare = [...groupBy(words, ({ word }) => word)].filter(
    ([word, holders]) => holders.length <= FEW_TITLES && !isNumber(word) && !KINDS_OF_FILE.has(word),
  );
  return new Map(rare.map(([word, holders]) => [word, holders.map(({ record }) => record)]));
}

/** `records` are of one log, whose words are weighed against each other. */
function* cluesFromOneLog(records: readonly Decision[], files: readonly string[]): Generator<Clue> {
  const scopes = [...new Set(records.map(({ scope }) => scope))];
  const asked = files.flatMap((file) => {
    const path = scopes.map((scope) => scope.pathOf(file)).find(Boolean);
    return path === undefined ? [] : { file, names: namesOn(path) };
  });
  if (asked.length === 0) return;
  const questions = asked.map(({ names }) => names.join(" "));
  // The 0002 of a migration, or the 2 of `v2`, is not ADR-0002.
  const ranker = new Ranker(records, fieldsOf, new Query(questions, { withoutNumbers: true }));
  const goodMatch = GOOD_MATCH * rarityOf(1, records.length);
  const subjects = subjectsOf(records);
  for (const [index, { file, names }] of asked.entries()) {
    const hits = ranker.hits(index).slice(0, MOST_MATCHES);
    const scale = Math.max(hits[0]?.score ?? 0, goodMatch);
    // The folders further up are shared by too many files.
    const aboutIt = new Set(wordsOf(names.slice(-2).join(" ")).flatMap((word) => subjects.get(word) ?? []));
    const [own, ...more] = wordsOf(names.at(-1) ?? "");
    const namesakes = (more.length === 0 && subjects.get(own ?? "")) || [];
    for (const { record, score } of hits) {
      const strength = Math.max(score / scale, namesakes.includes(record) ? OF_NAMESAKE : 0);
      const isTelling = aboutIt.has(record) && strength >= CLOSE_MATCH;
      const inWords = (): string => `the words of ${file} match ${record.id}`;
      yield { kind: "words", file, record, strength, isTelling, inWords };
    }
  }
}

export function* wordClues(records: readonly Decision[], files: readonly string[]): Generator<Clue> {
  for (const ofLog of groupBy(records, ({ log }) => log ?? "").values()) yield* cluesFromOneLog(ofLog, files);
}
