// Tells the warnings and notices that a range brought from those that its base had already.

import type { Finding } from "@decisions/schema";
import { groupBy } from "@decisions/schema/internal";

/** Lines and counts shift with any change, and the finding is still the same. */
const identityOf = ({ rule, file, message }: Finding): string =>
  JSON.stringify([rule, file, message.replace(/(?<![\w.@-])\d+\b/g, "")]);

/** History is about the range alone, and an error stops it whoever caused it. */
export const mayBeOld = ({ check, severity, old }: Finding): boolean =>
  check !== "history" && severity !== "error" && !old;

/** Each finding of the base accounts for one of ours. `renames` gives a file's new path by its old one. */
export function withOldMarked(
  findings: readonly Finding[],
  ofBase: readonly Finding[],
  renames: () => ReadonlyMap<string, string>,
): Finding[] {
  const present = new Set(findings.map(({ file }) => file));
  const moved = ofBase.map((each) =>
    present.has(each.file) ? each : { ...each, file: renames().get(each.file) ?? each.file },
  );
  const waiting = groupBy(moved, identityOf);
  return findings.map((each) =>
    mayBeOld(each) && waiting.get(identityOf(each))?.pop() ? { ...each, old: true } : each,
  );
}
