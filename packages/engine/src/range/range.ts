// Reads what a check judges: the logs of one tree, and with a base, the way that each took to it.

import { type ComparedLog, compareAll, type History, type LogPair, type Range } from "@decisions/history";
import { CommitRange, type Tree } from "@decisions/repo";
import { attempt, type FileEdit, Refusal } from "@decisions/schema";
import { isInside, leadsUp, seenFromFolder } from "@decisions/schema/internal";
import type { Levels } from "@decisions/validator";
import { judgedIn, type Member, type Workspace } from "@decisions/workspace";
import { aboutLog, placed } from "@decisions/workspace/internal";
import { once } from "es-toolkit/function";
import { configIn } from "../discovery/others.ts";
import type { Project } from "../project.ts";
import { keepsNoLog, type Snapshot } from "../snapshot.ts";
import type { LoadedLog } from "../workspace/found.ts";
import { fetchTogether, logsAround, readLogs, standsAlone, withImports, workspaceOf } from "../workspace/load.ts";
import { enclosingFolders, nestedFolders, surveyOf } from "../workspace/nested.ts";
import { droppedFolders } from "./moves.ts";
import { type Ends, endsOf, type Sides, sidesOf } from "./sides.ts";

export interface RangeOptions {
  /** History is judged from this ref's merge base. A `Refusal` says why the ref is not known. */
  base?: string | Refusal | undefined;
  /** The commit to judge. By default the working tree. */
  head?: string | undefined;
  /** Judges the index. */
  staged?: boolean | undefined;
  /** Starts at the base itself and not at a merge base, as a force push needs. */
  direct?: boolean | undefined;
  /** Levels that override the config's, on both sides of a range. */
  rules?: Levels;
}

/** A range of one project. */
export interface Comparison extends Range {
  project: Project;
  /** The commit that it ends at, unless that is the working tree or the index. */
  headCommit: string | undefined;
  renames(): ReadonlyMap<string, string>;
}

export interface JudgedTree {
  tree: Tree;
  workspace: Workspace;
  /** Undefined without a base. */
  comparison: Comparison | Refusal | undefined;
}

const FOR_A_CHECK = { judged: ["own", "nested"] } as const;

/** The root's log and the nested ones. It is no fault that a folder holds no log, where other logs are its purpose. */
function judgedLogs(project: Project, tree: Tree, ends: Ends | undefined): LoadedLog[] {
  const kept = standsAlone(project) ? [] : nestedFolders(surveyOf(project, tree));
  const dropped = ends && !standsAlone(project) ? droppedFolders(project, ends.baseTree, tree, kept, ends.moves) : [];
  const nested = [...kept, ...dropped].sort();
  if (ends) fetchTogether(project, ends.baseTree, nested);
  const needsNoLog = (folder: string, { config }: Snapshot): boolean =>
    config.imports !== undefined ||
    nested.some((other) => other !== folder && isInside(other, folder)) ||
    (folder !== "." && !tree.kind(configIn(folder)));
  return readLogs(project, tree, [".", ...nested]).map((found) => {
    const { folder, reading } = found;
    return reading && keepsNoLog(reading) && needsNoLog(folder, reading) ? { ...found, gaps: [] } : found;
  });
}

function attemptSides(ends: Ends, judged: LoadedLog): Sides | Refusal {
  const { folder, reading, gaps } = judged;
  if (!reading) return new Refusal(gaps.join("\n"));
  const sides = attempt(() => sidesOf(ends, judged, reading));
  return sides instanceof Refusal ? new Refusal(aboutLog(folder, sides.message)) : sides;
}

/** The same range in the repository's other logs. A check that starts in a package follows a record there too. */
export function logsOutside(ends: Ends): LogPair[] {
  const { project, baseTree, tree } = ends;
  const { repository } = project;
  const { prefix } = repository;
  if (prefix === "" || standsAlone(project)) return [];
  const top = repository.fromTop(".");
  const nested = new Set(
    [tree, baseTree].flatMap((each) => nestedFolders(surveyOf(project.rootedAt(top), each.under(top)))),
  );
  const folders = [top, ...[...nested].map((folder) => seenFromFolder(prefix, folder)).filter(leadsUp)];
  return readLogs(project, tree, folders).flatMap((judged) => {
    const sides = attemptSides(ends, judged);
    if (sides instanceof Refusal) return [];
    return {
      base: placed(prefix, sides.base[0]),
      head: placed(prefix, sides.head),
      gainsOrLosesConfig: sides.gainsOrLosesConfig,
    };
  });
}

/** Each judged log by the folder that it has in the head. That is its name in the base too, though it may have moved. */
const membersByFolder = (workspace: Workspace): Map<string, Member> =>
  new Map(judgedIn(workspace).map((member) => [member.log.name ?? ".", member]));

