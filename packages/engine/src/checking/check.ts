// `check`, for a project: reads what is to be judged, and hands it to the rules.

import { staleCatalog, staleIndex } from "@decisions/catalog";
import { rules as guardRules } from "@decisions/kickoff-guard";
import { CommitRange } from "@decisions/repo";
import { attempt, CHECKS, Refusal, type Report, type Rule, SCHEMA_VERSION } from "@decisions/schema";
import { type CheckSettings, rules as logRules, type RuleInput, runChecks } from "@decisions/validator";
import type { Earlier } from "@decisions/validator/internal";
import type { Workspace } from "@decisions/workspace";
import { asOneLog, judgedIn } from "@decisions/workspace";
import { memoize, once } from "es-toolkit/function";
import type { Project } from "../project.ts";
import { type Comparison, type RangeOptions, readJudged } from "../range/range.ts";
import { loadWithOthers } from "../workspace/load.ts";
import { timedMatcher } from "./patterns.ts";

const placeOf = ({ check }: Rule<RuleInput>): number => CHECKS.indexOf(check);

/** In the order of their checks. */
export const allRules: readonly Rule<RuleInput>[] = [...logRules, staleCatalog, staleIndex, ...guardRules].sort(
  (a, b) => placeOf(a) - placeOf(b),
);

export interface CheckOptions
  extends RangeOptions,
    Pick<CheckSettings, "budget" | "only" | "nearestOnly" | "searched" | "past"> {
  /** Runs in place of this tool's own rules. */
  ruleSet?: readonly Rule<RuleInput>[] | undefined;
  /** The caller's own rules, which run beside ours. */
  ownRules?: readonly Rule<RuleInput>[] | undefined;
}

/** The merge base, or without one the last commit. A commit that is judged alone has nothing before it. */
function earlierThan(
  { repository }: Project,
  { head, staged }: CheckOptions,
  comparison: Comparison | undefined,
): Earlier | undefined {
  if (comparison) return { ...comparison, files: comparison.base.members[0].files };
  const since = head === undefined && attempt(() => new CommitRange(repository, "HEAD", undefined, false, staged));
  if (!(since instanceof CommitRange)) return undefined;
  return {
    files: repository.commit(since.mergeBase),
    changedFiles: once(() => since.changedFiles()),
    renames: () => since.renames(),
  };
}

export function lastCommitOf(project: Project): Workspace | undefined {
  const judged = attempt(() => readJudged(project, { head: "HEAD" }));
  return judged instanceof Refusal ? undefined : judged.workspace;
}

/** The report, and the comparison that it rests on, for callers that go on to describe the range. */
export function judge(
  project: Project,
  options: CheckOptions,
): { report: Report; comparison: Comparison | undefined; workspace: Workspace | undefined } {
  const { budget, only, nearestOnly, searched, past, ruleSet = allRules, ownRules = [], head, staged } = options;
  const judged = attempt(() => readJudged(project, options));
  const {
    tree,
    workspace,
    comparison: range,
  } = judged instanceof Refusal ? { tree: undefined, workspace: judged, comparison: undefined } : judged;
  const comparison = range instanceof Refusal ? undefined : range;
  const { outcome, checks, findings } = runChecks(workspace, {
    earlier: once(() => earlierThan(project, options, comparison)),
    base: () => comparison?.base ?? (staged && !range ? lastCommitOf(project) : undefined),
    searched,
    past,
    rules: [...ruleSet, ...ownRules],
    levels: options.rules,
    range,
    budget,
    only,
    nearestOnly,
    today: project.today,
    cwd: project.repository.fromCwd("."),
    findMatches: timedMatcher(),
    logAt: memoize((ref: string) => asOneLog(loadWithOthers(project, project.at(ref)).log)),
  });
  const nested = workspace instanceof Refusal || nearestOnly ? [] : judgedIn(workspace).slice(1);
  const report: Report = {
    schemaVersion: SCHEMA_VERSION,
    outcome,
    tree: tree?.label ?? head ?? (staged ? "the index" : "the working tree"),
    mergeBase: comparison?.mergeBase ?? null,
    ...(nested.length > 0 && { logs: nested.map(({ log }) => log.folder) }),
    checks,
    findings,
  };
  return {
    report,
    workspace: workspace instanceof Refusal ? undefined : workspace,
    comparison: comparison?.logs.get(".") instanceof Refusal ? undefined : comparison,
  };
}

/** Judges one tree, and with a base the way to it. It never throws for bad input: the report says what was wrong. */
export const check = (project: Project, options: CheckOptions = {}): Report => judge(project, options).report;

/** 1 for an error, else 2 where something could not be checked, else 0. */
export function exitCodeOf({ findings, outcome }: Report): 0 | 1 | 2 {
  if (findings.some(({ severity }) => severity === "error")) return 1;
  return outcome === "could-not-check" ? 2 : 0;
}
