// A list, a table or a block of code, as words that fit in a rule.

import { type Block, type Document, textOf } from "@decisions/markdown";
import { rowsOf } from "../declared/fields.ts";
import { fieldName } from "../declared/labels.ts";
import { LONGEST_RULE, sentencesOf, twoSentencesOf, withBoldClosed } from "./sentences.ts";
import { makesClaim } from "./standalone.ts";

const CUT = " …";
const LONGEST_CODE = 200;
const FENCE_OF_TEXT = /^[`~]+\s*(?:te?xt)?\s*$/;
/** Or of a drawing. */
const SIGN_OF_CODE = /[(){}<>=:;#|\u2500-\u257f]/;
const LONGEST_TABLE = 400;
/** What a row is about, and what was chosen for it. Later columns tend to give reasons. */
const TELLING_COLUMNS = 2;

export function joined(items: readonly string[]): string {
  return items
    .map((item, at) => (at === items.length - 1 || /[.;,:。；，：][*_]*$/.test(item) ? item : `${item};`))
    .join(" ");
}

/** Its first sentence, and the next too where the first only names a topic. */
export function gistOf(text: string): string {
  const [first = "", second] = sentencesOf(text);
  return withBoldClosed(!makesClaim(first) && second ? `${first.replace(/\.$/, ":")} ${second}` : first);
}

/** Words some names, with the longer form of each in its place for as long as a rule has room, and marks the cut. */
export function filledOut(
  short: readonly string[],
  long: readonly string[],
  wording: (names: readonly string[]) => string,
): string {
  let room = LONGEST_RULE - wording(short).length - CUT.length;
  const names = short.map((name, at) => {
    const longer = long[at] ?? name;
    const cost = longer.length - name.length;
    if (cost <= 0 || cost > room) return name;
    room -= cost;
    return longer;
  });
  return wording(names).replace(/(?: …)?$/, CUT);
}

/** Where the items are too long, the opening of each says more than the whole of the first. */
export function listInWords(items: readonly string[]): string {
  const whole = joined(items);
  if (whole.length <= LONGEST_RULE || items.length === 1) return whole;
  return filledOut(items.map(gistOf), items.map(twoSentencesOf), joined);
}

/** Empty where it compares options, or lists revisions by date. */
export function tableInWords(document: Document, table: Block): string {
  const [header = [], , ...rows] = rowsOf(document, table).map((cells) => cells.map(({ text }) => text));
  const names = header.map((text) => fieldName(text));
  const comparesOptions = names[0] === "option" || names[0] === "alternatives" || names[1] === "part";
  if (comparesOptions || names.includes("date")) return "";
  const wording = (count?: number): string[] =>
    rows.map((row) =>
      row
        .filter((_, at) => names[at] !== "reason")
        .slice(0, count)
        .join(", "),
    );
  const whole = joined(wording());
  return whole.length <= LONGEST_TABLE ? whole : listInWords(wording(TELLING_COLUMNS));
}

/** One line of code, or a few lines that only list names. Empty for any other. */
export function codeInWords(document: Document, code: Block): string {
  const [fence = "", ...inside] = textOf(document, code).split("\n").slice(0, -1);
  const lines = inside.map((line) => line.trim()).filter((line) => /[\p{L}\d]/u.test(line));
  const text = lines.join(", ");
  const isList = lines.length > 1 && FENCE_OF_TEXT.test(fence) && !SIGN_OF_CODE.test(text);
  const fits = text.length <= LONGEST_CODE && !text.includes("`");
  return fits && (lines.length === 1 || isList) ? `\`${text}\`` : "";
}
