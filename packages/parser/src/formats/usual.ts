// A short cut for the usual file: keyed records as the commands write them, with nothing in their prose that could hide
// or damage one. It takes one pattern match a record, where the general way takes five times as long. Any other file is
// declined whole, and a property test holds the two ways to the same result.
import { anchorGiver, lazyDocument, NO_DEFINITIONS } from "@decisions/markdown";
import { isDay } from "../declared/dates.ts";
import type { Entry } from "../entry.ts";
import { declaredPaths } from "../paths.ts";
import { referencesOf } from "./keyed.ts";
import { HAS_NO_ID } from "./sections.ts";

const pattern = (text: TemplateStringsArray, ...parts: RegExp[]): RegExp =>
  new RegExp(
    String.raw(text, ...parts.map(({ source }) => source))
      .replace(/\n\s*/g, "")
      .replaceAll("'", "`"),
    "y",
  );

const KEY = /[a-z\d]{1,40}(?:\.[a-z\d-]{1,40}){1,3}/;
const LINKS = /[a-z\d.@-]+(?:, [a-z\d.@-]+){0,9}/;
/** One line that holds no other label, no comment and no escape. */
const VALUE = /(?![^\n]*(?:\*\*|__)[A-Za-z]{4,9}\s?[:*_])[^\s<\\][^\n<\\]*(?<![\s·])/;
/** A line that opens, after any bullet, with a word, a code span, emphasis or a table's pipe. */
const TEXT = /(?: *(?:- |\d\. )?(?:`|\*\*?)?[A-Za-z(]|\| )[^\n]*\n/;
const FENCE = /```[a-z]*\n(?:(?! {0,3}(?:```|##))[^\n]*\n){0,200}```\n/;

const PREAMBLE = pattern`(?:# ([A-Za-z][\w. -]*(?<! ))\n(?:\n|[A-Za-z][a-z]* [a-z][^\n]*\n){0,50})?(?=## )`;
const RECORD = pattern`## ([^\s<][^\n<]{0,400}(?<![\s#]))\n(\n?)
  'key: (${KEY})' · 'status: (active|superseded|retired|proposed|rejected)' · 'since: ([\d-]{10})' ·
  \x20'supersedes: (${LINKS})' · 'superseded-by: (${LINKS})'(?: · 'seq: ([1-9]\d{0,5})')?
  (\n\*\*Rule:\*\* (${VALUE})(?:\n\*\*Signals:\*\* (${VALUE}))?(?:\n\*\*Mechanics:\*\* (${VALUE}))?)\n
  (?:(?=\n)((?:\n{0,3}(?:${TEXT}|${FENCE})){1,300}))?(\n*)(?=## |$)`;

function linesIn(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** `text` has LF line ends. Undefined where it is not such a file. */
export function readUsual(text: string, file: string): { entries: Entry[]; lineCount: number } | undefined {
  PREAMBLE.lastIndex = 0;
  const [preamble, name] = PREAMBLE.exec(text) ?? [];
  if (preamble === undefined || (name !== undefined && !HAS_NO_ID.test(name))) return undefined;
  const document = lazyDocument(text);
  const anchorFor = anchorGiver(NO_DEFINITIONS);
  if (name !== undefined) anchorFor(name);

  const entries: Entry[] = [];
  let line = linesIn(preamble) + 1;
  for (RECORD.lastIndex = preamble.length; RECORD.lastIndex < text.length; ) {
    const found = RECORD.exec(text) as (RegExpExecArray & Record<1 | 5 | 9 | 13 | 14, string>) | null;
    if (!found || !HAS_NO_ID.test(found[1]) || !isDay(found[5])) return undefined;
    const {
      1: title,
      6: supersedes,
      7: supersededBy,
      11: signals = null,
      12: mechanics = null,
      13: prose = "",
    } = found;
    const blockLine = line + (found[2] ? 2 : 1);
    const bodyLine = blockLine + 2 + (signals ? 1 : 0) + (mechanics ? 1 : 0);
    const endLine = bodyLine - 1 + linesIn(prose);
    entries.push({
      file,
      shape: "section",
      foundAt: "h2",
      line,
      endLine,
      title,
      anchor: anchorFor(title),
      key: found[3] as string,
      ownId: null,
      declaredStatus: found[4] as Entry["declaredStatus"],
      since: found[5],
      rule: found[10] as string,
      references: referencesOf(supersedes, supersededBy, blockLine),
      body: prose.slice(0, -1),
      bodyLine,
      block: {
        line: blockLine,
        endLine: bodyLine - 1,
        seq: Number(found[8] ?? 1),
        labels: found[9],
        signals,
        mechanics,
        retired: null,
      },
      paths: signals ? declaredPaths(signals) : [],
      forbids: [],
      decidedBy: null,
      reviewBy: null,
      ledger: null,
      document,
    });
    line = endLine + 1 + found[14].length;
  }
  // Any further `key:` may be a stray metadata line.
  return text.match(/key[*_]{0,2} ?:/gi)?.length === entries.length ? { entries, lineCount: line - 1 } : undefined;
}
