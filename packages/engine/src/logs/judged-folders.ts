// Which nested logs a check covers.
import { posix } from "node:path";
import { CommitRange, type Tree } from "@decisions/repo";
import { attempt, CONFIG_FILE, type Config, Refusal } from "@decisions/schema";
import { judgedTree, type RangeOptions } from "../comparing/comparison.ts";
import type { Project } from "../project.ts";
import { nestedFolders } from "./nested.ts";
import { fetchTogether } from "./prefetch.ts";

function configOrNone(project: Project, tree: Tree): Config {
  const config = attempt(() => project.config(tree));
  return config instanceof Refusal ? {} : config;
}

export function foldersIn(project: Project, tree: Tree): string[] {
  const folders = nestedFolders({ tree, prefix: project.repository.prefix, config: configOrNone(project, tree) });
  fetchTogether(project, tree, folders);
  return folders;
}

/** The folders of the base whose config the range moves to a new log, which is then compared with them. */
function movedFolders(range: CommitRange, head: Tree, before: readonly string[], after: readonly string[]): string[] {
  const configOf = (folder: string): string => posix.join(folder, CONFIG_FILE);
  const arrived = new Set(after.filter((folder) => !before.includes(folder)).map(configOf));
  if (arrived.size === 0) return [];
  const left = before.filter((folder) => !head.kind(configOf(folder)));
  return left.filter((folder) => arrived.has(range.renames().get(configOf(folder)) ?? ""));
}

/** A log of the base is still judged by the range that deletes, ignores or imports it. */
export function nestedOver(
  project: Project,
  options: RangeOptions,
  range: CommitRange | Refusal | undefined,
): string[] {
  const head = judgedTree(project, options, range);
  const after = foldersIn(project, head);
  if (!(range instanceof CommitRange)) return after;
  const base = project.repository.commit(range.mergeBase);
  const before = foldersIn(project, base);
  const moved = movedFolders(range, head, before, after);
  // The range that ignores a config which cannot be read must be able to pass.
  const wasRead = (folder: string): boolean =>
    !(attempt(() => project.rootedAt(folder).config(base.under(folder))) instanceof Refusal);
  const isDeleted = (folder: string): boolean => !head.kind(posix.join(folder, CONFIG_FILE));
  const left = before
    .filter((folder) => !after.includes(folder) && !moved.includes(folder))
    .filter((folder) => isDeleted(folder) || wasRead(folder));
  return [...after, ...left].sort();
}
