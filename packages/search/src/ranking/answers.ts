// From a question to the records that answer it. This folder imports nothing of Node, so that a page can run it too.

import { laterWordFirst } from "./later-word.ts";
import { Query } from "./query.ts";
import { type Hit, type Rankable, Ranker } from "./rank.ts";

/** Under this coverage, the best record leaves most of the question unanswered. */
const WEAK_BELOW = 0.22;
/** A record that is not in force is the answer only where it matches clearly better than one that is. */
const NOT_IN_FORCE = 0.85;
/** An answer under this share of the best one's score has only a common word to do with the question. */
const TAIL_BELOW = 0.3;

/** A record for `searchRecords`, which has no linked log to follow. */
export interface Searchable extends Rankable {
  /** The ids of its live successors, or its own id. */
  answeredBy: string[];
}

export interface Answer<Item> {
  record: Item;
  /** The record whose words matched: the answer itself, or one that it replaced. */
  matched: Item;
  score: number;
}

export interface Answers<Item> {
  /** Best first. */
  answers: Answer<Item>[];
  weak: boolean;
  query: Query;
  rarity: readonly number[];
}

/** `ADR-90` for `ADR-90 D2`, `ADR-90 §2` and `ADR-90 decision 2`. */
export const withoutPart = (reference: string): string =>
  reference.trim().replace(/(?<=\S) (?:§ ?|D-?|(?:decision|part) )\d[\w.]{0,9}$/i, "");

/** `ADR 7`, `adr-007` and `ADR-0007` are one name. */
const looseName = (name: string): string => name.toLowerCase().replace(/[-_ ]+0*(?=\d)|(?<=[a-z])0+(?=\d)/g, "");

/** A record that the question names goes before all that only mention it. */
function withNamedFirst<Item extends Rankable>(
  hits: Hit<Item>[],
  records: readonly Item[],
  question: string,
): Hit<Item>[] {
  const wanted = looseName(withoutPart(question.slice(0, 300)));
  const named = records.filter(({ names }) => names.some((name) => looseName(name) === wanted));
  const score = (hits[0]?.score ?? 1) / NOT_IN_FORCE + 1;
  return [...named.map((record) => ({ record, score, coverage: 1 })), ...hits];
}

/** `standingFor` gives the ids of the records that answer for a hit. Without it, each hit stands for itself. An answer needs the `least` share of the best score. */
export function answersTo<Item extends Rankable>(
  records: readonly Item[],
  question: string,
  standingFor?: (hit: Item) => readonly string[],
  least = TAIL_BELOW,
): Answers<Item> {
  const query = new Query([question]);
  const ranker = new Ranker(records, (record) => record, query);
  const hits = withNamedFirst(ranker.hits(), records, question);
  const byId = new Map(records.map((record) => [record.id, record]));
  const found = new Map<string, Answer<Item>>();
  for (const { record: matched, score } of hits) {
    for (const id of standingFor?.(matched) ?? [matched.id]) {
      const record = byId.get(id);
      if (!record || found.has(id)) continue;
      const isDiscounted = standingFor !== undefined && !record.isCurrent;
      found.set(id, { record, matched, score: isDiscounted ? score * NOT_IN_FORCE : score });
    }
  }
  const sorted = [...found.values()].sort((a, b) => b.score - a.score);
  const ordered = standingFor ? laterWordFirst(sorted, query) : sorted;
  const lowest = (ordered[0]?.score ?? 0) * least;
  return {
    answers: ordered.filter(({ score }) => score >= lowest),
    weak: (hits[0]?.coverage ?? 0) < WEAK_BELOW,
    query,
    rarity: ranker.rarity,
  };
}

/** `search`, over what `searchable` gave. `matched` is the id of the record whose words matched. */
export function searchRecords(
  records: readonly Searchable[],
  question: string,
  { history = false } = {},
): { answers: { id: string; matched: string }[]; weak: boolean } {
  const { answers, weak } = answersTo(records, question, history ? undefined : (hit) => hit.answeredBy);
  return { answers: answers.map(({ record, matched }) => ({ id: record.id, matched: matched.id })), weak };
}
