// The things that a record is about: what it puts in code spans, and the words of its title.

import { decisionOf, sourceOf } from "@decisions/history/internal";
import type { Span } from "@decisions/markdown";
import { blocksIn, fold, linkTexts, oneLine, textOf } from "@decisions/markdown";
import type { Decision } from "@decisions/parser";
import { phrases, titleMarks, zonesOf } from "@decisions/parser";
import { uniq, uniqBy } from "es-toolkit/array";
import { memoize, once } from "es-toolkit/function";
import { escapeRegExp } from "es-toolkit/string";

export interface Name {
  /** As the record writes it. */
  text: string;
  /** A `path` has a folder or an extension. A `proper` word is one that the prose capitalises, or makes a link of. */
  kind: "path" | "span" | "proper" | "word";
}

const SHORTEST = 3;
const CODE_SPAN = /`([^`\n]{3,200})`/g;
const TITLE_WORD = /\p{L}[\p{L}\d]*(?:[._-][\p{L}\d]+)*/gu;

/** Equal however a name is cased or joined: `public_activity`, `PublicActivity`, "public activity". */
export const keyOf = (name: string): string => name.toLowerCase().replace(/[^\p{L}\d]/gu, "");

/** Finds a name in prose, however it is cased or joined. */
export const patternOf = ({ text }: Name): RegExp =>
  new RegExp(`(?<![\\w-])${text.split(/[ _-]/).map(escapeRegExp).join("[ _-]?")}(?![\\w-])`, "i");

/** The package of "Vue.js" is `vue`. */
const withoutJs = (word: string): string => word.replace(/(?<=\w{3})\.?js$/i, "");

/** A command is named by its first word, and a glob by its folder. */
function spansIn(text: string): Name[] {
  return uniq(text.match(CODE_SPAN) ?? []).flatMap((written): Name | [] => {
    const span = written.slice(1, -1);
    const name = (span.split(" ", 1)[0] ?? "").replace(/^\.?\/|\/?[^/]*[*<{].*|\/$|:\d.*|\(\)$/g, "");
    if (keyOf(name).length < SHORTEST || !/^[\w@.][\w@./-]*$/.test(name)) return [];
    return { text: name, kind: /^[^@].*\/|\.[a-z]{1,5}$/.test(name) ? "path" : "span" };
  });
}

/** Only the uses inside a sentence tell. */
function isMostlyCapitalised(word: string, prose: string, lowered: string): boolean {
  let lead = 0;
  for (let at = lowered.indexOf(word); at >= 0; at = lowered.indexOf(word, at + word.length)) {
    const end = at + word.length;
    if (/[\w,] [[(`]?$/.test(prose.slice(Math.max(at - 3, 0), at)) && !/\w/.test(prose.charAt(end)))
      lead += prose.slice(at, end) === word ? -1 : 1;
  }
  return lead > 0;
}

function wordsOfTitle(title: string, prose: string): Name[] {
  // adr-tools makes a title of a slug that it is given.
  const spaced = title.includes(" ") ? title : title.replaceAll("-", " ");
  const words = (spaced.replace(CODE_SPAN, " ").match(TITLE_WORD) ?? []).map((word) =>
    phrases.isGlue(word) ? "" : word,
  );
  const lowered = prose.toLowerCase();
  const linked = new Set(prose.match(/(?<=\[)[\w .-]{3,40}(?=\]\()/g)?.map(keyOf));
  const isProper = memoize((word: string): boolean => {
    if (word === "") return false;
    return /[a-z][A-Z]|^[A-Z]{3,5}$/.test(word) || isMostlyCapitalised(word.toLowerCase(), prose, lowered);
  });
  const pairs = words.slice(1).map((word, at) => [words[at] ?? "", word]);
  return [...pairs, ...words.map((word) => [word])].flatMap((parts): Name | [] => {
    const text = withoutJs(parts.join(" "));
    const isName = parts.every(isProper) || linked.has(keyOf(parts.join()));
    return parts.includes("") || keyOf(text).length < SHORTEST ? [] : { text, kind: isName ? "proper" : "word" };
  });
}

/** What one record is about. Few of its names were ever lost, so how it speaks of one is worked out only when asked. */
export class Subjects {
  private readonly record: Decision;
  private readonly title: string;
  private readonly text: string;

  constructor(record: Decision) {
    this.record = record;
    this.title = linkTexts(titleMarks(record.title).words);
    this.text = sourceOf(record);
  }

  /** Any word of its rule may be that of a dependency. */
  names({ withRule }: { withRule: boolean }): Name[] {
    const { title, text, record } = this;
    // A record that is all about taking something away names much that went with it.
    if (phrases.removedIn(title).some((part) => fold(part) === fold(title))) return [];
    const ofRule = withRule
      ? (linkTexts(record.rule ?? "")
          .replace(CODE_SPAN, " ")
          .match(TITLE_WORD) ?? [])
      : [];
    const names = [
      ...spansIn(text),
      // A heading capitalises any word.
      ...wordsOfTitle(title, text.replace(/^#.*/gm, "")),
      ...ofRule.map((word): Name => ({ text: withoutJs(word), kind: "word" })),
    ];
    return uniqBy(names, (name) => keyOf(name.text));
  }

  /** The passages that name it: in the title, the rule and the Decision, or where none does, anywhere. */
  mentionsOf(name: Name): { isCentral: boolean; isRemoved: boolean } {
    const [named, { kind }] = [patternOf(name), name];
    const isCentral = kind === "proper" || kind === "word" || this.decided().some((passage) => named.test(passage));
    const passages = [
      ...(isCentral ? this.decided() : this.proseOf([this.record.span])),
      ...this.record.updates.map((update) => update.text),
    ];
    return {
      isCentral,
      isRemoved: passages.some(
        (passage) => named.test(passage) && phrases.removedIn(passage).some((part) => named.test(part)),
      ),
    };
  }

  private readonly decided = once(() => [
    this.title,
    this.record.rule ?? "",
    ...this.proseOf(decisionOf(this.record, zonesOf(this.record))),
  ]);

  /** Each paragraph, and each row of a table. */
  private proseOf(spans: readonly Span[]): string[] {
    const { document } = this.record;
    return spans
      .flatMap((span) => blocksIn(document, span))
      .flatMap((block) => {
        if (block.kind === "table") return textOf(document, block).split("\n");
        return block.kind === "paragraph" ? oneLine(textOf(document, block)) : [];
      });
  }
}
