// Most commits to a log in one file only add a record. Telling so spares parsing the whole file for each of them.
import { readDocument } from "@decisions/markdown";
import { firstIndex } from "@decisions/markdown/internal";
import type { LogFile } from "@decisions/parser";
import { attempt, Refusal } from "@decisions/schema";
import { memoize } from "es-toolkit/function";

const NO_HEADING = 7;

const firstLineOf = (text: string): string => /\S[^\r\n]*/.exec(text)?.[0].trimEnd() ?? "";
const depthOf = (line: string): number => /^#{1,6}(?= )/.exec(line)?.[0].length ?? NO_HEADING;

/** The lines that open its records, and the headings and rules that open the parts between them. */
const openingsOf = memoize(
  ({ document: { text, lineStarts }, entries, asides }: LogFile): Set<string> => {
    const textAt = ({ line }: { line: number }): string => firstLineOf(text.slice(lineStarts[line - 1]));
    return new Set([...entries.map(textAt), ...asides.map(textAt).filter((line) => /^(?:#|---)/.test(line))]);
  },
  { cache: new WeakMap() as Map<LogFile, Set<string>> },
);

/** Whether `after` is `before` with whole records put in at one place. `later` is a version that holds them. */
export function onlyInsertsRecords(before: string, after: string, later: LogFile): boolean {
  // Comparing slices is many times quicker than `startsWith`.
  const differsBy = (index: number): boolean => after.slice(0, index + 1) !== before.slice(0, index + 1);
  const shared = differsBy(before.length - 1) ? firstIndex(before.length, differsBy) : before.length;
  const at = shared === before.length ? shared : before.lastIndexOf("\n", shared - 1) + 1;
  const [inserted, rest] = [after.slice(at, at + after.length - before.length), before.slice(at)];
  if (inserted === "" || after.slice(at + inserted.length) !== rest) return false;

  const openings = openingsOf(later);
  const opensLine = before[at - 1] === "\n" || /^\r?\n/.test(inserted);
  // An indented line belongs to the item above it.
  if (!opensLine || /^[\r\n]*[ \t]/.test(inserted) || !openings.has(firstLineOf(inserted))) return false;
  const next = firstLineOf(rest);
  if (next === "") return true;

  // What follows must not fall into the new text: under its heading, or inside its fence.
  const document = attempt(() => readDocument(inserted));
  if (document instanceof Refusal || !inserted.endsWith("\n") || !openings.has(next)) return false;
  const nextDepth = next.startsWith("---") ? 0 : depthOf(next);
  return document.blocks.every(({ kind, depth, unclosed }) => !unclosed && (kind !== "heading" || depth >= nextDepth));
}
