import { blockAt, markupOf } from "@decisions/markdown";
import { fileNames, isCurrent } from "@decisions/parser";
import type { Rule } from "@decisions/schema";
import { CitationMatcher } from "@decisions/workspace";
import type { UnknownCitation } from "@decisions/workspace/internal";
import { readCode, startupFiles, unknownCitations } from "@decisions/workspace/internal";
import { uniqBy } from "es-toolkit/array";
import { addedAmong } from "../added-lines.ts";
import { citationsInCode } from "../code-files.ts";
import type { RuleInput } from "../input.ts";
import { bindingLog, rangeOf, whyNoNews } from "../input.ts";

const numberIn = (name: string): number => Number(/\d+$/.exec(name)?.[0]);

/** In the start-up docs and the records. What stands in a fence or a comment is an example. */
function inDocuments(input: RuleInput, isMeant: (file: string) => boolean): UnknownCitation[] {
  const { log, files, config } = bindingLog(input);
  const matcher = new CitationMatcher(log);
  const startupDocs = [...readCode(files, startupFiles(files, config, log.folder).found.filter(isMeant))].flatMap(
    ({ texts }) => texts,
  );
  const inRecords = log.records
    .filter((record) => isCurrent(record) && isMeant(record.file))
    .flatMap(({ file, document, span, line, endLine, references, kind }) => {
      const first = kind === "adr" ? 1 : line;
      const lineOf = (found: UnknownCitation): number => found.line + first - 1;
      // A link between records that leads nowhere is a dangling-link, and its own title's number is no citation.
      const isProse = (at: number): boolean =>
        at !== line &&
        at <= endLine &&
        !references.some((each) => each.line === at) &&
        !["code", "comment"].includes(blockAt(document, (document.lineStarts[at] ?? 1) - 2)?.kind ?? "");
      return unknownCitations(matcher, document.text.slice(span.from, span.to), file)
        .map((found) => ({ ...found, line: lineOf(found) }))
        .filter((found) => isProse(found.line));
    });
  return [...startupDocs.flatMap(([file, text]) => unknownCitations(matcher, text, file)), ...inRecords];
}

export const unknownCitation: Rule<RuleInput> = {
  id: "unknown-citation",
  check: "code",
  level: "warning",
  summary:
    "Code outside tests, a start-up doc or a record in force cites an id of the log's own kind, such as `ADR-0017`, that no record has. `check` reports it only if the range adds the citation.",
  example: {
    given: { "docs/adr/0001-store.md": "# 1. Store\n\n## Decision\n\nStore orders in PostgreSQL.\n" },
    failing: { "src/store.js": "// One row an order, per ADR-0017.\n" },
    passing: { "src/store.js": "// One row an order, per ADR-0001.\n" },
  },
  outOfScope: whyNoNews,
  *run(input) {
    const range = rangeOf(input);
    const { log, files } = bindingLog(input);
    if (log.records.every(({ ownId }) => ownId === null)) return;
    const changed = new Set(input.range?.changedFiles());
    const isMeant = (file: string): boolean => !range || changed.has(file);
    const found = [
      ...citationsInCode(input).unknown.filter(({ file }) => isMeant(file)),
      ...inDocuments(input, isMeant),
    ];
    if (found.length === 0) return;
    // A page that is not read as a record may have that number, in this log's folder or in another log.
    const pages = files
      .list()
      .filter((file) => markupOf(file) && log.directory.by("file", file).length === 0 && /adr|decision/i.test(file));
    const elsewhere = new Set(
      pages.map((file) => fileNames.adrNumberIn(file) ?? Number(fileNames.piecesOf(fileNames.stemOf(file)).number)),
    );
    const unknown = found.filter(({ name }) => !elsewhere.has(numberIn(name)));
    for (const { file, line, name } of uniqBy(
      [...(range ? addedAmong(unknown, range.base.files, [...changed]) : unknown)],
      (each) => `${each.file} ${numberIn(each.name)}`,
    )) {
      yield {
        file,
        line,
        message: `This cites ${name}, and no record has that id.`,
        remedy: `Cite the record that is meant, or write it. ${input.command("search WORDS")} may find it.`,
      };
    }
  },
};
