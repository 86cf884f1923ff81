// What a person should know after a write: the records that are close to a new one, and the code that cites a closed one.

import type { NewRecord, Plan } from "@decisions/lifecycle";
import { type Log, toRecord } from "@decisions/parser";
import type { DecisionRecord } from "@decisions/schema";
import { clipped } from "@decisions/schema/internal";
import { search } from "@decisions/search";
import { asOneLog } from "@decisions/workspace";
import { uniqBy } from "es-toolkit/array";
import { codeCiting } from "../finding/code-citing.ts";
import type { Project } from "../project.ts";

const CLOSEST_SHOWN = 3;
/** A refused idea is shown from further down the ranking, since search puts those in force first. */
const REFUSED_WITHIN = 5;
const CITATIONS_SHOWN = 20;
const LONGEST_QUOTE = 160;

const wasRefused = ({ status }: DecisionRecord): boolean => status === "rejected" || status === "retired";

function linesFor({ id, status, rule, title, file, line, rejected, retired }: DecisionRecord): string[] {
  const mark = status === "active" || status === "legacy-unmigrated" ? "" : ` (${status})`;
  const reason = rejected ? `Rejected ${rejected}` : retired && `Retired ${retired}`;
  const record = `  ${id}${mark}: ${clipped(rule ?? title, LONGEST_QUOTE)} (${file}:${line})`;
  return reason ? [record, `    ${clipped(reason, LONGEST_QUOTE)}`] : [record];
}

/** So that one topic does not get two keys, and a refused idea does not return unnoticed. */
export function closestTo(log: Log, { key = "", title, rule }: NewRecord, { linked = [] }: Plan): string[] {
  const { results, weak } = search(asOneLog(log), `${key} ${title} ${rule}`, { limit: REFUSED_WITHIN });
  const namesakes = log.directory.by("key", key).map((record) => toRecord(record));
  // One who names the record to change has found the topic already.
  const near = linked.length > 0 ? [] : results.slice(0, CLOSEST_SHOWN);
  const open = namesakes.filter(({ status }) => status === "proposed");
  const found = [...near, ...open, ...[...namesakes, ...(weak ? [] : results)].filter(wasRefused)];
  const shown = uniqBy(found, ({ id }) => id).filter(({ id }) => !linked.includes(id));
  if (shown.length === 0) return [];
  if (weak && rule === "") return [];
  const isClose = !weak || shown.some((record) => key !== "" && record.key === key);
  const advice = linked.length > 0 ? "" : ". If one in force has the same topic, supersede or amend it instead";
  return [`The closest records${isClose ? advice : ", none of them close"}:`, ...shown.flatMap(linesFor)];
}

/** `log` is as it was before the write. */
export function citationsOf(project: Project, log: Log, { closed = [] }: Plan): string[] {
  const citations = closed.length > 0 ? codeCiting(project, asOneLog(log), closed) : [];
  if (citations.length === 0) return [];
  const more = citations.length - CITATIONS_SHOWN;
  return [
    "This code cites the old rule. Check that it still does what is meant:",
    ...citations.slice(0, CITATIONS_SHOWN).map(({ file, line, id }) => `  ${file}:${line}  ${id}`),
    ...(more > 0 ? [`  and ${more} more lines`] : []),
  ];
}