/** Both ends as the range must read them. A log that cannot be compared stands in the head as it is. */
function workspacesOf(
  { project, baseTree, tree }: Ends,
  all: ReadonlyMap<LoadedLog, Sides | Refusal>,
  asJudged: Workspace,
  above: readonly LoadedLog[],
): [base: Workspace, head: Workspace] {
  const inBase = [...all].flatMap(([judged, sides]) =>
    sides instanceof Refusal ? { ...judged, reading: undefined } : sides.base,
  );
  const base = workspaceOf(project, baseTree, inBase, FOR_A_CHECK);
  if ([...all.values()].every((sides) => sides instanceof Refusal || sides.isAsJudged)) return [base, asJudged];
  const inHead = [...all].flatMap(([judged, sides]) =>
    sides instanceof Refusal
      ? withImports(project, tree, [judged])
      : [...withImports(project, tree, [sides.head]), ...sides.dropped],
  );
  return [base, workspaceOf(project, tree, [...inHead, ...above], FOR_A_CHECK)];
}

function compare(
  ends: Ends,
  judged: readonly LoadedLog[],
  asJudged: Workspace,
  above: readonly LoadedLog[],
  levels: Levels,
): Comparison {
  const { project, commits } = ends;
  const { repository } = project;
  const all = new Map(judged.map((found) => [found, attemptSides(ends, found)]));
  const [base, head] = workspacesOf(ends, all, asJudged, above);
  const [before, after] = [membersByFolder(base), membersByFolder(head)];
  const compared = [...all].flatMap(([{ folder }, sides]) =>
    sides instanceof Refusal
      ? []
      : { folder, sides, base: before.get(folder) as Member, head: after.get(folder) as Member },
  );
  const histories = compareAll(
    compared.map(({ sides: { tip, gainsOrLosesConfig }, base, head }) => ({
      base: base.log,
      head: head.log,
      unreadable: head.unreadable,
      tip,
      gainsOrLosesConfig,
      stopsEdits: [base, head].some(({ config }) => ({ ...config.rules, ...levels })["record-edited"] === "error"),
    })),
    {
      root: repository.prefix,
      messages: once(() => commits.commits().map(({ message }) => message)),
      renamedTo: (file) => commits.renames().get(file),
      baseFiles: base.members[0].files,
      headFiles: head.members[0].files,
      otherLogs: () => logsOutside(ends),
      onProgress: (done, total) => project.onProgress?.("Comparing records", done, total),
    },
  );

  const unfetched = repository.unfetched ? [repository.unfetched.message] : [];
  const logs = new Map<string, ComparedLog | Refusal>();
  for (const [index, { folder, sides, base, head }] of compared.entries()) {
    const { hidings, repaired, gaps } = sides;
    logs.set(folder, {
      base,
      head,
      history: histories[index] as History,
      hidings,
      repaired,
      gaps: [...gaps, ...unfetched],
    });
  }
  for (const [{ folder }, sides] of all) if (sides instanceof Refusal) logs.set(folder, sides);
  return {
    project,
    base,
    head,
    logs,
    mergeBase: commits.mergeBase,
    headCommit: commits.head,
    commits: () => commits.commits(),
    changedFiles: once(() => commits.changedFiles()),
    renames: () => commits.renames(),
    isEmpty: once(() => commits.isEmpty()),
  };
}

function judgedTree(
  { repository }: Project,
  { head, staged }: RangeOptions,
  commits: CommitRange | undefined,
  edits: readonly FileEdit[],
): Tree {
  if (staged) return repository.index();
  return head === undefined
    ? repository.workingTree(edits)
    : repository.commit(commits?.head ?? repository.commitId(head));
}

/** Throws a `Refusal` where there is no such tree. With `edits`, the working tree is judged as it would be after them. */
export function readJudged(asked: Project, options: RangeOptions, edits: readonly FileEdit[] = []): JudgedTree {
  const project = asked.remembering();
  const { base, head, direct, staged, rules } = options;
  const range =
    typeof base === "string" ? attempt(() => new CommitRange(project.repository, base, head, direct, staged)) : base;
  const commits = range instanceof CommitRange ? range : undefined;
  const tree = judgedTree(project, options, commits, edits);
  const ends = commits && endsOf(project, commits, tree);
  const judged = judgedLogs(project, tree, ends);
  const above = logsAround(project, tree, enclosingFolders({ tree, prefix: project.repository.prefix }));
  const workspace = workspaceOf(project, tree, [...withImports(project, tree, judged), ...above], FOR_A_CHECK);
  const comparison = ends
    ? attempt(() => compare(ends, judged, workspace, above, rules))
    : (range as Refusal | undefined);
  return { tree, workspace, comparison };
}

/** The logs of a range that could be compared. */
export const comparedIn = ({ logs }: Range): ComparedLog[] =>
  [...logs.values()].flatMap((each) => (each instanceof Refusal ? [] : each));

/** A diff of part of a log would leave changes out, and not say so. */
export function wholeComparison(comparison: Comparison | Refusal | undefined): Comparison {
  if (!comparison || comparison instanceof Refusal) throw comparison ?? new Refusal("Give a base to compare with.");
  const gaps = new Set(
    [...comparison.logs.values()].flatMap((each) => (each instanceof Refusal ? each.message : each.gaps)),
  );
  if (gaps.size > 0) throw new Refusal([...gaps].join("\n"));
  return comparison;
}

/** Throws a `Refusal` where either end cannot be read whole. */
export const compareRange = (project: Project, options: RangeOptions & { base: string }): Comparison =>
  wholeComparison(readJudged(project, options).comparison);
