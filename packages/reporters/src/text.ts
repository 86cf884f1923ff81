import type { CheckResult, Finding, Report, Severity } from "@decisions/schema";
import { counted, groupBy, shortCommit } from "@decisions/schema/internal";
import { editsAsText } from "./edits.ts";
import { type Ink, lines, PLAIN, type Style, safeLine } from "./terminal.ts";
import { waiveCommand, waiverLine } from "./waivers.ts";

const INKS: Record<Severity, Ink> = { error: "red", warning: "yellow", notice: "cyan" };

/** "2 errors, 1 notice" */
function tally(findings: readonly Finding[]): string {
  const bySeverity = groupBy(findings, ({ severity }) => severity);
  return (Object.keys(INKS) as Severity[])
    .flatMap((severity) => (bySeverity.has(severity) ? counted(bySeverity.get(severity)?.length ?? 0, severity) : []))
    .join(", ");
}

/** What the base had already is only counted. */
export const newsIn = ({ findings }: Report): Finding[] => findings.filter(({ old }) => !old);

export function oldInWords({ findings }: Report): string | false {
  const old = tally(findings.filter(({ old }) => old));
  return old !== "" && `Not shown, since the base has them too: ${old}. \`decisions check\` lists them.`;
}

const findingsOf = (report: Report, { name }: CheckResult): Finding[] =>
  newsIn(report).filter(({ check }) => check === name);

export function outcomeInWords(report: Report, check: CheckResult): string {
  if (check.outcome === "out-of-scope") return `out of scope: ${check.reason}`;
  const found = [tally(findingsOf(report, check)), check.reason && "could not check"].filter(Boolean).join(", ");
  return (
    (found || (check.outcome === "clean" ? "clean" : "nothing new")) +
    (check.rulesOff?.length ? ` (off: ${check.rulesOff.join(", ")})` : "")
  );
}

/** Why some checks could not check, each reason once. */
export const reasonsOf = ({ checks }: Report): string[] => [
  ...new Set(checks.flatMap(({ outcome, reason }) => (outcome === "out-of-scope" ? [] : (reason?.split("\n") ?? [])))),
];

function nestedLogs({ logs = [] }: Report): string {
  if (logs.length === 0) return "";
  return `, with ${counted(logs.length, "nested log")}`;
}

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

function waiverAdvice(report: Report): string[] {
  const tokens = waiverLine(report);
  if (!tokens) return [];
  const advice = lines(
    "If these changes are meant, say why in the log, and commit that:",
    `  ${safeLine(waiveCommand(report))}`,
    "Or put this in a commit message of the range. A squash that drops the message drops it too:",
    `  ${safeLine(tokens)}`,
  );
  return [advice];
}

/** Findings by file, then one line for each check that ran. The reasons that a check could not check are `reasonsOf`. */
export function reportAsText(report: Report, style: Style = PLAIN): string {
  const { paint, path } = style;
  const finding = ({ file, line, severity, rule, message, remedy, edits = [] }: Finding): string =>
    lines(
      `${paint("bold", `${safeLine(path(file))}:${line}`)}  ${paint(INKS[severity], severity)}  ${paint("dim", rule)}`,
      `  ${safeLine(message)}`,
      ...editsAsText(edits, style).map((row) => `    ${row}`),
      `  ${paint("dim", `→ ${safeLine(remedy)}`)}`,
    );
  // Errors come last, where a reader of a job's log looks first.
  const bySeverity = newsIn(report).toSorted((a, b) => Number(a.severity === "error") - Number(b.severity === "error"));
  const byFile = [...groupBy(bySeverity, ({ file, severity }) => `${severity === "error"} ${file}`).values()].map(
    (some) => some.map(finding).join(""),
  );
  const against = report.mergeBase ? `, against the merge base ${shortCommit(report.mergeBase)}` : "";
  const ran = report.checks.filter(({ outcome }) => outcome !== "out-of-scope");
  // The others are out of scope only for a team that does not use them.
  const isExpected = ({ name, rulesOff }: CheckResult): boolean =>
    name === "history" || rulesOff !== undefined || ran.length === 0;
  const outOfScope = report.checks.filter((check) => check.outcome === "out-of-scope" && isExpected(check));
  return [
    ...byFile,
    ...waiverAdvice(report),
    lines(
      `Judged ${safeLine(report.tree)}${against}${nestedLogs(report)}.`,
      ...ran.map((check) => checkLine(report, check, style)),
      outOfScope.length > 0 && outOfScopeLine(outOfScope, style),
      oldInWords(report),
    ),
  ].join("\n");
}
