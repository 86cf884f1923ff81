import type { Status } from "@decisions/schema";
import { linkTexts } from "../markdown/text.ts";
import { findDate } from "./dates.ts";
import { leadingPhrase, PARTLY, STATUS_WORDS } from "./vocabulary.ts";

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

/** Reads the value of a status field. The word must come first or nearly so: prose around it changes nothing. */
export function readStatus(value: string): Status | null {
  const standing = linkTexts(value.slice(0, 300)).replace(/~~[^~]*~~/g, "");
  const steps = standing.split(/→|->|=>/);
  const text = steps.findLast((step) => leadingStatus(step)) ?? standing;
  const date = findDate(text);
  const words = (date && date.from < 3 ? text.slice(date.to) : text).replace(/^[^\p{L}\p{N}]+/u, "");
  const second = /^(?:not?|non|nicht|never)\b/i.test(words) ? "" : words.replace(/^\S+/, "");
  const found = leadingStatus(words) ?? leadingStatus(/^\s*\S+\W*$/.test(second) || PARTLY.test(words) ? second : "");
  if (!found) return PARTLY.test(words) && /取代|替代|置換/.test(words) ? "active" : null;
  const qualifiers = words.slice(0, words.length - found.rest.length + 14);
  return found.status !== "proposed" && PARTLY.test(qualifiers) ? "active" : found.status;
}
