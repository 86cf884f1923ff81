import { parseYaml } from "./yaml.lazy.ts";

export interface FrontMatterField {
  name: string;
  line: number;
  /** The text after the colon, nested lines included. */
  raw: string;
}

export interface FrontMatter {
  /** The line of the closing `---`. */
  endLine: number;
  fields: FrontMatterField[];
}

const LONGEST_VALUE = 20_000;

/** Splits front matter into its top-level fields, so that one loosely typed value hides no other. */
export function frontMatter(text: string): FrontMatter | undefined {
  const opening = /^---[ \t]*\n/.exec(text);
  const closing = opening && /\n---[ \t]*(?:\n|$)/.exec(text);
  if (!closing) return undefined;
  const lines = text.slice(0, closing.index).split("\n");
  // A log may open with a thematic break, and then its first entries only look like front matter.
  if (lines.some((line) => line.startsWith("## "))) return undefined;
  const fields: FrontMatterField[] = [];
  for (const [index, line] of lines.entries()) {
    const name = /^([\p{L}_][\p{L}\p{N}_. -]{0,60}):/u.exec(line)?.[1];
    const last = fields.at(-1);
    if (name) fields.push({ name: name.trim(), line: index + 1, raw: line.slice(name.length + 1) });
    else if (last) last.raw += `\n${line}`;
    else if (index > 0 && !/^\s*(?:#|$)/.test(line)) return undefined;
  }
  return fields.length > 0 || lines.length === 1 ? { endLine: lines.length + 1, fields } : undefined;
}

/** A field as YAML reads it, or its bare text where it is not YAML. */
export function fieldValue({ raw }: FrontMatterField): unknown {
  const text = raw.trim();
  if (/^(?:[\p{L}\p{N}][^\n#:]*)?$/u.test(text) || text.length > LONGEST_VALUE) return text;
  const parsed = parseYaml(`value: ${raw}`) as { value: unknown } | undefined;
  return parsed ? parsed.value : text;
}

/** A field's one value, or each of its list. */
export const fieldTexts = (field: FrontMatterField): string[] =>
  [fieldValue(field)].flat().filter((value): value is string => typeof value === "string" && value !== "");
