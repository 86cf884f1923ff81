// What a heading, or the first words of a list item, say about their record.
import { fold, linkTexts } from "@decisions/markdown";
import type { Status } from "@decisions/schema";
import { findDate } from "./dates.ts";
import { decidedOn, leadingStatus, readStatus } from "./status.ts";
import { ID_PREFIX, leadingPhrase, PARTLY, RELATION_WORDS } from "./vocabulary.ts";

export interface TitleMarks {
  /** `D-012`, `Decision 3`, `§2` or `7`. */
  id: string | null;
  /** The id's letters. A bare number has none, and marks a decision only weakly. */
  series: string | null;
  date: string | null;
  dated: boolean;
  /** What stands in brackets after the date, as in a ledger. */
  tag: string | null;
  /** The title without its date, id, tag and status marker. */
  words: string;
}

export const ID =
  /[A-Z]{1,10}(?:[-_.][A-Z][A-Z0-9]{0,11}){0,3}[-_.‑]?\d{1,8}(?:[-.]\d{1,8}){0,4}(?:[a-z]|-[A-Z]\d*)?(?![\p{L}\p{N}])/u;
const LEADING_ID = new RegExp(`^${ID.source}`, "u");
const WORDED_ID = /^(\p{L}{1,12})(?:[-_]|\s#?)?\d{1,6}(?:[-.]\d{1,4}){0,3}[a-z]?(?![\p{L}\p{N}])/u;
const ORDINAL =
  /^(?:[§#]\s?\d{1,5}(?:\.\d+)*|\d{1,5}(?:\.\d+)+(?=\.?\s)|0\d{1,5}(?=\s)|\d{1,5}(?=[.):]\s|\s[-–—·|]\s|$))/;
const SEPARATOR = /^(?:\*\*|__)|^[\]`]|^\s?[:：.)]|^\s*[–—·|(]|^\s+-+\s|^\s*$/;
const PUNCTUATION = /^[^\p{L}\p{N}§#`[]+/u;

function leadingId(text: string): { id: string; series: string | null } | undefined {
  const bare = text.replace(/^[[`]/, "");
  const worded = WORDED_ID.exec(bare);
  const id = LEADING_ID.exec(bare)?.[0] ?? (ID_PREFIX.test(worded?.[1] ?? "") ? worded?.[0] : undefined);
  const ordinal = id === undefined ? ORDINAL.exec(bare)?.[0] : undefined;
  if (id === undefined) return ordinal === undefined ? undefined : { id: ordinal, series: null };
  const series = /^\p{L}+/u.exec(id)?.[0].toUpperCase() ?? "";
  // `S3 buckets` and `UTF-8 everywhere` open with a name, and `V2: …` with a version.
  const isId = ID_PREFIX.test(series) || /\D0\d/.test(id) || (series !== "V" && SEPARATOR.test(bare.slice(id.length)));
  return isId ? { id, series } : undefined;
}

const SEPARATED = /\s[-–—·|]\s(?!see\b)/.source;
/** The places where a title may carry a status, each tried in turn so that one that holds none hides no other. */
const PLACES = [
  /\s?[*_]{0,2}[[(（]((?:[^[\]()（）]|\[[^[\]]*\]\([^()]*\)){2,200})[\])）](?![([])[*_]{0,2}/g,
  /\s\*\*([A-Z]{5}[^*]{0,100})\*\*/g,
  new RegExp(`(?:\\s[-–—·|→]\\s|(?<=~~)\\s)(?![-–—·|→])((?:(?!${SEPARATED}|~~).){2,100})(?=${SEPARATED}|$)`, "gs"),
  // After a date in brackets, or a link in the last clause.
  /(?<=\d{4}-\d\d-\d\d)[,;]\s([^,;()]{2,60})(?=\))/g,
  /[,;]\s((?:super[sc]ede[sd]|replaces|amends)\s[^,;()]{2,60})(?=\)|$)/g,
  /^([A-Z]{5,12}):\s/g,
];

/** A status word alone or with its successor or date. `(open source)` is none. */
function isMarker(text: string): boolean {
  const words = text.replace(PARTLY, "");
  const rest = leadingPhrase(words, RELATION_WORDS)?.rest;
  if (rest !== undefined && /\d/.test(rest)) return true;
  const found = leadingStatus(words);
  // "Rejected: oil" names an alternative, and "open: which kiln" a question.
  if ((found?.status === "rejected" || found?.status === "proposed") && /^[*_]*:/.test(found.rest)) return false;
  return found !== undefined && /^[*_\s]*(?:$|[,;:→–—-]\s|(?:on |in )?\d{4})/.test(found.rest);
}

/** Splits off what a title says about status: `(superseded by D-12)`, `[DEPRECATED]`, strikethrough. */
export function statusMarkers(title: string): { bare: string; markers: string[]; status: Status | null } {
  const markers: string[] = [];
  const [head, tail] = [title.slice(0, 1_000), title.slice(1_000)];
  const take = (whole: string, text: string): string => {
    if (!isMarker(text)) return whole;
    markers.push(text);
    return "";
  };
  const cut = PLACES.reduce((text, place) => text.replace(place, take), head);
  const bare = (cut + tail).replace(/~~|[✅❌⛔🚫]\s?/gu, "").trim();
  const declared = markers.map(readStatus).findLast((status) => status !== null);
  const struck = /^[\s*_]*(?:\S+\s[-–—]\s|\S+:\s)?~~/.test(title) && /~~[\s*_]*$/.test(cut);
  return { bare, markers, status: declared ?? (struck ? "retired" : null) };
}

export function titleMarks(title: string): TitleMarks {
  const marks: TitleMarks = { id: null, series: null, date: null, dated: false, tag: null, words: "" };
  const { bare, markers } = statusMarkers(title.slice(0, 500));
  let rest = linkTexts(bare).replace(/<a\s[^<>]*>|<\/a>|\{#[\w-]+\}/g, "");
  const drop = (length: number): void => {
    rest = rest
      .slice(length)
      .replace(/^[\]`]/, "")
      .replace(PUNCTUATION, "");
  };
  const takeDate = (): void => {
    const found = marks.dated ? undefined : findDate(rest);
    const before = fold(rest.slice(0, found?.from));
    if (!found || !(before === "" || ID_PREFIX.test(before)) || /^\p{L}+-$/u.test(rest.slice(0, found.from))) return;
    Object.assign(marks, { date: found.date, dated: true });
    drop(found.to + (/^[T ]\d\d:\d\d(?::\d\d)?(?:Z| UTC)?/.exec(rest.slice(found.to))?.[0].length ?? 0));
    // `Decision 2026-01-22 f1e2d3c: …` names its id after the date.
    marks.id ??= (before && /^([\w-]+):\s/.exec(rest)?.[1]) || null;
    if (before && marks.id) drop(marks.id.length);
  };
  rest = rest.replace(PUNCTUATION, "");
  takeDate();
  const own = marks.id ? undefined : leadingId(rest);
  if (own && !(marks.dated && own.series === null)) {
    Object.assign(marks, own);
    drop(rest.indexOf(own.id) + own.id.length);
    takeDate();
  }
  marks.tag = (marks.dated && /^\[(\p{Lu}{2}[^\]]*)\]/u.exec(rest)?.[1]) || null;
  if (marks.tag) drop(marks.tag.length + 2);
  // A date elsewhere counts where it is set apart, and not where the title speaks of it.
  const late = marks.dated ? undefined : findDate(rest);
  if (
    late &&
    /(?:[([,·|–—]|\s-)\s*(?:\p{L}+:? )?$/u.test(rest.slice(0, late.from)) &&
    /^\s*(?:[)\],;–—]|$)/.test(rest.slice(late.to))
  ) {
    Object.assign(marks, { date: late.date, dated: true });
    rest = (rest.slice(0, late.from) + rest.slice(late.to)).replace(/\s?\(\)|[\s,·|–—-]{1,9}$/g, "");
  }
  if (!marks.dated) marks.date = markers.map(decidedOn).find(Boolean) ?? null;
  marks.words = rest.trim();
  return marks;
}
