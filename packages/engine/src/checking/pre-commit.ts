// What the git hook checks, and what it has to say.

import { markupOf } from "@decisions/markdown";
import { constraintsOf, isCurrent } from "@decisions/parser";
import { stagedFiles } from "@decisions/repo/internal";
import type { Report } from "@decisions/schema";
import { attempt, CONFIG_FILE, Refusal } from "@decisions/schema";
import type { Workspace } from "@decisions/workspace";
import type { Project } from "../project.ts";
import { readJudged } from "../range/range.ts";
import { check, lastCommitOf } from "./check.ts";

const bansIn = ({ members }: Workspace): string =>
  JSON.stringify(members.map(({ log }) => log.records.filter(isCurrent).flatMap(constraintsOf)));

/** Only a document, a config or a submodule can change what is banned. */
function changesBans(project: Project, staged: readonly string[]): boolean {
  const index = project.repository.index();
  if (!staged.some((file) => markupOf(file) || file.endsWith(CONFIG_FILE) || index.kind(file) === "folder"))
    return false;
  const before = lastCommitOf(project);
  return !before || bansIn(before) !== bansIn(readJudged(project, { staged: true }).workspace);
}

/** `check --staged`. Bans are searched in the staged files alone, unless the commit changes one. */
export function checkCommit(asked: Project): Report {
  const project = asked.remembering();
  const searched = attempt(() => {
    const staged = stagedFiles(project.repository);
    return changesBans(project, staged) ? undefined : staged;
  });
  return check(project, { staged: true, searched: searched instanceof Refusal ? undefined : searched });
}

/** The report without its old warnings, or undefined where nothing else needs attention. */
export function newsOfCommit(report: Report): Report | undefined {
  const findings = report.findings.filter(({ old }) => !old);
  if (report.outcome !== "could-not-check" && findings.every(({ severity }) => severity === "notice")) return undefined;
  // A check that found only old warnings is left out, since it is not clean.
  const checksWithNews = new Set(findings.map((finding) => finding.check));
  const checks = report.checks.filter(({ name, outcome }) => outcome !== "findings" || checksWithNews.has(name));
  return { ...report, findings, checks };
}
