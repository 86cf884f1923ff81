// Turns an entry with no block into a keyed record. Its prose is not touched.
import * as markdown from "@decisions/markdown";
import { renderHeading } from "@decisions/markdown";
import type { Decision } from "@decisions/parser";
import { type BlockFields, renderBlock, titleMarks } from "@decisions/parser";
import { type Draft, type Line, newLines } from "../editing/draft.ts";
import { cutRecord } from "../editing/move.ts";
import { headingOf } from "./entries.ts";

const titleWords = ({ title }: Decision): string => titleMarks(title).words || title;

/** Whether it says what was decided anywhere but in its title. */
export const statesRule = (record: Decision): boolean =>
  Boolean(record.labelledRule) && markdown.fold(record.labelledRule ?? "") !== markdown.fold(titleWords(record));

/** The block that says what an entry already says of itself. `idOf` gives a record's id as it will be. */
export function blockOf(record: Decision, key: string, idOf: (record: Decision) => string): BlockFields {
  const { since, labelledRule: rule, supersedes, ledger, decidedBy } = record;
  return {
    key,
    since: since ?? "unknown",
    supersedes: supersedes.map(idOf),
    rule: rule || titleWords(record) || key,
    decidedBy: (ledger && decidedBy?.replaceAll("`", "")) || undefined,
  };
}

const blockLines = ({ file }: Decision, text: string): Line[] =>
  newLines(text).map((line) => ({ ...line, from: { file, line: 0 } }));

/** Puts the block under a section's heading. */
export function giveBlock(draft: Draft, record: Decision, fields: BlockFields, lastLabel?: string): void {
  const source = draft.of(record.file);
  const needsGap = (source.at(record.bodyLine) ?? "").trim() !== "";
  const text = ["", renderBlock(fields), ...(lastLabel ? [lastLabel] : []), ...(needsGap ? [""] : [])].join("\n");
  source.insertAfter(record.bodyLine - 1, blockLines(record, text));
}

/** Takes a list item or a table row out of its file, and gives it back as a section of that depth. */
export function asSection(draft: Draft, record: Decision, fields: BlockFields, depth: number): Line[] {
  const { kind, body } = record;
  const lines = cutRecord(draft, record);
  const heading = renderHeading(depth, headingOf(record));
  return [
    ...blockLines(record, `${heading}\n\n${renderBlock(fields)}\n`),
    ...(kind === "row" ? blockLines(record, body) : lines),
  ];
}

/** Where an item or a row stands as a section: just above the next heading, so that it takes in no other text. */
export function placeAsSection({ document, line }: Decision): { after: number; depth: number } {
  const headings = [...document.anchors.keys()].filter(({ nesting }) => nesting === 0);
  const above = headings.findLast((heading) => heading.line < line);
  const below = headings.find((heading) => heading.line > line);
  const depth = Math.min(Math.max((above?.depth ?? 1) + 1, below?.depth ?? 0), 6);
  return { after: below ? below.line - 1 : markdown.lineCount(document), depth };
}
