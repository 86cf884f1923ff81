import { uniq } from "es-toolkit/array";
import { isNoGap, isNumber, termsOf, tokenFinder, tokensOf } from "./terms.ts";

/** `whole` is an identifier or a path, `pair` two words in a row, and `root` a word that another starts with. */
const WEIGHTS = { word: 1, whole: 1, pair: 0.4, root: 0.5 };
const ROOT_LENGTHS = [4, 5, 6, 7, 8, 9, 10, 11, 12, 13];

export interface QueryTerm {
  kind: keyof typeof WEIGHTS;
  weight: number;
}

/** The numbers of a token's terms. A word that was not asked for is -1, and still breaks a pair. */
interface Known {
  words: number[];
  others: number[];
}

/** The terms of some questions, numbered, and a counter of them in any text. Nothing else of a text is kept. */
export class Query {
  readonly terms: QueryTerm[] = [];
  /** For each question, the numbers of its terms. */
  readonly asked: number[][];
  private readonly numbers = new Map<string, number>();
  private readonly finder: RegExp;
  private readonly tokens = new Map<string, Known>();

  /** `withoutNumbers` leaves out a number that stands as a word. In a name such as `s3` it still counts. */
  constructor(questions: readonly string[], { withoutNumbers = false } = {}) {
    this.asked = questions.map((question) => this.addQuestion(question, withoutNumbers));
    this.finder = tokenFinder([...this.numbers.keys()].filter((term) => !/[ *]/.test(term)));
  }

  /** Calls `found` with the number of each term, each time that it stands in a text. */
  scan(text: string, found: (term: number) => void): void {
    const { finder } = this;
    let [previous, end] = [-1, 0];
    for (let match = finder.exec(text); match; match = finder.exec(text)) {
      const token = `${match[1]}${match[2]}`;
      const { words, others } = this.tokens.get(token) ?? this.learn(token);
      if (previous >= 0 && !isNoGap(text.slice(end, finder.lastIndex - token.length))) previous = -1;
      end = finder.lastIndex;
      for (const word of words) {
        const pair = word >= 0 && previous >= 0 ? this.numbers.get(`${previous} ${word}`) : undefined;
        if (word >= 0) found(word);
        if (pair !== undefined) found(pair);
        previous = word;
      }
      for (const other of others) found(other);
    }
  }

  private addQuestion(question: string, withoutNumbers: boolean): number[] {
    const terms = new Set<number>();
    let previous: number | undefined;
    for (const { words, wholes } of tokensOf(question).map(termsOf)) {
      for (const word of withoutNumbers ? words.filter((each) => !isNumber(each)) : words) {
        const number = this.add(word, "word");
        terms.add(number);
        if (previous !== undefined) terms.add(this.add(`${previous} ${number}`, "pair"));
        if (ROOT_LENGTHS.includes(word.length)) terms.add(this.add(`${word}*`, "root"));
        previous = number;
      }
      for (const whole of wholes) if (whole.length > 1) terms.add(this.add(whole, "whole"));
    }
    return [...terms];
  }

  private add(term: string, kind: QueryTerm["kind"]): number {
    if (!this.numbers.has(term)) this.numbers.set(term, this.terms.push({ kind, weight: WEIGHTS[kind] }) - 1);
    return this.numbers.get(term) as number;
  }

  private learn(token: string): Known {
    const { words, wholes } = termsOf(tokensOf(token)[0] ?? "");
    const number = (term: string): number => this.numbers.get(term) ?? -1;
    // A half-typed word may be longer than the whole word's stem.
    const roots = [...words, ...(words.length === 1 ? [token.toLowerCase()] : [])].flatMap((word) =>
      ROOT_LENGTHS.filter((length) => length <= word.length).map((length) => `${word.slice(0, length)}*`),
    );
    const known = {
      words: words.map(number),
      others: uniq([...wholes, ...roots])
        .map(number)
        .filter((each) => each >= 0),
    };
    this.tokens.set(token, known);
    return known;
  }
}
