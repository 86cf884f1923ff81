// Finds many names in code at once, however each is cased or joined.

import { groupBy } from "@decisions/schema/internal";
import { commentFinder } from "@decisions/workspace/internal";
import { uniq } from "es-toolkit/array";
import { once } from "es-toolkit/function";
import { escapeRegExp } from "es-toolkit/string";
import { keyOf } from "./names.ts";

/** A name that another opens with comes later, so that the longer one matches. */
const patternOf = (names: readonly string[]): RegExp =>
  new RegExp(
    names
      .toSorted((a, b) => b.length - a.length)
      .map((name) => name.split(/[ _-]/).map(escapeRegExp).join("[ _-]?"))
      .join("|") || "$^",
    "gi",
  );

export class NameFinder {
  private readonly byKey: Map<string, string[]>;
  private pattern: RegExp;

  constructor(names: readonly string[]) {
    this.byKey = groupBy(uniq(names), keyOf);
    this.pattern = patternOf(names);
  }

  get isDone(): boolean {
    return this.byKey.size === 0;
  }

  stopSeeking(name: string): void {
    if (this.byKey.delete(keyOf(name))) this.pattern = patternOf([...this.byKey.values()].flat());
  }

  /** Those that start a word or a hump of one. With a `file`, those in its comments do not count. */
  namesIn(text: string, file?: string): Set<string> {
    const found = new Set<string>();
    const isInComment = once(() => commentFinder(file ?? "", text));
    for (const { 0: match, index } of text.matchAll(this.pattern)) {
      const names = this.byKey.get(keyOf(match)) ?? [];
      const startsWord =
        !/[A-Za-z]/.test(text[index - 1] ?? "") ||
        (/[a-z]/.test(text[index - 1] ?? "") && /[A-Z]/.test(match[0] ?? ""));
      const endsWord = !/^(?:[a-rt-z]|s[a-z])/.test(text.slice(index + match.length, index + match.length + 2));
      if (
        names.every((name) => found.has(name)) ||
        !startsWord ||
        !endsWord ||
        (file !== undefined && isInComment()(index))
      )
        continue;
      for (const name of names) found.add(name);
    }
    return found;
  }
}
