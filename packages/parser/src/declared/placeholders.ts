// The blanks that a template leaves to be filled in.
import { fold } from "@decisions/markdown";
import { isMenu } from "./status.ts";
import { tokenize } from "./tokens.ts";
import { isHeadingOf, isIdPrefix, LABELS } from "./vocabulary.ts";

/** Letters in the place of a number: `YYYY-MM-DD`, `NNNN`, `D-XX`. */
const LETTERS_FOR_DIGITS = /\b(?:YYYY|yyyy|NNN+|XXX+)\b|-(?:N+|X+)\b/;
/** `{status}`, `<title>` or `[short title]`, and no link or tag with attributes. */
const WHOLLY_BRACKETED = /^[*_"'`]*(?:\{[^\n]*\}|<[^<>=/]*>|\[.*\](?!\())[*_"'`]*(?:\s*<!--.*)?$/;
const BRACKETED_NUMBER = /[{<[]\w*[}>\]]/g;

/** Of a title with no brackets. */
const MOST_WORDS_OF_BLANK = 5;

export const hasLettersForDigits = (text: string): boolean => LETTERS_FOR_DIGITS.test(text);

/** A field's value that is still to be filled in, or that offers several statuses. */
export function isPlaceholder(value: string): boolean {
  const text = value.trim().slice(0, 300);
  // `Date: DATE` repeats its label.
  const repeatsLabel = text === text.toUpperCase() && /[A-Z]/.test(text) && LABELS.get(fold(text)) !== undefined;
  return (
    WHOLLY_BRACKETED.test(text) || hasLettersForDigits(text.slice(0, 40)) || repeatsLabel || isMenu(tokenize(text))
  );
}

/** `ADR-NNNN: {Title}`, `NUMBER. TITLE`, `ADR template`. `ADR-XXX: Use Kafka` is a draft that has no number yet. */
export function isPlaceholderTitle(title: string): boolean {
  if (title.split(" ", MOST_WORDS_OF_BLANK + 1).length > MOST_WORDS_OF_BLANK && !/[{<[]/.test(title)) return false;
  const afterId = title.slice(title.search(/[:.]\s|\s[-–—]\s/) + 1).replace(/^[-–—]?\s+/, "");
  if (WHOLLY_BRACKETED.test(afterId)) return true;
  const words = fold(title.replace(BRACKETED_NUMBER, "")).split(" ");
  const namesBlank = (word: string): boolean => LABELS.get(word) === "title" || isHeadingOf("template", word);
  const isFiller = (word: string): boolean =>
    /^(?:\d+|n+|x+)$/.test(word) || isIdPrefix(word) || LABELS.get(word) === "id";
  return words.some(namesBlank) && words.every((word) => namesBlank(word) || isFiller(word));
}
