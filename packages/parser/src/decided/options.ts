// "Chosen option: 4" says nothing by itself, so the option's name is looked up where the record lists it.
import { type Document, fold, headingText, linesOf, linkTexts, oneLine, textOf } from "@decisions/markdown";
import { once } from "es-toolkit/function";
import { rowsOf } from "../declared/fields.ts";
import type { Segment } from "../declared/segments.ts";
import { labelWords, smallWords } from "../declared/vocabulary.ts";

const optionWord = once(() => `(?:${[...labelWords("option"), "solution"].join("|")})s?`);

const LETTER_OR_NUMBER = String.raw`(?:[\s:*_"'[#(]{1,8}|(?=\d))([a-z]|\d\d?)`;
const CLOSING_MARKS = String.raw`(?:(?<=\(\w\w?)\))?[*_"'\]]*(?:\(#[^()]*\))?[*_"]*`;
/** The clause ends, or has no more to say than "was picked". */
const NO_NAME_FOLLOWS = String.raw`(?=[,;]|\.(?!\d)|\s+because|$|(?<=\d)(?: \w+){1,2}\.?$)`;
const bareOption = once(() => new RegExp(optionWord() + LETTER_OR_NUMBER + CLOSING_MARKS + NO_NAME_FOLLOWS, "i"));

const REMARK = String.raw`(?: \(\w+\))?`;

/** "Option 4 (chosen): Name", "B) Name" or "4. Name", as a heading, an item or a bold lead. */
const listedOption = once(
  () =>
    new RegExp(
      String.raw`^[\s>*_[+-]*(?:${optionWord()} ?)?([a-z]|\d\d?)${REMARK}[*_\]]*\s?[-–—:.)]${REMARK}[*_]*\s+(.+)`,
      "i",
    ),
);

/** With no more words than this, a statement is only its option. */
const MOST_WORDS_OF_BARE_CHOICE = 7;
const END_OF_NAME = /(?<=\S)\*\*(?=$|\W)|\]\(|\.\s(?=[A-Z])/;
const LONGEST_NAME = 150;

function nameOf(document: Document, segments: readonly Segment[], option: string): string | undefined {
  for (const { block, under, label } of segments) {
    const isHeading = block?.kind === "heading";
    if (!block || (under !== "alternatives" && label !== "option" && !(isHeading && under !== "decision"))) continue;
    const text = isHeading ? headingText(document, block) : oneLine(linesOf(document, block.line, block.endLine));
    const [, listed, rest = ""] = listedOption().exec(text.slice(0, 500)) ?? [];
    // Any section may have a number, so outside the alternatives only a letter or the word "Option" lists one.
    const isJustNumbered = under !== "alternatives" && /^\d/.test(text);
    if (listed?.toLowerCase() !== option.toLowerCase() || isJustNumbered) continue;
    const [name = ""] = rest.split(END_OF_NAME, 2).filter(Boolean);
    return name
      .replaceAll("**", "")
      .slice(0, LONGEST_NAME)
      .replace(/[.:\s]+$/, "");
  }
  return undefined;
}

/** Undefined where the statement is only an option that has no name. */
export function withOptionNamed(
  document: Document,
  segments: readonly Segment[],
  statement: string,
): string | undefined {
  const found = bareOption().exec(statement.slice(0, 200));
  if (!found) return statement;
  const end = found.index + found[0].length;
  const name = nameOf(document, segments, found[1] ?? "");
  if (name)
    return fold(linkTexts(statement)).includes(fold(name))
      ? statement
      : `${statement.slice(0, end)} (${name})${statement.slice(end)}`;
  return fold(statement).split(" ").length > MOST_WORDS_OF_BARE_CHOICE ? statement : undefined;
}

/** A remark in brackets, with any stress around it. */
const SET_APART = /\s?([*_]*)[(（[]([^()（）[\]]{1,20})[)）\]]\1/g;
const saysPicked = (words: string): boolean => smallWords("picked").get(fold(words)) === true;

/** The one alternative that is marked as taken: "B. Gas (chosen)", or a row with "Chosen" in a cell. */
export function markedOption(document: Document, segments: readonly Segment[]): string | undefined {
  const blocks = new Set(
    segments.flatMap(({ block, under, label }) => ((under === "alternatives" || label === "option") && block) || []),
  );
  const rows = [...blocks].flatMap((block): string[][] => {
    if (block.kind === "table")
      return rowsOf(document, block)
        .slice(2)
        .map((cells) => cells.map(({ text }) => text));
    return [[block.kind === "heading" ? headingText(document, block) : oneLine(textOf(document, block))]];
  });
  const marked = rows.flatMap(([name = "", ...cells]) => {
    const bare = name.replace(SET_APART, (remark, _, words: string) => (saysPicked(words) ? "" : remark));
    return bare !== name || cells.some(saysPicked) ? oneLine(bare) : [];
  });
  return marked.length === 1 ? marked[0] : undefined;
}
