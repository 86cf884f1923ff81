// The other side of a range: which tree it is, and by which config it is read.
import { posix } from "node:path";
import { CommitRange, type Tree } from "@decisions/repo";
import { attempt, CONFIG_FILE, type Config, Refusal } from "@decisions/schema";
import type { Project } from "../project.ts";
import type { Snapshot } from "../snapshot.ts";

/** A commit of the base, before its log is read. */
export interface BaseSide {
  tree: Tree;
  config: Config;
  /** Why its own config cannot be read. `config` is then the head's, so that the range that repairs it can pass. */
  configFault?: string;
}

/** A package that was moved takes its log's history along. */
function treeAt({ repository }: Project, range: CommitRange, commit: string, head: Snapshot): Tree {
  const tree = repository.commit(commit);
  if (tree.kind(CONFIG_FILE) || !head.tree.kind(CONFIG_FILE)) return tree;
  const [from] = [...range.renames()].find(([old, now]) => now === CONFIG_FILE && posix.basename(old) === now) ?? [];
  return from ? repository.commit(commit, posix.dirname(from)) : tree;
}

export function baseSide(project: Project, range: CommitRange, head: Snapshot, commit = range.mergeBase): BaseSide {
  const tree = treeAt(project, range, commit, head);
  const config = attempt(() => project.config(tree));
  if (!(config instanceof Refusal)) return { tree, config };
  // No one can tell what the broken config allowed, so a repair cannot relax the rules that judge it.
  const {
    "record-removed": _removed,
    "record-rewritten": _rewritten,
    "gate-loosened": _loosened,
    ...rules
  } = head.config.rules ?? {};
  return { tree, config: { ...head.config, rules }, configFault: config.message };
}

/**
 * The project that a range is judged as. It differs where the current folder lay in a package whose config the range
 * deletes: without this, the log above would be judged in its place. Its paths are relative to that package.
 */
export function projectOfRange(
  project: Project,
  { base, head }: { base?: unknown; head?: string | undefined },
): Project {
  const { repository } = project;
  const current = repository.fromCwd(".");
  if (typeof base !== "string" || current === "." || project.givenSources.length > 0) return project;
  // A range that cannot be read is for the command to report.
  const tree = attempt(() => repository.commit(new CommitRange(repository, base, head).mergeBase));
  if (tree instanceof Refusal) return project;
  for (let folder = current; folder !== "."; folder = posix.dirname(folder)) {
    if (tree.kind(`${folder}/${CONFIG_FILE}`)) return project.rootedAt(folder);
  }
  return project;
}
