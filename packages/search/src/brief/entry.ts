// One record in a brief, as a Markdown list item.

import { constraintsOf, type Decision, isCurrent, ruleAfterTitle, titleMarks, toRecord } from "@decisions/parser";
import type { Part } from "@decisions/schema";
import { clipped, constraintInWords, latestUpdates } from "@decisions/schema/internal";
import { shortName } from "@decisions/workspace/internal";
import { amendmentsOf } from "../result.ts";

export interface BriefItem {
  record: Decision;
  /** The line that opens its part of the brief. */
  heading: string;
  /** The reason that it is given. */
  why?: string | undefined;
  /** Those of its parts that are cited, which are then given in place of its rule. */
  parts?: readonly Part[];
}

/** A record's text stays on its line, and cannot drive a terminal. */
const asLine = (text: string): string => `${text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, " ")}\n`;

/** Its name, and all that keeps a reader from taking it for a plain rule in force. */
function labelOf(record: Decision): string {
  // A key alone means its current record.
  if (!isCurrent(record)) return `\`${record.id}\` ${record.status.toUpperCase()}, not in force:`;
  const status = record.statusText ? ` (status: ${record.statusText})` : "";
  return `\`${shortName(record)}\`${status}`;
}

function ruleOf(record: Decision, parts: readonly Part[] = []): string {
  const { key, title, file, line } = record;
  const cited = parts.map(({ label, rule }) => `Part ${label}: ${rule}`).join(" ");
  const rule = cited || (key === null ? ruleAfterTitle(record) : record.rule);
  const words = key === null && rule ? `${title}: ${rule}` : rule || title;
  return `${labelOf(record)} ${words} (${file}:${parts[0]?.line ?? line})`;
}

/** The whole rule, or the parts that were cited, with its bans and all that has changed it since. */
export function inFull({ record, why, parts }: BriefItem): string {
  const bans = constraintsOf(record).length > 0 ? constraintsOf(toRecord(record)) : [];
  const lines = [
    `- ${ruleOf(record, parts)}`,
    ...bans.map((ban) => `  ${constraintInWords(ban)}`),
    ...latestUpdates(record.updates).map((update) => `  ${update}`),
    ...amendmentsOf(record).map((amendment) => `  Amended in part by ${ruleOf(amendment)}`),
    ...(why === undefined ? [] : [`  Why: ${why}`]),
  ];
  return lines.map(asLine).join("");
}

export function byTitle(record: Decision, longestTitle: number): string {
  // The id stands before the title already, and a date says little here.
  const title = titleMarks(record.title).words || record.title;

  return asLine(`- ${labelOf(record)} ${clipped(title, longestTitle)}`);
}
