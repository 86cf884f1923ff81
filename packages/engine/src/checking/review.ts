// `review`: the whole log against the whole repository, and its past.

import { isCurrent } from "@decisions/parser";
import type { FileChange, PastCommit } from "@decisions/repo";
import { lineTo, renamesIn, textsOf } from "@decisions/repo/internal";
import { reasonsOf } from "@decisions/reporters";
import type { Finding, Review } from "@decisions/schema";
import { SCHEMA_VERSION } from "@decisions/schema";
import type { RuleInput } from "@decisions/validator";
import type { Past } from "@decisions/validator/internal";
import { judgedIn } from "@decisions/workspace";
import { once } from "es-toolkit/function";
import type { Project } from "../project.ts";
import { allRules, judge } from "./check.ts";

/** After the errors, in this order. Any other warning comes before the last. */
const WORST_FIRST = [
  "gone-from-code",
  "stale-code-citation",
  "stale-proposal",
  "status-mismatch",
  "inconsistent-record",
  "unknown-citation",
  "stale-index",
  "broken-link",
];

function rankOf({ severity, rule }: Finding): number {
  if (severity === "error") return -1;
  return WORST_FIRST.includes(rule) ? WORST_FIRST.indexOf(rule) : WORST_FIRST.length + Number(severity === "notice");
}

function pastOf({ repository }: Project, commits: readonly PastCommit[]): Past {
  const fromTop = (path: string): string => repository.fromTop(path);
  return {
    steps: commits.map(({ id, date, message, changes }) => ({
      commit: { id, date, subject: message.split("\n", 1).join() },
      changes: changes.map(({ path, before, after }) => ({
        path: fromTop(path),
        before: blobOf(before),
        after: blobOf(after),
      })),
    })),
    texts: (ids) => (ids.length > 0 ? textsOf(repository, ids) : new Map()),
    renames(steps) {
      const found =
        steps.length > 0
          ? renamesIn(
              repository,
              steps.flatMap(({ commit }) => commit?.id ?? []),
            )
          : new Map<string, never>();
      return new Map(
        steps.map((step) => [
          step,
          new Map([...(found.get(step.commit?.id ?? "") ?? [])].map(([old, now]) => [fromTop(old), fromTop(now)])),
        ]),
      );
    },
  };
}

/** A submodule's id is a commit of another repository. */
const blobOf = (leaf: FileChange["before"]): string | undefined => (leaf?.mode === "160000" ? undefined : leaf?.id);

/** It never throws for a log that cannot be read: `couldNotCheck` says so. */
export function review(asked: Project, { at }: { at?: string | undefined } = {}): Review {
  const project = asked.remembering();
  const { repository } = project;
  const head = at === undefined ? repository.isGit && repository.findCommit("HEAD") : repository.commitId(at);
  project.onProgress?.("Reading the past", 0, 1);
  const { commits, shallow } = head ? lineTo(repository, head) : { commits: [], shallow: undefined };
  const past = once(() => pastOf(project, commits));
  // Each rule is one step of the work.
  const rules = allRules.map((rule, done) => ({
    ...rule,
    run: (input: RuleInput) => {
      project.onProgress?.("Reviewing", done, allRules.length);
      return rule.run(input);
    },
  }));
  const { report, workspace } = judge(project, { head: at, past, ruleSet: rules });
  const records = workspace ? judgedIn(workspace).flatMap(({ log }) => log.records) : [];
  const titles = new Map(records.map(({ id, title }) => [id, title]));
  const findings = report.findings.filter(
    ({ severity, rule }) => severity !== "notice" || rule === "weak-rule" || rule === "forbidden-code",
  );
  const blamed = new Set(findings.map(({ commit }) => commit));
  return {
    schemaVersion: SCHEMA_VERSION,
    tree: report.tree,
    findings: findings
      .toSorted((a, b) => rankOf(a) - rankOf(b))
      .map((finding) => ({ ...finding, title: titles.get(finding.id ?? "") })),
    commits: past().steps.flatMap(({ commit }) => (commit && blamed.has(commit.id) ? commit : [])),
    current: records.filter(isCurrent).length,
    shallow: shallow ?? null,
    couldNotCheck: [
      ...reasonsOf(report),
      ...(repository.isGit ? [] : ["This is no git repository, so what the code has lost is not known."]),
    ],
  };
}
