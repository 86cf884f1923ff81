// All that a path says: of the record in a file, of the log that it belongs to, and of the folder that it lies in.

import { fold } from "@decisions/markdown";
import type { Status } from "@decisions/schema";
import { posix } from "@decisions/schema/internal";
import { once } from "es-toolkit/function";
import { findDate } from "./declared/dates.ts";
import { isClosing, type Taught } from "./declared/status.ts";
import { HASHED_ID } from "./declared/tokens.ts";
import { ABOUT_LOG, LABELS, STATUSES } from "./declared/vocabulary.ts";
import { LANGUAGES } from "./languages/index.ts";
import { rememberingLast } from "./remembering.ts";

const FOLDER_PAGE = /^(?:readme|_?index)$/i;
const TRANSLATED_README = /^readme[._-][a-z]{2}(?:[-_][a-z]{2})?$/i;
/** What any repository or documentation site keeps, whatever it is about. */
const HOUSEKEEPING =
  /^(?:agents|claude|gemini|contributing|changelog|licen[cs]e|code_of_conduct|summary|toc|_sidebar|_navbar)$/i;

/** A file's name without its extension. Each format asks about one file in turn. */
const baseOf = rememberingLast((file: string): string => posix.basename(file, posix.extname(file)));

/** A folder's README or index, which stands for the folder where that is one record. */
const standsForFolder = (file: string): boolean => FOLDER_PAGE.test(baseOf(file)) && file.includes("/");

/** The name of a record's file, or of its folder where it is that folder's README. */
export const stemOf = (file: string): string =>
  standsForFolder(file) ? posix.basename(posix.dirname(file)) : baseOf(file);

/** The folder in which a record stands beside its neighbours. */
const homeOf = (file: string): string => posix.dirname(standsForFolder(file) ? posix.dirname(file) : file);

/** A README or an index, in any language. */
const isFrontPage = (file: string): boolean => FOLDER_PAGE.test(baseOf(file)) || TRANSLATED_README.test(baseOf(file));

/** A folder's README or index, or the page that has the folder's own name. */
export const isFolderPage = (file: string): boolean =>
  stemOf(file).toLowerCase() === posix.basename(posix.dirname(file)).toLowerCase();

const isHousekeeping = (file: string): boolean => HOUSEKEEPING.test(baseOf(file));

/** Files that a folder has for its readers, its contributors or their tools. Only what they declare is a record. */
export function isAboutSomethingElse(file: string): boolean {
  const base = baseOf(file).toLowerCase();
  const opensAsFrontPage = FOLDER_PAGE.test(base.split(/[.-]/, 1)[0] ?? "") && base.length <= "readme.zh-cn".length;
  return opensAsFrontPage || ["agents", "claude", "contributing"].includes(base);
}

// Numbers and dates.

const DAY_IN_NAME = /^((?:19|20)\d\d)-?(0[1-9]|1[0-2])-?([0-3]\d)(?!\d{1,3}(?!\d))/;
/** A year, a month, a quarter or a day is no record's number. */
const OPENS_WITH_TIME = /^(?:19|20)\d\d(?:$|-\d\d(?!\d)|-[qh]\d|\d{4})/i;
const NUMBER_IN_NAME = /^(?:[a-z]{1,8}[-_ ]?(?=0)|m?adr[-_ ]?)?(\d{1,6})(?![\da-z])/i;
/** `BAKE-ADR-0003`, `ADR-OVEN-012`. */
const PREFIXED_ID = /^(?=(?:[a-z]+[-_])*adr[-_])(?:[a-z]+[-_]){2,4}\d{3,6}(?![\da-z])/i;
/** `ARCH-002`, `ADR-7e55c9d0`: an id of the log's own kind, which stays as it is written. */
const OWN_KIND_OF_ID = new RegExp(`^(?:${HASHED_ID}|(?!M?ADR|DECISION)[A-Z]{1,8}-0\\d{1,5})(?![\\da-zA-Z])`);
/** `0034a-…` is numbered, though its number is another's. */
const LETTERED_NUMBER = /^0\d+[a-z][-_]/i;
const SERIES = /^(?<prefix>(?:[a-z]{1,10}[-_ ]?){0,2}?)\d{2,8}(?!\d)|^(?<marked>[a-z]{1,10}[-_ ]|)\d(?!\d)/i;
const DATED = /^(?<prefix>\p{L}{0,12}[-_ ]?)(?<date>(?:19|20)\d\d[-_.]?[01]\d[-_.]?[0-3]\d)(?<gap>[-_. ]+)(?<slug>.*)/u;
const NUMBERED =
  /^(?<prefix>(?:\p{L}{1,12}[-_]){2,4}(?=0\d\d)|\p{L}{0,12}[-_ ]?)(?!(?:19|20)\d\d-\d\d)(?<number>\d{1,6})(?:(?<gap>[-_. ]+)(?<slug>.*))?$/u;

