// A merge is judged as the gate judges a pull request: by what it changes on the branch, once for each record.
import type { PastCommit, Replay, Step } from "@decisions/repo";
import type { AuditedChange } from "@decisions/schema";
import type { Verdict } from "./step.ts";

const rewrittenWords = ({ edits }: AuditedChange): string =>
  JSON.stringify(edits.flatMap(({ verdict, before, after }) => (verdict === "rewrite" ? [[before, after]] : [])));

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
  found: Verdict["found"],
  judge: (step: Step) => Verdict,
): AuditedChange[] {
  const files = new Set(found.flatMap((each) => each.files));
  const suspects = brought.filter(({ changes }) => changes.some(({ path, before }) => before && files.has(path)));
  const within = [...replay.stepsWithin(merge, suspects)].flatMap((step) => judge(step).found);
  return found.map(({ change }) => {
    const cause = within.find((each) => isSameChange(each.change, change));
    return cause ? { ...cause.change, merge: merge.id, waived: change.waived } : change;
  });
}
