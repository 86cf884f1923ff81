import { isDay, isMonth, matchesOf } from "@decisions/schema/internal";
import { once } from "es-toolkit/function";
import { monthNumber } from "./vocabulary.ts";

/** Months are named in Latin and Cyrillic letters. With `\p{L}`, these patterns take longer to compile than to run. */
const LETTER = "A-Za-z\\u00c0-\\u024f\\u0300-\\u052f";
const NAME = `([${LETTER}]{3,11})\\.?`;
const DAY = "(\\d\\d?)(?:st|nd|rd|th|er|\\.)?";
const YEAR = "((?:19|20)\\d\\d)";
const TIME = "(?:[T ]\\d\\d:\\d\\d(?::\\d\\d)?(?:Z| UTC)?)?";
const month = (name = ""): string | undefined => monthNumber(name.normalize("NFC"));

const HAS_YEAR = new RegExp(YEAR);

type DateParts = [year?: string, month?: string, day?: string];

/** Where either number could be the month, the parts make no real date. */
function dayAndMonthInEitherOrder([first, second, year]: string[]): DateParts {
  if (Number(first) > 12 || first === second) return [year, second, first];
  return Number(second) > 12 ? [year, first, second] : [year, "0", "0"];
}

const FORMS: [source: string, read: (found: string[]) => DateParts][] = [
  [`${YEAR}\\s?[-/.年년‑–]\\s?(\\d\\d?)\\s?[-/.月월‑–]\\s?(\\d\\d?)[日일]?${TIME}`, ([y, m, d]) => [y, m, d]],
  // With dots the day comes first everywhere. With slashes only the numbers can tell.
  [`(\\d\\d?)\\.(\\d\\d?)\\.${YEAR}`, ([d, m, y]) => [y, m, d]],
  [`(\\d\\d?)[-/](\\d\\d?)[-/]${YEAR}`, dayAndMonthInEitherOrder],
  [`${DAY}[\\s-](?:de |of )?${NAME},?[\\s-](?:de )?${YEAR}`, ([d, m, y]) => [y, month(m), d]],
  [`${YEAR}[\\s-]${NAME}[\\s-]${DAY}`, ([y, m, d]) => [y, month(m), d]],
  [`${NAME}\\s${DAY},?\\s${YEAR}`, ([m, d, y]) => [y, month(m), d]],
  [`${YEAR}-(\\d\\d)(?!-\\d)`, ([y, m]) => [y, m]],
  [`${NAME},?\\s${YEAR}`, ([m, y]) => [y, month(m)]],
];
/** Most dates are in the first form, and then no other pattern is compiled. */
const PATTERNS = FORMS.map(([source, read]) => ({
  pattern: once(() => new RegExp(`(?<![${LETTER}\\d])${source}(?!\\d)`, "g")),
  read,
}));

export interface FoundDate {
  /** ISO, or null where the date is ambiguous or impossible. */
  date: string | null;
  from: number;
  to: number;
}

/** The first date in a short text. */
export function findDate(text: string): Readonly<FoundDate> | undefined {
  const head = text.slice(0, 300);
  return HAS_YEAR.test(head) ? firstDateIn(head) : undefined;
}

function firstDateIn(head: string): FoundDate | undefined {
  let first: FoundDate | undefined;
  for (const { pattern, read } of PATTERNS) {
    for (const found of matchesOf(pattern(), head)) {
      const parts = read(found.slice(1));
      if (parts[1] === undefined) continue;
      const iso = parts.map((part) => part?.padStart(2, "0")).join("-");
      const date = isDay(iso) || isMonth(iso) ? iso : null;
      if (!first || found.index < first.from) first = { date, from: found.index, to: found.index + found[0].length };
      break;
    }
    if (first?.from === 0) break;
  }
  return first;
}
