// The things that a record is about: what it puts in code spans, and the words of its title.

import { decisionOf } from "@decisions/history/internal";
import type { Span } from "@decisions/markdown";
import { blocksIn, fold, linkTexts, oneLine, textOf } from "@decisions/markdown";
import type { Decision } from "@decisions/parser";
import { phrases, titleMarks, zonesOf } from "@decisions/parser";
import { groupBy } from "@decisions/schema/internal";
import { uniqBy } from "es-toolkit/array";
import { escapeRegExp } from "es-toolkit/string";

export interface Name {
  /** As the record writes it. */
  text: string;
  /** A `path` has a folder or an extension. A `proper` word is one that the prose capitalises, or makes a link of. */
  kind: "path" | "span" | "proper" | "word";
  /** It stands in the title, the rule or the Decision. */
  isCentral: boolean;
}

const SHORTEST = 3;
const CODE_SPAN = /`([^`\n]{3,200})`/g;
const TITLE_WORD = /\p{L}[\p{L}\d]*(?:[._-][\p{L}\d]+)*/gu;

/** Equal however a name is cased or joined: `public_activity`, `PublicActivity`, "public activity". */
export const keyOf = (name: string): string => name.toLowerCase().replace(/[^\p{L}\d]/gu, "");

/** The package of "Vue.js" is `vue`. */
const withoutJs = (word: string): string => word.replace(/(?<=\w{3})\.?js$/i, "");

/** A command is named by its first word, and a glob by its folder. */
function spansIn(text: string, isCentral: boolean): Name[] {
  return [...text.matchAll(CODE_SPAN)].flatMap(([, span = ""]): Name | [] => {
    const name = (span.split(" ", 1)[0] ?? "").replace(/^\.?\/|\/?[^/]*[*<{].*|\/$|:\d.*|\(\)$/g, "");
    if (keyOf(name).length < SHORTEST || !/^[\w@.][\w@./-]*$/.test(name)) return [];
    return { text: name, kind: /^[^@].*\/|\.[a-z]{1,5}$/.test(name) ? "path" : "span", isCentral };
  });
}

/** The words that stand inside a sentence, by their keys. */
const IN_SENTENCE = /(?<=[\w,] [[(`]?)[A-Za-z][\w.-]*\w/g;

function wordsOfTitle(title: string, prose: string): Name[] {
  // adr-tools makes a title of a slug that it is given.
  const spaced = title.includes(" ") ? title : title.replaceAll("-", " ");
  const words = (spaced.replace(CODE_SPAN, " ").match(TITLE_WORD) ?? []).map((word) =>
    phrases.isGlue(word) ? "" : word,
  );
  const wanted = new Set(words.map((word) => word.toLowerCase()));
  const uses = groupBy(prose.match(IN_SENTENCE) ?? [], (word) =>
    wanted.has(word.toLowerCase()) ? word.toLowerCase() : null,
  );
  const isProper = (word: string): boolean => {
    const all = uses.get(word.toLowerCase()) ?? [];
    return /[a-z][A-Z]|^[A-Z]{3,5}$/.test(word) || all.filter((each) => /[A-Z]/.test(each)).length * 2 > all.length;
  };
  const pairs = words.slice(1).map((word, at) => [words[at] ?? "", word]);
  return [...pairs, ...words.map((word) => [word])].flatMap((parts): Name | [] => {
    const text = withoutJs(parts.join(" "));
    const isName = parts.every(isProper) || prose.toLowerCase().includes(`[${text.toLowerCase()}]`);
    return parts.includes("") || keyOf(text).length < SHORTEST
      ? []
      : { text, kind: isName ? "proper" : "word", isCentral: true };
  });
}

export interface Subjects {
  names: Name[];
  /** Whether the record itself removes or replaces something. */
  removes(name: Name): boolean;
}

export function subjectsOf(record: Decision): Subjects {
  const { document, span, rule, updates } = record;
  const title = linkTexts(titleMarks(record.title).words);
  const zones = zonesOf(record);
  const proseOf = (spans: readonly Span[]): string[] =>
    spans
      .flatMap((each) => blocksIn(document, each))
      .flatMap((block) =>
        block.kind === "paragraph" || block.kind === "table"
          ? textOf(document, block)
              .split(block.kind === "table" ? "\n" : /$^/)
              .map(oneLine)
          : [],
      );
  const decided = [title, rule ?? "", ...proseOf(decisionOf(record, zones))];
  const all = proseOf([span]);
  const wordsOfRule = (
    linkTexts(rule ?? "")
      .replace(CODE_SPAN, " ")
      .match(TITLE_WORD) ?? []
  ).map((word): Name => ({ text: withoutJs(word), kind: "word", isCentral: true }));
  const names = [
    ...spansIn(decided.join("\n"), true),
    ...wordsOfTitle(title, all.join("\n")),
    ...wordsOfRule,
    ...spansIn(all.join("\n"), false),
  ];
  const removes = ({ text: name, isCentral }: Name): boolean => {
    const passages = [...(isCentral ? decided : all), ...updates.map(({ text }) => text)];
    const named = new RegExp(`(?<![\\w-])${escapeRegExp(name)}(?![\\w-])`, "i");
    return passages
      .filter((passage) => named.test(passage))
      .some((passage) => phrases.removedIn(passage).some((part) => named.test(part)));
  };
  // A record that is all about taking something away names much that went with it.
  const ordersRemoval = phrases.removedIn(title).some((part) => fold(part) === fold(title));
  return { names: ordersRemoval ? [] : uniqBy(names, ({ text }) => keyOf(text)), removes };
}