export const adrId = (number: string | number): string => `ADR-${String(Number(number)).padStart(4, "0")}`;

export function dateInName(stem: string): string | null {
  const day = DAY_IN_NAME.exec(stem)?.slice(1).join("-");
  return day === undefined ? null : (findDate(day)?.date ?? null);
}

export function idInName(stem: string): string | null {
  const own = OWN_KIND_OF_ID.exec(stem)?.[0];
  if (own) return own;
  const number = OPENS_WITH_TIME.test(stem) ? undefined : NUMBER_IN_NAME.exec(stem)?.[1];
  return number === undefined ? (PREFIXED_ID.exec(stem)?.[0] ?? null) : adrId(number);
}

/** It opens with a number, or with a day and then words. A bare day may be that day's log. */
export const isNumbered = (stem: string): boolean =>
  idInName(stem) !== null || LETTERED_NUMBER.test(stem) || (DAY_IN_NAME.test(stem) && /\p{L}{3}/u.test(stem));

/** `adr-001-queues`, `SHOP-ADR-0003`. */
const isAdrName = (name: string): boolean => /(?:^|[-_ ])m?adr[-_ ]?\d/i.test(name);

/** What stands before the number or date of a name in a series: "" for `0001-queues`, "rfc-" for `RFC-7`. */
function seriesPrefixOf(name: string): string | undefined {
  const { prefix, marked } = SERIES.exec(name)?.groups ?? {};
  return (prefix ?? marked)?.toLowerCase();
}

/** A stem in its pieces, for naming another like it. It has a date, a number or neither. */
export interface NamePieces {
  prefix: string;
  date?: string;
  number?: string;
  gap: string;
  slug: string;
}

function piecesOf(stem: string): NamePieces {
  const prefix = /^m?adr[-_ ]/i.exec(stem)?.[0] ?? "";
  const found = (DATED.exec(stem) ?? NUMBERED.exec(stem))?.groups;
  if (!found) return { prefix, gap: "", slug: stem.slice(prefix.length) };
  return { ...found, prefix: found.prefix ?? "", gap: found.gap ?? "", slug: found.slug ?? "" };
}

// The names of logs.

const LOG_NAME = /^(?:m?adrs?|(?:architectur(?:e|al) ?)?decisions?(?: ?(?:records?|logs?|register))?)$/;
const ACRONYM = /\b(?:m?adr|rfc)s?\b/;
const LATER_PART = "(?:archived?|old|history|legacy|superseded|deprecated)";
const COMPANION_MARK = new RegExp(`^${LATER_PART} |(?: (?:${LATER_PART}|\\d+))+$`, "g");

/** In lower case, without a leading dot or the number that orders a chapter. */
const wordsInName = (name: string): string => fold(name).replace(/^[\d ]+/, "");
/** File names are mostly typed without accents. */
const unaccented = (words: string): string => words.normalize("NFD").replace(/\p{M}/gu, "");
const translatedLogNames = once(
  () => new Set(LANGUAGES.flatMap(({ headings }) => headings.wrapper?.[0] ?? []).map(unaccented)),
);
/** "Decision" and "decisions" in each language that is read. */
const decisionWords = once(() =>
  LANGUAGES.flatMap(({ labels, headings }) => [labels.decision?.[0] ?? [], headings.wrapper?.[0] ?? []].flat()).map(
    fold,
  ),
);

/** The log that a name such as `decisions-archive` or `decisions-2024` goes with. Any other name stands for itself. */
const mainNameOf = (name: string): string => wordsInName(name).replace(COMPANION_MARK, "");

/** `adr`, `decisions`, `decision-log`, `architecture-decision-records`, `decisiones`, and their companions. */
function isLogName(name: string): boolean {
  const words = mainNameOf(name);
  return LOG_NAME.test(words) || translatedLogNames().has(unaccented(words));
}

/** `design-decisions`, `api-adrs`, `rfcs`: a log's name, or that of a page about decisions. */
function holdsLogWord(name: string): boolean {
  const words = wordsInName(name);
  return ACRONYM.test(words) || decisionWords().some((word) => words.includes(word));
}

// Templates, fixtures and copies.

/** The word among placeholders, and not in a decision's own name such as `0012-email-template`. */
const TEMPLATE =
  /^[_.]?(?:(?:0+|x+|n+|y+|mm|dd|m?adrs?|decisions?|record|entry)[-_ ])*template(?:[-_](?:bare|minimal|short|long|full|light|m?adr))*$/i;
const TEMPLATE_WORD = /(?:^|[-_. ])(?:template|vorlage|plantilla|mod[eè]le|modelo|gabarit|sjabloon)(?:[-_. ].*)?\.md$/i;
const TEST_INPUT =
  /^(?:_*tests?_*|_*mocks?_*|_+snapshots_+|test[-_]?(?:data|cases|files|repos?|projects?)|(?:.*[-_.])?fixtures?(?:[-_.].*)?)$/;
