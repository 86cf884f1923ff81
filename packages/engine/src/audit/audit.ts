// Replays a branch's past once, and lists each record that was removed, rewritten or edited in any of its logs.

import { fold, markupOf } from "@decisions/markdown";
import { lookUp } from "@decisions/parser";
import { type FileChange, Replay, type Step } from "@decisions/repo";
import { type Audit, type AuditedChange, attempt, CONFIG_FILE, Refusal, SCHEMA_VERSION } from "@decisions/schema";
import { posix, seenFromFolder } from "@decisions/schema/internal";
import { aboutLog } from "@decisions/workspace/internal";
import { intersection, uniqBy } from "es-toolkit/array";
import { once } from "es-toolkit/function";
import { openLogs } from "../finding/open-logs.ts";
import type { Project } from "../project.ts";
import { referenceFromRoot } from "../project.ts";
import { droppedFolders, packageMoves } from "../range/moves.ts";
import { fetchTogether, standsAlone } from "../workspace/load.ts";
import { nestedFolders, surveyOf } from "../workspace/nested.ts";
import { droppedFromMergedSide, tracedToCommits } from "./merges.ts";
import { type Judgement, judgeStep, type LogAtStep, mayHarm } from "./step.ts";
import { deletesDocument, LogTracker, touchesLog } from "./tracker.ts";

export interface AuditOptions {
  /** Leaves out this commit and all before it. */
  since?: string | undefined;
  /** Keeps to these records, each named as for `get`, or by an id that it once had. */
  records?: readonly string[] | undefined;
}

/** A record is followed by its id and by its file, since either may have changed. */
function changesOf(
  project: Project,
  changes: readonly AuditedChange[],
  references: readonly string[],
): AuditedChange[] {
  const { log } = openLogs(project, {});
  const wanted = references.flatMap((reference) => {
    const records = lookUp(log, referenceFromRoot(project, log, reference));
    const found = changes.filter(
      ({ id, file }) =>
        [id, id.split("@", 1).join()].map(fold).includes(fold(reference)) ||
        records.some((each) => each.id === id || (each.kind === "adr" && each.file === file)),
    );
    if (records.length + found.length === 0)
      throw new Refusal(`No record is or was named "${reference}". \`decisions audit\` shows the ids.`);
    return found;
  });
  return intersection(changes, wanted);
}

const NO_LOG = "There is no decision log in the commits to replay. Commit it, or name it with --source PATH.";

class Auditor {
  readonly changes: AuditedChange[] = [];
  readonly unread: Audit["unread"] = [];
  /** The root's comes first. */
  readonly trackers: [LogTracker, ...LogTracker[]];
  private readonly project: Project;
  private readonly replay: Replay;

  constructor(project: Project, replay: Replay) {
    const { prefix } = project.repository;
    const tree = replay.headTree(prefix);
    const nested = standsAlone(project) ? [] : nestedFolders(surveyOf(project, tree));
    fetchTogether(project, tree, nested);
    const track = (folder: string): LogTracker => new LogTracker(project, replay, folder, tree.under(folder));
    this.project = project;
    this.replay = replay;
    this.trackers = [track("."), ...nested.map(track)];
  }

  /** Whether a file's earlier text is worth reading ahead. */
  willRead(change: FileChange): boolean {
    const matters = ({ place }: LogTracker): boolean =>
      touchesLog(place, change) || (!place.isNamed && deletesDocument(change));
    return change.path.endsWith(CONFIG_FILE) || (markupOf(change.path) !== undefined && this.trackers.some(matters));
  }

  stepBack(step: Step): void {
    const failure = attempt(() => {
      this.trackDroppedLogs(step);
      const logs = this.trackers.map((tracker) => this.followBack(step, tracker));
      // A string cut from a file's text would keep that whole version in memory, and a copy does not.
      for (const change of this.changesIn(step, logs)) this.changes.push(structuredClone(change));
    });
    if (failure instanceof Refusal) this.unread.push({ commit: step.id, reason: failure.message });
  }

