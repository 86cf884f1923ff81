// All that the Markdown reporters say of a range, as plain data.
import { citationsIn, readDoc } from "@decisions/kickoff-guard";
import { isCurrent, toRecord } from "@decisions/parser";
import { type DecisionRecord, type Diff, Refusal, type Report, type Result } from "@decisions/schema";
import { judge } from "../checking/check.ts";
import { rulesInPlay } from "../finding/governing.ts";
import type { Project } from "../project.ts";
import type { Comparison, RangeOptions } from "./comparison.ts";
import { diffOf, wholeComparison } from "./diff.ts";

export interface RangeSummary {
  diff: Diff;
  /** The records that govern the changed files. */
  rules: Result[];
}

export interface TaskSummary extends RangeSummary {
  report: Report;
  commits: { id: string; subject: string }[];
  /** The current records that the commit messages cite. */
  cited: DecisionRecord[];
}

export const summaryOf = (comparison: Comparison): RangeSummary => ({
  diff: diffOf(comparison),
  rules: rulesInPlay(comparison),
});

/** The verdict and the diff rest on one comparison. Throws a `Refusal` where either end cannot be read whole. */
export function taskSummary(project: Project, options: RangeOptions & { base: string }): TaskSummary {
  const { report, comparison } = judge(project, options);
  if (!comparison) throw new Refusal(report.checks.find(({ name }) => name === "history")?.reason ?? "");
  const commits = wholeComparison(comparison).range.commits();
  const messages = readDoc("messages", commits.map(({ message }) => message).join("\n"));
  return {
    ...summaryOf(comparison),
    report,
    commits: commits.map(({ id, message }) => ({ id, subject: message.split("\n", 1)[0] ?? "" })),
    cited: citationsIn(messages, comparison.head.log).flatMap(({ record }) =>
      isCurrent(record) ? toRecord(record) : [],
    ),
  };
}
