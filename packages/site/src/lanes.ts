import type { Decision } from "@decisions/parser";
import type { TimelineStep } from "./page-data.ts";
import type { Topic } from "./topics.ts";
import { successorsIn } from "./topics.ts";

/** More would not fit a phone. Further lines share the last lane, which also keeps the work linear. */
const MAX_LANES = 8;

/** Lays a topic out like a commit graph. A split leaves by one lane and a merge arrives by one, however wide. */
export function layOut({ steps: topic, amendments }: Topic, placeOf: (record: Decision) => number): TimelineStep[] {
  const successors = successorsIn(topic.filter((step) => !amendments.has(step)));
  for (const [record, newer] of successors) newer.push(...record.amendedBy.filter((each) => amendments.has(each)));
  const drawn = new Set<Decision>();
  /** The records that each lane has yet to reach. */
  const lanes = Array.from({ length: MAX_LANES }, () => new Set<Decision>());
  const lanesWhere = (test: (awaited: Set<Decision>) => boolean): number[] =>
    lanes.flatMap((awaited, lane) => (test(awaited) ? [lane] : []));

  return topic.map((record) => {
    drawn.add(record);
    const from = lanesWhere((awaited) => awaited.delete(record));
    const through = lanesWhere((awaited) => awaited.size > 0);
    const free = lanesWhere((awaited) => awaited.size === 0);
    const lane = from.find((arriving) => free.includes(arriving)) ?? free[0] ?? MAX_LANES - 1;
    // The link that closes a loop would point upward, and is not drawn.
    const ahead = (successors.get(record) ?? []).filter((newer) => !drawn.has(newer));
    const [sameWay] = lanesWhere((awaited) => awaited.size === ahead.length && ahead.every((to) => awaited.has(to)));
    const to = ahead.length === 0 ? null : (sameWay ?? lane);
    if (to !== null) for (const newer of ahead) lanes[to]?.add(newer);
    return { record: placeOf(record), isAmendment: amendments.has(record), lane, from, through, to };
  });
}
