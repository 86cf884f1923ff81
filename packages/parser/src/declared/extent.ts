// How much of a record a statement closes. Only words that are known to be harmless leave it whole.
import { afterWord, holdsWord, isMark, nextMark, skip } from "./token-steps.ts";
import type { Token } from "./tokens.ts";
import { STATUSES } from "./vocabulary.ts";

/** `part` names a part of the record. `qualified` has words beside it that may. */
export type Extent = "whole" | "qualified" | "part";

/** Deep in a longer remark, a word such as "only" may be about anything. */
const SHORT_REMARK = 8;
const MOST_WORDS_BEFORE_NAME = 2;

const isSectionSign = ({ kind, text }: Token): boolean => kind !== "word" && text.startsWith("§");

export const namesPart = (tokens: readonly Token[]): boolean =>
  holdsWord(tokens, "partly", "limit") || tokens.some(isSectionSign);

/** "For the mobile app" is a scope, and "for cost reasons" is not. */
function opensScope(words: readonly Token[]): boolean {
  return afterWord(words, 0, "scope") !== undefined && !holdsWord(words, "grounds");
}

const isReason = (words: readonly Token[]): boolean =>
  !opensScope(words) &&
  !afterWord(words, 0, "partly") &&
  (afterWord(words, 0, "because") !== undefined || holdsWord(words, "grounds"));

/** `ADR-3` or `#406`, and no product such as `S3`. */
const isReference = ({ kind, text }: Token): boolean => (kind === "id" && /[- ]/.test(text)) || text.startsWith("#");

/** "Extends ADR-3" speaks of another record, "#406" of an issue, and "accepted 2026-03-01" gives a date. */
function isBesideThePoint(words: readonly Token[]): boolean {
  if (words[STATUSES.at(words, 0)?.end ?? 0]?.kind === "date") return true;
  const opening = words.slice(0, Math.min(nextMark(words, 0, ",:-()"), MOST_WORDS_BEFORE_NAME + 1));
  return opening.some(isReference) || words.every(({ kind }) => kind !== "word" && kind !== "quoted" && kind !== "id");
}

/** "Gas got dear" is a reason. A second clause may say what still holds, and a last "too" means "also". */
function tellsWhatWentWrong(words: readonly Token[]): boolean {
  const isOneClause = !words.some((token) => isMark(token, ";"));
  return isOneClause && holdsWord(words.at(-1)?.word === "too" ? words.slice(0, -1) : words, "hindsight");
}

/** What is set apart by a bracket, a dash or a comma. Whether it is just the record's title is settled with the whole log. */
export function extentOfRemark(remark: readonly Token[]): Extent {
  const start = skip(remark, 0, { words: ["and", "wholly"], marks: ",:-|→()", dates: true });
  const words = remark.slice(start);
  if (isReason(words)) return "whole";
  if (opensScope(words)) return "part";
  if (words.length <= SHORT_REMARK && namesPart(words)) return "part";
  const ends = [...words.slice(0, SHORT_REMARK), ...words.slice(-1)];
  if (namesPart(ends) || holdsWord(words, "partly") || words.some(isSectionSign)) return "qualified";
  if (afterWord(words, 0, "condition") !== undefined) return "qualified";
  const opening = remark.slice(0, start);
  const isNextStatement = holdsWord(opening, "and") || opening.some((token) => isMark(token, "|"));
  return isNextStatement || isBesideThePoint(words) || tellsWhatWentWrong(words) ? "whole" : "qualified";
}

/** After "Superseded by D-5", a colon or a dash and then a whole sentence tell what D-5 does. */
export const isExplanation = (rest: readonly Token[]): boolean =>
  isMark(rest[0], ":-") && rest.length > SHORT_REMARK && !namesPart(rest) && !afterWord(rest, 1, "scope", "condition");

/** "Supersedes D-1. For the mobile app only." */
export function limitsSentenceBefore(sentence: readonly Token[]): boolean {
  const isOwnStatement = sentence.some((token) => isReference(token) || isMark(token, ":"));
  return sentence.length <= SHORT_REMARK && namesPart(sentence) && !isOwnStatement && !isReason(sentence);
}

export const narrower = (one: Extent, other: Extent): Extent => (one === "whole" || other === "part" ? other : one);

/** Judges the rest of a sentence, after a closing word or the records that it names. */
export function extentOf(rest: readonly Token[]): Extent {
  const afterHarmless = (from: number): number =>
    skip(rest, from, { words: ["wholly", "ending"], marks: ")", dates: true });
  let extent: Extent = "whole";
  let at = afterHarmless(0);
  for (; isMark(rest[at], "("); at = afterHarmless(nextMark(rest, at, ")"))) {
    extent = narrower(extent, extentOfRemark(rest.slice(at, nextMark(rest, at, ")"))));
  }
  const next = rest[at];
  if (!next || next.opensLine) return extent;
  if (isMark(next, ",:-|→") || afterWord(rest, at, "and")) return narrower(extent, extentOfRemark(rest.slice(at)));
  const words = rest.slice(at, nextMark(rest, at, ",:-("));
  if (isReason(words)) return extent;
  return narrower(extent, opensScope(words) || namesPart(words) ? "part" : "qualified");
}
