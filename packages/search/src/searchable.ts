// A log's records as the plain data that is ranked.

import { type Decision, follow, isCurrent, type Log } from "@decisions/parser";
import { uniq } from "es-toolkit/array";
import type { Searchable } from "./ranking/answers.ts";
import type { Fields, Rankable } from "./ranking/rank.ts";

export const headingOf = ({ title, key, ownId }: Decision): string => `${title} ${key ?? ""} ${ownId ?? ""}`;

export const fieldsOf = (record: Decision): Fields => ({
  heading: headingOf(record),
  labels: record.block?.labels ?? record.keywords,
  body: record.body,
});

export function rankable(record: Decision): Rankable {
  const { id, ownId, key, since, line, block } = record;
  return {
    ...fieldsOf(record),
    id,
    names: uniq([id, ownId, key].filter((name) => name !== null)),
    get rule() {
      return block ? "" : (record.rule ?? "");
    },
    since,
    line,
    isCurrent: isCurrent(record),
    isKeyed: block !== null,
  };
}

/** The ids of the records that answer for each. A chain is walked once, from its start. */
function answerersOf(records: readonly Decision[]): Map<Decision, string[]> {
  const answerers = new Map<Decision, string[]>();
  for (const record of [...records.filter(({ supersedes }) => supersedes.length === 0), ...records]) {
    if (answerers.has(record)) continue;
    const ends = follow(record);
    const ids = ends.map((end) => end.record.id);
    for (const passed of [record, ...(ends.length === 1 ? (ends[0]?.via() ?? []) : [])]) answerers.set(passed, ids);
  }
  return answerers;
}

/** The log as JSON that can be searched where there is no parser, as in a browser. */
export function searchable({ records }: Log): Searchable[] {
  const answerers = answerersOf(records);
  return records.map((record) => ({ ...rankable(record), answeredBy: answerers.get(record) ?? [] }));
}
