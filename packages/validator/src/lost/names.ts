// The things that a record is about: what it puts in code spans, and the words of its title.

import { decisionOf } from "@decisions/history/internal";
import type { Span } from "@decisions/markdown";
import { blocksIn, oneLine, textOf } from "@decisions/markdown";
import type { Decision } from "@decisions/parser";
import { phrases, titleMarks, zonesOf } from "@decisions/parser";
import { uniqBy } from "es-toolkit/array";
import { escapeRegExp } from "es-toolkit/string";

export interface Name {
  /** As the record writes it. */
  text: string;
  /** A `path` has a folder or an extension. A `proper` word is one that the prose capitalises, or puts in a code span. */
  kind: "path" | "span" | "proper" | "word";
  /** It stands in the title, the rule or the Decision. */
  isCentral: boolean;
}

const SHORTEST = 3;
const CODE_SPAN = /`([^`\n]{3,200})`/g;
const TITLE_WORD = /\p{L}[\p{L}\d]*(?:[._-][\p{L}\d]+)*/gu;

/** Equal however a name is cased or joined: `public_activity`, `PublicActivity`, "public activity". */
export const keyOf = (name: string): string => name.toLowerCase().replace(/[^\p{L}\d]/gu, "");

/** A command is named by its first word, and a glob by its folder. */
function spansIn(text: string, isCentral: boolean): Name[] {
  return [...text.matchAll(CODE_SPAN)].flatMap(([, span = ""]): Name | [] => {
    const name = (span.split(" ", 1)[0] ?? "").replace(/^\.?\/|\/?[^/]*[*<{].*|\/$|:\d.*|\(\)$/g, "");
    if (keyOf(name).length < SHORTEST || !/^[\w@.][\w@./-]*$/.test(name)) return [];
    return { text: name, kind: /^[^@].*\/|\.[a-z]{1,5}$/.test(name) ? "path" : "span", isCentral };
  });
}

function wordsOfTitle(title: string, prose: string): Name[] {
  const words = title.replace(CODE_SPAN, " ").match(TITLE_WORD) ?? [];
  const phrasesOfTwo = words.slice(1).map((word, at) => `${words[at]} ${word}`);
  return [...phrasesOfTwo, ...words].flatMap((text): Name | [] => {
    if (keyOf(text).length < SHORTEST || text.split(" ").some(phrases.isGlue)) return [];
    const inSentences = [...prose.matchAll(new RegExp(`(?<=[\\p{L},] [[(\`]?)${escapeRegExp(text)}\\b`, "giu"))].map(
      ([found]) => found,
    );
    const capitalised = inSentences.filter((found) => found.split(" ").every((word) => /\p{Lu}/u.test(word)));
    return {
      text: capitalised[0] ?? text,
      kind: capitalised.length * 2 > inSentences.length ? "proper" : "word",
      isCentral: true,
    };
  });
}

export interface Subjects {
  names: Name[];
  /** Whether the record itself removes or replaces something. */
  removes(name: string): boolean;
}

export function subjectsOf(record: Decision): Subjects {
  const { document, span, rule, updates } = record;
  const title = titleMarks(record.title).words;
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
  const names = [
    ...spansIn(decided.join("\n"), true),
    ...wordsOfTitle(title, all.join("\n")),
    ...spansIn(all.join("\n"), false),
  ];
  const passages = [title, ...all, ...updates.map(({ text }) => text)];
  const removes = (name: string): boolean => {
    const named = new RegExp(`(?<![\\w-])${escapeRegExp(name)}(?![\\w-])`, "i");
    return passages
      .filter((passage) => named.test(passage))
      .some((passage) => phrases.removedIn(passage).some((part) => named.test(part)));
  };
  return { names: uniqBy(names, ({ text }) => keyOf(text)), removes };
}
