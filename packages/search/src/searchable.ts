// A log's records as the plain data that is ranked.
import { type Decision, follow, isCurrent, type Log } from "@decisions/parser";
import type { Searchable } from "./ranking/answers.ts";
import type { Fields, Rankable } from "./ranking/rank.ts";

export function fieldsOf(record: Decision): Fields {
  const { title, key, ownId, block, body } = record;
  return {
    heading: `${title} ${key ?? ""} ${ownId ?? ""}`,
    labels: block?.labels ?? "",
    rule: block ? "" : (record.rule ?? ""),
    body,
  };
}

export function rankable(record: Decision): Rankable {
  const { id, since, line, block } = record;
  return Object.assign(fieldsOf(record), { id, since, line, isCurrent: isCurrent(record), isKeyed: block !== null });
}

/** The log as JSON that can be searched where there is no parser, as in a browser. */
export const searchable = ({ records }: Log): Searchable[] =>
  records.map((record) => ({ ...rankable(record), answeredBy: follow(record).map((end) => end.record.id) }));
