// Which of some lines a range added. A line that only moved, in its file or to another, is not new.
import { groupBy, readCode } from "@decisions/parser/internal";
import type { FileReader } from "@decisions/schema";

interface Line {
  file: string;
  /** Trimmed. */
  text: string;
}

/** Of some lines of the `changed` files, those that the base's versions of these files do not account for. */
export function addedAmong<Each extends Line>(
  lines: readonly Each[],
  base: Pick<FileReader, "read">,
  changed: readonly string[],
): Set<Each> {
  if (lines.length === 0) return new Set();
  const byText = groupBy(lines, ({ text }) => text);
  const before: Line[] = [];
  for (const { texts } of readCode(base, changed)) {
    for (const [file, source] of texts) {
      for (const line of source.split("\n")) if (byText.has(line.trim())) before.push({ file, text: line.trim() });
    }
  }

  const added = new Set(lines);
  /** Lets each old line account for one present line of the same name, and gives the old ones that are left. */
  function pairOff(old: readonly Line[], nameOf: (line: Line) => string): Line[] {
    const waiting = groupBy([...added].reverse(), nameOf);
    return old.filter((line) => {
      const present = waiting.get(nameOf(line))?.pop();
      return present === undefined || !added.delete(present);
    });
  }
  const moved = pairOff(before, ({ file, text }) => `${file}\n${text}`);
  pairOff(moved, ({ text }) => text);
  return added;
}
