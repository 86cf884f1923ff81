// One check's results in several logs, as one.
import { relative, sep } from "node:path";
import type { Log } from "@decisions/parser";
import { type CheckResult, type Finding, type Outcome, Refusal } from "@decisions/schema";
import type { Member } from "./members.ts";
import { aboutLog } from "./neighbour.ts";
import { findingFromRoot } from "./reroot.ts";

export type CheckRun = CheckResult & { findings: Finding[] };

export const hasError = (findings: readonly Finding[]): boolean =>
  findings.some(({ severity }) => severity === "error");

export function outcomeOf(findings: readonly Finding[], isIncomplete: boolean): Outcome {
  if (isIncomplete && !hasError(findings)) return "could-not-check";
  return findings.length > 0 ? "findings" : "clean";
}

const gapsOf = ({ outcome, reason }: CheckRun): string[] =>
  outcome === "out-of-scope" ? [] : (reason?.split("\n") ?? []);

const identityOf = ({ rule, file, line, message }: Finding): string => JSON.stringify([rule, file, line, message]);

const holdsRecords = (log: Log, file: string): boolean =>
  [log, ...log.others.values()].some(({ directory }) => directory.by("file", file).length > 0);

/** What every log would say alike, such as a base that is not there, is said once. */
export function mergeChecks(own: CheckRun, nested: readonly (readonly [Member, CheckRun])[]): CheckRun {
  if (nested.length === 0) return own;
  const gaps = gapsOf(own);
  const findings = [...own.findings];
  const said = new Set(findings.map(identityOf));
  for (const [{ folder, project, range, snapshot }, run] of nested) {
    const fromCwd = relative(project.repository.cwd, project.repository.root).replaceAll(sep, "/") || ".";
    const isFile = (file: string): boolean => !(snapshot instanceof Refusal) && holdsRecords(snapshot.log, file);
    const isSaid = (gap: string): boolean => range instanceof Refusal && gap === range.message && gaps.includes(gap);
    for (const gap of gapsOf(run)) if (!isSaid(gap)) gaps.push(aboutLog(folder, gap));
    for (const finding of run.findings.map((each) => findingFromRoot(folder, fromCwd, each, isFile)))
      if (!said.has(identityOf(finding))) findings.push(finding);
  }
  const all = [own, ...nested.map(([, run]) => run)];
  const rulesOff = [...new Set(all.flatMap((run) => run.rulesOff ?? []))];
  const verdict = all.every(({ outcome }) => outcome === "out-of-scope")
    ? { outcome: own.outcome, reason: own.reason }
    : { outcome: outcomeOf(findings, gaps.length > 0), reason: gaps.join("\n") || null };
  return { name: own.name, ...verdict, ...(rulesOff.length > 0 && { rulesOff }), findings };
}
