// A status under the label or the heading "Status": which segments give one, and its words where it is only shown.
import { type Segment, speaksOfRecord } from "./segments.ts";
import { statusAt, statusTokens, type Taught, withoutTick } from "./status.ts";
import { afterWord } from "./token-steps.ts";
import { type Token, tokenize } from "./tokens.ts";
import { verbAt } from "./verbs.ts";

/** No status opens with more than this. */
export const LONGEST_OPENING = 80;

/** A Status field, or text under a Status heading. `isFirst` where the record has given none so far. */
export function givesStatus(segment: Segment, isFirst: boolean, taught: Taught): boolean {
  const { label, under, block, text } = segment;
  // In a checklist of statuses, only the ticked one holds.
  if (block?.kind === "code" || text.startsWith("[ ]")) return false;
  if (under === "status" && label !== "status") {
    if (label !== undefined && label !== "update" && label !== "unknown") return false;
    if (isFirst) return true;
    // Text further down that opens with no status and no link is an explanation.
    const opening = tokenize(withoutTick(text.slice(0, LONGEST_OPENING)));
    return (
      statusAt(opening, 0, taught) !== undefined || verbAt(opening, afterWord(opening, 0, "partly") ?? 0) !== undefined
    );
  }
  if (label !== "status" || !speaksOfRecord(segment)) return false;
  // In a Decision, "Status: 429" is a part of what was decided.
  if (under === "decision") return isFirst && statusAt(statusTokens(text), 0, taught) !== undefined;
  return isFirst || under === "status" || !segment.labelSpan;
}

/** A box, and with an empty one the choice that it offers. */
const BOX = /(?:\[ \]|☐)[^[☐☑☒\n]*|\[[xX]\](?!\()/g;
/** A picture whose address spells what it shows: `…/badge/status-accepted-green`. */
const BADGE = /^\[?!\[[^[\]]*\]\([^()\s]{0,100}\/badge\/([^()\s?]*)/;
const WORD_BREAK = /[-_/]|%20/g;

/** Keeps every other word in its place. */
const blanked = (text: string, pattern: RegExp): string => text.replace(pattern, (found) => " ".repeat(found.length));

/** The status on the badge that a text opens with, and what follows the badge. */
function badgeTokens(text: string, offset: number, taught: Taught): Token[] | undefined {
  const [badge, address] = BADGE.exec(text) ?? [];
  if (!badge || !address) return undefined;
  const words = blanked(address, WORD_BREAK);
  const tokens = tokenize(words, offset + badge.length - address.length);
  const start = tokens.findIndex((_, at) => statusAt(tokens, at, taught));
  if (start < 0) return undefined;
  const end = text.slice(badge.length).search(/\s|$/) + badge.length;
  const rest = tokenize(text.slice(end), offset + end);
  return [...tokens.slice(start, statusAt(tokens, start, taught)?.end), ...rest];
}

/** Of a badge, of the ticked one among some boxes, or else of the text as it is. */
export const shownStatusTokens = (text: string, offset: number, taught: Taught): Token[] =>
  badgeTokens(text, offset, taught) ?? statusTokens(blanked(text, BOX), offset);
