import type { PageData, PageRecord, Step } from "../src/page-data.ts";
import { byId } from "./dom.ts";

export const { records, timelines, groupName } = JSON.parse(byId("data").textContent) as PageData;

export const recordAt = (place: number): PageRecord => records[place] as PageRecord;

export const recordWithId = (id: string): PageRecord | undefined => records.find((record) => record.id === id);

export const timelineOf = (record: PageRecord): Step[] | undefined =>
  timelines.find((steps) => steps.some((step) => recordAt(step.record) === record));

/** The records at the ends of its supersessions. A loop has none. */
export function liveSuccessors(start: PageRecord): PageRecord[] {
  const reached = new Set([start]);
  for (const { replaced, supersededBy } of reached) {
    if (replaced) for (const place of supersededBy) reached.add(recordAt(place));
  }
  return [...reached].filter((record) => record !== start && !record.replaced);
}
