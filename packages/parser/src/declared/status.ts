import { linkTexts } from "@decisions/markdown";
import type { Status } from "@decisions/schema";
import { findDate } from "./dates.ts";
import { leadingPhrase, MAY_CLAIM, PARTLY, STATUS_WORDS } from "./vocabulary.ts";

/** Scripts without spaces attach endings to the word: 承認済み, 승인됨. */
function unspacedStatus(text: string): Status | undefined {
  const run = /^[^\p{L}]*([\u3040-\u9fff\uac00-\ud7af]+)/u.exec(text)?.[1] ?? "";
  for (let length = Math.min(run.length, 4); length > 1; length--) {
    const status = STATUS_WORDS.get(run.slice(0, length));
    if (status) return status;
  }
  return undefined;
}

/** The status that a text opens with, and the text after the word. */
export function leadingStatus(text: string): { status: Status; rest: string } | undefined {
  const found = leadingPhrase(text, STATUS_WORDS);
  if (found) return { status: found.name, rest: found.rest };
  const status = unspacedStatus(text);
  return status && { status, rest: "" };
}

/** Languages that name the successor before the verb. */
const REPLACED_LAST = /^已?[被由].{1,60}(?:取代|替代)|\d ?(?:により|に)(?:置換|置き換え)|\d ?으?로 대체/;

/** Reads the value of a status field. The word must come first or nearly so: prose around it changes nothing. */
export function readStatus(value: string): Status | null {
  const standing = linkTexts(value.slice(0, 300)).replace(/~~[^~]*~~/g, "");
  const steps = standing.split(/→|->|=>/);
  const text = steps.findLast((step) => leadingStatus(step)) ?? standing;
  const date = findDate(text);
  const words = (date && date.from < 3 ? text.slice(date.to) : text).replace(/^[^\p{L}\p{N}]+/u, "");
  const second = /^(?:not?|non|nicht|never)\b/i.test(words) ? "" : words.replace(/^\S+/, "");
  const found = leadingStatus(words) ?? leadingStatus(/^\s*\S+\W*$/.test(second) || PARTLY.test(words) ? second : "");
  if (!found && PARTLY.test(words)) return /取代|替代|置換/.test(words) ? "active" : null;
  if (!found) return REPLACED_LAST.test(words) ? "superseded" : null;
  const qualifiers = words.slice(0, words.length - found.rest.length + 14);
  return found.status !== "proposed" && PARTLY.test(qualifiers) ? "active" : found.status;
}

/** The date in "Accepted 2026-01-02". That of a later fate, such as a supersession, is not the decision's. */
export function decidedOn(value: string): string | null {
  const [own = ""] = value.slice(0, 300).split(MAY_CLAIM, 1);
  const status = readStatus(own);
  return status && status !== "superseded" && status !== "retired" ? (findDate(own)?.date ?? null) : null;
}

export interface Byline {
  status: Status | null;
  date: string | null;
}

/** Undefined where the text holds more than a status word and a date. */
function bareFacts(text: string): Byline | undefined {
  const found = findDate(text);
  const words = found ? text.slice(0, found.from) + text.slice(found.to) : text;
  if (!/[\p{L}\p{N}]/u.test(words)) return found && { status: null, date: found.date };
  // A noun is more likely the label of what follows.
  const word = /propos(?:al|ta)|propuesta|提案|rfc/i.test(words) ? undefined : leadingPhrase(words, STATUS_WORDS);
  return word && /^(?: on)?[\s*_.()]*$/.test(word.rest) ? { status: word.name, date: decidedOn(text) } : undefined;
}

/** A status or date with no label, as a record's short first line or in emphasis at its start. */
export function readByline(paragraph: string): Byline | undefined {
  const text = paragraph.replace(/^~~[^~]*~~\s*/, "");
  const emphasised = /^([*_]{1,2})([^*_]{3,80})\1(?:\s+[^\p{Ll}\s]|$)/u.exec(text)?.[2];
  for (const line of [text.length <= 80 ? text : "", emphasised ?? ""]) {
    const facts = line.split(/\s[-–—·|•]\s/).map(bareFacts);
    if (!facts[0]) continue;
    return {
      status: facts.find((fact) => fact?.status)?.status ?? null,
      date: facts.find((fact) => fact?.date)?.date ?? null,
    };
  }
  return undefined;
}
