// A status that is shown and not just written: on a badge, or as the ticked one of some boxes.
import { statusTokens, stepAt, type Taught } from "./status.ts";
import { type Token, tokenize } from "./tokens.ts";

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
  const start = tokens.findIndex((_, at) => stepAt(tokens, at, taught));
  if (start < 0) return undefined;
  const end = text.slice(badge.length).search(/\s|$/) + badge.length;
  const rest = tokenize(text.slice(end), offset + end);
  return [...tokens.slice(start, stepAt(tokens, start, taught)?.end), ...rest];
}

export const shownStatusTokens = (text: string, offset: number, taught: Taught): Token[] =>
  badgeTokens(text, offset, taught) ?? statusTokens(blanked(text, BOX), offset);
