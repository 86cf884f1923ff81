// One commit, judged as `check` would judge it against its parent.
import { posix } from "node:path";
import { markupOf } from "@decisions/markdown";
import type { Replay, Step } from "@decisions/repo";
import { type AuditedChange, type Config, Refusal } from "@decisions/schema";
import { leadsUp, seenFromFolder } from "@decisions/schema/internal";
import { type Change, type History, isRemoval, isRewrite, rules, runRules } from "@decisions/validator";
import { historyBetween } from "../comparing/comparison.ts";
import { heldConfig } from "../gate/held-config.ts";
import { logsToJudge } from "../logs/members.ts";
import { foldersOver } from "../logs/nested.ts";
import type { Project } from "../project.ts";
import type { Snapshot } from "../snapshot.ts";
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

/** A file that cannot be read is named only at the commits that change it. */
function unreadableIn(step: Step, { unreadable }: Snapshot, { root }: Whereabouts): string[] {
  return [...unreadable].flatMap(([file, cause]) =>
    step.changes.some(({ path }) => path === posix.join(root, file)) ? cause : [],
  );
}

export class StepJudge {
  private readonly project: Project;
  private readonly replay: Replay;
  private readonly tracker: LogTracker;
  private lastRead: { snapshot: Snapshot; mark: unknown[] } | undefined;

  constructor(project: Project, replay: Replay, tracker: LogTracker) {
    this.project = project;
    this.replay = replay;
    this.tracker = tracker;
  }

  judge(step: Step, sides: Sides, messages: () => readonly string[]): Verdict {
    const { before, after } = sides;
    const [base, head] = this.readSides(step, sides);
    let renames: ReadonlyMap<string, string> | undefined;
    const history = historyBetween(base, head, {
      root: after.root,
      messages,
      renamedTo: (file) => {
        renames ??= this.replay.renames(step);
        const now = renames.get(posix.join(before.root, file));
        return now && seenFromFolder(after.root, now);
      },
    });
    const { changes, allows } = this.withOtherLogs(step, after, head, history);
    const input = { log: head.log, config: head.config, files: head.tree, today: step.date };
    const unwaived = { ...history, changes, allows: () => false };
    const { findings, gaps } = runRules(AUDITED_RULES, { ...input, history: unwaived });

    const { id: commit, date, author, message } = step;
    const [subject = ""] = message.split("\n", 1);
    const changeById = new Map(findings.length > 0 ? changes.map((change) => [change.before.id, change]) : []);
    const found = findings.map(({ rule, id = "", file, line, edits = [] }) => {
      const change = changeById.get(id) as Change;
      const waived = allows(isRemoval(change) ? "remove" : "edit", change);
      return {
        change: { commit, date, author, subject, rule, id, title: change.before.title, file, line, waived, edits },
        files: [posix.join(before.root, change.before.file), posix.join(after.root, file)],
      };
    });
    const causes = [...unreadableIn(step, base, before), ...unreadableIn(step, head, after), ...gaps];
    return { found, gaps: [...new Set(causes)] };
  }

  /** With the sources given, no commit is searched for its log. */
  private readSides(step: Step, { before, after }: Sides): [base: Snapshot, head: Snapshot] {
    const baseConfig = { ...before.config, sources: [...before.sources] };
    if (before === after) {
      const head = this.read(step, "after", after, baseConfig);
      return [this.read(step, "before", before, baseConfig), head];
    }
    const base = this.read(step, "before", before, baseConfig);
    // As over any range, a side with no `sources` reads what either side finds.
    const sources = after.isNamed ? [...after.sources] : union(after.sources, before.sources);
    const tree = this.replay.tree(step, "after", after.root);
    return [base, this.tracker.load(tree, heldConfig(base, { tree, config: { ...after.config, sources } }))];
  }

  /** A commit mostly leaves the log as the next one that was judged found it, so that reading serves twice. */
  private read(step: Step, side: "before" | "after", place: Whereabouts, config: Config): Snapshot {
    const tree = this.replay.tree(step, side, place.root);
    const mark = [place, ...this.replay.contentsAt(step, side, place.watched)];
    if (this.lastRead?.mark.every((part, index) => part === mark[index])) return { ...this.lastRead.snapshot, tree };
    this.lastRead = { snapshot: this.tracker.load(tree, config), mark };
    return this.lastRead.snapshot;
  }

  /** Another log may hold a lost record, or a token. That is rare enough to leave to the full comparison. */
  private withOtherLogs(
    step: Step,
    { root }: Whereabouts,
    head: Snapshot,
    own: History,
  ): Pick<History, "changes" | "allows"> {
    const isOpen = (change: Change): boolean => isRemoval(change) || (isRewrite(change) && !own.allows("edit", change));
    if (!own.changes.some(isOpen)) return own;
    const changed = step.changes.map(({ path }) => seenFromFolder(root, path));
    const survey = { tree: head.tree, prefix: root, config: head.config };
    if (!changed.some((file) => leadsUp(file) && markupOf(file)) && foldersOver(changed, survey).length === 0)
      return own;
    const { members, comparisonOf } = logsToJudge(this.project, { base: step.parent, head: step.id });
    const comparison = comparisonOf(members[0]);
    if (!comparison || comparison instanceof Refusal) return own;
    const full = new Map(comparison.history.changes.map((change) => [change.before.id, change]));
    return {
      changes: own.changes.map((change) => {
        const seen = full.get(change.before.id);
        return seen?.after?.log ? { ...seen, before: change.before } : change;
      }),
      allows(kind, change) {
        const seen = full.get(change.before.id);
        return own.allows(kind, change) || (seen !== undefined && comparison.history.allows(kind, seen));
      },
    };
  }
}
