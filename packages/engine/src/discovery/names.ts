// What a name says about a file or a folder.
import { posix } from "node:path";
import { fold } from "@decisions/markdown";
import { LANGUAGES } from "@decisions/parser/internal";

const LOG_NAME = /^(?:m?adrs?|(?:architectur(?:e|al) ?)?decisions?(?: ?(?:records?|logs?|register))?)$/;
const ACRONYM = /\b(?:m?adr|rfc)s?\b/;
const LATER_PART = "(?:archived?|old|history|legacy|superseded|deprecated)";
const COMPANION_MARK = new RegExp(`^${LATER_PART} |(?: (?:${LATER_PART}|\\d+))+$`, "g");

const FRONT_PAGE = /^(?:readme(?:[._-][a-z]{2}(?:[-_][a-z]{2})?)?|_?index)$/i;
/** The word among placeholders, and not in a decision's own name such as `0012-email-template`. */
const TEMPLATE =
  /^[_.]?(?:(?:0+|x+|n+|y+|mm|dd|m?adrs?|decisions?|record|entry)[-_ ])*template(?:[-_](?:bare|minimal|short|long|full|light|m?adr))*$/i;
/** What any repository or documentation site keeps, whatever it is about. */
const HOUSEKEEPING =
  /^(?:agents|claude|gemini|contributing|changelog|licen[cs]e|code_of_conduct|summary|toc|_sidebar|_navbar)$/i;
const SERIES = /^(?<prefix>(?:[a-z]{1,10}[-_ ]?){0,2}?)\d{2,8}(?!\d)|^(?<marked>[a-z]{1,10}[-_ ]|)\d(?!\d)/i;

/** A file's name without its extension. */
export const baseNameOf = (file: string): string => posix.parse(file).name;

/** In lower case, without a leading dot or the number that orders a chapter. */
const wordsOf = (name: string): string => fold(name).replace(/^[\d ]+/, "");

/** "Decision" and "decisions" in each language that is read. */
let decisionWords: string[] | undefined;

/** The log that a name such as `decisions-archive` or `decisions-2024` goes with. Any other name stands for itself. */
export const mainNameOf = (name: string): string => wordsOf(name).replace(COMPANION_MARK, "");

/** File names are mostly typed without accents. */
const unaccented = (words: string): string => words.normalize("NFD").replace(/\p{M}/gu, "");

let translatedLogNames: Set<string> | undefined;

/** `adr`, `decisions`, `decision-log`, `architecture-decision-records`, `decisiones`, and their companions. */
export function isLogName(name: string): boolean {
  translatedLogNames ??= new Set(LANGUAGES.flatMap(({ headings }) => headings.wrapper?.[0] ?? []).map(unaccented));
  const words = mainNameOf(name);
  return LOG_NAME.test(words) || translatedLogNames.has(unaccented(words));
}

/** `design-decisions`, `api-adrs`, `rfcs`: a log's name, or that of a page about decisions. */
export function holdsLogWord(name: string): boolean {
  decisionWords ??= LANGUAGES.flatMap(({ labels, headings }) => [labels.decision?.[0], headings.wrapper?.[0]])
    .filter((word) => word !== undefined)
    .map(fold);
  const words = wordsOf(name);
  return ACRONYM.test(words) || decisionWords.some((word) => words.includes(word));
}

/** `adr-001-queues`, `SHOP-ADR-0003`. */
export const isAdrName = (name: string): boolean => /(?:^|[-_ ])m?adr[-_ ]?\d/i.test(name);

/** What stands before the number or date of a name in a series: "" for `0001-queues`, "rfc-" for `RFC-7`. */
export function seriesPrefixOf(name: string): string | undefined {
  const { prefix, marked } = SERIES.exec(name)?.groups ?? {};
  return (prefix ?? marked)?.toLowerCase();
}

export const isFrontPage = (file: string): boolean => FRONT_PAGE.test(baseNameOf(file));

export const isHousekeeping = (file: string): boolean => HOUSEKEEPING.test(baseNameOf(file));

export function isTemplate(pathInSource: string): boolean {
  if (!/template/i.test(pathInSource)) return false;
  const { name, dir } = posix.parse(pathInSource);
  // A numbered file under `templates/` is a decision about templates.
  const isAmongTemplates = /(?:^|\/)[_.]?templates?(?:\/|$)/i.test(dir) && !/^\D*0*[1-9]/.test(name);
  return TEMPLATE.test(name) || isAmongTemplates;
}
