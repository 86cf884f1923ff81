import type { Decision } from "@decisions/parser";
import { type Change, changeOf, type Range } from "./change.ts";
import { retryInOwnShape } from "./own-shape.ts";
import { pairRecords } from "./pair.ts";
import { type Waivable, Waivers } from "./waivers.ts";

export interface History extends Pick<Range, "base" | "tip"> {
  /** One for each record of the base. */
  changes: Change[];
  added: Decision[];
  allows(kind: Waivable, change: Change): boolean;
}

/** Compares two logs record by record. */
export function compareLogs(range: Range): History {
  const { base, head, tip } = range;
  const pairs = pairRecords(base.records, head.records);
  const known = base.records.filter((record) => pairs.has(record) || !range.unreadable?.includes(record.file));
  const changes = known.map((before, index) => {
    range.onProgress?.(index, known.length);
    return changeOf(before, pairs.get(before), range, pairs);
  });
  retryInOwnShape(changes, range, pairs);
  const paired = new Set(pairs.values());
  let waivers: Waivers | undefined;
  return {
    base,
    tip,
    changes,
    added: head.records.filter((record) => !paired.has(record)),
    allows: (kind, { before, after }) => {
      waivers ??= new Waivers(base, head, range.messages?.() ?? []);
      return waivers.allows(kind, before, after);
    },
  };
}
