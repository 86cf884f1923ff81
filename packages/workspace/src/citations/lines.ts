import type { Decision } from "@decisions/parser";
import type { FileReader, Place } from "@decisions/schema";
import { groupBy } from "@decisions/schema/internal";
import { lineCounter, readCode, type UnreadCode } from "../code.ts";
import type { CitationMatcher } from "./citations.ts";

export interface CitingLine extends Place {
  /** The line, trimmed. */
  text: string;
  /** Each once. A name that several records go by cites none here. */
  records: Decision[];
}

export function lineAround(text: string, offset: number): string {
  const end = text.indexOf("\n", offset);
  return text.slice(text.lastIndexOf("\n", offset) + 1, end < 0 ? undefined : end).trim();
}

/** A line that cites an id which no record has. */
export interface UnknownCitation extends Omit<CitingLine, "records"> {
  name: string;
}

export function unknownCitations(matcher: CitationMatcher, source: string, file: string): UnknownCitation[] {
  const lineAt = lineCounter(source);
  return matcher
    .unknownIn(source, file)
    .map(({ text: name, offset }) => ({ file, line: lineAt(offset), text: lineAround(source, offset), name }));
}

/** The lines of some files that cite a record, and the files that could not be searched. */
export function citingLines(
  matcher: CitationMatcher,
  files: Pick<FileReader, "read">,
  paths: readonly string[],
): { lines: CitingLine[]; unknown: UnknownCitation[]; unreadable: UnreadCode[] } {
  const lines: CitingLine[] = [];
  const unknown: UnknownCitation[] = [];
  const unreadable: UnreadCode[] = [];
  for (const batch of readCode(files, paths)) {
    unreadable.push(...batch.unreadable);
    for (const [file, source] of batch.texts) {
      unknown.push(...unknownCitations(matcher, source, file));
      const lineAt = lineCounter(source);
      const citations = matcher.inCode(source, file).filter(({ isAmbiguous }) => !isAmbiguous);
      for (const [line, onLine] of groupBy(citations, ({ offset }) => lineAt(offset))) {
        const records = [...new Set(onLine.map(({ record }) => record))];
        lines.push({ file, line, text: lineAround(source, onLine[0]?.offset ?? 0), records });
      }
    }
  }
  return { lines, unknown, unreadable };
}
