// A record that leaves one log for another is the same record, and is compared there.
// The token for a change may stand in a log above, as it must where a whole package is deleted.
import { posix } from "node:path";
import { fold } from "@decisions/markdown";
import type { Decision } from "@decisions/parser";
import { joinLogs, titleKey } from "@decisions/parser/internal";
import { CONFIG_FILE } from "@decisions/schema";
import { leadsUp, seenFromFolder } from "@decisions/schema/internal";
import { isRemoval, isRewrite } from "@decisions/validator";
import { addedComments } from "@decisions/validator/internal";
import type { Comparison } from "../comparing/comparison.ts";

/** Whether another log may hold a record that this one lost, or a token for one that it rewrote. */
export const needsOtherLogs = ({ history }: Comparison): boolean =>
  history.changes.some((change) => isRemoval(change) || isRewrite(change));

/** The comments with a token that the range adds to the logs above one. */
export function commentsAbove(source: Comparison, all: readonly Comparison[]): string[] {
  const isAbove = ({ project }: Comparison): boolean =>
    !leadsUp(seenFromFolder(project.repository.prefix, source.project.repository.prefix));
  return all.flatMap((other) =>
    other !== source && isAbove(other) ? addedComments(other.base.log, other.head.log) : [],
  );
}

/** Each log numbers its own records, so an id tells nothing here. */
const marksOf = ({ title, body }: Decision): string[] => [titleKey(title), fold(body)].filter(Boolean);

/** Where a folder gains or loses its config, all its records change hands, though none is added to it. */
function newcomersOf({ project, range, head, history }: Comparison): readonly Decision[] {
  const before = project.repository.commit(range.mergeBase);
  return before.kind(CONFIG_FILE) === head.tree.kind(CONFIG_FILE) ? history.added : head.log.records;
}

/** The records that other logs gained and that look like one which this log lost, as seen from this log. */
export function arrivalsFor(source: Comparison, all: readonly Comparison[]): Decision[] {
  const lost = new Set(source.history.changes.filter(isRemoval).flatMap(({ before }) => marksOf(before)));
  if (lost.size === 0) return [];
  const root = source.project.repository.prefix;
  return all.flatMap((other) => {
    const isLost = (record: Decision): boolean => marksOf(record).some((mark) => lost.has(mark));
    const alike = new Set(other === source ? [] : newcomersOf(other).filter(isLost));
    if (alike.size === 0) return [];
    const folder = seenFromFolder(root, other.project.repository.prefix);
    const { log } = other.head;
    const beside = { names: [folder] as const, folder, governs: folder, isImport: false, log };
    const seen = joinLogs(source.head.log, [beside], { root, places: ["."] }).others.get(folder);
    return seen?.records.filter((_, index) => alike.has(log.records[index] as Decision)) ?? [];
  });
}

/** A record that came from another log is listed there, where it changed, and is nothing new. */
export function dropMovedFromAdded(all: readonly Comparison[]): void {
  const placeOf = ({ project }: Comparison, { file, line }: Decision): string =>
    `${posix.join(project.repository.prefix, file)}:${line}`;
  const moved = new Set(
    all.flatMap((source) => source.history.changes.flatMap(({ after }) => (after?.log ? placeOf(source, after) : []))),
  );
  for (const each of moved.size > 0 ? all : [])
    each.history.added = each.history.added.filter((record) => !moved.has(placeOf(each, record)));
}
