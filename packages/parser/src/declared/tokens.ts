// Cuts the short texts that state a status or a link into tokens, so that their grammar can be written in words.
import { DOCUMENT_EXTENSION, type Span } from "@decisions/markdown";
import { findDate } from "./dates.ts";
import { UNSPACED } from "./phrases.ts";
import { monthNumber } from "./vocabulary.ts";

export interface Token extends Span {
  /** `link`, `id` and `quoted` may name a record, and so may a `number` right after a link's words. */
  kind: "word" | "mark" | "date" | "number" | "id" | "link" | "quoted";
  /** A word in lower case, or a mark as `MARKS` has it. Empty for any other kind. */
  word: string;
  /** A link's or a quotation's text, a date as ISO (empty where it is ambiguous), or else the token as written. */
  text: string;
  url: string | null;
  /** It is first on a later line, and not in lower case: it may start a new statement. */
  opensLine: boolean;
}

/** `D-12`, `ADR-0007`, `D2-01`, `BAKE-ADR-OV-003`. */
const NUMBERED_ID = String.raw`[A-Z]{1,10}(?:[-_.][A-Z][A-Z0-9]{0,11}){0,3}[-_.‑]?\d{1,8}(?:[-.]\d{1,8}){0,4}(?:[a-z]|-[A-Z]{1,2}\d*(?![A-Za-z]))?`;
/** `ADR-7e55c9d0`. */
export const HASHED_ID = String.raw`[A-Z]{1,10}-(?=\d*[a-f])(?=[a-f]*\d)[a-f\d]{7,12}`;
/** `D-FUEL`, and not a template's `D-XXX` or `ADR-ID`. */
const NAMED_ID = String.raw`(?:ADR|DEC|DR|D)-(?!(?:X+|N+|ID|NUM|NUMBER|YYYY|TEMPLATE|INDEX)\b)[A-Z][A-Z\d]{1,19}(?:-[A-Z][A-Z\d]{0,19}){0,4}(?![-_.]?\d)`;
export const ID = `(?:${HASHED_ID}|${NUMBERED_ID}|${NAMED_ID})`;
const WORDED_ID = String.raw`(?:[Aa][Dd][Rr]|[Dd]ecision|DECISION|[Dd][Ee][Cc]|[Dd])(?:[-_]|\s?#?)\d{1,8}(?:[-.]\d{1,8}){0,4}[a-z]?`;
const KEYED_ID = String.raw`[a-z\d]+(?:\.[a-z\d-]+)+(?:@\w(?:[\w.-]*\w)?)?`;
/** `platform:ADR-0003`: a record of another log. */
const FOREIGN_ID = String.raw`[a-z\d.][\w./-]{0,200}:(?:${ID}|${KEYED_ID})`;
const FILE = String.raw`[\w./-]{1,300}${DOCUMENT_EXTENSION}`;
const FOREIGN = new RegExp(`^${FOREIGN_ID}$`);
export const isForeignName = (name: string): boolean => FOREIGN.test(name);

/** `shop-ADR-2` or `acme/shop#ADR-2`: a record of another project. */
const OTHERS_ID = String.raw`[a-z][a-z\d/-]{1,60}[-#]ADR-?\d{1,8}`;
const OTHERS = new RegExp(`^${OTHERS_ID}$`);
export const isOtherProjectsName = (name: string): boolean => OTHERS.test(name);

