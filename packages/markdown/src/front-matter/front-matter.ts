// Finds a file's front matter and its fields. What a value means is left to the YAML and TOML libraries.
import type { FrontMatterField, FrontMatterValue } from "./field.ts";
import { tomlFields } from "./toml.lazy.ts";
import { yamlFields } from "./yaml.lazy.ts";

export interface FrontMatter {
  syntax: "yaml" | "toml";
  /** The line of the closing `---` or `+++`. */
  endLine: number;
  fields: FrontMatterField[];
}

/** No library is given more than this. */
const LONGEST = 50_000;
const OPENING = /^(---|\+\+\+)[ \t]*\n/;
const CLOSING = { yaml: /\n(?:---|\.\.\.)[ \t]*(?:\n|$)/, toml: /\n\+\+\+[ \t]*(?:\n|$)/ };
/** A line that is not indented, and is no comment and no item of a list. */
const TOP_LINE = /^(?![\s#]|-(?:\s|$)).+/gm;
const NAME = /^(?:([\p{L}_$][\p{L}\p{N}_. -]{0,60})|"([^"\\]*)" *|'([^']*)' *):/u;
/** Most values are a few words, and need no library loaded. */
const PLAIN_VALUE = /^[ \t]*(?:[\p{L}\p{N}][^\n#:]*)?\n*$/u;

type Reader = (from: number, to: number) => FrontMatterField[] | undefined;

/** Where a field starts, where its value may start, and where the next field does. */
interface FieldSpan {
  from: number;
  afterColon: number;
  to: number;
}

function valueOfYaml(text: string, { from, afterColon, to }: FieldSpan, yaml: Reader): FrontMatterValue {
  const raw = text.slice(afterColon, to);
  const written = raw.trim();
  const at = afterColon + raw.indexOf(written);
  const asWritten = { from: at, to: at + written.length, text: written };
  if (PLAIN_VALUE.test(raw)) return asWritten;
  if (/^"[^"\\\n]*"$|^'[^'\n]*'$/.test(written)) return { ...asWritten, text: written.slice(1, -1) };
  if (written === "[]") return { from: at, to: asWritten.to, items: [] };
  // An alias needs the fields above it.
  const field = yaml(from, to)?.[0] ?? (written.includes("*") ? yaml(text.indexOf("\n") + 1, to)?.at(-1) : undefined);
  return field?.value ?? asWritten;
}

/** Each top-level field is read by itself when it is first asked for, so one loosely typed value hides no other. */
function fieldsOfYaml(text: string, start: number, end: number): FrontMatterField[] | undefined {
  const yaml: Reader = (from, to) => (to - from > LONGEST ? undefined : yamlFields(text.slice(from, to), from));
  const source = text.slice(start, end);
  const tops = [...source.matchAll(TOP_LINE)].map(({ 0: line, index }) => ({
    at: start + index,
    key: NAME.exec(line),
  }));
  const named = tops.flatMap(({ at, key }) => (key ? { at, key } : []));
  const opensWithName = !/^[ \t]*[^\s#]/m.test(text.slice(start, named[0]?.at ?? end));
  const whole = opensWithName && named.length === tops.length ? undefined : yaml(start, end);
  if (whole || !opensWithName) return whole;
  return named.map(({ at, key }, index) => {
    const name = (key[1]?.trim() ?? key[2] ?? key[3]) as string;
    const extent = { from: at, afterColon: at + key[0].length, to: named[index + 1]?.at ?? end };
    let known: FrontMatterValue | undefined;
    return {
      name,
      from: at,
      written: text.slice(extent.afterColon, extent.to),
      get value() {
        known ??= valueOfYaml(text, extent, yaml);
        return known;
      },
    };
  });
}

/** A log may open with a `---`, and then its first entry only looks like a comment and fields. Its labels have capitals. */
const isFirstEntry = (source: string, fields: readonly FrontMatterField[]): boolean =>
  /^## /m.test(source) &&
  (!yamlFields(source.slice(0, LONGEST), 0) || fields.some(({ name }) => /^\p{Lu}/u.test(name)));

/** `text` has LF line ends. */
export function frontMatter(text: string): FrontMatter | undefined {
  const opening = OPENING.exec(text);
  const syntax = opening?.[1] === "+++" ? "toml" : "yaml";
  const closing = opening && CLOSING[syntax].exec(text);
  if (!opening || !closing) return undefined;
  const [start, end] = [opening[0].length, closing.index + 1];
  const source = text.slice(start, end);
  const endLine = source.split("\n").length + 1;
  if (syntax === "toml")
    return { syntax, endLine, fields: (source.length <= LONGEST && tomlFields(source, start)) || [] };
  const fields = fieldsOfYaml(text, start, end);
  const isFrontMatter = fields && (fields.length > 0 || source === "") && !isFirstEntry(source, fields);
  return isFrontMatter ? { syntax, endLine, fields } : undefined;
}
