import { lineCount, readDocument } from "@decisions/markdown";
import type { FileReading } from "@decisions/schema";
import { findDamage } from "./damage.ts";
import type { Entry, LogFile, ReadOptions } from "./entry.ts";
import { readAdr, whyAdr } from "./formats/adr.ts";
import { readLog } from "./formats/log.ts";
import { sectionsOf } from "./formats/sections.ts";

const DEFAULT_FILE = "decisions.md";

const WORDS = {
  h2: "H2 sections",
  h3: "H3 sections",
  list: "list items or paragraphs",
  table: "table rows",
  adr: "files",
  other: "other sections",
};

function describe(entries: readonly Entry[], options: ReadOptions): Pick<FileReading, "format" | "reason"> {
  if (options.ledger) return { format: "ledger", reason: "`ledger` is set" };
  const counts = new Map<keyof typeof WORDS, number>();
  for (const { foundAt } of entries) counts.set(foundAt ?? "other", (counts.get(foundAt ?? "other") ?? 0) + 1);
  const [only] = counts.keys();
  if (only === undefined) return { format: "none", reason: "nothing in it is a record" };
  const format = counts.size > 1 || only === "other" ? "mixed" : only;
  if (options.records) return { format, reason: `\`records\` is "${options.records}"` };
  const parts = [...counts].map(([at, count]) => (counts.size > 1 ? `${count} ${WORDS[at]}` : WORDS[at]));
  return { format, reason: `its decisions are ${parts.join(" and ")}` };
}

/** Reads one file, in whatever format it is. Throws a `Refusal` only for a file past the limits. */
export function parse(source: string, options: ReadOptions = {}): LogFile {
  const file = options.file ?? DEFAULT_FILE;
  const document = readDocument(source);
  if (options.leftOut) {
    const lines = lineCount(document);
    const asides = [{ ...options.leftOut, line: 1, endLine: lines }];
    const { reason } = options.leftOut;
    return {
      file,
      format: "none",
      reason,
      source,
      options,
      document,
      lineCount: lines,
      entries: [],
      asides,
      problems: [],
      unreadBlocks: 0,
    };
  }
  const reading = { file, document, root: sectionsOf(document), options };
  const adr = options.records === "adr" ? "it was asked for" : !options.records && !options.ledger && whyAdr(reading);
  const { entries, problems, unreadBlocks } = adr
    ? { entries: [readAdr(reading)], problems: [], unreadBlocks: 0 }
    : readLog(reading);
  return {
    file,
    ...(adr ? { format: "adr", reason: adr } : describe(entries, options)),
    source,
    options,
    document,
    lineCount: lineCount(document),
    entries,
    asides: [],
    problems: [...problems, ...findDamage(document, entries)],
    unreadBlocks,
  };
}
