// One commit, judged as `check` would judge it against its parent.
import { posix } from "node:path";
import type { Replay, Step } from "@decisions/repo";
import type { AuditedChange } from "@decisions/schema";
import { type Change, isRemoval, rules, runRules } from "@decisions/validator";
import { historyBetween } from "../comparison.ts";
import { heldConfig } from "../gate/held-config.ts";
import { type LogTracker, touchesLog, union, type Whereabouts } from "./whereabouts.ts";

const AUDITED_RULES = rules.filter(({ id }) => id === "record-removed" || id === "record-rewritten");

export interface Sides {
  before: Whereabouts;
  after: Whereabouts;
}

export interface Verdict {
  /** Each with the files, from the top, that held its record on either side. */
  found: { change: AuditedChange; files: string[] }[];
  /** What could not be read or compared. */
  gaps: string[];
}

/** A commit that only adds files to the log can neither remove a record nor rewrite one. */
export function mayHarm(step: Step, { before, after }: Sides): boolean {
  if (before.config !== after.config) return true;
  return step.changes.some((change) => change.before && touchesLog(before, change));
}

export function judgeStep(
  replay: Replay,
  tracker: LogTracker,
  step: Step,
  { before, after }: Sides,
  messages: () => readonly string[],
): Verdict {
  // With the sources given, no commit is searched for its log.
  const base = tracker.load(replay.tree(step, "before", before.root), {
    ...before.config,
    sources: [...before.sources],
  });
  const tree = replay.tree(step, "after", after.root);
  // As over any range, a side with no `sources` reads what either side finds.
  const sources = after.isNamed ? after.sources : union(after.sources, before.sources);
  const held = heldConfig(base, { tree, config: { ...after.config, sources: [...sources] } });
  const head = tracker.load(tree, held);

  let renames: ReadonlyMap<string, string> | undefined;
  const history = historyBetween(base, head, {
    messages,
    renamedTo(file) {
      renames ??= replay.renames(step);
      const now = renames.get(posix.join(before.root, file));
      return now && posix.relative(`/${after.root}`, `/${now}`);
    },
  });
  const input = { log: head.log, config: held, files: tree, today: step.date };
  const { findings, gaps } = runRules(AUDITED_RULES, { ...input, history: { ...history, allows: () => false } });

  const changeById = new Map(history.changes.map((change) => [change.before.id, change]));
  const found = findings.map(({ rule, id = "", file, line, edits = [] }) => {
    const change = changeById.get(id) as Change;
    const waived = history.allows(isRemoval(change) ? "remove" : "edit", change);
    const { id: commit, date, author, message } = step;
    const [subject = ""] = message.split("\n", 1);
    return {
      change: { commit, date, author, subject, rule, id, title: change.before.title, file, line, waived, edits },
      files: [posix.join(before.root, change.before.file), posix.join(after.root, file)],
    };
  });

  // A file that cannot be read is named only at the commits that change it.
  const changed = new Set(step.changes.map(({ path }) => path));
  const causes = [...base.unreadable]
    .filter(([file]) => changed.has(posix.join(before.root, file)))
    .concat([...head.unreadable].filter(([file]) => changed.has(posix.join(after.root, file))))
    .map(([, cause]) => cause);
  return { found, gaps: [...new Set([...causes, ...gaps])] };
}
