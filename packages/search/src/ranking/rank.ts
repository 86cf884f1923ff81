// BM25F over a record's fields. One pass over the log counts the questions' terms, so no index is built or stored.
import type { Query } from "./query.ts";

const SATURATION = 1.5;
const LENGTH_BIAS = 0.75;
/** No record is expected to cover the whole of a question with more words than this. */
const SHORT_QUESTION = 12;

/** A record's words, in the parts that are weighed differently. */
export interface Fields {
  /** The title, with the key and the record's own id. */
  heading: string;
  /** A keyed record's Rule, Signals and other labels, or any other record's tags and summary. */
  labels: string;

  body: string;
}

/** What ranking needs to know of a record, as plain data. */
export interface Rankable extends Fields {
  id: string;
  /** Its id, its own id and its key. */
  names: string[];
  /** The rule of a record with no block. Only the best few are asked for it. */
  readonly rule: string;
  since: string | null;
  line: number;
  isCurrent: boolean;
  isKeyed: boolean;
}

const FIELD_WEIGHTS: [field: keyof Fields, weight: number][] = [
  ["heading", 4],
  ["labels", 2],

  ["body", 1],
];

export interface Hit<Item> {
  record: Item;
  score: number;
  /** Its score, against that of a record about every word of the question. Words that no record has count most. */
  coverage: number;
}

/** How much a term tells, where `holders` of `total` records have it. */
export const rarityOf = (holders: number, total: number): number =>
  Math.log(1 + (total - holders + 0.5) / (holders + 0.5));

function averageLength(texts: readonly string[]): number {
  const present = texts.filter((text) => text !== "");
  return present.reduce((sum, text) => sum + text.length, 0) / present.length || 1;
}

/** Ranks some records for each question of a query. */
export class Ranker<Item> {
  /** How much each term of the query tells. */
  readonly rarity: number[];
  private readonly records: readonly Item[];
  private readonly query: Query;
  /** For each term, its weighted frequency in each record that has it, by the record's index. */
  private readonly frequencies: Map<number, number>[];

  constructor(records: readonly Item[], fieldsOf: (record: Item) => Fields, query: Query) {
    this.records = records;
    this.query = query;
    this.frequencies = query.terms.map(() => new Map());
    const fields = records.map(fieldsOf);
    for (const [field, weight] of FIELD_WEIGHTS) {
      const texts = fields.map((each) => each[field]);
      const average = averageLength(texts);
      for (const [index, text] of texts.entries()) {
        const worth = weight / (1 - LENGTH_BIAS + (LENGTH_BIAS * text.length) / average);
        query.scan(text, (term) => {
          const byRecord = this.frequencies[term];
          byRecord?.set(index, (byRecord.get(index) ?? 0) + worth);
        });
      }
    }
    this.rarity = query.terms.map(
      ({ weight }, term) => weight * rarityOf(this.frequencies[term]?.size ?? 0, records.length),
    );
  }

  /** The records that have any term of one question, best first. */
  hits(question = 0): Hit<Item>[] {
    const terms = this.query.asked[question] ?? [];
    const scores = new Map<number, number>();
    for (const term of terms) {
      const rarity = this.rarity[term] ?? 0;
      for (const [index, frequency] of this.frequencies[term] ?? []) {
        scores.set(index, (scores.get(index) ?? 0) + (rarity * frequency) / (frequency + SATURATION));
      }
    }
    const words = terms.filter((term) => this.query.terms[term]?.kind === "word");
    const allWords = words.reduce((sum, term) => sum + (this.rarity[term] ?? 0), 0);
    const expected = allWords * Math.min(1, Math.sqrt(SHORT_QUESTION / words.length));
    return [...scores]
      .sort(([index, score], [otherIndex, otherScore]) => otherScore - score || index - otherIndex)
      .map(([index, score]) => ({ record: this.records[index] as Item, score, coverage: score / expected }));
  }
}
