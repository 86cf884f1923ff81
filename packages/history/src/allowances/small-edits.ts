// The edits to an ADR that a reviewer should see, and that leave its decision as it was.

import type { Span, Word } from "@decisions/markdown";
import * as markdown from "@decisions/markdown";
import { blocksIn, lineBefore, spanOfLines } from "@decisions/markdown";
import type { Decision, Zone } from "@decisions/parser";
import { layoutOf, phrases } from "@decisions/parser";
import { difference } from "es-toolkit/array";
import type { WordCase } from "../cases.ts";
import { decisionOf, isInBackticks, kindAt, shownWords } from "../cases.ts";
import { isAppended } from "./additions.ts";

/** A small edit removes fewer content words than this, and adds fewer. */
const CONTENT_WORDS_OF_REWRITE = 12;

const SENTENCE_PUNCTUATION = /^[.,;:!?()"'“”‘’–—…。，、；：！？]$/;
const NEGATING_PREFIX = /^(?:un|non-?|in|im|dis)(?=\p{L}{4})/u;

/** An update that has a heading runs to the end of its section. */
function spanOfUpdate({ document }: Decision, zones: readonly Zone[], line: number): Span[] {
  const { from } = spanOfLines(document, line, line);
  return [
    zones.find((zone) => zone.from === from && document.text[from] === "#") ??
      blocksIn(document, { from, to: from + 9 })[0] ??
      [],
  ].flat();
}

/** What of the text under its title is an ADR's core: its status, date, decider, Decision and updates. */
function coreOf(record: Decision, zones: readonly Zone[]): Span[] {
  return [
    ...decisionOf(record, zones),
    ...zones.filter(({ kind }) => kind === "status"),
    ...record.statements.flatMap(({ isPast, whole }) => (isPast ? [] : whole)),
    ...layoutOf(record).slots.flatMap(({ name, from, value }) => (name === "decidedBy" ? { from, to: value.to } : [])),
    ...record.updates.flatMap(({ line }) => spanOfUpdate(record, zones, line)),
  ];
}

/** A record may have hundreds of changes, and one core. */
const cores = new WeakMap<readonly Zone[], Span[]>();

function touchesCore(record: Decision, zones: readonly Zone[], words: readonly Word[]): boolean {
  const core = cores.get(zones) ?? coreOf(record, zones);
  cores.set(zones, core);
  return words.some(({ from }) => core.some((span) => span.from <= from && from < span.to));
}

const contentWordsIn = (words: readonly Word[]): string[] =>
  words
    .flatMap(({ kind, text }) => (kind === "text" || kind === "code" ? markdown.fold(text).split(" ") : []))
    .filter((word) => word !== "" && !phrases.isGlue(word));

/** A strike negates too, and so does the "un" of "unsafe". */
function changesNegation({ removed, added }: WordCase): boolean {
  const count = (words: Word[], others: Word[]): number =>
    phrases.negationsIn(markdown.wordsAsText(words)) +
    words.filter(
      ({ text }) =>
        text === "~~" ||
        (NEGATING_PREFIX.test(text) && others.some((other) => other.text === text.replace(NEGATING_PREFIX, ""))),
    ).length;
  return count(removed, added) !== count(added, removed);
}

/** All the changes to one paragraph count together, since a new sentence shares small words with the old. */
export function isSmallEdit(each: WordCase): boolean {
  const { before, after, zone, zones, removed, added, inParagraph } = each;
  if (before.kind !== "adr" || zone.kind !== "section" || changesNegation(each)) return false;
  if (touchesCore(before, zones.before, removed) || touchesCore(after, zones.after, added)) return false;
  // Bare text at the end reads as the record's last word on the matter.
  if (isAppended(each) && added.some((word) => kindAt(zones.after, word) !== "links")) return false;
  const [old = [], now = []] = (["before", "after"] as const).map((side) =>
    contentWordsIn(inParagraph.flatMap((changed) => shownWords(changed[side]))),
  );
  return Math.max(difference(old, now).length, difference(now, old).length) < CONTENT_WORDS_OF_REWRITE;
}

/** The changed words of a side without articles, sentence punctuation, links' targets and first capitals. */
function substanceOf({ document }: Decision, words: readonly Word[]): string {
  const kept = words.flatMap((word) => {
    const { kind, text, key, from, to } = word;
    if (kind === "link") return [];
    if (kind === "code" || isInBackticks(document, word)) return key;
    const isInNumber = /\d.\d|\s\.\d/.test(document.text.slice(from - 1, to + 1));
    // "Option A" has a name, and no article.
    const isArticle =
      phrases.isArticle(text) && (text !== "A" || /(?:^|[.!?:])[\s>*_#-]*$/.test(lineBefore(document, from)));
    if (isArticle || (SENTENCE_PUNCTUATION.test(text) && !isInNumber)) return [];
    return key
      .replace(/(?<!\p{L})\p{Lu}{1,2}(?=\p{Ll})/gu, (letters) => letters.toLowerCase())
      .replace(/'(?=s$)/, "")
      .replace(/(?<=\p{Ll}{3})-(?=\p{Ll}{3})/gu, " ");
  });
  return kept.join(" ");
}

export const isLightEdit = ({ before, after, zone, removed, added }: WordCase): boolean =>
  before.kind === "adr" && zone.kind !== "forbids" && substanceOf(before, removed) === substanceOf(after, added);
