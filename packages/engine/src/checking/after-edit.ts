// What an agent should hear right after it has edited some files.

import type { Log } from "@decisions/parser";
import { constraintsOf, isCurrent } from "@decisions/parser";
import { safeLine } from "@decisions/reporters/internal";
import type { Finding } from "@decisions/schema";
import { clipped } from "@decisions/schema/internal";
import type { Project } from "../project.ts";
import { check } from "./check.ts";

const MOST_TOLD = 6;
const OF_AN_EDIT = ["forbidden-code", "missing-code", "record-rewritten", "record-removed"];

/** The base is the one that a request would have, so a record that this branch added may still be revised. */
function rewritesOf(project: Project): Finding[] {
  const { repository } = project;
  return repository.isGit
    ? check(project, { base: repository.defaultBranch() ?? "HEAD", only: ["history"] }).findings
    : [];
}

/** A line for each place where the files, given from the root, break a ban or rewrite a record. */
export function faultsOfEdit(project: Project, log: Log, files: readonly string[]): string[] {
  const hasBans = log.records.some((record) => isCurrent(record) && constraintsOf(record).length > 0);
  const editsLog = files.some((file) => log.directory.by("file", file).length > 0);
  const findings = [
    ...(hasBans ? check(project, { only: ["code"], searched: files }).findings : []),
    ...(editsLog ? rewritesOf(project) : []),
  ].filter(({ rule, file, severity }) => OF_AN_EDIT.includes(rule) && files.includes(file) && severity !== "notice");
  return findings
    .slice(0, MOST_TOLD)
    .map(({ file, line, message, remedy }) => safeLine(clipped(`${file}:${line}: ${message} ${remedy}`, 400)));
}
