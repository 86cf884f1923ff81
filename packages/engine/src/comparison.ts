import { posix } from "node:path";
import { CommitRange, type Tree } from "@decisions/repo";
import { attempt, CONFIG_FILE, Refusal } from "@decisions/schema";
import { compareLogs, type History } from "@decisions/validator";
import type { Project } from "./project.ts";
import type { Snapshot } from "./snapshot.ts";

export interface RangeOptions {
  /** History is judged from this ref's merge base. A `Refusal` says why the ref is not known. */
  base?: string | Refusal | undefined;
  /** The commit to judge. By default the working tree. */
  head?: string | undefined;
  /** Judges the index. */
  staged?: boolean | undefined;
  /** Starts at the base itself and not at a merge base, as a force push needs. */
  direct?: boolean | undefined;
}

/** A judged tree, beside its merge base. */
export interface Comparison {
  range: CommitRange;
  base: Snapshot;
  head: Snapshot;
  history: History;
  /** Why the comparison may be incomplete. */
  gaps: string[];
}

/** The range that the options name, or why there is none. Undefined without a base. */
export const rangeOf = (project: Project, { base, head, direct }: RangeOptions): CommitRange | Refusal | undefined =>
  typeof base === "string" ? attempt(() => new CommitRange(project.repository, base, head, direct)) : base;

export function judgedTree(project: Project, { head, staged }: RangeOptions, range?: CommitRange | Refusal): Snapshot {
  const { repository } = project;
  if (staged) return project.load(repository.index());
  return range instanceof CommitRange && range.head ? project.load(repository.commit(range.head)) : project.at(head);
}

/** A package that was moved takes its log's history along. */
function treeAt({ repository }: Project, range: CommitRange, id: string, head: Snapshot): Tree {
  const tree = repository.commit(id);
  if (tree.kind(CONFIG_FILE) || !head.tree.kind(CONFIG_FILE)) return tree;
  const [from] = [...range.renames()].find(([old, now]) => now === CONFIG_FILE && posix.basename(old) === now) ?? [];
  return from ? repository.commit(id, posix.dirname(from)) : tree;
}

export function compare(project: Project, range: CommitRange, head: Snapshot): Comparison {
  const load = (id: string): Snapshot | Refusal => attempt(() => project.load(treeAt(project, range, id, head)));
  const about = (id: string, cause: string): string => `In the base (commit ${id.slice(0, 12)}): ${cause}`;
  const base = load(range.mergeBase);
  if (base instanceof Refusal) throw new Refusal(about(range.mergeBase, base.message));
  const gaps = [
    ...[...base.unreadable.values()].map((cause) => about(range.mergeBase, cause)),
    // With no record in the base, a head that has no log either would pass for clean.
    ...(base.log.records.length === 0 ? head.gaps : head.unreadable.values()),
  ];

  // The base's tip matters only to keys that this range activates.
  const wasActive = (id: string): boolean => base.log.directory.by("id", id)[0]?.status === "active";
  const needsTip =
    range.tip !== range.mergeBase &&
    head.log.records.some(({ key, status, id }) => key !== null && status === "active" && !wasActive(id));
  const tip = needsTip ? load(range.tip) : undefined;
  const tipGaps = tip instanceof Refusal ? [tip.message] : [...(tip?.unreadable.values() ?? [])];

  const history = compareLogs({
    base: base.log,
    head: head.log,
    tip: tip instanceof Refusal ? undefined : tip?.log,
    messages: () => range.commits().map(({ message }) => message),
    renamedTo: (file) => range.renames().get(file),
    unreadable: [...head.unreadable.keys()],
    onProgress: (done, total) => project.onProgress?.("Comparing records", done, total),
  });
  return { range, base, head, history, gaps: [...gaps, ...tipGaps.map((cause) => about(range.tip, cause))] };
}