const NAME = new RegExp(`(?:${FOREIGN_ID}|${FILE}|${OTHERS_ID}|${ID}|${WORDED_ID})(?![A-Za-z\\d])`, "y");
const NUMBER = /(?:[§#] ?)?\d{1,6}(?:\.\d+)*(?![-\w])/y;
const LINK = /!?\[([^[\]]{1,300})\](?:\(\s*<?([^()\s<>]{0,400})[^()]{0,200}\)|\[[^[\]]{0,100}\])/y;
const QUOTED = /`([^`]{1,300})`|["“«]([^"”»]{3,300})["”»]/y;
/** A link's address as Hugo and Jekyll write it. */
const SITE_ADDRESS = /\(\s*\{[{%][<%]?\s*(?:ref|relref|link)\s+"?([^\s"]+)/;
/** Struck text, tags, comments, the markers of a callout, a site's shortcodes and those of emoji say nothing. */
const SILENT =
  /~~[^~]*~~|<[^<>]{1,500}>|\[![A-Za-z]+\]|:::+(?:\w+.*)?|\{\{[<%][^{}]{0,500}\}\}|(?<![\w:]):[a-z][\w+-]{0,40}:/y;
/** Most words are told by this alone: letters, with nothing after them that could make a name of them. */
const PLAIN_WORD = /[A-Za-z]+(?=[.:]?(?:$|[\s*](?![\d#]))|[,;)])/y;
const PUNCTUATION = "*,;:().|>[]";
const WORD = new RegExp(`${UNSPACED.source}|(?!\\p{M})(?:(?!${UNSPACED.source})[\\p{L}\\p{M}\\p{N}])+`, "uy");

/** Each mark, and the characters that are read as it. All other punctuation is passed over. */
const MARKS = {
  ".": ".!?。",
  ";": ";；",
  ",": ",，、&+/",
  ":": ":：",
  "(": "([（",
  ")": ")]）",
  "-": "–—",
  "|": "|·•",
  "→": "→⇒",
  "§": "§",
};
const MARK_OF = new Map(Object.entries(MARKS).flatMap(([mark, signs]) => [...signs].map((sign) => [sign, mark])));

/** The marks that may stand before a clause. */
export const SEPARATORS = "(),:-|→";

/** No statement is longer. */
const LONGEST = 5_000;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

const lowerCase = (word: string): string => (/[^ -~]/.test(word) ? word.normalize("NFC") : word).toLowerCase();

type Lexeme = [kind: Token["kind"] | "silent", length: number, text?: string, url?: string];

function markAt(text: string, at: number): Lexeme {
  const [sign = "", next = " "] = [text[at], text[at + 1]];
  if (next === ">" && "-=".includes(sign)) return ["mark", 2, "→"];
  // A hyphen is a dash only between spaces, and a full stop ends nothing inside a name.
  if (sign === "-" && next.trim() === "" && (text[at - 1] ?? " ").trim() === "") return ["mark", 1, "-"];
  const mark = sign === "." && /[A-Za-z\d]/.test(next) ? undefined : MARK_OF.get(sign);
  return mark ? ["mark", 1, mark] : ["silent", 1];
}

/** A link, a quotation, or something silent. */
function signAt(text: string, at: number): Lexeme | undefined {
  const sign = text.charAt(at);
  const silent = "~<[:{".includes(sign) ? matchAt(SILENT, text, at) : null;
  if (silent) return ["silent", silent[0].length];
  const link = sign === "[" || sign === "!" ? matchAt(LINK, text, at) : null;
  if (link) return ["link", link[0].length, link[1], SITE_ADDRESS.exec(link[0])?.[1] ?? link[2]];
  const quoted = '`"“«'.includes(sign) ? matchAt(QUOTED, text, at) : null;
  return quoted ? ["quoted", quoted[0].length, quoted[1] ?? quoted[2]] : undefined;
}

function pieceAt(text: string, at: number): Lexeme {
  PLAIN_WORD.lastIndex = at;
  const plain = PLAIN_WORD.test(text) ? text.slice(at, PLAIN_WORD.lastIndex) : undefined;
  if (plain && monthNumber(plain) === undefined) return ["word", plain.length, plain];
  const sign = signAt(text, at);
  if (sign) return sign;
  if (PUNCTUATION.includes(text.charAt(at)) && text[at + 1] !== "/" && text[at + 1] !== ".") return markAt(text, at);
  const name = matchAt(NAME, text, at)?.[0];
  if (name) return ["id", name.length, name];

  const word = matchAt(WORD, text, at)?.[0];
  const mayBeDate = word !== undefined && (word.charAt(0) <= "9" || monthNumber(lowerCase(word)) !== undefined);
  const date = mayBeDate ? findDate(text.slice(at, at + 40)) : undefined;
  if (date?.from === 0) return ["date", date.to, date.date ?? ""];
  const number = matchAt(NUMBER, text, at)?.[0];
  if (number) return ["number", number.length, number];
  return word ? ["word", word.length, word] : markAt(text, at);
}

/** `offset` is where the text stands in its document. */
export function tokenize(source: string, offset = 0): Token[] {
  const text = source.slice(0, LONGEST);
  const tokens: Token[] = [];
  let isNewLine = false;
  for (let at = 0; at < text.length; ) {
    if (text[at] === " " || text[at] === "\n") {
      isNewLine ||= text[at] === "\n";
      at++;
      continue;
    }
    const [kind, length, written = "", url] = pieceAt(text, at);
    if (kind !== "silent") {
      const word = kind === "word" || kind === "mark" ? lowerCase(written) : "";
      const opensLine = isNewLine && (kind === "date" || (kind === "word" && written[0] !== word[0]));
      tokens.push({
        kind,
        word,
        text: written,
        url: url ?? null,
        from: offset + at,
        to: offset + at + length,
        opensLine,
      });
      isNewLine = false;
    }
    at += length;
  }
  return tokens;
}
