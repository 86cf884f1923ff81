import { type Decision, isCurrent, type Log } from "@decisions/parser";
import { type Brief, Refusal, SCHEMA_VERSION } from "@decisions/schema";
import { tiesTo } from "./governing.ts";
import { Query } from "./query.ts";
import { rank } from "./rank.ts";
import { answersTo, isWeak } from "./search.ts";

export const DEFAULT_BRIEF_CHARS = 9_000;

/** A hit under this share of the best one's score has only a common word to do with the task. */
const RELEVANT_SHARE = 0.35;

export interface BriefOptions {
  task?: string | undefined;
  /** Relative to the root. */
  paths?: readonly string[] | undefined;
  maxChars?: number | undefined;
}

function entryOf(record: Decision): string {
  const { key, id, status, file, line, rule, title, forbids, amendedBy } = record;
  const mark = isCurrent(record) ? "" : ` ${status.toUpperCase()}, not in force:`;
  const lines = [
    `- \`${key ?? id}\`${mark} ${key || !rule ? (rule ?? title) : `${title}: ${rule}`} (${file}:${line})`,
    ...forbids.map(({ pattern, globs }) => `  Forbids \`${pattern}\` in ${globs.join(", ")}`),
    ...amendedBy.map((later) => `  Amended in part by ${later.id} (${later.file}:${later.line})`),
  ];
  return `${lines.map((each) => each.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, " ")).join("\n")}\n`;
}

function select(log: Log, task: string, paths: readonly string[]): { records: Decision[]; heading: string } {
  const current = log.records.filter(isCurrent);
  if (task === "" && paths.length === 0) {
    const day = ({ since }: Decision): string => (since && since !== "unknown" ? since : "");
    const records = current.reverse().sort((a, b) => (day(a) < day(b) ? 1 : day(a) > day(b) ? -1 : 0));
    return { records, heading: "Decisions in force, newest first:" };
  }
  const ties = paths.length > 0 ? tiesTo(current, paths) : [];
  const query = new Query(task);
  const { hits } = rank(task === "" ? [] : log.records, query);
  const answers = answersTo(hits, query).filter(({ score }) => score >= (hits[0]?.score ?? 0) * RELEVANT_SHARE);
  const ordered = [...ties.filter((tie) => tie.declared), ...answers, ...ties];
  const isLoose = ties.length === 0 && isWeak(hits);
  return {
    records: [...new Set(ordered.map(({ record }) => record))],
    heading: isLoose ? "No decision matches this task well. The closest:" : "Decisions that bear on this task:",
  };
}

/** The rules for a task, as Markdown of at most `maxChars` characters. An entry is whole, or left out and counted. */
export function brief(log: Log, { task = "", paths = [], maxChars = DEFAULT_BRIEF_CHARS }: BriefOptions = {}): Brief {
  const { records, heading } = select(log, task.trim(), paths);
  const more = task.trim() ? "search WORDS --limit N" : paths.length > 0 ? "for PATH" : "list";
  const footer = (omitted: number): string => `\n${omitted} more left out. Run \`decisions ${more}\` for them.\n`;
  const head = records.length > 0 ? `${heading}\n\n` : "No recorded decision bears on this.\n";
  const entries = records.map(entryOf);
  const allFit = entries.reduce((sum, entry) => sum + entry.length, head.length) <= maxChars;
  let room = maxChars - head.length - (allFit ? 0 : footer(records.length).length);
  if (room < 0) throw new Refusal(`A brief does not fit in ${maxChars} characters. Allow at least ${maxChars - room}.`);

  let text = head;
  const included: string[] = [];
  for (const [index, entry] of entries.entries()) {
    if (entry.length > room) continue;
    room -= entry.length;
    text += entry;
    included.push((records[index] as Decision).id);
  }
  const omitted = records.length - included.length;
  return { schemaVersion: SCHEMA_VERSION, text: text + (omitted > 0 ? footer(omitted) : ""), included, omitted };
}
