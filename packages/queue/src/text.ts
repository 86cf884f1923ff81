import type { Forge } from "./forge.ts";

const LINE_BREAK = /\r\n?|[\u0085\u2028\u2029]/g;
// Tag characters too: a person sees nothing of them, but an agent reads them as words.
const UNPRINTABLE = /(?!\n)[\p{Cc}\p{Bidi_Control}\u{E0000}-\u{E007F}]/gu;

/** Text that cannot steer a terminal. Line breaks stay, as `\n`. */
function plainText(text: string): string {
  return text.replace(LINE_BREAK, "\n").replaceAll("\t", "    ").replace(UNPRINTABLE, "");
}

export function plainLine(text: string): string {
  return plainText(text).replace(/\s+/g, " ").trim();
}

/** A server's text, fit to show. The token is hidden last, since dropping a character can join its halves. */
export function serverText(forge: Forge, value: unknown): string {
  return typeof value === "string" ? hideToken(forge, plainText(value)) : "";
}

export function serverLine(forge: Forge, value: unknown): string {
  return plainLine(serverText(forge, value));
}

export function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Surrogate}$/u, "")}…`;
}

/** In any letter case, because a URL's host comes back lowered. */
function hideToken({ token }: Forge, text: string): string {
  if (!token) return text;
  const spellings = [token.reveal(), encodeURIComponent(token.reveal())];
  const pattern = spellings.map((spelling) => spelling.replace(/\W/g, "\\$&")).join("|");
  return text.replace(new RegExp(pattern, "gi"), "[token]");
}
