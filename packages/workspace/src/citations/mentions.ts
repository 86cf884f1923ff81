// The places in a text that are written like the name of a record. Whether there is such a record is settled elsewhere.

export interface NameInText {
  /** As it is written. */
  text: string;
  offset: number;
}

/** `ADR-12`, `adr 0012` or `D-7`, and each further number of `ADR-21/73` or `ADRs 21 and 73`. */
export interface NumberedMention extends NameInText {
  /** The name of a log, where one stands before it as `NAME:`. */
  log: string | undefined;
  series: string;
  /** What stands between the series and the number. */
  separator: string;
  number: string;
}

const NUMBER = String.raw`\d{1,14}(?:[-.]\d{1,8}){0,4}[a-z]?(?![\p{L}\p{N}])`;
const SEPARATOR = String.raw`(?:[-_‑./]|[ \u00a0]?#|[ \u00a0]\[?)?`;
/** A link after a number does not end a list, as in `ADRs [21](a.md) and [73](b.md)`. */
const FURTHER_NUMBER = /(?:\]\([^()\s]{0,300}\))?( ?[/+&] ?|,? (?:and|or) |, ?)\[?(\d+)(?![\p{L}\p{N}%]|[-.]\d)/uy;

/** The scripts' letters and digits by their blocks. Unicode's own classes take five times as long over a code base. */
const LETTER = "\\w\\u00c0-\\u1fff\\u3040-\\ud7ff";

/** Words joined by marks: a key, an id, a path or a link. It is taken whole, so the key in `src/a.b.ts` is none. */
const COMPOUND = new RegExp(
  `(?<![${LETTER}@./-])[${LETTER}]{0,200}[@./-][${LETTER}@./-]{0,1000}(?:#[${LETTER}-]{1,300})?`,
  "g",
);

/** `shop-ADR-2` is another project's, and `pre-ADR-2` speaks of ours. */
const OTHER_PROJECT = /(?<=(?<![a-z\d])(?!(?:pre|post|non|per|anti|re|see|the)-)[a-z][a-z\d]{1,60}[-#])/iy;

function followsOtherProject(text: string, offset: number): boolean {
  OTHER_PROJECT.lastIndex = offset;
  return text.startsWith("ADR", offset) && OTHER_PROJECT.test(text);
}

const alternatives = (names: readonly string[]): string =>
  names
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"))
    .join("|");

/** Finds the mentions of one set of logs. `series` are the letters that their records' own ids start with. */
export class MentionFinder {
  private readonly numberedId: RegExp;
  private readonly logPrefix: RegExp | undefined;

  constructor(series: readonly string[], logs: readonly string[]) {
    this.numberedId = new RegExp(`(?<![\\p{L}\\p{N}])(${alternatives(series)})(s?)(${SEPARATOR})(${NUMBER})`, "giu");
    this.logPrefix = logs.length > 0 ? new RegExp(`(?<=(?<![\\w./-])(${alternatives(logs)}):)`, "y") : undefined;
  }

  /** The log that is named right before an offset. */
  logBefore(text: string, offset: number): string | undefined {
    if (!this.logPrefix) return undefined;
    this.logPrefix.lastIndex = offset;
    return this.logPrefix.exec(text)?.[1];
  }

  *numbered(text: string): Generator<NumberedMention> {
    for (const found of text.matchAll(this.numberedId)) {
      const [whole, series = "", plural, separator = "", number = ""] = found;
      if (followsOtherProject(text, found.index)) continue;
      const first = { log: this.logBefore(text, found.index), series, separator };
      yield { ...first, number, text: whole.replace("[", ""), offset: found.index };
      for (let end = found.index + whole.length; ; ) {
        FURTHER_NUMBER.lastIndex = end;
        const [joined, joint, further] = FURTHER_NUMBER.exec(text) ?? [];
        if (joined === undefined || further === undefined) break;
        // In "ADR-12, 3 retries" the second number counts something else.
        if (!plural && joint !== "/" && !/^0\d/.test(further)) break;
        end += joined.length;
        yield { ...first, number: further, text: `${series}-${further}`, offset: end - further.length };
      }
    }
  }

  *compounds(text: string): Generator<NameInText> {
    for (const { 0: whole, index } of text.matchAll(COMPOUND)) {
      // A sentence's full stop, and the underscores of emphasis, are no part of a name.
      const lead = /^_*/.exec(whole)?.[0].length ?? 0;
      yield { text: whole.slice(lead).replace(/(?<=[\p{L}\p{N}])[._/-]+$/u, ""), offset: index + lead };
    }
  }
}
