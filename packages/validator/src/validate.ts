import type { Config, Finding, Gap, Level, Rule, RuleId, Violation } from "@decisions/schema";
import { attempt, Refusal } from "@decisions/schema";

export interface Verdict {
  findings: Finding[];
  /** What could not be looked at, and why. */
  gaps: string[];
}

const ORDER: Level[] = ["off", "notice", "warning", "error"];

export const isLaxer = (level: Level, other: Level): boolean => ORDER.indexOf(level) < ORDER.indexOf(other);

/** A rule is off only where every set of levels says so. */
export const isOff = ({ id }: { id: RuleId }, levels: readonly Config["rules"][]): boolean =>
  levels.every((set) => set?.[id] === "off");

/**
 * Runs rules and gives each finding its level. With several sets of levels, as the two sides of a range have, the
 * strictest holds.
 */
export function runRules<Input>(
  rules: readonly Rule<Input>[],
  input: Input,
  levels: readonly Config["rules"][] = [{}],
): Verdict {
  const verdict: Verdict = { findings: [], gaps: [] };
  const levelOf = (id: RuleId, byDefault: Level): Level =>
    ORDER[Math.max(...levels.map((set) => ORDER.indexOf(set?.[id] ?? byDefault)))] ?? byDefault;

  for (const rule of rules) {
    if (isOff(rule, levels)) continue;
    const take = (found: Violation | Gap): void => {
      if ("couldNotCheck" in found) return void verdict.gaps.push(found.couldNotCheck);
      const { mild, minor, file, line, message, remedy, token, id, edits } = found;
      const severity = minor ? "notice" : levelOf(rule.id, mild ? "warning" : rule.level);
      const change = { ...(token && { token }), ...(id && { id }), ...(edits && { edits }) };
      if (severity !== "off")
        verdict.findings.push({ rule: rule.id, severity, message, remedy, file, line, ...change });
    };
    const failure = attempt(() => {
      for (const found of rule.run(input)) take(found);
    });
    if (failure instanceof Refusal) verdict.gaps.push(failure.message);
  }
  return verdict;
}
