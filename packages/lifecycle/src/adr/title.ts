// What a folder's ADRs put before the words of a title: `7. `, `ADR-007: `, or nothing.

import { headingText } from "@decisions/markdown";
import type { Decision } from "@decisions/parser";
import { type Layout, layoutOf } from "@decisions/parser";
import type { AdrFolder } from "./folder.ts";
import { commonest } from "./habits.ts";
import { numberOf } from "./names.ts";
import { slotInFrontMatter } from "./slots.ts";

interface TitleOpening {
  before: string;
  /** How many digits its number is padded to. Undefined where it has none. */
  width?: number;
  after: string;
}

const NUMBERED =
  /^(?<before>\[?(?:(?:[A-Z]{1,12}[-_]){0,3}\p{L}{1,12}[-_ #]{1,2}|[A-Z]{1,8})?)(?<digits>\d{1,6})(?<after>\]?(?:[：、] ?|[.:)]?(?: [-–—|·])? ))/u;
const UNNUMBERED = /^(?:ADR|[\p{L} ]{0,20}Decision Record): /iu;
const NUMBER_PLACEHOLDER = /[{<[]{1,2} ?(?:number|num|id|index|[nx#]+) ?[}>\]]{1,2}|\bNUMBER\b|\b[NX]{1,5}\b/i;

/** Zeroes show how wide a number is. Without them, it may as well be unpadded. */
export const widthOf = (digits: string): number => (digits.startsWith("0") ? digits.length : 1);

function openingOf(title: string, number: number | undefined): TitleOpening {
  const { before = "", digits = "", after = "" } = NUMBERED.exec(title)?.groups ?? {};
  if (digits && Number(digits) === number) return { before, width: widthOf(digits), after };
  return { before: UNNUMBERED.exec(title)?.[0] ?? "", after: "" };
}

function openingInTemplate({ document, title }: Layout): TitleOpening | undefined {
  const asZeroes = (placeholder: string): string => "0".repeat(/[nx#]{2,}/i.exec(placeholder)?.[0].length ?? 1);
  const opening = title && openingOf(headingText(document, title).replace(NUMBER_PLACEHOLDER, asZeroes), 0);
  return opening?.width ? opening : undefined;
}

function titled({ before, width, after }: TitleOpening, number: number | undefined, title: string): string {
  if (width === undefined) return before + title;
  return number === undefined ? title : before + String(number).padStart(width, "0") + after + title;
}

function usualOpening(
  { neighbours }: AdrFolder,
  titleOf: (adr: Decision) => string | undefined,
): TitleOpening | undefined {
  const openings = neighbours.slice(0, 5).flatMap((adr) => {
    const title = titleOf(adr);
    return title === undefined ? [] : openingOf(title, numberOf(adr));
  });
  return commonest(openings, ({ before, after }) => before + after);
}

export function headingFor(folder: AdrFolder, number: number | undefined, title: string): string {
  const usual = usualOpening(folder, (adr) => (adr.heading ? adr.title : undefined));
  const inTemplate = folder.template && openingInTemplate(folder.template);
  // Where both number their titles alike, real numbers show the padding better than a placeholder does.
  const agree = usual?.width !== undefined && usual.before === inTemplate?.before && usual.after === inTemplate.after;
  const opening = agree ? usual : (inTemplate ?? usual);
  if (opening) return titled(opening, number, title);
  return folder.template || folder.neighbours.length > 0 ? title : `${number}. ${title}`;
}

export function frontMatterTitleFor(folder: AdrFolder, number: number | undefined, title: string): string {
  const usual = usualOpening(folder, (adr) => slotInFrontMatter(layoutOf(adr), "title")?.texts?.[0]);
  return usual ? titled(usual, number, title) : title;
}
