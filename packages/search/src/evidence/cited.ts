// The file cites the record.

import { citedPart } from "@decisions/parser";
import type { FileReader } from "@decisions/schema";
import { groupBy } from "@decisions/schema/internal";
import type { CitationMatcher } from "@decisions/workspace";
import { lineCounter, readCode } from "@decisions/workspace/internal";
import { type Clue, saturated } from "./clue.ts";

/** `lines` has, for some files, the line that was asked about. */
export function* citedClues(
  matcher: CitationMatcher,
  files: readonly string[],
  reader: Pick<FileReader, "read">,
  lines?: ReadonlyMap<string, number>,
): Generator<Clue> {
  // A file that cannot be read, such as one that is yet to be written, cites nothing.
  for (const { texts } of readCode(reader, files)) {
    for (const [file, text] of texts) {
      const lineAt = lineCounter(text);
      const all = matcher.inCode(text, file).map((each) => ({ ...each, line: lineAt(each.offset) }));
      const nearest = all.findLast(({ line }) => line <= (lines?.get(file) ?? 0));
      // A number that two records share means the one that the file also names in full.
      const certain = new Set(all.flatMap(({ record, isAmbiguous }) => (isAmbiguous ? [] : record)));
      const settled = new Set(all.flatMap(({ record, offset }) => (certain.has(record) ? offset : [])));
      const meant = all.filter(({ record, offset }) => certain.has(record) || !settled.has(offset));
      const byRecord = groupBy(meant, ({ record }) => record);
      for (const [record, citations] of byRecord) {
        const near = citations.find(({ offset }) => offset === nearest?.offset);
        const [first = citations[0], mentions] = [near, citations.length];
        const cites = `${file}:${first?.line} cites`;
        const parts = (near ? [near] : citations).flatMap(
          ({ offset, text: name }) => citedPart(record, text, offset + name.length) ?? [],
        );
        yield {
          kind: certain.has(record) ? "cited" : "shared-number",
          file,
          record,
          strength: saturated(mentions) / Math.sqrt(byRecord.size),
          isTelling: true,
          isNearest: near !== undefined,
          parts,
          inWords: () =>
            certain.has(record)
              ? `${cites} ${record.id}${mentions > 1 ? ` (${mentions} times in all)` : ""}`
              : `${cites} ${first?.text}, which is the number of several records, and may mean this one`,
        };
      }
    }
  }
}
