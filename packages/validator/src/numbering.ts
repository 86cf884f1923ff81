// Which numbers a log has given out.
import type { Decision, Log } from "@decisions/parser";
import { posix } from "@decisions/schema/internal";

/** Each folder numbers its own records. A bare number, which has no prefix such as `D-`, holds only in its file. */
export function numberedIn({ ownId, file, scope }: Decision): string {
  // From the log's folder, which either side may have moved.
  const path = scope.pathOf(file) ?? file;
  return /\p{L}/u.test(ownId ?? "") ? posix.dirname(path) : path;
}

/** The id after the highest of its series on either side, such as `ADR-0013`. */
export function nextFreeId(record: Decision, logs: readonly Log[], skipped = 0): string | undefined {
  const partsOf = ({ ownId }: Decision): string[] => /^(\D*)(\d+)$/.exec(ownId ?? "")?.slice(1) ?? [];
  const [prefix, digits] = partsOf(record);
  if (digits === undefined) return undefined;
  let highest = 0;
  for (const other of logs.flatMap(({ records }) => records)) {
    const [otherPrefix, number] = partsOf(other);
    if (otherPrefix === prefix && numberedIn(other) === numberedIn(record)) highest = Math.max(highest, Number(number));
  }
  return `${prefix}${String(highest + 1 + skipped).padStart(digits.length, "0")}`;
}
