import { type Decision, toRecord } from "@decisions/parser";
import { type Diff, Refusal, SCHEMA_VERSION } from "@decisions/schema";
import { type Change, isRemoval } from "@decisions/validator";
import type { Comparison, RangeOptions } from "./comparison.ts";
import { comparisonOfAll, familyOf } from "./logs/members.ts";
import type { Project } from "./project.ts";

/** Throws a `Refusal` where either end cannot be read whole. */
export function compareRange(project: Project, options: RangeOptions & { base: string }): Comparison {
  const comparison = comparisonOfAll(familyOf(project, options));
  if (!comparison || comparison instanceof Refusal) throw comparison;
  if (comparison.gaps.length > 0) throw new Refusal(comparison.gaps.join("\n"));
  return comparison;
}

const became = (status: Decision["status"], { before, after }: Change): boolean =>
  before.status !== status && after?.status === status;

function isEdited(change: Change): boolean {
  const { before, after, rewrites, revisions, remarks, couldNotCompare } = change;
  const hasNewText = rewrites.length + revisions.length + remarks.length > 0 || couldNotCompare !== undefined;
  const isClosing = became("superseded", change) || became("retired", change);
  return (
    after !== undefined && (hasNewText || (!isClosing && (before.status !== after.status || before.key !== after.key)))
  );
}

/** What a range did to the records. */
export function diffOf({ range, history: { changes, added } }: Comparison): Diff {
  const where = (test: (change: Change) => boolean): Diff["added"] =>
    changes.filter(test).map(({ before, after }) => toRecord(after ?? before));
  return {
    schemaVersion: SCHEMA_VERSION,
    mergeBase: range.mergeBase,
    added: added.map((record) => toRecord(record)),
    accepted: where((change) => change.before.status === "proposed" && became("active", change)),
    rejected: where((change) => became("rejected", change)),
    amended: where(({ before, after }) => (after?.amendedBy.length ?? 0) > before.amendedBy.length),
    outside: [],
    superseded: where((change) => became("superseded", change)),
    retired: where((change) => became("retired", change) || (!change.after && !isRemoval(change))),
    edited: where(isEdited),
    removed: where(isRemoval),
  };
}
