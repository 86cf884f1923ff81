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

/** What opens a command anywhere in a job's log: `##[`, Azure's `##vso[`, `##teamcity[` and their kin. */
const LOG_COMMAND = /##(?=\w*\[)/g;

/** Text that commands no CI runner. On Actions, a line that starts with `::` would too. */
export const inert = (text: string): string =>
  text.replace(/^([^\S\r\n]*):(?=:)/gm, "$1: ").replace(LOG_COMMAND, "## ");

/** Azure Pipelines and TeamCity do not set `CI`. */
export const isCiJob = (env: Readonly<Record<string, string | undefined>>): boolean =>
  ["CI", "GITHUB_ACTIONS", "TF_BUILD", "TEAMCITY_VERSION"].some((name) => env[name]);

/** JSON leaves some control characters bare, and a log's commands. As escapes they read the same, and cannot act. */
export const safeJson = (value: unknown): string => `${safeJsonText(value)}\n`;

const safeJsonText = (value: unknown): string =>
  safeText(JSON.stringify(value, null, 2)).replace(LOG_COMMAND, `${escaped("#")}#`);

/** The same text, with each item of a top-level list as a piece, so that a large result is never one string. */
export function* safeJsonInPieces(result: object): Generator<string> {
  const indented = (value: unknown, indent: string): string => safeJsonText(value).replaceAll("\n", `\n${indent}`);
  const fields = Object.entries(result).filter(([, value]) => value !== undefined);
  for (const [at, [name, value]] of fields.entries()) {
    yield `${at === 0 ? "{" : ","}\n  ${JSON.stringify(name)}: `;
    if (Array.isArray(value) && value.length > 0) {
      for (const [index, item] of value.entries()) yield `${index === 0 ? "[" : ","}\n    ${indented(item, "    ")}`;
      yield "\n  ]";
    } else yield indented(value, "  ");
  }
  yield "\n}\n";
}

export const lines = (...parts: (string | false | null | undefined)[]): string =>
  parts.flatMap((part) => (typeof part === "string" ? `${part}\n` : [])).join("");
