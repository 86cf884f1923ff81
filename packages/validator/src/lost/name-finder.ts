// Finds many names in code at once, however each is cased or joined.

import { groupBy, matchesOf, posix } from "@decisions/schema/internal";
import { commentFinder } from "@decisions/workspace/internal";
import { memoize, once } from "es-toolkit/function";
import { escapeRegExp } from "es-toolkit/string";
import { keyOf } from "./names.ts";

const IDENTIFIER = /[A-Za-z][\w-]{2,80}/g;
const PIECE = /[A-Z]?[a-z\d]+|[A-Z\d]+(?![a-z])/g;
const MOST_PIECES = 6;

/** A longer file is data, or is generated. */
const LONGEST_CODE = 400_000;

/** For so few names, one pattern passes over a file sooner than its identifiers can be listed. */
const FEW_NAMES = 30;

const sourceOf = (name: string): string => name.split(/[ _-]/).map(escapeRegExp).join("[_-]?");

/** A path is told by the stem of its last part. */
const clueOf = (name: string): string => keyOf(posix.basename(name).replace(/(?<=.)\..*/, ""));

export class NameFinder {
  private readonly byClue: Map<string, string[]>;
  private readonly sought: Set<string>;
  private anySought: RegExp | undefined;

  constructor(names: readonly string[]) {
    this.sought = new Set(names);
    this.byClue = groupBy(this.sought, clueOf);
  }

  get isDone(): boolean {
    return this.sought.size === 0;
  }

  stopSeeking(name: string): void {
    this.sought.delete(name);
    this.anySought = undefined;
  }

  /** The names that an identifier may hold: `TravisJob` holds "travis". Most identifiers come again and again. */
  private readonly suggestedBy = memoize((identifier: string): string[] => {
    const pieces = (identifier.match(PIECE) ?? []).map((piece) => piece.toLowerCase());
    const runs = pieces.flatMap((_, start) =>
      pieces.slice(start, start + MOST_PIECES).map((_, more) => pieces.slice(start, start + more + 1).join("")),
    );
    return runs.flatMap((run) => this.byClue.get(run) ?? []);
  });

  private readonly patternOf = memoize((name: string) => new RegExp(sourceOf(name), "gi"));

  private mayHoldOne(text: string): boolean {
    if (this.sought.size > FEW_NAMES) return true;
    this.anySought ??= new RegExp([...this.sought].map(sourceOf).join("|"), "i");
    return this.anySought.test(text);
  }

  /** With a `file`, those in its comments do not count. */
  namesIn(text: string, file?: string): Set<string> {
    if ((file !== undefined && text.length > LONGEST_CODE) || !this.mayHoldOne(text)) return new Set();
    const suggested = new Set([...new Set(text.match(IDENTIFIER))].flatMap(this.suggestedBy));
    const isInComment = once(() => commentFinder(file ?? "", text));
    const isUsed = (name: string): boolean =>
      matchesOf(this.patternOf(name), text).some(({ index }) => file === undefined || !isInComment()(index));
    return new Set([...suggested].filter((name) => this.sought.has(name) && isUsed(name)));
  }
}
