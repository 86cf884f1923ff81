import { lineCount, readDocument } from "@decisions/markdown";
import { countUnread, coverLines } from "./coverage.ts";
import { findDamage } from "./damage.ts";
import { teach } from "./declared/status.ts";
import type { LogFile, ReadOptions } from "./entry.ts";
import { FILE_FORMATS } from "./formats/index.ts";
import { readLog } from "./formats/log.ts";
import type { Contents, Reading } from "./formats/reading.ts";
import { sectionsOf } from "./layout/sections.ts";

const DEFAULT_FILE = "decisions.md";

function contentsOf(reading: Reading): Contents {
  for (const format of FILE_FORMATS) {
    const reason = format.detect(reading);
    if (reason !== undefined) return format.read(reading, reason);
  }
  return readLog(reading);
}

/** Reads one file, in whatever format it is. Throws a `Refusal` only for a file past the limits. */
export function parse(source: string, options: ReadOptions = {}): LogFile {
  const file = options.file ?? DEFAULT_FILE;
  const document = readDocument(source, file);
  const reading = { file, document, root: sectionsOf(document), options, taught: teach(options.statuses) };
  const { format, reason, entries, asides: named, problems } = contentsOf(reading);
  const asides = coverLines(document, entries, named);
  return {
    file,
    format,
    reason,
    source,
    options,
    document,
    lineCount: lineCount(document),
    entries,
    asides,
    problems: options.leftOut ? [] : [...problems, ...findDamage(document, entries)],
    unreadBlocks: entries.length > 0 || options.ledger ? 0 : countUnread(document, asides),
  };
}
