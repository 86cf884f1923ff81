// The search of `decisions search`, run on the page's own data.
import { searchRecords, termsOf, tokensOf } from "@decisions/search/internal";
import type { PageRecord } from "../src/page-data.ts";
import { textOf } from "./dom.ts";
import { records, recordWithId, searchable } from "./log.ts";

export interface Found {
  question: string;
  /** Best first. */
  records: readonly PageRecord[];
  weak: boolean;
  /** Where the question's words stand in a text. */
  placesIn(text: string): Iterable<[from: number, to: number]>;
}

const WORD = /[\p{L}\p{N}]+/gu;
const UNSPACED = /^[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]/;

const stemsOf = (text: string): string[] => tokensOf(text).flatMap((token) => termsOf(token).words);

function placesOfStems(question: string): Found["placesIn"] {
  const stems = new Set(stemsOf(question));
  return function* (text) {
    for (const { 0: word, index } of stems.size > 0 ? text.matchAll(WORD) : []) {
      const stem = stemsOf(word).find((each) => stems.has(each));
      if (stem === undefined) continue;
      // A run of Chinese is no word, and only the pair that matched is marked.
      const from = index + (UNSPACED.test(stem) ? Math.max(word.indexOf(stem), 0) : 0);
      yield [from, UNSPACED.test(stem) ? from + stem.length : index + word.length];
    }
  };
}

/** For a word that is still being typed, which the ranking does not know: the records with a word that starts so. */
function byStarts(question: string): Found {
  const starts = (question.match(WORD) ?? []).map((word) => new RegExp(`(?<![\\p{L}\\p{N}])${word}`, "giu"));
  const holdsAll = (text: string): boolean => starts.length > 0 && starts.every((start) => text.search(start) >= 0);
  const inTitle = searchable.filter(({ heading }) => holdsAll(heading));
  const inText = searchable.filter(({ heading, labels, body }) => holdsAll(`${heading} ${labels} ${body}`));
  return {
    question,
    records: [...new Set([...inTitle, ...inText])].flatMap(({ id }) => recordWithId(id) ?? []),
    weak: false,
    placesIn: (text) =>
      starts.flatMap((start) =>
        [...text.matchAll(start)].map(({ 0: word, index }): [number, number] => [index, index + word.length]),
      ),
  };
}

const hasHistory = records.some(({ replaced }) => replaced);

/** The command's answers, and after them the superseded records that match. */
export function search(question: string): Found {
  if (question.trim() === "") return { question, records, weak: false, placesIn: () => [] };
  const ranked = (history: boolean): { records: PageRecord[]; weak: boolean } => {
    const { answers, weak } = searchRecords(searchable, question, { history });
    return { records: answers.flatMap(({ id }) => recordWithId(id) ?? []), weak };
  };
  const { records: answers, weak } = ranked(false);
  if (answers.length === 0) return byStarts(question);
  const superseded = hasHistory ? ranked(true).records.filter(({ replaced }) => replaced) : [];
  return { question, records: [...new Set([...answers, ...superseded])], weak, placesIn: placesOfStems(question) };
}

const LONGEST_EXCERPT = 300;
const LEAD = 40;

/** The rule, or the passage that matched where title and rule do not show why the record did. */
export function excerpt(record: PageRecord, { placesIn }: Found): string {
  const rule = textOf(record.rule);
  const [shown] = placesIn(`${record.label ?? ""} ${textOf(record.title)} ${rule}`);
  // An opening "Context" says nothing.
  const body = record.body.replace(/^<h3>.*\n/, "");
  const text = textOf([body, ...record.facts.map(([, value]) => value)].join(" ")).trim();
  const [[at] = [-1]] = shown ? [] : placesIn(text);
  if (at < LEAD) return (at === -1 && rule ? rule : text).slice(0, LONGEST_EXCERPT);
  return `…${text.slice(at - LEAD, at - LEAD + LONGEST_EXCERPT).replace(/^\S{0,20}\s/, "")}`;
}
