import type { Decision } from "@decisions/parser";
import { groupBy } from "@decisions/schema/internal";

/** Names each record's topic by one of its members. Records share a topic through a key or a supersession. */
function leadersOf(records: readonly Decision[]): Map<Decision, Decision> {
  const successors = successorsIn(records);
  const unreachedKeys = groupBy(records, ({ key }) => key);
  const leaders = new Map<Decision, Decision>();
  for (const leader of records) {
    if (leaders.has(leader)) continue;
    const members = new Set([leader]);
    for (const member of members) {
      leaders.set(member, leader);
      const sameKey = unreachedKeys.get(member.key ?? "") ?? [];
      unreachedKeys.delete(member.key ?? "");
      for (const other of [...member.supersedes, ...(successors.get(member) ?? []), ...sameKey]) members.add(other);
    }
  }
  return leaders;
}

/** Unlike `supersededBy`, this counts successors that are only proposed. */
export function successorsIn(records: readonly Decision[]): Map<Decision, Decision[]> {
  const successors = new Map<Decision, Decision[]>(records.map((record) => [record, []]));
  for (const record of records) for (const older of record.supersedes) successors.get(older)?.push(record);
  return successors;
}

/** Keeps the order, except that a record comes after those it supersedes. Chains are too long for recursion. */
function predecessorsFirst(records: readonly Decision[]): Decision[] {
  const ranks = new Map(records.map((record, rank) => [record, rank]));
  const entered = new Set<Decision>();
  const placed = new Set<Decision>();
  const pending = records.toReversed();
  for (let record = pending.pop(); record; record = pending.pop()) {
    if (entered.has(record)) {
      placed.add(record);
      continue;
    }
    entered.add(record);
    pending.push(record);
    const waiting = record.supersedes.filter((older) => !entered.has(older));
    for (const older of waiting.sort((a, b) => (ranks.get(b) ?? 0) - (ranks.get(a) ?? 0))) pending.push(older);
  }
  return [...placed];
}

export interface Topic {
  /** Oldest first. */
  steps: Decision[];
  /** Those of them that only amend one of its records. They have topics of their own, so that not all topics grow into one. */
  amendments: ReadonlySet<Decision>;
}

/** The topics that have a history, most recently changed first. `records` are given oldest first. */
export function topicsOf(records: readonly Decision[]): Topic[] {
  const leaders = leadersOf(records);
  const ranks = new Map(records.map((record, rank) => [record, rank]));
  return [...groupBy(records.toReversed(), (record) => leaders.get(record)).values()].flatMap((members) => {
    const amendments = new Set(
      members
        .flatMap(({ amendedBy }) => amendedBy)
        .filter((each) => leaders.get(each) !== leaders.get(members[0] as Decision)),
    );
    const steps = predecessorsFirst(members.reverse());
    for (const amendment of amendments) {
      const after = steps.findLastIndex(
        (step) => (ranks.get(step) ?? 0) < (ranks.get(amendment) ?? 0) || step.amendedBy.includes(amendment),
      );
      steps.splice(after + 1, 0, amendment);
    }
    return steps.length > 1 ? { steps, amendments } : [];
  });
}
