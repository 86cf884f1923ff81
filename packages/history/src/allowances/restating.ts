// Changes that leave a record saying the same, in another form or place.

import * as markdown from "@decisions/markdown";
import { blocksIn, type Word } from "@decisions/markdown";
import type { Decision } from "@decisions/parser";
import { constraintsOf, layoutOf, titleMarks, type Zone } from "@decisions/parser";
import { constraintInWords, isKey } from "@decisions/schema/internal";
import { difference } from "es-toolkit/array";
import type { FactCase, WordCase } from "../cases.ts";
import { hasLetters } from "../cases.ts";
import { statementAround, statesOwnDate } from "../statements.ts";

const NUMBER_TO_COME = /X{2,}|N{2,}|\bx{3,}\b|\bTBD\b/;

/** A whole paragraph of the old entry has become a label of its new block. */
export function movedIntoBlock({ before, after, removed, added, difference }: WordCase): boolean {
  if (before.block || !after.block || added.length > 0) return false;
  const { words, start, end } = difference.before;
  const text = markdown.fold(markdown.wordsAsText(removed).replace(/^[^:]{1,30}:/, ""));
  const isWhole = words[start]?.opensBlock === true && words[end]?.opensBlock !== false;
  return isWhole && (text === markdown.fold(after.rule ?? "") || markdown.fold(after.block.labels).endsWith(text));
}

/** A row or an item has become a section: its cells are under their columns' names, or its lead is the title. */
export function becameSection({ before, after, removed, added, difference }: WordCase): boolean {
  if (!before.format.traits.inline || after.format.traits.inline) return false;
  if (before.kind === "row" && !removed.some(hasLetters))
    return before.body.includes(`**${markdown.wordsAsText(added)}**`);
  const isLead = difference.before.words.slice(0, difference.before.start).every((word) => !hasLetters(word));
  const heads = [after.title, `${after.title} ${after.rule}`].map(markdown.fold);
  return added.length === 0 && isLead && heads.includes(markdown.fold(markdown.wordsAsText(removed)));
}

/** The record's date is written in another way, or in another place. */
export function restatesDate({ before, after, removed, added }: WordCase): boolean {
  const restates = (record: Decision, words: readonly Word[]): boolean =>
    words.every((word) => statesOwnDate(record, word) || !hasLetters(word));
  const touchesDate =
    removed.some((word) => statementAround(before, word, "date")) ||
    added.some((word) => statementAround(after, word, "date"));
  return touchesDate && before.since === after.since && restates(before, removed) && restates(after, added);
}

/** `ADR-XXX: Use gas` was a draft's title, and the letters give way to its number. */
export function fillsInNumber({ before, after, zone, removed }: WordCase): boolean {
  if (zone.kind !== "title" || removed.length !== 1 || !NUMBER_TO_COME.test(removed[0]?.text ?? "")) return false;
  const digits = /\d+$/.exec(titleMarks(after.title).id ?? "")?.[0];
  return digits !== undefined && before.title.replace(NUMBER_TO_COME, digits) === after.title;
}

/** Only the number in its title changed. */
export function changesOnlyNumber({ before, after, removed, added }: Omit<WordCase, "subject">): boolean {
  const [old, now] = [titleMarks(before.title), titleMarks(after.title)];
  const inId = (record: Decision, id: string | null) => (word: Word) =>
    markdown.lineAt(record.document, word.from) === record.line &&
    (!hasLetters(word) || (id ?? record.ownId)?.includes(word.text));
  const hasSameWords = after.ownId !== null && markdown.fold(old.words) === markdown.fold(now.words);
  return hasSameWords && removed.every(inId(before, old.id)) && added.every(inId(after, now.id));
}

/** The number in its title is added, padded or corrected, and is now that of its file. */
export function restatesNumber(each: WordCase): boolean {
  const { before, after } = each;
  const [old, now] = [titleMarks(before.title).id, titleMarks(after.title).id];
  const numberIn = (id: string | null): number => Number(/\d+$/.exec(id ?? before.ownId ?? "")?.[0]);
  return (
    before.ownId === after.ownId && old !== now && numberIn(now) === numberIn(after.ownId) && changesOnlyNumber(each)
  );
}

/** That of its heading, and that of its front matter where it is another. */
function titlesOf(record: Decision): string {
  const slots = layoutOf(record).slots.filter(({ name }) => name === "title");
  const titles = [record.title, ...slots.flatMap(({ texts = [] }) => texts)];
  return [...new Set(titles.map((each) => markdown.fold(titleMarks(each).words)))].join("\n");
}

const MOVABLE_FACTS: Partial<Record<Zone["kind"], (record: Decision) => string | null>> = {
  title: titlesOf,
  id: ({ ownId }) => ownId,
  decider: ({ decidedBy }) => decidedBy && markdown.fold(decidedBy),
};

/** A fact has moved between the front matter and the text, or is now in both. */
export function movesFact({ zone, zoneIs, before, after }: WordCase): boolean {
  const factOf = zoneIs && zone.place !== "block" ? MOVABLE_FACTS[zone.kind] : undefined;
  return factOf !== undefined && factOf(before) === factOf(after);
}

/** A key, a date or a Rule of a keyed record that was missing or invalid. */
export function repairsBlock({ zone: { place, kind }, before: { key, since, rule, status } }: WordCase): boolean {
  const isFaulty = { key: !isKey(key ?? ""), date: since === null, rule: rule === null && status === "active" };
  if (place === "between-fields") return isFaulty.key || isFaulty.date || status === "invalid";
  return place === "block" && (kind === "key" || kind === "date" || kind === "rule") && isFaulty[kind];
}

/** One for each text and glob, so that it does not matter how they are grouped. */
export const bansOf = (record: Decision): string[] =>
  constraintsOf(record)
    .flatMap((ban) =>
      ban.globs.map((glob) => constraintInWords({ ...ban, globs: [glob], except: ban.except.toSorted() })),
    )
    .sort();

/** How many bans it gained. Undefined where it lost or changed one. */
export function bansGained({ before, after }: Pick<FactCase, "before" | "after">): number | undefined {
  const [old, now] = [bansOf(before), bansOf(after)];
  return now.length > 0 && old.every((ban) => now.includes(ban)) ? difference(now, old).length : undefined;
}

/** Each block's kind, level and words: all of a record that wrapping leaves alone. */
export const unwrapped = ({ document, span }: Decision): string =>
  blocksIn(document, span)
    .map((block) => [block.kind, block.depth, block.nesting, markdown.fold(markdown.textOf(document, block))].join())
    .join("\n");
