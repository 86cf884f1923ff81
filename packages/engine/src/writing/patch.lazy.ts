import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";

/** Past this many changed lines, finding the shortest diff takes too long, and the file is shown as replaced. */
const MOST_EDITS = 5_000;

/** A unified diff of one file, as `git apply` takes it. Null is a file that does not exist. */
export function patchOf(file: string, before: string | null, after: string | null): string {
  const [from, to] = [before === null ? "/dev/null" : `a/${file}`, after === null ? "/dev/null" : `b/${file}`];
  const options = { context: 3, maxEditLength: MOST_EDITS, headerOptions: FILE_HEADERS_ONLY };
  const patch = createTwoFilesPatch(from, to, before ?? "", after ?? "", undefined, undefined, options);
  if (patch !== undefined) return patch;
  const [old = [], now = []] = [before, after].map((text) => text?.match(/[^\n]*\n|[^\n]+/g) ?? []);
  const marked = (mark: string, lines: string[]): string =>
    lines.map((line) => mark + (line.endsWith("\n") ? line : `${line}\n\\ No newline at end of file\n`)).join("");
  const span = ({ length }: string[]): string => `${Math.min(length, 1)},${length}`;
  return `--- ${from}\n+++ ${to}\n@@ -${span(old)} +${span(now)} @@\n${marked("-", old)}${marked("+", now)}`;
}
