// What a range did to several logs, as one diff.
import type { ChangedRecord, Diff } from "@decisions/schema";
import { editFromRoot, recordFromRoot } from "./reroot.ts";

type Kind = Exclude<keyof Diff, "schemaVersion" | "mergeBase" | "outside">;

const byKind = (recordsOf: (kind: Kind) => ChangedRecord[]): Record<Kind, ChangedRecord[]> => ({
  added: recordsOf("added"),
  accepted: recordsOf("accepted"),
  rejected: recordsOf("rejected"),
  amended: recordsOf("amended"),
  superseded: recordsOf("superseded"),
  retired: recordsOf("retired"),
  edited: recordsOf("edited"),
  removed: recordsOf("removed"),
});

export function diffFromRoot(folder: string, diff: Diff): Diff {
  const fromRoot = ({ edits, closest, ...record }: ChangedRecord): ChangedRecord => ({
    ...recordFromRoot(folder, record),
    ...(edits && { edits: edits.map((edit) => editFromRoot(folder, edit)) }),
    ...(closest && { closest: closest.map((near) => recordFromRoot(folder, near)) }),
  });
  return {
    ...diff,
    ...byKind((kind) => diff[kind].map(fromRoot)),
    outside: diff.outside.map((edit) => editFromRoot(folder, edit)),
  };
}

export function mergeDiffs(own: Diff, others: readonly Diff[]): Diff {
  const all = [own, ...others];
  return {
    ...own,
    ...byKind((kind) => all.flatMap((diff) => diff[kind])),
    outside: all.flatMap(({ outside }) => outside),
  };
}
