// The commands that answer a question or a name: each loads the logs in sight, and hands them to the search package.
import { type Log, lookUp } from "@decisions/parser";
import type { Tree } from "@decisions/repo";
import { type Brief, Refusal, type Results, type Score } from "@decisions/schema";
import * as find from "@decisions/search";
import { logInSight, type Question, type Sight } from "../logs/sight.ts";
import type { Project } from "../project.ts";
import { asTyped } from "../reference.ts";

export interface AsOf {
  /** A commit to answer from. By default the working tree. */
  at?: string | undefined;
  /** Gives superseded records as they are, and closed ledger entries too. */
  history?: boolean | undefined;
}

/** Tells the project's listener of damage that may hide a record. */
export function warnOfDamage(project: Project, log: Log): void {
  const damaged = log.files.find(({ problems }) => problems.length > 0);
  for (const { line, message } of damaged?.problems.slice(0, 1) ?? []) {
    project.onWarning?.(
      `A record may be missing or misread. ${damaged?.file}:${line}: ${message} Run \`decisions check\`.`,
    );
  }
}

export function sightOf(project: Project, question: AsOf & Question): Sight {
  const sight = logInSight(project, question);
  warnOfDamage(project, sight.log);
  return question.history ? { ...sight, log: sight.withClosedEntries() } : sight;
}

export function get(project: Project, reference: string, options: AsOf = {}): Results {
  const { log, gaps, withClosedEntries } = sightOf(project, { at: options.at });
  const name = asTyped(project, log, reference);
  // Closed ledger entries are read from git, and so only for a name that no standing record has.
  const isStanding = lookUp(log, name).length > 0;
  const found = find.get(isStanding ? log : withClosedEntries(), name, options);
  if (found.results.length === 0 && gaps.length > 0) throw new Refusal(gaps.join("\n"));
  return found;
}

export function search(project: Project, question: string, options: AsOf & { limit?: number } = {}): Results {
  if (question.trim() === "") throw new Refusal("Give some words to search for. `decisions list` shows every record.");
  return find.search(sightOf(project, { at: options.at, history: options.history }).log, question, options);
}

/** `bank` is relative to the current folder. By default it is the `retrieval-eval.md` beside the catalog or in a source. */
export function evaluate(project: Project, bank?: string, { at }: AsOf = {}): Score & { file: string } {
  const { log, snapshot } = sightOf(project, { at });
  const { sources, catalogFile } = snapshot;
  const { repository } = project;
  const folders = [catalogFile?.replace(/[^/]*$/, "."), "docs/decisions", ...sources.map(({ path }) => path), "."];
  const candidates = bank
    ? [repository.fromCwd(bank)]
    : folders.map((folder) => `${folder}/retrieval-eval.md`.replace(/(^|\/)\.\//, "$1"));
  const bankIn = (tree: Tree): string | undefined => candidates.find((each) => tree.kind(each) === "file");
  // Today's bank comes first, so that one set of questions can be put to several commits.
  const tree = bankIn(repository.workingTree()) ? repository.workingTree() : snapshot.tree;
  const file = bankIn(tree);
  if (!file) throw new Refusal(`There is no question bank at ${bank ?? candidates[1]} in this repository.`);
  return { ...find.evaluate(log, find.readBank(tree.text(file) ?? "", file)), file };
}

/** What a task starts from: the task-signal map, and a brief. Both together hold at most `maxChars` characters. */
export function orientation(project: Project, task: string, maxChars: number): { map: string; brief: string } {
  const { log } = sightOf(project, {});
  const briefBeside = (map: string): Brief => find.brief(log, { task, maxChars: maxChars - map.length });
  const map = find.signalMap(log, { maxChars: Math.floor(maxChars / 3) });
  const besideMap = briefBeside(map);
  if (besideMap.omitted === 0 || map === "") return { map, brief: besideMap.text };
  // The map sums up a log that is too large to show. It gives way where that puts every record in sight.
  const alone = briefBeside("");
  return alone.omitted === 0 ? { map: "", brief: alone.text } : { map, brief: besideMap.text };
}
