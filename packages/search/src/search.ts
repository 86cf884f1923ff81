import { type Decision, type Followed, follow, isCurrent, type Log, toRecord } from "@decisions/parser";
import { type Result, type Results, SCHEMA_VERSION } from "@decisions/schema";
import { laterWordFirst } from "./later-word.ts";
import { bestPassage } from "./passage.ts";
import { Query } from "./query.ts";
import { type Hit, rank } from "./rank.ts";

/** Under this coverage, the best record leaves most of the question unanswered. */
const WEAK_BELOW = 0.22;
/** A record that is not in force is the answer only where it matches clearly better than one that is. */
const NOT_IN_FORCE = 0.85;

export interface Answer extends Followed {
  /** The record whose words matched: the answer itself, or one that it replaced. */
  hit: Hit;
  score: number;
}

export const asResult = ({ record, via }: Followed, full = false): Result => ({
  ...toRecord(record, { full }),
  via: via().map(({ id }) => id),
});

/** Puts its live successors in the place of each superseded hit. */
export function answersTo(hits: readonly Hit[], query: Query): Answer[] {
  const seen = new Set<Decision>();
  const answers = hits
    .flatMap((hit) =>
      follow(hit.record, seen).map((end) => ({
        ...end,
        hit,
        score: hit.score * (isCurrent(end.record) ? 1 : NOT_IN_FORCE),
      })),
    )
    .sort((a, b) => b.score - a.score);
  return laterWordFirst(answers, query);
}

export const isWeak = ([best]: readonly Hit[]): boolean => (best?.coverage ?? 0) < WEAK_BELOW;

/** The records that answer a question, best first. With `history`, superseded ones stand for themselves. */
export function search(log: Log, question: string, { limit = 5, history = false } = {}): Results {
  const query = new Query(question);
  const { hits, rarity } = rank(log.records, query);
  const answers = history ? hits.map((hit) => ({ record: hit.record, via: () => [], hit })) : answersTo(hits, query);
  const results = answers.slice(0, limit).map((answer) => {
    const passage = bestPassage(answer.hit.record, query, rarity);
    return { ...asResult(answer), ...(passage && { passage }) };
  });
  return { schemaVersion: SCHEMA_VERSION, results, weak: isWeak(hits) };
}