  /** A log that the step deletes or ignores is followed from here back. One that only moved is followed already. */
  private trackDroppedLogs(step: Step): void {
    const { project, replay, trackers } = this;
    if (standsAlone(project) || !step.changes.some(({ path }) => posix.basename(path) === CONFIG_FILE)) return;
    const { root } = trackers[0].place;
    const [before, after] = [replay.tree(step, "before", root), replay.tree(step, "after", root)];
    const followed = trackers.map(({ place }) => seenFromFolder(root, place.root));
    const fromRoot = ([old, now]: [string, string]): [string, string] => [
      seenFromFolder(root, old),
      seenFromFolder(root, now),
    ];
    const moves = once(() => packageMoves(new Map([...replay.renames(step)].map(fromRoot)), before, after));
    for (const folder of droppedFolders(project, before, after, followed, moves))
      trackers.push(new LogTracker(project, replay, folder, after.under(folder)));
  }

  /** Takes a log's tracker back over the step. */
  private followBack(step: Step, tracker: LogTracker): LogAtStep {
    const after = tracker.place;
    if (!tracker.isNear(step)) return { tracker, before: after, after };
    const before = tracker.before(step, after);
    if (after.configFault && after.configFault !== before.configFault) {
      const reason = aboutLog(tracker.folder, `${after.configFault} The next config that can be read stood in for it.`);
      this.unread.push({ commit: step.id, reason });
    }
    tracker.place = before;
    tracker.hadLog ||=
      mayHarm(step, { tracker, before, after }) &&
      tracker.holdsLog(this.replay.tree(step, "before", before.root), before);
    return { tracker, before, after };
  }

  private changesIn(step: Step, logs: readonly LogAtStep[]): AuditedChange[] {
    const { project, replay } = this;
    const brought = once(() => replay.broughtBy(step));
    const messages = (): string[] => [step, ...brought()].map(({ message }) => message);
    const { found, gaps } = judgeStep(project, replay, step, logs, messages);
    for (const reason of gaps) this.unread.push({ commit: step.id, reason });

    // Only the merge's own verdict tells what was waived.
    const judgeInner = (inner: Step): Judgement => judgeStep(project, replay, inner, logs, () => []);
    const traced = found.length > 0 ? tracedToCommits(replay, step, brought(), found, judgeInner) : [];
    const asMerged = (): LogAtStep[] => logs.map((log) => ({ ...log, before: log.after }));
    const watched = (): string[] => [...new Set(logs.flatMap(({ after }) => after.watched))].sort();
    const dropped = droppedFromMergedSide(replay, step, watched, (other) =>
      judgeStep(project, replay, other, asMerged(), messages),
    );

    const onceEach = uniqBy([...traced, ...dropped], ({ rule, id }) => `${rule} ${id}`);
    // Before a folder had its config, the log above may have read its files too, and both then see their changes.
    const placeOf = ({ commit, rule, file, line, title }: AuditedChange): string =>
      [commit, rule, file, line, title].join("\n");
    return uniqBy(onceEach, placeOf).filter(({ commit }) => replay.covers(commit));
  }
}

/** Throws a `Refusal` for a ref that names no commit, for what git cannot fetch, and where the branch never had a log. */
export function audit(project: Project, { since, records = [] }: AuditOptions = {}): Audit {
  const { repository } = project;
  const replay = new Replay(repository, since);
  const auditor = new Auditor(project, replay);
  let done = 0;
  for (const step of replay.steps((change) => auditor.willRead(change))) {
    project.onProgress?.("Replaying commits", done++, replay.line.length);
    auditor.stepBack(step);
    if (repository.unfetched) break;
  }
  if (repository.unfetched) throw repository.unfetched;

  const { changes, unread, trackers } = auditor;
  // A root may have only nested logs.
  if (!trackers.some(({ hadLog }) => hadLog)) throw new Refusal(NO_LOG);
  for (const { folder, hadLog } of trackers.slice(1))
    if (!hadLog) unread.push({ commit: replay.head, reason: aboutLog(folder, NO_LOG) });
  return {
    schemaVersion: SCHEMA_VERSION,
    changes: records.length > 0 ? changesOf(project, changes, records) : changes,
    commits: replay.line.length,
    shallow: replay.shallowEdge() ?? null,
    unread,
  };
}
