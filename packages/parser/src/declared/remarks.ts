// A status or a link may change freely. What is said beside it is rationale, and may not.
import { linkTexts } from "@decisions/markdown";
import { leadingRelation } from "./references.ts";
import { leadingStatus } from "./status.ts";

/** More words than this, links aside, make a status line or a link line an explanation as a whole. */
const SHORT = 12;

export const isShort = (text: string): boolean =>
  text.replace(/\[[^[\]]*\]\([^()]*\)|`[^`]*`/g, "").split(/\s+/, 99).length <= SHORT;

const CLAUSE = /(?<=(?<!\b\d{1,4})[.!]|\b[A-Z]+-\d{1,6}\.)\s+(?=\p{Lu})|\s(?=because\s)/u;

/** The sentences after a declaration's first, and its reasons, that declare nothing themselves. */
export function remarksAfter(declaration: string): string[] {
  const [, ...clauses] = declaration
    .slice(0, 5_000)
    .replace(/\[[^[\]]*\]\([^()]*\)/g, (link) => link.replaceAll(". ", ".\0"))
    .split(CLAUSE);
  return clauses
    .map((clause) => clause.replaceAll("\0", " "))
    .filter((clause) => !leadingRelation(clause) && !(isShort(clause) && leadingStatus(linkTexts(clause))));
}

/** The same for a line that states a link, all of which counts where it is long. */
export const remarksIn = (line: string): string[] => (isShort(line) ? remarksAfter(line) : [line]);
