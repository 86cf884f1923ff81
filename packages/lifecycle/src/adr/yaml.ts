// Values for front matter, quoted and listed as the value that they take the place of.

/** Text that YAML reads as that same text. */
const NEEDS_NO_QUOTES = /^(?!(?:true|false|null|yes|no|on|off)$)[\p{L}\p{N}](?!.*(?::\s|\s#|[:\s]$))[^\n]*$/iu;

export function yamlText(text: string, like = ""): string {
  if (like.startsWith("'")) return `'${text.replaceAll("'", "''")}'`;
  return like.startsWith('"') || !NEEDS_NO_QUOTES.test(text) ? JSON.stringify(text) : text;
}

export const isYamlList = (value: string): boolean => /^(?:\[(?!\[)|\s*\n\s*- )/.test(value);

export function yamlList(items: readonly string[], like = ""): string {
  const marker = /^\s*(\n *- )/.exec(like)?.[1];
  if (marker && items.length > 0) return items.map((item) => marker + yamlText(item)).join("");
  return `[${items.map((item) => JSON.stringify(item)).join(", ")}]`;
}

/** A value that starts on its own line follows the colon at once. */
export const yamlField = (name: string, value: string): string =>
  `${name}:${value.startsWith("\n") ? "" : " "}${value}`;