const SAMPLE = /^(?:(?:examples?|samples?)(?:[-_].*)?|.*[-_](?:examples?|samples?)|[_.]?templates?|\{\{.*)$/;
const VENDORED = /^(?:_?vendor(?:ed|s)?|(?:third|3rd)[-_]?party|node_modules|bower_components|site-packages|\.?venv)$/;
/** Another checkout, a documentation site's frozen versions, and its built pages. */
const COPY = /^(?:\.?worktrees?|(?:.*_)?versioned_docs|_site|_build)$/;

/** Its path within a source shows beyond doubt that it is a template. */
function isTemplate(pathInSource: string): boolean {
  if (!/template/i.test(pathInSource)) return false;
  const { name, dir } = posix.parse(pathInSource);
  // A numbered file under `templates/` is a decision about templates.
  const isAmongTemplates = /(?:^|\/)[_.]?templates?(?:\/|$)/i.test(dir) && !/^\D*0*[1-9]/.test(name);
  return TEMPLATE.test(name) || isAmongTemplates;
}

/** It is a template unless it is read as a record. */
const mayBeTemplate = (file: string): boolean => TEMPLATE_WORD.test(posix.basename(file));

/** Whether a folder is, or lies in, one of fixtures, examples, or vendored or worktree copies. */
const isFixtureOrCopy = (folder: string): boolean =>
  folder
    .toLowerCase()
    .split("/")
    .some((name) => [TEST_INPUT, SAMPLE, VENDORED, COPY].some((kind) => kind.test(name)));

const WORKING_PAPERS = new Set(
  `plan plans planning spec specs research analysis analyses critique critiques review reviews debate debates report
  reports session sessions meeting meetings minutes lesson lessons learnings memories retro retros retrospective
  retrospectives postmortem postmortems incident incidents tasks qa conventions`.split(/\s+/),
);

/** Plans, lessons, reviews and meeting notes tell of decisions, and are no log of them. */
const isWorkingPaper = (path: string): boolean =>
  fold(path)
    .split(" ")
    .some((word) => WORKING_PAPERS.has(word));

/** The number of the ADR that a name has anywhere in it. */
const adrNumberIn = (file: string): number | undefined => {
  const digits = /(?:^|[-_ ])m?adr[-_ ]?(\d+)/i.exec(stemOf(file))?.[1] ?? idInName(stemOf(file))?.replace(/\D/g, "");
  return digits === undefined ? undefined : Number(digits);
};

// Statuses.

/** The folders in `2020/03/` or `2020-q1/`. */
const NAMES_PERIOD = /^(?:(?:19|20)\d\d(?:-?q[1-4]|-\d\d)?|\d\d|q[1-4])$/i;

interface NamedStatus {
  status: Status;
  word: string;
}

/** `deprecated/use-gas.md`. A folder named by a noun, such as `proposal/`, says what its files are and not how they stand. */
function statusOfFolder(file: string, taught: Taught): NamedStatus | undefined {
  const word = fold(
    homeOf(file)
      .split("/")
      .findLast((folder) => !NAMES_PERIOD.test(folder)) ?? "",
  );
  const status = taught?.get(word) ?? (LABELS.get(word) === "proposal" ? undefined : STATUSES.get(word));
  return status && { status, word };
}

/** `DECISIONS-superseded.md`, `rejected-adrs.md`. A name such as `decisions-draft.md` hides no rule. */
function statusOfLogFile(file: string, taught: Taught): NamedStatus | undefined {
  const isOfLog = (each: string): boolean => /^\d+$/.test(each) || ABOUT_LOG.get(each) || each === "log";
  const words = fold(baseOf(file)).split(" ");
  const word = words.filter((each) => STATUSES.get(each) || !isOfLog(each)).join(" ");
  const status = taught?.get(word) ?? STATUSES.get(word);
  return status && (isClosing(status) || status === "rejected") ? { status, word } : undefined;
}

/** The status that a record's place is named for. The name of a file that is one record is only its title. */
export const statusOfPlace = (file: string, isOneRecord: boolean, taught: Taught): NamedStatus | undefined =>
  (isOneRecord ? undefined : statusOfLogFile(file, taught)) ?? statusOfFolder(file, taught);

/** For those who look for logs, or name a new record. */
export const fileNames = {
  baseOf,
  stemOf,
  homeOf,
  standsForFolder,
  piecesOf,
  adrId,
  isFrontPage,
  isHousekeeping,
  isTemplate,
  mayBeTemplate,
  isFixtureOrCopy,
  isWorkingPaper,
  isAdrName,
  adrNumberIn,
  seriesPrefixOf,
  mainNameOf,
  isLogName,
  holdsLogWord,
};
