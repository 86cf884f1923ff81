// One commit, judged as `check` would judge it against its parent.

import type { History } from "@decisions/history";
import { type Change, compareAll, isRemoval, isRewrite, type LogPair } from "@decisions/history";
import { editedIn, rewritesIn } from "@decisions/history/internal";
import { markupOf } from "@decisions/markdown";
import type { Log } from "@decisions/parser";
import { CommitRange, type Replay, type Step } from "@decisions/repo";
import { type AuditedChange, attempt, CONFIG_FILE, Refusal } from "@decisions/schema";
import { isInside, posix, seenFromFolder } from "@decisions/schema/internal";
import { aboutLog, placed } from "@decisions/workspace/internal";
import { partition } from "es-toolkit/array";
import { once } from "es-toolkit/function";
import type { Project } from "../project.ts";
import { logsOutside } from "../range/range.ts";
import { endsOf } from "../range/sides.ts";
import type { Snapshot } from "../snapshot.ts";
import { type LogPlace, type LogTracker, touchesLog } from "./tracker.ts";

/** One log on both sides of a step. */
export interface LogAtStep {
  tracker: LogTracker;
  before: LogPlace;
  after: LogPlace;
}

export interface Judgement {
  /** Each with the files, from the top, that held its record on either side. */
  found: { change: AuditedChange; files: string[] }[];
  /** What could not be read or compared. */
  gaps: string[];
}

/** A commit that only adds files to the log can neither remove a record nor rewrite one. */
export function mayHarm(step: Step, { before, after }: LogAtStep): boolean {
  return before.config !== after.config || step.changes.some((change) => change.before && touchesLog(before, change));
}

/** A file that cannot be read is named only at the commits that change it. */
function unreadableIn(step: Step, { unreadable }: Snapshot, { root }: LogPlace): string[] {
  return [...unreadable].flatMap(([file, cause]) =>
    step.changes.some(({ path }) => path === posix.join(root, file)) ? cause : [],
  );
}

/** `roots` are where the root was on either side, from the top. */
function pairOf(
  step: Step,
  { tracker, before, after }: LogAtStep,
  roots: Record<"before" | "after", string>,
): LogPair & { gaps: string[] } {
  const { folder: name } = tracker;
  const [base, head] = tracker.read(step, before, after);
  const inPlace = (reading: Snapshot, { root }: LogPlace, ours: string): Log =>
    placed(ours, {
      role: name === "." ? "own" : "nested",
      aliases: [{ folder: name }],
      folder: seenFromFolder(ours, root),
      reading,
    });
  const headLog = inPlace(head, after, roots.after);
  return {
    base: inPlace(base, before, roots.before),
    head: headLog,
    unreadable: [...head.unreadable.keys()].map(headLog.fromRoot),
    gainsOrLosesConfig: base.tree.kind(CONFIG_FILE) !== head.tree.kind(CONFIG_FILE),
    gaps: [...unreadableIn(step, base, before), ...unreadableIn(step, head, after)].map((gap) => aboutLog(name, gap)),
  };
}

/** A log beside or above the root may have taken a record in, or hold a token. */
function pairsOutside(project: Project, step: Step, root: string): LogPair[] {
  if (!step.changes.some(({ path }) => !isInside(path, root || ".") && markupOf(path))) return [];
  const there = project.remembering().rootedAt(seenFromFolder(project.repository.prefix, root));
  const { repository } = there;
  return logsOutside(endsOf(there, new CommitRange(repository, step.parent, step.id), repository.commit(step.id)));
}

function ruleOf(change: Change): string | undefined {
  if (isRemoval(change)) return "record-removed";
  if (isRewrite(change)) return "record-rewritten";
  return editedIn(change).length > 0 ? "record-edited" : undefined;
}

function audited(
  { id: commit, date, author, message }: Step,
  change: Change,
  rule: string,
  history: History,
): AuditedChange {
  const [subject = ""] = message.split("\n", 1);
  const { id, title } = change.before;
  const edits = isRewrite(change) ? rewritesIn(change) : editedIn(change);
  const { file, line } = edits[0] ?? change.before;
  const reason = history.reasonFor(change);
  return {
    commit,
    date,
    author,
    subject,
    rule,
    id,
    title,
    file,
    line,
    waived: history.allows(change),
    ...(reason && { reason }),
    edits,
  };
}

/** `logs` are all that are followed, the root's first. Only those that the step may harm are judged. */
export function judgeStep(
  project: Project,
  replay: Replay,
  step: Step,
  logs: readonly LogAtStep[],
  messages: () => readonly string[],
): Judgement {
  const atRisk = logs.filter(
    (log) => mayHarm(step, log) && !(log.before === log.after && log.tracker.onlyAdds(step, log.after)),
  );
  const [own] = logs;
  if (!own || atRisk.length === 0) return { found: [], gaps: [] };

  const roots = { before: own.before.root, after: own.after.root };
  const gaps: string[] = [];
  const pairsOf = (some: readonly LogAtStep[]): LogPair[] =>
    some.flatMap((log) => {
      const pair = attempt(() => pairOf(step, log, roots));
      gaps.push(...(pair instanceof Refusal ? [aboutLog(log.tracker.folder, pair.message)] : pair.gaps));
      return pair instanceof Refusal ? [] : pair;
    });
  const onlyGains = (log: LogAtStep): boolean =>
    !atRisk.includes(log) && step.changes.some((change) => touchesLog(log.after, change));
  const renames = once(() => replay.renames(step));
  const histories = compareAll(pairsOf(atRisk), {
    root: roots.after,
    messages,
    renamedTo(file) {
      const now = renames().get(posix.join(roots.before, file));
      return now && seenFromFolder(roots.after, now);
    },
    baseFiles: replay.tree(step, "before", roots.before),
    headFiles: replay.tree(step, "after", roots.after),
    otherLogs: () => [...pairsOf(logs.filter(onlyGains)), ...pairsOutside(project, step, roots.after)],
  });

  const found = histories.flatMap((history) =>
    partition(history.changes, isRemoval)
      .flat()
      .flatMap((each) => {
        const rule = ruleOf(each);
        if (!rule) return [];
        const change = audited(step, each, rule, history);
        return { change, files: [posix.join(roots.before, each.before.file), posix.join(roots.after, change.file)] };
      }),
  );
  return { found, gaps: [...new Set(gaps)] };
}
