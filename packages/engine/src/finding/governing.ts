// From code to records: the rules for some files.

import type { Decision, Log } from "@decisions/parser";
import { CommitRange } from "@decisions/repo";
import { recentCommits } from "@decisions/repo/internal";
import { attempt, type Brief, type Part, Refusal, type Result, type Results } from "@decisions/schema";
import { isInside } from "@decisions/schema/internal";
import * as find from "@decisions/search";
import { isKeptByOthers, ownCodeTest } from "@decisions/workspace/internal";
import { uniq } from "es-toolkit/array";
import type { Project } from "../project.ts";
import type { Comparison } from "../range/range.ts";
import { type AsOf, openLogs } from "./open-logs.ts";

interface Inquiry {
  log: Log;
  /** From the root, without the files that others keep. */
  paths: string[];
  witnesses: find.Witnesses;
}

/** Gathers what the repository can tell about some files or folders, given from the root. */
function inquire(asked: Project, fromRoot: readonly string[], { at, history }: AsOf): Inquiry {
  const project = asked.remembering();
  const { repository } = project;
  const lines = new Map<string, number>();
  const withoutLine = (path: string): string => {
    const [, file, line] = /^(.+?):(\d+)(?::\d+)?$/.exec(path) ?? [];
    if (file === undefined || repository.workingTree().kind(path)) return path;
    lines.set(file, Number(line));
    return file;
  };
  const inside = uniq(fromRoot.filter((path) => repository.holds(path)).map(withoutLine));
  const { log, snapshot } = openLogs(project, { at, history, paths: inside });
  const { tree, catalogFile } = snapshot;
  const paths = inside.filter((path) => !isKeptByOthers(path, log));
  const files = paths.flatMap((path) =>
    tree.kind(path) === "folder" ? tree.list().filter((file) => isInside(file, path)) : path,
  );
  const code = [...new Set(files)].filter(ownCodeTest(log, catalogFile));
  const commits = attempt(() => recentCommits(repository, code, at === undefined ? "HEAD" : repository.commitId(at)));
  if (commits instanceof Refusal) project.onWarning?.(`Commit messages were not searched. ${commits.message}`);
  return { log, paths, witnesses: { code, lines, commits: commits instanceof Refusal ? [] : commits, reader: tree } };
}

const fromCwd = ({ repository }: Project, paths: readonly string[]): string[] =>
  paths.map((path) => repository.fromCwd(path));

export interface GoverningOptions extends AsOf {
  /** Adds the files that differ from this ref's merge base. */
  changedSince?: string | undefined;
  /** Nobody asked, as in a hook: gives fewer records, and only on strong evidence. */
  unasked?: boolean | undefined;
}

/** Before the first commit, every file is new. */
function changedFiles({ repository }: Project, base: string, head: string | undefined): readonly string[] {
  const range = attempt(() => new CommitRange(repository, base, head));
  if (range instanceof CommitRange) return range.changedFiles();
  if (base === "HEAD" && head === undefined && repository.isGit && !repository.findCommit("HEAD"))
    return repository.workingTree().list();
  throw range;
}

/** The records that govern some files or folders, given from the current folder. Each result says `why`. */
export function governing(project: Project, asked: readonly string[], options: GoverningOptions = {}): Results {
  const { changedSince, at, history, unasked } = options;
  const changed = changedSince ? changedFiles(project, changedSince, at) : [];
  const { log, paths, witnesses } = inquire(project, [...fromCwd(project, asked), ...changed], options);
  return find.governing(log, paths, { ...witnesses, history, unasked });
}

/** The records that govern the files which a range changes. */
export function rulesInPlay({ project, changedFiles, base, head, headCommit }: Comparison): Result[] {
  // A record that was renamed is no code under its old name either.
  const ofLogs = new Set(base.members.flatMap(({ log }) => log.files.map(({ file }) => file)));
  const changed = changedFiles().filter((file) => !ofLogs.has(file));
  const inquiry = attempt(() => inquire(project, changed, { at: headCommit }));
  // The report says already that the log is not whole. The rules that could be read are still worth giving.
  if (inquiry instanceof Refusal) return find.governing(head.members[0].log, changed).results;
  return find.governing(inquiry.log, inquiry.paths, inquiry.witnesses).results;
}

/** The rules for a task, and for the files that it touches, given from the current folder. */
export function brief(
  project: Project,
  options: AsOf & { task?: string; paths?: readonly string[]; maxChars?: number; inBytes?: boolean } = {},
): Brief {
  const { task, paths: asked = [], maxChars, inBytes, at, history } = options;
  if (asked.length === 0) return find.brief(openLogs(project, { at, history }).log, { task, maxChars, inBytes });
  const { log, paths, witnesses } = inquire(project, fromCwd(project, asked), options);
  return find.brief(log, { ...witnesses, task, paths, maxChars, inBytes });
}

/** What a hook says about some files, of the records that are new to it. Its text is empty where none is. */
export function fileBrief(
  project: Project,
  asked: readonly string[],
  options: { maxChars?: number; inBytes?: boolean; isNew?: (record: Decision, parts: readonly Part[]) => boolean } = {},
): Brief {
  const { log, paths, witnesses } = inquire(project, fromCwd(project, asked), {});
  return find.fileBrief(log, paths, { ...witnesses, ...options });
}
