// BM25F over a record's fields. One pass over the log counts the question's terms, so no index is built or stored.
import type { Decision } from "@decisions/parser";
import type { Query } from "./query.ts";

const SATURATION = 1.5;
const LENGTH_BIAS = 0.75;
/** No record is expected to cover the whole of a question with more words than this. */
const SHORT_QUESTION = 12;

const FIELDS: { weight: number; of(record: Decision): string }[] = [
  { weight: 4, of: ({ title, key, ownId }) => `${title} ${key ?? ""} ${ownId ?? ""}` },
  { weight: 2, of: ({ block }) => block?.labels ?? "" },
  // Without a block the rule stands in the body too, and so counts twice.
  { weight: 1, of: ({ block, rule }) => (block ? "" : (rule ?? "")) },
  { weight: 1, of: ({ body }) => body },
];

export interface Hit {
  record: Decision;
  score: number;
  /** Its score, against that of a record about every word of the question. Words that no record has count most. */
  coverage: number;
}

export interface Ranking {
  /** Best first. */
  hits: Hit[];
  /** How much each term of the query tells. */
  rarity: number[];
}

export function rank(records: readonly Decision[], query: Query): Ranking {
  const sizes = FIELDS.map(() => ({ characters: 0, records: 0 }));
  const holders = query.terms.map(() => 0);
  const counted = records.map((record) => {
    const counts = new Map<number, number[]>();
    const lengths = FIELDS.map(({ of }, field) => {
      const text = of(record);
      query.scan(text, (term) => {
        const byField = counts.get(term) ?? FIELDS.map(() => 0);
        byField[field] = (byField[field] ?? 0) + 1;
        counts.set(term, byField);
      });
      const size = sizes[field] as (typeof sizes)[number];
      size.characters += text.length;
      size.records += text ? 1 : 0;
      return text.length;
    });
    for (const term of counts.keys()) holders[term] = (holders[term] ?? 0) + 1;
    return { record, counts, lengths };
  });

  const rarity = query.terms.map(({ weight }, term) => {
    const count = holders[term] ?? 0;
    return weight * Math.log(1 + (records.length - count + 0.5) / (count + 0.5));
  });
  const words = rarity.filter((_, term) => query.terms[term]?.kind === "word");
  const asked = words.reduce((sum, each) => sum + each, 0) * Math.min(1, Math.sqrt(SHORT_QUESTION / words.length));
  const averages = sizes.map(({ characters, records }) => characters / records || 1);

  const hits = counted.flatMap(({ record, counts, lengths }): Hit[] => {
    if (counts.size === 0) return [];
    const worth = FIELDS.map(({ weight }, field) => {
      const relativeLength = (lengths[field] ?? 0) / (averages[field] ?? 1);
      return weight / (1 - LENGTH_BIAS + LENGTH_BIAS * relativeLength);
    });
    let score = 0;
    for (const [term, byField] of counts) {
      const frequency = byField.reduce((sum, count, field) => sum + count * (worth[field] ?? 0), 0);
      score += ((rarity[term] ?? 0) * frequency) / (frequency + SATURATION);
    }
    return [{ record, score, coverage: score / asked }];
  });
  return { hits: hits.sort((a, b) => b.score - a.score), rarity };
}
