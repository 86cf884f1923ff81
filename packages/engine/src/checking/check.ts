import type { Log } from "@decisions/parser";
import { asOneLog, compareText, sharingPatternTime } from "@decisions/parser/internal";
import { CommitRange } from "@decisions/repo";
import {
  attempt,
  CHECKS,
  type CheckName,
  type Config,
  type Outcome,
  Refusal,
  type Report,
  SCHEMA_VERSION,
} from "@decisions/schema";
import { runRules } from "@decisions/validator";
import { isOff } from "@decisions/validator/internal";
import type { Comparison, RangeOptions } from "../comparing/comparison.ts";
import { comparisonOfAll, type JudgedLogs, logsToJudge, type Member } from "../logs/members.ts";
import { type CheckRun, hasError, mergeChecks, outcomeOf } from "../logs/merge-checks.ts";
import { withLogsInSight } from "../logs/reach.ts";
import type { Project } from "../project.ts";
import { allRules } from "./all-rules.ts";
import { SCOPES, type Scope, type Subject } from "./scopes.ts";

export interface CheckOptions extends RangeOptions {
  budget?: number | undefined;
  /** Levels that override the config's, on both sides of a range. */
  rules?: Config["rules"];
  only?: readonly CheckName[] | undefined;
  /** Leaves out the nested logs. */
  nearestOnly?: boolean | undefined;
}

/** With the rule levels of each side that could be read. */
type Judged = Subject & { levels: Config["rules"][] };

function runCheck(name: CheckName, subject: Judged | Refusal, options: CheckOptions): CheckRun {
  const ended = (outcome: Outcome, reason: string): CheckRun => ({ name, outcome, reason, findings: [] });
  if (options.only && !options.only.includes(name)) return ended("out-of-scope", "it was not asked for");
  if (subject instanceof Refusal) return ended("could-not-check", subject.message);
  const scope: Scope | Refusal = attempt(() => SCOPES[name](subject));
  if (scope instanceof Refusal) return ended("could-not-check", scope.message);
  if (scope.blind) return ended("could-not-check", scope.gaps?.join("\n") ?? "");
  if (scope.outOfScope) return ended("out-of-scope", scope.outOfScope);

  const { project, snapshot, levels } = subject;
  const rules = allRules.filter(({ check }) => check === name);
  const rulesOff = rules.filter((rule) => isOff(rule, levels)).map(({ id }) => id);
  if (rulesOff.length === rules.length) return { ...ended("out-of-scope", "its rules are off"), rulesOff };

  const pinned = new Map<string, Log>();
  const input = {
    log: snapshot.log,
    config: { ...snapshot.config, budget: options.budget ?? snapshot.config.budget },
    today: project.today,
    files: snapshot.tree,
    startupDocs: [],
    plans: [],
    logAt(ref: string) {
      const log = pinned.get(ref) ?? asOneLog(withLogsInSight(project, project.at(ref)).log);
      pinned.set(ref, log);
      return log;
    },
    ...scope.input,
  };
  const { findings, gaps } = runRules(rules, input, levels);
  const reasons = [...new Set([...(scope.gaps ?? []), ...gaps])];
  const outcome = outcomeOf(findings, reasons.length > 0);
  return { name, outcome, reason: reasons.join("\n") || null, ...(rulesOff.length > 0 && { rulesOff }), findings };
}

/** The base's levels hold in every check. Its log is read only when a check asks for the comparison. */
function subjectOf(logs: JudgedLogs, member: Member, options: CheckOptions): Judged | Refusal {
  const { project, snapshot, base } = member;
  if (snapshot instanceof Refusal) return snapshot;
  const configs = base && !(base instanceof Refusal) ? [snapshot.config, base.config] : [snapshot.config];
  return {
    project,
    snapshot,
    levels: configs.map(({ rules }) => ({ ...rules, ...options.rules })),
    get comparison() {
      return logs.comparisonOf(member);
    },
  };
}

function runEverywhere(name: CheckName, logs: JudgedLogs, options: CheckOptions): CheckRun {
  const [root, ...nested] = logs.members;
  const runIn = (member: Member): CheckRun => runCheck(name, subjectOf(logs, member, options), options);
  return mergeChecks(
    runIn(root),
    nested.map((member) => [member, runIn(member)]),
  );
}

/** The report, and the comparison that it rests on, for callers that go on to describe the range. */
export function judge(project: Project, options: CheckOptions): { report: Report; comparison: Comparison | undefined } {
  const all = logsToJudge(project, options);
  const logs: JudgedLogs = options.nearestOnly ? { ...all, members: [all.members[0]] } : all;
  const [{ snapshot, range }, ...nested] = logs.members;
  const runs = sharingPatternTime(() => CHECKS.map((name) => runEverywhere(name, logs, options)));

  const findings = runs.flatMap((each) => each.findings).sort((a, b) => compareText(a.file, b.file) || a.line - b.line);
  const isIncomplete = runs.some(({ outcome }) => outcome === "could-not-check");
  const isOutOfScope = runs.every(({ outcome }) => outcome === "out-of-scope");
  const asked = options.head ?? (options.staged ? "the index" : "the working tree");
  const report: Report = {
    schemaVersion: SCHEMA_VERSION,
    outcome: isOutOfScope ? "out-of-scope" : outcomeOf(findings, isIncomplete),
    tree: snapshot instanceof Refusal ? asked : snapshot.tree.label,
    mergeBase: range instanceof CommitRange ? range.mergeBase : null,
    ...(nested.length > 0 && { logs: nested.map(({ folder }) => folder) }),
    checks: runs.map(({ findings: _findings, ...result }) => result),
    findings,
  };
  return {
    report,
    get comparison() {
      const comparison = comparisonOfAll(logs);
      return comparison instanceof Refusal ? undefined : comparison;
    },
  };
}

/** Judges one tree, and with a base the way to it. It never throws for bad input: the report says what was wrong. */
export const check = (project: Project, options: CheckOptions = {}): Report => judge(project, options).report;

/** 1 for an error, else 2 where something could not be checked, else 0. */
export function exitCodeOf({ findings, outcome }: Report): 0 | 1 | 2 {
  if (hasError(findings)) return 1;
  return outcome === "could-not-check" ? 2 : 0;
}
