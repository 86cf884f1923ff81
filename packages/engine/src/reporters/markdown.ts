// A range in Markdown: for a pull request, a job's summary and the end of a task.
import { literal } from "@decisions/catalog";
import type { DecisionRecord, Diff, Report } from "@decisions/schema";
import { governing } from "@decisions/search";
import type { Comparison } from "../comparison.ts";
import { diffOf } from "../diff.ts";
import { lines, safeLine } from "./terminal.ts";
import { outcomeInWords, reasonsOf, waiverLine } from "./text.ts";

/** GitHub drops a summary over 1 MiB. These keep each list well under it. */
const MOST_ITEMS = 100;
const LONGEST_ITEM = 500;

const code = (text: string): string => `\`${safeLine(text).replaceAll("`", "'")}\``;

/** A record's own words, with their code spans kept and all other markup shown as text. */
export function words(text: string): string {
  const shown = safeLine(text.length > LONGEST_ITEM ? `${text.slice(0, LONGEST_ITEM)}…` : text);
  return shown.replace(/((?<![`\\])`[^`]+`(?!`))|[^`]+|`/g, (part, span?: string) => span ?? literal(part));
}

export function bullets(items: readonly string[]): string {
  const rest = items.length > MOST_ITEMS ? [`and ${items.length - MOST_ITEMS} more`] : [];
  return lines(...[...items.slice(0, MOST_ITEMS), ...rest].map((item) => `- ${item}`));
}

export function recordItem({ id, rule, title, file, line, status, supersededBy }: DecisionRecord): string {
  const by = status === "superseded" && supersededBy.length > 0 ? ` Now ${supersededBy.map(code).join(", ")}.` : "";
  return `${code(id)}${status === "proposed" ? " (proposed)" : ""}: ${words(rule ?? title)} (${code(`${file}:${line}`)})${by}`;
}

export const KINDS = ["added", "superseded", "retired", "edited", "removed"] as const;

export function diffAsMarkdown(diff: Diff): string {
  const sections = KINDS.filter((kind) => diff[kind].length > 0).map(
    (kind) => `### ${kind.replace(/^./, (first) => first.toUpperCase())}\n\n${bullets(diff[kind].map(recordItem))}`,
  );
  return `## Decisions changed\n\n${sections.join("\n") || "No record changed.\n"}`;
}

export const rulesInPlay = ({ head, range }: Comparison): DecisionRecord[] =>
  governing(head.log, range.changedFiles()).results;

/** A CI job's summary: the verdict, what changed, and the rules that govern the changed files. */
export function summaryAsMarkdown(report: Report, comparison: Comparison | undefined): string {
  const rows = report.checks.map((check) => `| ${check.name} | ${literal(outcomeInWords(report, check))} |`);
  const findings = report.findings.map(
    ({ severity, rule, file, line, message, remedy }) =>
      `**${severity}** ${code(rule)} at ${code(`${file}:${line}`)}: ${words(message)} ${words(remedy)}`,
  );
  const trouble = [...reasonsOf(report).map((reason) => `**could not check**: ${words(reason)}`), ...findings];
  const tokens = waiverLine(report).slice(0, 100_000);
  const governed = comparison && bullets(rulesInPlay(comparison).map(recordItem));
  return [
    lines("## Decision log", "", "| Check | Outcome |", "| --- | --- |", ...rows),
    bullets(trouble),
    tokens &&
      `If these changes are meant, put this in a commit message, or in an HTML comment in the log to survive a squash: ${code(tokens)}\n`,
    comparison && diffAsMarkdown(diffOf(comparison)),
    comparison && `## Rules that govern the changed files\n\n${governed || "None.\n"}`,
  ]
    .filter(Boolean)
    .join("\n");
}
