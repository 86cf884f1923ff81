import { staleCatalog } from "@decisions/catalog";
import { type GuardInput, rules as guardRules } from "@decisions/kickoff-guard";
import type { Log } from "@decisions/parser";
import { CommitRange } from "@decisions/repo";
import {
  attempt,
  CHECKS,
  type CheckName,
  type CheckResult,
  type Config,
  type Finding,
  type Outcome,
  Refusal,
  type Report,
  type Rule,
  SCHEMA_VERSION,
} from "@decisions/schema";
import { rules as logRules, type RuleInput, runRules } from "@decisions/validator";
import { type Comparison, compare, judgedTree, type RangeOptions, rangeOf } from "./comparison.ts";
import type { Project } from "./project.ts";
import { SCOPES, type Scope, type Subject } from "./scopes.ts";

export const allRules: readonly Rule<RuleInput & GuardInput>[] = [...logRules, staleCatalog, ...guardRules];

export interface CheckOptions extends RangeOptions {
  budget?: number | undefined;
  /** Levels that override the config's, on both sides of a range. */
  rules?: Config["rules"];
  only?: readonly CheckName[] | undefined;
}

type Ran = CheckResult & { findings: Finding[] };

const hasError = (findings: readonly Finding[]): boolean => findings.some(({ severity }) => severity === "error");

function outcomeOf(findings: readonly Finding[], isIncomplete: boolean): Outcome {
  if (isIncomplete && !hasError(findings)) return "could-not-check";
  return findings.length > 0 ? "findings" : "clean";
}

function runCheck(name: CheckName, project: Project, subject: Subject | Refusal, options: CheckOptions): Ran {
  const ended = (outcome: Outcome, reason: string): Ran => ({ name, outcome, reason, findings: [] });
  if (options.only && !options.only.includes(name)) return ended("out-of-scope", "it was not asked for");
  if (subject instanceof Refusal) return ended("could-not-check", subject.message);
  const scope: Scope | Refusal = attempt(() => SCOPES[name](subject));
  if (scope instanceof Refusal) return ended("could-not-check", scope.message);
  if (scope.blind) return ended("could-not-check", scope.gaps?.join("\n") ?? "");
  if (scope.outOfScope) return ended("out-of-scope", scope.outOfScope);

  const { snapshot, comparison } = subject;
  const sides = comparison && !(comparison instanceof Refusal) ? [snapshot, comparison.base] : [snapshot];
  const levels = sides.map(({ config }) => ({ ...config.rules, ...options.rules }));
  const rules = allRules.filter(({ check }) => check === name);
  if (rules.every(({ id }) => levels.every((set) => set[id] === "off")))
    return ended("out-of-scope", "its rules are off");

  const pinned = new Map<string, Log>();
  const input = {
    log: snapshot.log,
    config: { ...snapshot.config, budget: options.budget ?? snapshot.config.budget },
    today: project.today,
    files: snapshot.tree,
    startupDocs: [],
    plans: [],
    logAt: (ref: string) => pinned.get(ref) ?? (pinned.set(ref, project.at(ref).log).get(ref) as Log),
    ...scope.input,
  };
  const { findings, gaps } = runRules(rules, input, levels);
  const reasons = [...new Set([...(scope.gaps ?? []), ...gaps])];
  return { name, outcome: outcomeOf(findings, reasons.length > 0), reason: reasons.join("\n") || null, findings };
}

/** The report, and the comparison that it rests on, for callers that go on to describe the range. */
export function judge(project: Project, options: CheckOptions): { report: Report; comparison: Comparison | undefined } {
  const range = rangeOf(project, options);
  const snapshot = attempt(() => judgedTree(project, options, range));
  const comparison =
    range instanceof CommitRange && !(snapshot instanceof Refusal)
      ? attempt(() => compare(project, range, snapshot))
      : (range as Refusal | undefined);
  const subject = snapshot instanceof Refusal ? snapshot : { snapshot, comparison };
  const ran = CHECKS.map((name) => runCheck(name, project, subject, options));

  const findings = ran
    .flatMap((each) => each.findings)
    .sort((a, b) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1));
  const isIncomplete = ran.some(({ outcome }) => outcome === "could-not-check");
  const asked = options.head ?? (options.staged ? "the index" : "the working tree");
  const report: Report = {
    schemaVersion: SCHEMA_VERSION,
    outcome: ran.every(({ outcome }) => outcome === "out-of-scope")
      ? "out-of-scope"
      : outcomeOf(findings, isIncomplete),
    tree: snapshot instanceof Refusal ? asked : snapshot.tree.label,
    mergeBase: range instanceof CommitRange ? range.mergeBase : null,
    checks: ran.map(({ name, outcome, reason }) => ({ name, outcome, reason })),
    findings,
  };
  return { report, comparison: comparison instanceof Refusal || snapshot instanceof Refusal ? undefined : comparison };
}

/** Judges one tree, and with a base the way to it. It never throws for bad input: the report says what was wrong. */
export const check = (project: Project, options: CheckOptions = {}): Report => judge(project, options).report;

/** 1 for an error, else 2 where something could not be checked, else 0. */
export const exitCodeOf = ({ findings, outcome }: Report): 0 | 1 | 2 =>
  hasError(findings) ? 1 : outcome === "could-not-check" ? 2 : 0;
