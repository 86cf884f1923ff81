// Puts a record's words into Markdown that a forge will show, where they stay text and stay short.
import { literal } from "@decisions/markdown/internal";
import { lines, safeLine } from "./terminal.ts";

/** GitHub drops a summary over 1 MiB. These keep all its lists together under that. */
const MOST_ITEMS = 100;
const LONGEST_ITEM = 500;
export const LONGEST_LIST = 60_000;

export const asCodeSpan = (text: string): string => `\`${safeLine(text).replaceAll("`", "'")}\``;

/** A record's own words, with their code spans kept and all other markup shown as text. */
export function asInlineText(text: string): string {
  const shown = safeLine(text.length > LONGEST_ITEM ? `${text.slice(0, LONGEST_ITEM)}…` : text);
  return shown.replace(/((?<![`\\])`[^`]+`(?!`))|[^`]+|`/g, (part, span?: string) => span ?? literal(part));
}

export function bullets(items: readonly string[]): string {
  let length = 0;
  const shown = items.slice(0, MOST_ITEMS).filter((item) => {
    length += item.length;
    return length <= LONGEST_LIST;
  });
  const rest = items.length > shown.length ? [`and ${items.length - shown.length} more`] : [];
  return lines(...[...shown, ...rest].map((item) => `- ${item}`));
}

export const withSubItems = (item: string, subItems: readonly string[]): string => [item, ...subItems].join("\n  - ");
