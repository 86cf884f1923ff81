// Turns of phrase that messages in several packages share.

import { compareText } from "./collections.ts";
import type { Constraint, RecordUpdate } from "./record.ts";

/** "1 record", "2 records" */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** "a, b, c and 4 more" */
export function someOf(names: readonly string[], most = 3): string {
  const rest = names.length - most;
  return names.slice(0, most).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}

export const capitalized = (text: string): string => text.replace(/^./u, (first) => first.toUpperCase());

/** Cuts between words where it can, and never inside a character. */
export const clipped = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length).replace(/\s\S*$|[\ud800-\udbff]$/, "")} …` : text;

export const shortCommit = (id: string): string => id.slice(0, 12);

/** Text as one word for a POSIX shell. */
export const shellWord = (text: string): string =>
  /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

const MOST_UPDATES_SHOWN = 3;

/** The lines that stand beside a rule for a record's updates. Of many, the latest are given and the rest counted. */
export function latestUpdates(updates: readonly RecordUpdate[] = []): string[] {
  const byDate = updates.every(({ date }) => date)
    ? updates.toSorted((a, b) => compareText(a.date ?? "", b.date ?? ""))
    : updates;
  const earlier = byDate.slice(0, -MOST_UPDATES_SHOWN).map(({ line }) => `${line}`);
  return [
    ...byDate.slice(-MOST_UPDATES_SHOWN).map(({ line, text }) => `Since then (line ${line}): ${text}`),
    ...(earlier.length > 0
      ? [`And ${counted(earlier.length, "earlier update")}, from line ${someOf(earlier, 5)}.`]
      : []),
  ];
}

/** As a record's line has it: "Forbids new `moment` in `src/**`, `!src/old/**`". */
export function constraintInWords({ kind, pattern, globs, except, onlyNew }: Constraint): string {
  const places = [...globs, ...except.map((glob) => `!${glob}`)].map((glob) => `\`${glob}\``).join(", ");
  const verb = `${kind === "required" ? "Requires" : "Forbids"}${onlyNew ? " new" : ""}`;
  return pattern === null ? `${verb} files ${places}` : `${verb} \`${pattern}\` in ${places}`;
}
