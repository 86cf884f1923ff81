import type { Decision, Log } from "@decisions/parser";
import { groupingOf } from "./groups.ts";
import { htmlDocument } from "./html-document.ts";
import { layOut } from "./lanes.ts";
import { pageRecord } from "./page-record.ts";
import { topicsOf } from "./topics.ts";

export interface SiteOptions {
  /** The page's name, as plain text. */
  title: string;
  /**
   * The URL of the log's root as seen from the page, such as `../..` or a forge's `https://…/blob/main`. Links to
   * source files and to other files of the repository start with it. By default the page stands in the root.
   */
  rootUrl?: string | undefined;
  /** Called after each record. */
  onProgress?: ((done: number, total: number) => void) | undefined;
}

/** Undated records count as the oldest. Within a day, the log's own order holds. */
function oldestFirst(records: readonly Decision[]): Decision[] {
  const day = ({ since }: Decision): number =>
    Number.parseInt((since ?? "").replaceAll("-", "").padEnd(8, "0"), 10) || 0;
  return records.toSorted((a, b) => day(a) - day(b));
}

/** A whole log as one HTML file that loads nothing. The same arguments give the same bytes. */
export function renderSite(log: Log, { title, rootUrl = "", onProgress }: SiteOptions): string {
  const chronological = oldestFirst(log.records);
  const listed = chronological.toReversed();
  const places = new Map(listed.map((record, place) => [record, place]));
  const placeOf = (record: Decision): number => places.get(record) as number;
  const { groupName, groupOf } = groupingOf(log.records);
  const records = listed.map((record, place) => {
    const rendered = pageRecord(record, { log, rootUrl, placeOf, groupOf });
    onProgress?.(place + 1, listed.length);
    return rendered;
  });
  const timelines = topicsOf(chronological).map((topic) => layOut(topic, placeOf));
  return htmlDocument(title, { groupName, records, timelines });
}
