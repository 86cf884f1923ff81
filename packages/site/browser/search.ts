import type { PageRecord } from "../src/page-data.ts";
import { textOf } from "./dom.ts";
import { records } from "./log.ts";
import { isCurrent } from "./status.ts";

const folded = new Map<PageRecord, string[]>();

const fold = (text: string): string => text.normalize("NFC").toLowerCase();

export const wordsOf = (query: string): string[] => [...new Set(fold(query).split(/\s+/).filter(Boolean))];

/** A record's text, from its most telling part to its least. */
function partsOf(record: PageRecord): string[] {
  let parts = folded.get(record);
  if (!parts) {
    const { id, label, title, rule, facts, body, since, source } = record;
    parts = [
      `${id} ${label ?? ""} ${textOf(title)}`,
      textOf(`${rule} ${facts.map(([, value]) => value).join(" ")}`),
      `${textOf(body)} ${since ?? ""} ${source.place}`,
    ].map(fold);
    folded.set(record, parts);
  }
  return parts;
}

/** Reads the records in short slices after the page has opened, so that the first keystroke need not. */
export function prepareSearch(from = 0): void {
  const to = from + 200;
  for (const record of records.slice(from, to)) partsOf(record);
  if (to < records.length) setTimeout(() => prepareSearch(to));
}

/** The records that hold every word: title matches first, and among equals those in force. */
export function search(words: readonly string[]): readonly PageRecord[] {
  if (words.length === 0) return records;
  const hits: { record: PageRecord; distance: number }[] = [];
  for (const record of records) {
    const parts = partsOf(record);
    const depths = words.map((word) => parts.findIndex((part) => part.includes(word)));
    if (depths.includes(-1)) continue;
    hits.push({ record, distance: depths.reduce((sum, depth) => sum + depth, isCurrent(record) ? 0 : 0.5) });
  }
  return hits.sort((a, b) => a.distance - b.distance).map(({ record }) => record);
}

/** The rule, or the passage that matched where title and rule do not show why the record did. */
export function excerpt(record: PageRecord, words: readonly string[]): string {
  const rule = textOf(record.rule);
  const shown = `${partsOf(record)[0]} ${fold(rule)}`;
  const unseen = words.find((word) => !shown.includes(word));
  if (rule && unseen === undefined) return rule.slice(0, 300);
  // An opening "Context" says nothing.
  const body = record.body.replace(/^<h3>.*\n/, "");
  const text = textOf([body, ...record.facts.map(([, value]) => value)].join(" ")).trim();
  const at = unseen === undefined ? -1 : text.toLowerCase().indexOf(unseen);
  if (at < 40) return (at === -1 && rule ? rule : text).slice(0, 300);
  return `…${text.slice(at - 40, at + 260).replace(/^\S{0,20}\s/, "")}`;
}
