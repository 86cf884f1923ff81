import { type Document, lineCount } from "@decisions/markdown";
import type { Taught } from "../declared/status.ts";
import type { Aside, LogFile, ReadOptions } from "../entry.ts";
import type { Section } from "../layout/sections.ts";

/** What every format is given. */
export interface Reading {
  file: string;
  document: Document;
  root: Section;
  options: ReadOptions;
  taught: Taught;
}

/** Lines that are in no entry and no aside become asides too, so a format names only those that it has a reason for. */
export type Contents = Pick<LogFile, "format" | "reason" | "entries" | "asides" | "problems">;

/** One kind of file. */
export interface FileFormat {
  /** Why the file is of this kind, as a clause, or undefined where it is not. */
  detect(reading: Reading): string | undefined;
  read(reading: Reading, reason: string): Contents;
}

/** The contents of a file that holds no record. */
export function wholeFileAside({ document }: Reading, kind: Aside["kind"], reason: string): Contents {
  const endLine = lineCount(document);
  return {
    format: "none",
    reason,
    entries: [],
    asides: endLine > 0 ? [{ kind, reason, line: 1, endLine }] : [],
    problems: [],
  };
}
