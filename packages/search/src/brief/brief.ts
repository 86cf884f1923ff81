import { type Decision, isCurrent, type Log } from "@decisions/parser";
import { type Brief, type Part, SCHEMA_VERSION } from "@decisions/schema";
import { compareText } from "@decisions/schema/internal";
import { type Governor, tiesTo, type Witnesses, withoutSurplus } from "../governing.ts";
import { findAnswers } from "../search.ts";
import type { BriefItem } from "./entry.ts";
import type { Bound } from "./sheet.ts";
import { Sheet } from "./sheet.ts";

export const DEFAULT_BRIEF_CHARS = 9_000;

/** This many of a task's best matches are given in full even where the rest of the log then has no room. */
const BEST_MATCHES = 5;

const HEADINGS = {
  matching: "Decisions that bear on this task:",
  closest: "No decision matches this task well. The closest:",
  none: "No recorded decision bears on this.",
  others: "Other decisions in force, newest first:",
  all: "Decisions in force, newest first:",
};

export interface BriefOptions extends Witnesses, Pick<Bound, "inBytes"> {
  task?: string | undefined;
  /** Relative to the root. */
  paths?: readonly string[] | undefined;
  maxChars?: number | undefined;
}

const isDeclared = ({ match }: Governor): boolean => match?.declared === true;

/** A guess comes with its reason, so that a reader can judge it. */
const itemOf = (tie: Governor, heading: string): BriefItem => ({
  record: tie.record,
  heading,
  why: isDeclared(tie) ? undefined : `${tie.sure ? "" : "a guess: "}${tie.why[0]?.text}`,
  parts: tie.parts,
});

function newestFirst(records: readonly Decision[]): Decision[] {
  const day = ({ since }: Decision): string => (since && since !== "unknown" ? since : "");
  return records.toReversed().sort((a, b) => compareText(day(b), day(a)));
}

/** What matches a task and its files: the `best`, and `further` matches of its words. */
function matches(
  log: Log,
  task: string,
  ties: readonly Governor[],
): { heading: string; best: BriefItem[]; further: BriefItem[] } {
  const { answers, weak } = task === "" ? { answers: [], weak: true } : findAnswers(log, task);
  const withNoGoodMatch = answers.length > 0 ? HEADINGS.closest : HEADINGS.none;
  const heading = ties.length > 0 || !weak ? HEADINGS.matching : withNoGoodMatch;
  const tied = new Set(ties.map(({ record }) => record));
  const found = answers.filter(({ record }) => !tied.has(record)).map(({ record }) => ({ record, heading }));
  return {
    heading,
    best: [...ties.map((tie) => itemOf(tie, heading)), ...found.slice(0, BEST_MATCHES)],
    further: found.slice(BEST_MATCHES),
  };
}

/**
 * The rules for a task, as Markdown of at most `maxChars` characters. Those that match come first, in full. The other
 * current ones come by title, and in full where room is left. No rule is cut.
 */
export function brief(log: Log, options: BriefOptions = {}): Brief {
  const { task = "", paths = [], maxChars = DEFAULT_BRIEF_CHARS } = options;
  const ties = paths.length > 0 ? tiesTo(log, paths, options) : [];
  const { heading, best, further } = matches(log, task.trim(), ties);
  const matched = new Set([...best, ...further].map(({ record }) => record));
  const rest = newestFirst(log.records.filter((record) => isCurrent(record) && !matched.has(record)));
  const isOverview = task.trim() === "" && paths.length === 0 && rest.length > 0;
  const others = rest.map((record) => ({ record, heading: isOverview ? HEADINGS.all : HEADINGS.others }));

  const lesser = [...further, ...others];
  const sheet = new Sheet([...best, ...lesser], isOverview ? HEADINGS.all : heading, "list", { ...options, maxChars });
  sheet.giveMatches(best);
  // Where the log cannot all be in sight, the room is better spent on what matches.
  if (!sheet.canName(lesser)) sheet.expand(further);
  sheet.name(lesser);
  sheet.expand(lesser);
  return sheet.toBrief();
}

export interface FileBriefOptions extends Witnesses, Pick<Bound, "inBytes"> {
  maxChars?: number | undefined;
  /** False for a record that the reader has had already. */
  isNew?: ((record: Decision, parts: readonly Part[]) => boolean) | undefined;
}

/** What a hook says about some files: only the records that surely govern them. Its text is empty where none does. */
export function fileBrief(log: Log, paths: readonly string[], options: FileBriefOptions = {}): Brief {
  const { isNew = () => true, maxChars = DEFAULT_BRIEF_CHARS } = options;
  const all = tiesTo(log, paths, { ...options, unasked: true });
  const given = withoutSurplus(all);
  const ties = given.filter(({ record, parts }) => isNew(record, parts));
  if (ties.length === 0) return { schemaVersion: SCHEMA_VERSION, text: "", included: [], named: [], omitted: 0 };
  const heading = `Decisions that bear on ${paths.length === 1 ? "this file" : "these files"}:`;
  const items = ties.map((tie) => itemOf(tie, heading));
  const surplus = all.slice(given.length).map((tie) => itemOf(tie, heading));
  const sheet = new Sheet([...items, ...surplus], heading, "for PATH", { ...options, maxChars }, items);
  sheet.giveMatches(items);
  return sheet.toBrief();
}
