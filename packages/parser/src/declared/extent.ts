// How much of a record a statement closes. Only words that are known to be harmless leave it whole.
import { after, holds, isMark, skip, type Token, until } from "./tokens.ts";

/** `part` names a part of the record. `qualified` has words beside it that may. */
export type Extent = "whole" | "qualified" | "part";

/** Deep in a longer remark, a word such as "only" may be about anything. */
const SHORT_REMARK = 8;

const isSectionSign = ({ kind, text }: Token): boolean => kind !== "word" && text.startsWith("§");

export const namesPart = (tokens: readonly Token[]): boolean =>
  holds(tokens, "partly", "limit") || tokens.some(isSectionSign);

/** "For the mobile app" is a scope, and "for cost reasons" is not. */
function opensScope(words: readonly Token[]): boolean {
  return after(words, 0, "scope") !== undefined && !holds(words, "grounds");
}

const isReason = (words: readonly Token[]): boolean =>
  !opensScope(words) && (after(words, 0, "because") !== undefined || holds(words, "grounds"));

/** What is set apart by a bracket, a dash or a comma is mostly a title or a reason. */
export function extentOfRemark(remark: readonly Token[]): Extent {
  const words = remark.slice(skip(remark, 0, { words: ["and", "wholly"], marks: ",:-|→()", dates: true }));
  if (isReason(words)) return "whole";
  if (opensScope(words)) return "part";
  if (words.length <= SHORT_REMARK && namesPart(words)) return "part";
  const ends = [...words.slice(0, SHORT_REMARK), ...words.slice(-1)];
  if (namesPart(ends) || holds(words, "partly") || words.some(isSectionSign)) return "qualified";
  return after(words, 0, "condition") === undefined ? "whole" : "qualified";
}

export const narrower = (one: Extent, other: Extent): Extent => (one === "whole" || other === "part" ? other : one);

/** Judges the rest of a sentence, after a closing word or the records that it names. */
export function extentOf(rest: readonly Token[]): Extent {
  const afterHarmless = (from: number): number =>
    skip(rest, from, { words: ["wholly", "ending"], marks: ")", dates: true });
  let extent: Extent = "whole";
  let at = afterHarmless(0);
  for (; isMark(rest[at], "("); at = afterHarmless(until(rest, at, ")"))) {
    extent = narrower(extent, extentOfRemark(rest.slice(at, until(rest, at, ")"))));
  }
  const next = rest[at];
  if (!next || next.opensLine) return extent;
  if (isMark(next, ",:-|→") || after(rest, at, "and")) return narrower(extent, extentOfRemark(rest.slice(at)));
  const words = rest.slice(at, until(rest, at, ",:-("));
  if (isReason(words)) return extent;
  return narrower(extent, opensScope(words) || namesPart(words) ? "part" : "qualified");
}
