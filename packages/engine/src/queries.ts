// The finding commands, for a project: each loads the log whole, and hands it to the search package.
import { isCurrent, type Log, toRecord } from "@decisions/parser";
import { CommitRange } from "@decisions/repo";
import {
  type Brief,
  type Listing,
  Refusal,
  type Results,
  SCHEMA_VERSION,
  type Score,
  type Status,
} from "@decisions/schema";
import * as find from "@decisions/search";
import { withClosedEntries } from "./ledger-archive.ts";
import type { Project } from "./project.ts";
import { asTyped } from "./reference.ts";
import { whole } from "./snapshot.ts";

export interface AsOf {
  /** A commit to answer from. By default the working tree. */
  at?: string | undefined;
  /** Gives superseded records as they are, and closed ledger entries too. */
  history?: boolean | undefined;
}

function logOf(project: Project, { at, history }: AsOf): Log {
  const { log } = whole(project.at(at));
  const damaged = log.files.find(({ problems }) => problems.length > 0);
  for (const { line, message } of damaged?.problems.slice(0, 1) ?? []) {
    project.onWarning?.(
      `A record may be missing or misread. ${damaged?.file}:${line}: ${message} Run \`decisions check\`.`,
    );
  }
  return history ? withClosedEntries(project, log, at) : log;
}

export function list(
  project: Project,
  options: AsOf & { all?: boolean; status?: readonly Status[]; full?: boolean } = {},
): Listing {
  const { all, history, status, full } = options;
  const log = logOf(project, options);
  const records = log.records.filter((record) =>
    status ? status.includes(record.status) : all || history || isCurrent(record),
  );
  return {
    schemaVersion: SCHEMA_VERSION,
    records: records.map((record) => toRecord(record, { full })),
    files: log.files.map(({ file, format, reason, entries }) => ({ file, format, reason, records: entries.length })),
  };
}

export function get(project: Project, reference: string, options: AsOf = {}): Results {
  const log = logOf(project, { at: options.at });
  const name = asTyped(project, log, reference);
  const found = find.get(log, name, options);
  return found.results.length > 0 ? found : find.get(withClosedEntries(project, log, options.at), name, options);
}

export function search(project: Project, question: string, options: AsOf & { limit?: number } = {}): Results {
  if (question.trim() === "") throw new Refusal("Give some words to search for. `decisions list` shows every record.");
  return find.search(logOf(project, options), question, options);
}

/** `paths` are relative to the current folder. `changedSince` adds the files that differ from a ref's merge base. */
export function governing(
  project: Project,
  paths: readonly string[],
  options: AsOf & { changedSince?: string } = {},
): Results {
  const { repository } = project;
  const changed = options.changedSince ? new CommitRange(repository, options.changedSince).changedFiles() : [];
  return find.governing(
    logOf(project, options),
    [...paths.map((path) => repository.fromCwd(path)), ...changed],
    options,
  );
}

export function brief(
  project: Project,
  options: AsOf & { task?: string; paths?: readonly string[]; maxChars?: number } = {},
): Brief {
  const paths = options.paths?.map((path) => project.repository.fromCwd(path));
  return find.brief(logOf(project, options), { ...options, paths });
}

/** `bank` is relative to the current folder. By default it is the `retrieval-eval.md` beside the catalog or in a source. */
export function evaluate(project: Project, bank?: string, { at }: AsOf = {}): Score & { file: string } {
  const { log, sources, catalogFile } = whole(project.at(at));
  const { repository } = project;
  const folders = [catalogFile?.replace(/[^/]*$/, "."), "docs/decisions", ...sources.map(({ path }) => path), "."];
  const candidates = bank
    ? [repository.fromCwd(bank)]
    : folders.map((folder) => `${folder}/retrieval-eval.md`.replace(/(^|\/)\.\//, "$1"));
  // The bank is today's, so that one set of questions can be put to several commits.
  const tree = repository.workingTree();
  const file = candidates.find((each) => tree.kind(each) === "file");
  if (!file) throw new Refusal(`There is no question bank at ${bank ?? candidates[1]} in this repository.`);
  return { ...find.evaluate(log, find.readBank(tree.text(file) ?? "", file)), file };
}

/** What a task starts from: the task-signal map, and a brief. Both together hold at most `maxChars` characters. */
export function orientation(project: Project, task: string, maxChars: number): { map: string; brief: string } {
  const log = logOf(project, {});
  const map = find.signalMap(log, { maxChars: Math.floor(maxChars / 3) });
  return { map, brief: find.brief(log, { task, maxChars: maxChars - map.length }).text };
}
