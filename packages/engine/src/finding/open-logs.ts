// The one log that a question is answered from: ours, joined with all the others that bear on it.

import { type Entry, type Log, type LogFile, link, parse, titleKey, withFields } from "@decisions/parser";
import { pastVersions } from "@decisions/repo/internal";
import { attempt, Refusal } from "@decisions/schema";
import { asOneLog } from "@decisions/workspace";
import { Project, type ProjectOptions } from "../project.ts";
import { requireWhole, type Snapshot } from "../snapshot.ts";
import type { LoadedLog } from "../workspace/found.ts";
import { withoutRepeats } from "../workspace/imports.ts";
import { findLogs, workspaceOf } from "../workspace/load.ts";

export interface AsOf {
  /** A commit to answer from. By default the working tree. */
  at?: string | undefined;
  /** Gives superseded records as they are, and closed ledger entries too. */
  history?: boolean | undefined;
}

export interface OpenLogs {
  /** Ours alone. */
  snapshot: Snapshot;
  /** The records of every log, ours first. */
  log: Log;
  /** Why another log's records may be missing from it. */
  gaps: string[];
  /** The same records with the closed entries of every ledger of this repository. Asking reads those from git. */
  withClosedEntries(): Log;
}

function closedEntries(project: Project, ledger: LogFile, ref: string | undefined): Entry[] {
  const known = new Set(ledger.entries.map(({ title }) => titleKey(title)));
  return pastVersions(project.repository, ledger.file, ref).flatMap(({ commit, text }) => {
    const past = attempt(() => parse(text, ledger.options));
    const gone = past instanceof Refusal ? [] : past.entries.filter(({ title }) => !known.has(titleKey(title)));
    for (const { title } of gone) known.add(titleKey(title));
    return gone.map((entry) => withFields(entry, { declaredStatus: "retired", commit } as const));
  });
}

const hasLedger = ({ files }: Log): boolean => files.some(({ options }) => options.ledger);

/** A log with each ledger's closed entries back in it, as retired records. An import's past is not in our commits. */
export function withClosedEntries(project: Project, found: LoadedLog, ref: string | undefined): LoadedLog {
  const { role, folder, reading } = found;
  if (!reading || role === "import" || !hasLedger(reading.log)) return found;
  const files = reading.log.files.map((file) =>
    file.options.ledger
      ? { ...file, entries: [...file.entries, ...closedEntries(project.rootedAt(folder), file, ref)] }
      : file,
  );
  return { ...found, reading: { ...reading, log: link(files, { archive: reading.log.archive }) } };
}

/** Tells the project's listener of damage that may hide a record. */
export function warnOfDamage(project: Project, log: Log): void {
  const damaged = log.files.find(({ problems }) => problems.length > 0);
  const problem = damaged?.problems[0];
  if (!problem) return;
  const cause = `${damaged.file}:${problem.line}: ${problem.message}`;
  project.onWarning?.(`A record may be missing or misread. ${cause} Run \`decisions check\`.`);
}

/** An answer needs our log whole, unless this folder has none and there are others to answer from. */
export function answerableLogs(project: Project, own: Snapshot, paths?: readonly string[]): LoadedLog[] {
  const logs = findLogs(project, own, paths);
  const hasOthers = (): boolean => logs.length > 1 || (paths !== undefined && findLogs(project, own).length > 1);
  if (!own.isMissing || !hasOthers()) requireWhole(own);
  return logs;
}

/**
 * Trouble in another log is a warning, so that it hides no rule of the rest. With `paths` from the root, only the logs
 * that govern them matter.
 */
export function openLogs(asked: Project, { at, history, paths }: AsOf & { paths?: readonly string[] } = {}): OpenLogs {
  const project = asked.remembering();
  const snapshot = project.at(at);
  const found = withoutRepeats(project, answerableLogs(project, snapshot, paths));
  const joined = (logs: readonly LoadedLog[]): Log =>
    asOneLog(workspaceOf(project, snapshot.tree, logs, { judged: [], places: paths }).members[0].log);
  const log = joined(found);
  const gaps = found.slice(1).flatMap((other) => other.gaps);
  if (gaps.length > 0 && log.records.length === 0) throw new Refusal(gaps.join("\n"));
  for (const gap of gaps) project.onWarning?.(`Another log's rules are missing from this answer. ${gap}`);
  warnOfDamage(project, log);
  const withPast = (): Log =>
    hasLedger(log) ? joined(found.map((each) => withClosedEntries(project, each, at))) : log;
  return { snapshot, log: history ? withPast() : log, gaps, withClosedEntries: withPast };
}

/** The records that govern a folder: those of its log, and after them those of the logs around it. */
export const readLog = (folder: string, options: ProjectOptions & AsOf = {}): Log =>
  openLogs(new Project(folder, options), options).log;
