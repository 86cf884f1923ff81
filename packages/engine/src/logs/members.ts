// The logs that one check covers: a root's own, and the nested ones.
import { CommitRange, type Tree } from "@decisions/repo";
import { attempt, CONFIG_FILE, Refusal } from "@decisions/schema";
import {
  type Beyond,
  type Comparison,
  compare,
  judgedTree,
  type RangeOptions,
  rangeOf,
} from "../comparing/comparison.ts";
import { type BaseSide, baseSide } from "../gate/base.ts";
import type { Project } from "../project.ts";
import { keepsNoLog, type Snapshot } from "../snapshot.ts";
import { nestedOver } from "./judged-folders.ts";
import { arrivalsFor, commentsAbove, dropMovedFromAdded, needsOtherLogs } from "./moves.ts";
import { aboutLog } from "./neighbour.ts";
import { withOtherLogs } from "./reach.ts";

export interface Member {
  /** From the root, whose own log has `.`. */
  folder: string;
  project: Project;
  snapshot: Snapshot | Refusal;
  /** Each is undefined without a base. */
  range: CommitRange | Refusal | undefined;
  base: BaseSide | Refusal | undefined;
}

export interface JudgedLogs {
  /** The root's own log comes first. */
  members: [Member, ...Member[]];
  /** No log is compared until this is first called. */
  comparisonOf(member: Member): Comparison | Refusal | undefined;
}

/** `mayBeEmpty`: it is no fault that this folder holds no log. */
function memberAt(
  project: Project,
  folder: string,
  options: RangeOptions,
  mayBeEmpty: (tree: Tree) => boolean,
): Member {
  const range = rangeOf(project, options);
  const snapshot = attempt(() => {
    const own = project.load(judgedTree(project, options, range));
    const isExcused = keepsNoLog(own) && (own.config.imports || mayBeEmpty(own.tree));
    return withOtherLogs(project, isExcused ? { ...own, gaps: [] } : own);
  });
  if (!(range instanceof CommitRange)) return { folder, project, snapshot, range, base: range };
  const base = snapshot instanceof Refusal ? snapshot : attempt(() => baseSide(project, range, snapshot));
  return { folder, project, snapshot, range, base };
}

function compareMember({ project, snapshot, range, base }: Member, beyond?: Beyond): Comparison | Refusal | undefined {
  if (snapshot instanceof Refusal) return snapshot;
  if (base instanceof Refusal) return base;
  return range instanceof CommitRange ? attempt(() => compare(project, range, snapshot, base, beyond)) : range;
}

const isMade = (comparison: Comparison | Refusal | undefined): comparison is Comparison =>
  comparison !== undefined && !(comparison instanceof Refusal);

/** The same range in the repository's other logs. A check that starts in a package follows a record there too. */
function comparisonsAround(members: JudgedLogs["members"], options: RangeOptions): Comparison[] {
  const [{ project }] = members;
  const { repository, givenSources } = project;
  if (repository.prefix === "" || givenSources.length > 0) return [];
  const ours = new Set(members.map((member) => member.project.repository.prefix));
  return logsToJudge(project.rootedAt(repository.fromTop(".")), options)
    .members.filter((member) => !ours.has(member.project.repository.prefix))
    .map((member) => compareMember(member))
    .filter(isMade);
}

function compareAll(
  members: JudgedLogs["members"],
  options: RangeOptions,
): Map<Member, Comparison | Refusal | undefined> {
  const comparisons = new Map(members.map((member) => [member, compareMember(member)]));
  const alone = [...comparisons.values()].filter(isMade);
  if (!alone.some(needsOtherLogs)) return comparisons;
  const everywhere = [...alone, ...comparisonsAround(members, options)];
  for (const [member, comparison] of comparisons) {
    if (!isMade(comparison) || !needsOtherLogs(comparison)) continue;
    const [arrivals, comments] = [arrivalsFor(comparison, everywhere), commentsAbove(comparison, everywhere)];
    if (arrivals.length + comments.length > 0) comparisons.set(member, compareMember(member, { arrivals, comments }));
  }
  dropMovedFromAdded([...comparisons.values()].filter(isMade));
  return comparisons;
}

/** It never throws for bad input: each member says what was wrong with it. */
export function logsToJudge(asked: Project, options: RangeOptions): JudgedLogs {
  const project = asked.remembering();
  const found =
    project.givenSources.length > 0 ? [] : attempt(() => nestedOver(project, options, rangeOf(project, options)));
  const folders = found instanceof Refusal ? [] : found;
  const root = memberAt(project, ".", options, () => folders.length > 0);
  // Logs that could not be looked for must not pass for checked.
  if (found instanceof Refusal) root.snapshot = found;
  const nested = folders.map((folder) =>
    memberAt(
      project.rootedAt(folder),
      folder,
      options,
      (tree) => !tree.kind(CONFIG_FILE) || folders.some((other) => other.startsWith(`${folder}/`)),
    ),
  );
  const members: JudgedLogs["members"] = [root, ...nested];
  let comparisons: ReturnType<typeof compareAll> | undefined;
  return {
    members,
    comparisonOf(member) {
      comparisons ??= compareAll(members, options);
      return comparisons.get(member);
    },
  };
}

/** The root's comparison, with those of the nested logs in it. Its gaps are those of all. */
export function comparisonOfAll({
  members: [root, ...members],
  comparisonOf,
}: JudgedLogs): Comparison | Refusal | undefined {
  const own = comparisonOf(root);
  if (!isMade(own)) return own;
  const all = { ...own, gaps: [...own.gaps], nested: new Map<string, Comparison>() };
  for (const member of members) {
    const comparison = comparisonOf(member);
    const gaps = comparison instanceof Refusal ? [comparison.message] : (comparison?.gaps ?? []);
    all.gaps.push(...gaps.map((gap) => aboutLog(member.folder, gap)));
    if (isMade(comparison)) all.nested.set(member.folder, comparison);
  }
  return all;
}
