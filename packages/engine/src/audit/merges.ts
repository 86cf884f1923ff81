// A merge is judged as the gate judges a pull request: by what it changes on the branch, once for each record.
import type { PastCommit, Replay, Step } from "@decisions/repo";
import type { AuditedChange } from "@decisions/schema";
import type { Judgement } from "./step.ts";

const rewrittenWords = ({ edits }: AuditedChange): string =>
  JSON.stringify(edits.map(({ before, after }) => [before, after]));

const isSameChange = (one: AuditedChange, other: AuditedChange): boolean =>
  one.id === other.id && one.rule === other.rule && rewrittenWords(one) === rewrittenWords(other);

/**
 * Puts each change down to the merged commit that made the whole of it, or else to the merge. The other merged commits
 * are drafts: their words never stood on the branch.
 */
export function tracedToCommits(
  replay: Replay,
  merge: Step,
  brought: readonly PastCommit[],
  found: Judgement["found"],
  judge: (step: Step) => Judgement,
): AuditedChange[] {
  const files = new Set(found.flatMap((each) => each.files));
  const suspects = brought.filter(({ changes }) => changes.some(({ path, before }) => before && files.has(path)));
  const within = [...replay.stepsWithin(merge, suspects)].flatMap((step) => judge(step).found);
  return found.map(({ change }) => {
    const cause = within.find((each) => isSameChange(each.change, change));
    return cause ? { ...cause.change, merge: merge.id, waived: change.waived, reason: change.reason } : change;
  });
}

/**
 * The records that the merged side added, and the merge left out. The first parent never had them, so comparing with it
 * shows nothing. That is how a conflict in `git pull` loses a colleague's record.
 */
export function droppedFromMergedSide(
  replay: Replay,
  merge: Step,
  watched: () => readonly string[],
  judge: (step: Step) => Judgement,
): AuditedChange[] {
  const removedSince = (commit: string): AuditedChange[] => {
    const { found } = judge(replay.stepFrom(commit, merge));
    return found.map(({ change }) => change).filter(({ rule }) => rule === "record-removed");
  };
  return replay.mergedTips(merge, watched).flatMap((tip) => {
    const removed = removedSince(tip);
    const base = removed.length > 0 ? replay.mergeBase(merge.parent, tip) : undefined;
    // A record that both sides once had is listed where the branch's own line lost it.
    const shared = new Set(base ? removedSince(base).map(({ id }) => id) : []);
    return removed.filter(({ id }) => !shared.has(id));
  });
}
