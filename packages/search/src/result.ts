// A record as an answer: with the way to it, and with what has amended it.
import { type Decision, type Followed, follow, isCurrent, toRecord } from "@decisions/parser";
import type { Related, Result } from "@decisions/schema";

export const itself = (record: Decision): Followed => ({ record, via: () => [] });

/** The records in force that change a part of one. An amendment that was replaced gives its successors. */
export function amendmentsOf(record: Decision): Decision[] {
  const seen = new Set([record]);
  const live = record.amendedBy.flatMap((amendment) => follow(amendment, seen));
  return live.map((end) => end.record).filter(isCurrent);
}

export function asRelated(record: Decision): Related {
  const { id, title, rule, file, line, statusText } = toRecord(record);
  return { id, title, rule, file, line, ...(statusText && { statusText }) };
}

export function asResult({ record, via }: Followed, { full = false } = {}): Result {
  const amendments = amendmentsOf(record).map(asRelated);
  return {
    ...toRecord(record, { full }),
    via: via().map(({ id }) => id),
    ...(amendments.length > 0 && { amendments }),
  };
}
