import type { Finding, Level, Rule, Violation } from "@decisions/schema";
import { attempt, Refusal } from "@decisions/schema";
import { pickBy } from "es-toolkit/object";
import { completeInput, type RuleInput } from "./input.ts";

export interface Verdict {
  findings: Finding[];
  /** What could not be looked at, and why. */
  gaps: string[];
}

const ORDER: Level[] = ["off", "notice", "warning", "error"];

export const isLaxer = (level: Level, other: Level): boolean => ORDER.indexOf(level) < ORDER.indexOf(other);

/** A rule's level by its id. */
export type Levels = Readonly<Partial<Record<string, Level>>> | undefined;

/** A rule is off only where every set of levels says so. */
export const isOff = ({ id }: { id: string }, levels: readonly Levels[]): boolean =>
  levels.every((set) => set?.[id] === "off");

function findingOf(rule: Rule<RuleInput>, found: Violation, { log }: RuleInput, levels: readonly Levels[]): Finding[] {
  const { mild, grave, minor, file, line, message, remedy, ...more } = found;
  const byDefault = (mild && "warning") || (grave && "error") || rule.level;
  const strictest = ORDER[Math.max(...levels.map((set) => ORDER.indexOf(set?.[rule.id] ?? byDefault)))] ?? byDefault;
  const severity = minor ? "notice" : strictest;
  if (severity === "off") return [];
  const details = pickBy({ ...more, log: log.name ?? undefined }, (value) => value !== undefined);
  return [{ rule: rule.id, check: rule.check, severity, message, remedy, file, line, ...details }];
}

/** With several sets of levels, as the two sides of a range have, the strictest holds. */
export function verdictOf(rules: readonly Rule<RuleInput>[], input: RuleInput, levels: readonly Levels[]): Verdict {
  const verdict: Verdict = { findings: [], gaps: [] };
  for (const rule of rules) {
    if (isOff(rule, levels)) continue;
    const failure = attempt(() => {
      for (const found of rule.outOfScope?.(input) ? [] : rule.run(input)) {
        if ("couldNotCheck" in found) verdict.gaps.push(found.couldNotCheck);
        else verdict.findings.push(...findingOf(rule, found, input, levels));
      }
    });
    if (failure instanceof Refusal) verdict.gaps.push(failure.message);
  }
  return verdict;
}

/** Runs rules on as much of their input as the caller has, and gives each finding its level. */
export const runRules = (
  rules: readonly Rule<RuleInput>[],
  given: Partial<RuleInput>,
  levels: readonly Levels[] = [{}],
): Verdict => verdictOf(rules, completeInput({ rules, ...given }), levels);
