// What every text reporter needs of a terminal.

export type Ink = "bold" | "dim" | "red" | "yellow" | "green" | "cyan";

export interface Style {
  paint(ink: Ink, text: string): string;
  /** A root-relative path as the reader can open it. */
  path(file: string): string;
}

export const PLAIN: Style = { paint: (_, text) => text, path: (file) => file };

/** Control characters, and the marks that reorder or break a line. */
const UNSAFE = /[^ -~\u00a0-\u2027\u202f-\u2065\u206a-\uffff]/g;

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Text that can only be shown, and stays on its line. */
export const safeLine = (text: string): string =>
  text.replace(UNSAFE, (found) => (found === "\t" ? " " : escaped(found)));

/** The same, keeping line ends and tabs. */
export const safeText = (text: string): string =>
  text.replaceAll("\r\n", "\n").replace(UNSAFE, (found) => (found === "\n" || found === "\t" ? found : escaped(found)));

/** JSON leaves some control characters bare, and a CI runner's `##[`. As escapes they read the same, and cannot act. */
export const safeJson = (value: unknown): string =>
  `${safeText(JSON.stringify(value, null, 2)).replace(/#(?=#(?:vso)?\[)/g, escaped)}\n`;

export const lines = (...parts: (string | false | null | undefined)[]): string =>
  parts.flatMap((part) => (typeof part === "string" ? `${part}\n` : [])).join("");
