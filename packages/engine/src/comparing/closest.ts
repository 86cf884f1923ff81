// What a reviewer should read beside a new record: a rule that it may contradict, or an idea that was refused before.
import { type Decision, isCurrent, type Log, toRecord } from "@decisions/parser";
import type { DecisionRecord } from "@decisions/schema";
import { search } from "@decisions/search";

const LIVE_SHOWN = 2;
const REJECTED_SHOWN = 1;

/** Gives, for a record among `added`, the older live and rejected ones that are closest to it. */
export function closestFinder(log: Log, added: readonly Decision[]): (record: Decision) => DecisionRecord[] {
  const isNew = new Set(added);
  const older = log.records.filter((record) => !isNew.has(record));
  const live = { ...log, records: older.filter(isCurrent) };
  const rejected = { ...log, records: older.filter(({ status }) => status === "rejected") };
  return ({ key, title, rule }) => {
    const question = [key, title, rule].filter(Boolean).join(" ");
    const among = (some: Log, limit: number): Decision[] => {
      const { results, weak } = search(some, question, { limit, history: true });
      // A contradiction matches weakly, since its own words are new. So the best match is given all the same.
      return results.slice(0, weak ? 1 : limit).flatMap(({ id }) => log.directory.by("id", id));
    };
    return [...among(live, LIVE_SHOWN), ...among(rejected, REJECTED_SHOWN)].map((record) => toRecord(record));
  };
}
