// Runs each check in every log that a workspace judges, and gives one result for each check.

import type { Range } from "@decisions/history";
import {
  CHECKS,
  type CheckName,
  type CheckResult,
  type Finding,
  type Outcome,
  Refusal,
  type Report,
} from "@decisions/schema";
import { compareText, shellWord, wayBetween } from "@decisions/schema/internal";
import { judgedIn, type Member, type Workspace } from "@decisions/workspace";
import { completeInput, type RuleInput } from "./input.ts";
import { mayBeOld, withOldMarked } from "./old-findings.ts";
import { isOff, type Levels, type Verdict, verdictOf } from "./run-rules.ts";

export interface CheckSettings
  extends Pick<RuleInput, "rules">,
    Partial<Pick<RuleInput, "today" | "findMatches" | "logAt" | "earlier" | "searched" | "past">> {
  /** The workspace of the earlier tree. The warnings that it has too are marked as old. */
  base?: (() => Workspace | undefined) | undefined;
  /** The way to this workspace. A `Refusal` says why it is not known. */
  range?: Range | Refusal | undefined;
  /** Levels that override the configs', on both sides of a range. */
  levels?: Levels;
  /** Overrides the configs'. */
  budget?: number | undefined;
  only?: readonly CheckName[] | undefined;
  /** Leaves out the nested logs. */
  nearestOnly?: boolean | undefined;
  /** Where the user stands, from the root. A remedy's command starts there. */
  cwd?: string;
}

/** One log, ready to be checked. */
interface LogToCheck {
  input: RuleInput;
  levels: Levels[];
}

/** One check's result in one log. */
interface CheckRun extends Partial<Verdict> {
  outOfScope?: string;
  rulesOff?: string[];
}

function outcomeOf(findings: readonly Finding[], isIncomplete: boolean): Outcome {
  if (isIncomplete && !findings.some(({ severity }) => severity === "error")) return "could-not-check";
  return findings.length > 0 ? "findings" : "clean";
}

function toCheck(member: Member, { root }: Workspace, settings: CheckSettings): LogToCheck {
  const { range, base, levels, budget, only, nearestOnly, cwd = ".", ...given } = settings;
  const { role, log, config } = member;
  const comparison = range instanceof Refusal ? range : range?.logs.get(log.folder);
  const compared = comparison instanceof Refusal ? undefined : comparison;
  const inFolder = role === "own" ? "" : `-C ${shellWord(wayBetween(root, cwd, log.folder))} `;
  const input = completeInput({
    ...member,
    ...given,
    config: { ...config, budget: budget ?? config.budget },
    root,
    comparison,
    history: compared?.history,
    range: range instanceof Refusal ? undefined : range,
    command: (words) => `\`decisions ${inFolder}${words}\``,
  });
  // The base's levels hold in every check.
  const configs = compared ? [config, compared.base.config] : [config];
  return { input, levels: configs.map(({ rules }) => ({ ...rules, ...levels })) };
}

/** The history check looks at a range, and the others at one tree. */
function historyScope({ comparison, range }: RuleInput): CheckRun {
  if (comparison instanceof Refusal) return { gaps: [comparison.message] };
  if (!comparison) return { outOfScope: "no --base was given" };
  const hasNothingToJudge = comparison.gaps.length === 0 && range?.isEmpty();
  if (!hasNothingToJudge) return { gaps: [...comparison.gaps] };
  return { outOfScope: "nothing differs from the base. On a build of that branch, give the commit before as --base" };
}

function runIn({ input, levels }: LogToCheck, name: CheckName): CheckRun {
  if (!input.isRead) return { gaps: [...input.gaps] };
  const scope = name === "history" ? historyScope(input) : { gaps: [...input.gaps] };
  if (scope.outOfScope) return scope;
  const rules = input.rules.filter(({ check }) => check === name);
  const reasons = rules.map((rule) => rule.outOfScope?.(input));
  if (reasons.every(Boolean)) return { outOfScope: reasons[0] || "it has no rule" };
  const rulesOff = rules.filter((rule) => isOff(rule, levels)).map(({ id }) => id);
  if (rulesOff.length === rules.length) return { outOfScope: "its rules are off", rulesOff };
  const { findings, gaps } = verdictOf(rules, input, levels);
  return { findings, gaps: [...(scope.gaps ?? []), ...gaps], rulesOff };
}

const wordingOf = ({ rule, file, line, message }: Finding): string => JSON.stringify([rule, file, line, message]);

/** Two logs may hold one file to the same rule, as where both import it. That is said once. */
function onceEach(runs: readonly CheckRun[]): Finding[] {
  const said = new Set<string>();
  return runs.flatMap(({ findings = [] }) => {
    const fresh = findings.filter((finding) => !said.has(wordingOf(finding)));
    for (const finding of fresh) said.add(wordingOf(finding));
    return fresh;
  });
}

function runEverywhere(logs: readonly LogToCheck[], name: CheckName): [CheckResult, Finding[]] {
  const runs = logs.map((log) => runIn(log, name));
  const off = [...new Set(runs.flatMap(({ rulesOff = [] }) => rulesOff))];
  const rulesOff = off.length > 0 && { rulesOff: off };
  if (runs.every(({ outOfScope }) => outOfScope))
    return [{ name, outcome: "out-of-scope", reason: runs[0]?.outOfScope ?? null, ...rulesOff }, []];
  const findings = onceEach(runs);
  const gaps = [...new Set(runs.flatMap(({ gaps = [] }) => gaps))];
  return [
    { name, outcome: outcomeOf(findings, gaps.length > 0), reason: gaps.join("\n") || null, ...rulesOff },
    findings,
  ];
}

/** Only the rules that found something are run on the base. */
function markOld(findings: Finding[], settings: CheckSettings): Finding[] {
  const fired = new Set(findings.filter(mayBeOld).map(({ rule }) => rule));
  const base = fired.size > 0 && settings.base?.();
  if (!base) return findings;
  const rules = settings.rules.filter(({ id }) => fired.has(id));
  const ofBase = runChecks(base, {
    ...settings,
    rules,
    range: undefined,
    base: undefined,
    earlier: () => undefined,
  }).findings;
  return withOldMarked(findings, ofBase, () => settings.earlier?.()?.renames() ?? new Map());
}

/** A `Refusal` in place of the workspace says why there is none. */
export function runChecks(
  workspace: Workspace | Refusal,
  settings: CheckSettings,
): Pick<Report, "outcome" | "checks" | "findings"> {
  const { only = CHECKS, nearestOnly } = settings;
  const logs =
    workspace instanceof Refusal
      ? [{ input: completeInput({ isRead: false, gaps: [workspace.message] }), levels: [] }]
      : judgedIn(workspace)
          .slice(0, nearestOnly ? 1 : undefined)
          .map((member) => toCheck(member, workspace, settings));
  const results = CHECKS.map((name): [CheckResult, Finding[]] =>
    only.includes(name)
      ? runEverywhere(logs, name)
      : [{ name, outcome: "out-of-scope", reason: "it was not asked for" }, []],
  );
  const checks = results.map(([result]) => result);
  const findings = results.flatMap(([, found]) => found).sort((a, b) => compareText(a.file, b.file) || a.line - b.line);
  const isIncomplete = checks.some(({ outcome }) => outcome === "could-not-check");
  const isOutOfScope = checks.every(({ outcome }) => outcome === "out-of-scope");
  return {
    outcome: isOutOfScope ? "out-of-scope" : outcomeOf(findings, isIncomplete),
    checks,
    findings: markOld(findings, settings),
  };
}
