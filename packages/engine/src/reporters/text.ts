import { groupBy } from "@decisions/parser/internal";
import type { CheckResult, Finding, Report, Severity } from "@decisions/schema";
import { allRules } from "../check.ts";
import { counted, type Ink, lines, PLAIN, type Style, safeLine } from "./terminal.ts";

const INKS: Record<Severity, Ink> = { error: "red", warning: "yellow", notice: "cyan" };

/** "2 errors, 1 notice" */
function tally(findings: readonly Finding[]): string {
  const bySeverity = groupBy(findings, ({ severity }) => severity);
  return (Object.keys(INKS) as Severity[])
    .flatMap((severity) => (bySeverity.has(severity) ? counted(bySeverity.get(severity)?.length ?? 0, severity) : []))
    .join(", ");
}

function findingsOf({ findings }: Report, { name }: CheckResult): Finding[] {
  const ids = new Set<string>(allRules.filter(({ check }) => check === name).map(({ id }) => id));
  return findings.filter(({ rule }) => ids.has(rule));
}

export function outcomeInWords(report: Report, check: CheckResult): string {
  if (check.outcome === "out-of-scope") return `out of scope: ${check.reason}`;
  return [tally(findingsOf(report, check)), check.reason && "could not check"].filter(Boolean).join(", ") || "clean";
}

/** One line that would allow every change to history that was found. */
export function waiverLine({ findings }: Report): string {
  const tokens = findings.flatMap(({ token }) => token ?? []);
  const kindOf = (token: string): string => token.slice(0, token.indexOf(" ") + 1);
  const idOf = (token: string): string => token.slice(kindOf(token).length, -1);
  // An id with a comma in it cannot share a list, and a list is kept to a length that is still read.
  let count = 0;
  const lists = groupBy(tokens, (token) =>
    token.includes(",") ? token : `${kindOf(token)}${Math.floor(count++ / 50)}`,
  );
  return [...lists.values()].map((all) => `${kindOf(all[0] ?? "")}${all.map(idOf).join(", ")}]`).join(" ");
}

/** Why some checks could not check, each reason once. */
export const reasonsOf = ({ checks }: Report): string[] => [
  ...new Set(checks.flatMap(({ outcome, reason }) => (outcome === "out-of-scope" ? [] : (reason?.split("\n") ?? [])))),
];

function checkLine(report: Report, check: CheckResult, { paint }: Style): string {
  const levels = findingsOf(report, check).map(({ severity }) => severity);
  const marks: [applies: boolean, mark: string, ink: Ink][] = [
    [levels.includes("error"), "✗", "red"],
    [check.outcome === "could-not-check", "?", "red"],
    [levels.includes("warning"), "!", "yellow"],
  ];
  const [, mark, ink] = marks.find(([applies]) => applies) ?? [true, "✓", "green"];
  return `${paint(ink, mark)} ${check.name.padEnd(8)} ${outcomeInWords(report, check)}`;
}

/** "- out of scope: history (no --base was given); budget, code (it was not asked for)" */
function outOfScopeLine(checks: readonly CheckResult[], { paint }: Style): string {
  const groups = [...groupBy(checks, ({ reason }) => reason ?? "")].map(
    ([reason, sharing]) => `${sharing.map(({ name }) => name).join(", ")} (${safeLine(reason)})`,
  );
  return paint("dim", `- out of scope: ${groups.join("; ")}`);
}

/** Findings by file, then one line for each check that ran. The reasons that a check could not check are `reasonsOf`. */
export function reportAsText(report: Report, style: Style = PLAIN): string {
  const { paint, path } = style;
  const finding = ({ file, line, severity, rule, message, remedy }: Finding): string =>
    lines(
      `${paint("bold", `${safeLine(path(file))}:${line}`)}  ${paint(INKS[severity], severity)}  ${paint("dim", rule)}`,
      `  ${safeLine(message)}`,
      `  ${paint("dim", `→ ${safeLine(remedy)}`)}`,
    );
  const byFile = [...groupBy(report.findings, ({ file }) => file).values()].map((some) => some.map(finding).join(""));
  const tokens = waiverLine(report);
  const against = report.mergeBase ? `, against the merge base ${report.mergeBase.slice(0, 12)}` : "";
  const ran = report.checks.filter(({ outcome }) => outcome !== "out-of-scope");
  const outOfScope = report.checks.filter(({ outcome }) => outcome === "out-of-scope");
  return [
    ...byFile,
    ...(tokens
      ? [
          lines(
            "If these changes are meant, put this in a commit message of the range:",
            `  ${safeLine(tokens)}`,
            "Before the commit exists, or to survive a squash, put it in an HTML comment in the log.",
          ),
        ]
      : []),
    lines(
      `Judged ${safeLine(report.tree)}${against}.`,
      ...ran.map((check) => checkLine(report, check, style)),
      outOfScope.length > 0 && outOfScopeLine(outOfScope, style),
    ),
  ].join("\n");
}
