// What a label, a sub-heading or a table's column names.

import { fold } from "@decisions/markdown";
import { matchesOf } from "@decisions/schema/internal";
import { uniq } from "es-toolkit/array";
import { memoize } from "es-toolkit/function";
import type { Label } from "../languages/language.ts";
import { RELATIONS, type Relation } from "../relations.ts";
import { remembering } from "../remembering.ts";
import { extentOf } from "./extent.ts";
import { afterWord, skip } from "./token-steps.ts";
import { ID, type Token, tokenize } from "./tokens.ts";
import { verbAt } from "./verbs.ts";
import { LABELS, labelWords, opensWithUnknownWord, STATUSES } from "./vocabulary.ts";

export type FieldName = Label | Relation;

/** As in "Decision / Outcome". */
export const BETWEEN_NAMES = /\s?[/&]|\s(?:and|or)\s/;

const LONGEST_LABEL = 100;
const MOST_REMEMBERED = 5_000;
const OPENS_WITH_ID = new RegExp(`^${ID}`);
const NUMBER_BEFORE = /^\d+(?:\.\d+)*[.)]?\s/;
/** A heading's id, as in `{#status}`, and an emoji's shortcode. */
const SITE_MARKS = /\s*\{:? ?[#.][^{}]*\}|(?<!\S):[a-z][\w+-]*:\s*/g;

/** A quick test for a label of some kind, by the first word of each. */
const anyWordOf = memoize(
  (label: Label) => new RegExp(uniq(labelWords(label).map((phrase) => phrase.split(" ", 1)[0])).join("|"), "i"),
);

/** "Supersedes", "Partly replaced by", "Supersedes (in part)". */
function relationIn(tokens: readonly Token[]): Relation | undefined {
  const start = afterWord(tokens, 0, "partly") ?? 0;
  const verb = verbAt(tokens, start);
  if (!verb || verb.end !== undefined) return undefined;
  const remarkAt = tokens.findIndex(({ word }) => word === "(");
  if (verb.namesFrom < (remarkAt < 0 ? tokens.length : remarkAt)) return undefined;
  const isWhole = start === 0 && (remarkAt < 0 || extentOf(tokens.slice(remarkAt)) === "whole");
  return isWhole ? verb.relation : RELATIONS[verb.relation].inPart;
}

/** "Date of decision", "Current status": a date or a status, among words that say only whose it is. */
function longerLabel(tokens: readonly Token[]): Label | undefined {
  let name: Label | undefined;
  for (let at = 0; at < tokens.length; ) {
    const label = LABELS.at(tokens, at);
    const status = STATUSES.at(tokens, at);
    if (!name && (label?.name === "date" || label?.name === "status")) ({ name, end: at } = label);
    else if (label?.name === "decision") at = label.end;
    else if (status?.name === "active") at = status.end;
    else {
      const isParticle = at > 0 && tokens[at]?.kind === "word" && (tokens[at]?.word.length ?? 0) === 2;
      const next = isParticle ? at + 1 : skip(tokens, at, { words: ["self", "article"] });
      if (next === at) return undefined;
      at = next;
    }
  }
  return name;
}

/** The same as one word: "Entscheidungsdatum". */
function compoundLabel(word: string): Label | undefined {
  const opening = labelWords("decision").find((decision) => word.startsWith(decision));
  if (opening === undefined) return undefined;
  const rest = word.slice(opening.length);
  const name = LABELS.get(rest) ?? LABELS.get(rest.slice(1));
  return name === "date" || name === "status" ? name : undefined;
}

/** "Option B", "Update 2026-03-01", "Amendment — caching". "Update the docs weekly" is none. */
function numberedLabel(tokens: readonly Token[]): Label | undefined {
  const label = LABELS.at(tokens, 0);
  if (label?.name !== "option" && label?.name !== "update") return undefined;
  const next = tokens[label.end];
  return next?.kind !== "word" || (next.text.length === 1 && next.text !== next.word) ? label.name : undefined;
}

/** A number before a label and a remark in brackets after it do not matter. */
export const fieldName = remembering((label: string): FieldName | undefined => {
  const text = label.slice(0, LONGEST_LABEL).replace(SITE_MARKS, "").replace(NUMBER_BEFORE, "");
  if (opensWithUnknownWord(text) || OPENS_WITH_ID.test(text)) return compoundLabel(text.toLowerCase());
  const [main = ""] = text.split(/[(（<]/, 1);
  const words = fold(main);
  const known = LABELS.get(words);
  if (known || words === "") return known;
  const tokens = tokenize(text);
  return relationIn(tokens) ?? numberedLabel(tokens) ?? longerLabel(tokenize(words)) ?? compoundLabel(words);
}, MOST_REMEMBERED);

/** Inside a record, a heading may go on after its name: "Context — the two queues". */
export const openingName = (title: string): FieldName | undefined =>
  fieldName(title) ?? fieldName(title.split(/[:：/]|\s[-–—]\s/, 1)[0] ?? "");

/** A heading that speaks of alternatives anywhere in it names them too. */
export const sectionName = remembering((title: string): FieldName | undefined => {
  const name = openingName(title);
  if (name || !anyWordOf("alternatives").test(title)) return name;
  const tokens = tokenize(title.slice(0, LONGEST_LABEL));
  return tokens.some((_, at) => LABELS.at(tokens, at)?.name === "alternatives") ? "alternatives" : undefined;
}, MOST_REMEMBERED);

/** "Decision 2: raise the version". Inside a record it is a part of the Decision, and in a log a record. */
export const isNumberedDecision = (title: string): boolean =>
  LABELS.get(/^(\S+) (?:\d{1,3}|[A-Z])\b/.exec(title)?.[1]?.toLowerCase() ?? "") === "decision";

/** The first words of a line, up to where a heading's or a label's would end, if they may hold a label of some kind. */
const lineOpenings = memoize((label: Label) => {
  const words = String.raw`[^\n:：*_|]`;
  const holdsOne = `(?=${words}{0,30}?(?:${anyWordOf(label).source}))`;
  return new RegExp(String.raw`^[-#=*_>| \t]{0,12}(?! )${holdsOne}(${words}{2,40})(?:[:：*_|]|$)`, "gim");
});

/** Whether a line opens with one of these labels, in any language. Far quicker than parsing. */
export const hasLabel = (text: string, labels: readonly Label[]): boolean =>
  labels.some((label) =>
    matchesOf(lineOpenings(label), text).some(([, opening = ""]) => fieldName(opening.trim()) === label),
  );
