import type { PageData, PageRecord, TimelineStep } from "../src/page-data.ts";
import { byId } from "./dom.ts";

export const { records, timelines, groupName, searchable, pictures } = JSON.parse(byId("data").textContent) as PageData;

export const recordAt = (place: number): PageRecord => records[place] as PageRecord;

const recordsById = new Map(records.map((record) => [record.id, record]));

export const recordWithId = (id: string): PageRecord | undefined => recordsById.get(id);

export const timelineOf = (record: PageRecord): TimelineStep[] | undefined =>
  [false, true]
    .map((asAmendment) =>
      timelines.find((steps) =>
        steps.some((step) => recordAt(step.record) === record && step.isAmendment === asAmendment),
      ),
    )
    .find(Boolean);

function endsOf(start: PageRecord, successorsOf: (record: PageRecord) => number[]): Set<PageRecord> {
  const reached = new Set([start]);
  for (const record of reached) {
    if (record.replaced) for (const place of successorsOf(record)) reached.add(recordAt(place));
  }
  return new Set([...reached].filter((record) => record !== start && !record.replaced));
}

/** The records at the ends of its supersessions, newest first. A loop has none. */
export function liveSuccessors(start: PageRecord): { whole: PageRecord[]; partial: PageRecord[] } {
  const all = endsOf(start, ({ supersededBy }) => supersededBy);
  const whole = endsOf(start, (each) => each.supersededBy.filter((place) => !each.supersededInPartBy.includes(place)));
  return {
    whole: records.filter((record) => whole.has(record)),
    partial: records.filter((record) => all.has(record) && !whole.has(record)),
  };
}
