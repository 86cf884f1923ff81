// Compares the text that lies in a source and in no record: preambles, groups' headings, indexes, templates, footers.
import * as markdown from "@decisions/markdown";
import { firstIndex } from "@decisions/markdown/internal";
import type { Decision, LogFile } from "@decisions/parser";
import { groupBy } from "@decisions/parser/internal";
import type { Edit } from "@decisions/schema";
import type { Change, Range } from "./change.ts";
import type { RecordJudge } from "./compare.ts";
import { editsOf, lineIn } from "./edit.ts";
import { furnitureIn } from "./furniture.ts";
import { frontMatterFields } from "./parts.ts";
import { blockAt, spanOfLines, without } from "./spans.ts";
import { type ChangeKind, verdictOf } from "./table.ts";
import { linksKind } from "./targets.ts";

interface OutsidePiece extends markdown.Piece {
  kind: ChangeKind;
}

const ASIDE_KINDS = new Map<string | undefined, ChangeKind>([
  ["index", "index"],
  ["template", "index"],
  ["footer", "footer"],
]);

const passageOf = (
  { file, document }: Pick<LogFile, "file" | "document">,
  spans: readonly markdown.Span[],
  isPlain = false,
): markdown.Passage => ({
  text: document.text,
  definitions: document.definitions,
  file,
  spans,
  isPlain,
});

/** It is what the records leave over, and not what the reader calls an aside, so no misreading can hide a word. */
function piecesOutside(source: LogFile, records: readonly markdown.Span[]): OutsidePiece[] {
  if (source.entries.some(({ format }) => format.traits.wholeFile)) return [];
  const { document, asides } = source;
  const body = { from: spanOfLines(document, 1, document.frontMatter?.endLine ?? 0).to, to: document.text.length };
  const fields = [...frontMatterFields(document)].map(([, span]) => span);
  const kindAt = ({ from }: markdown.Span): ChangeKind => {
    const line = markdown.lineAt(document, from);
    const aside = asides[firstIndex(asides.length, (index) => (asides[index]?.endLine ?? 0) >= line)];
    return ASIDE_KINDS.get(aside && aside.line <= line ? aside.kind : undefined) ?? "outside";
  };
  const piecesOf = (spans: markdown.Span[], kind?: ChangeKind): OutsidePiece[] =>
    markdown
      .piecesOf(passageOf(source, spans, kind === "front-matter"))
      .map((piece) => ({ ...piece, kind: kind ?? kindAt(piece) }));
  return [
    ...piecesOf(fields, "front-matter"),
    ...without(body, records).flatMap((span) => {
      const furniture = furnitureIn(document, span);
      return [...furniture.flatMap((each) => piecesOf([each], each.kind)), ...piecesOf(without(span, furniture))];
    }),
  ];
}

/** Gives a test of whether a piece is among some others, each of which answers once. */
function matcherFor(pieces: readonly markdown.Piece[]): (piece: markdown.Piece) => boolean {
  const left = groupBy(pieces, ({ key }) => key);
  return ({ key }) => left.get(key)?.pop() !== undefined;
}

function lacking(pieces: readonly OutsidePiece[], others: readonly OutsidePiece[]): OutsidePiece[] {
  const isAmongOthers = matcherFor(others);
  return pieces.filter((piece) => !isAmongOthers(piece));
}

/** The lines of the headings and table headers whose records have all gone elsewhere. They may go with them. */
function emptiedLines(changes: readonly Change[], { groups }: RecordJudge): Set<number> {
  const [emptied, kept] = [new Set<number>(), new Set<number>()];
  for (const { before, after, edits } of changes) {
    const hasLeft = after?.file !== before.file;
    const isRegrouped = edits.some(({ what }) => what === "group");
    for (const { heading, isTitle } of groups.base.above(before))
      (hasLeft || (isRegrouped && !isTitle) ? emptied : kept).add(heading.line);
    const table = before.format.traits.tabular ? blockAt(before.document, before.span.from) : undefined;
    if (table) (hasLeft || !after.format.traits.tabular ? emptied : kept).add(table.line);
  }
  return new Set([...emptied].filter((line) => !kept.has(line)));
}

function kindOf(
  kind: ChangeKind,
  { before, after }: markdown.Difference,
  old: LogFile,
  now: LogFile,
  { links }: RecordJudge,
): ChangeKind {
  const [removed = [], added = []] = [before, after].map((side) =>
    markdown.changedWords(side).filter((word) => !word.spellsAddress),
  );
  if (removed.length + added.length === 0) return "formatting";
  const ofLinks = linksKind(links, [removed, old.file], [added, now.file]);
  if (ofLinks && verdictOf(ofLinks) !== "rewrite") return ofLinks;
  if (kind !== "outside") return kind;
  if ([...removed, ...added].every((word) => word.kind === "box")) return "box";
  const isNewBlock =
    removed.length === 0 && after.words[after.start]?.opensBlock && after.words[after.end]?.opensBlock !== false;
  return isNewBlock ? "outside-added" : kind;
}

const isHeading = ({ document }: LogFile, { from, to }: markdown.Span): boolean =>
  /^ {0,3}#|\n {0,3}(?:=+|-+)$/.test(document.text.slice(from, to));

export function outsideEdits(
  range: Range,
  changes: readonly Change[],
  added: readonly Decision[],
  judge: RecordJudge,
): Edit[] {
  const [baseDocuments, headDocuments] = [range.base, range.head].map(
    ({ files }) => new Map(files.map(({ file, document }) => [file, document])),
  );
  const oldFiles = range.base.files.filter(
    ({ file, document }) => headDocuments?.get(file) !== document && !range.unreadable?.includes(file),
  );
  if (oldFiles.length === 0) return [];
  const newFiles = new Map(
    range.head.files
      .filter(({ file, document }) => baseDocuments?.get(file) !== document)
      .map((each) => [each.file, each]),
  );

  const changesFrom = groupBy(changes, ({ before }) => before.file);
  const recordsIn = groupBy([...added, ...changes.flatMap(({ after }) => after ?? [])], ({ file }) => file);
  const spansOf = (records: readonly { span: markdown.Span }[] = []): markdown.Span[] =>
    records.map(({ span }) => span);
  const oldPieces = new Map(oldFiles.map((each) => [each, piecesOutside(each, spansOf(each.entries))]));
  const newPieces = new Map(
    [...newFiles.values()].map((each) => [each, piecesOutside(each, spansOf(recordsIn.get(each.file)))]),
  );

  // A piece is matched in its own file first, or the same words in a deleted file could take its place.
  for (const [old, pieces] of oldPieces) {
    const now = newFiles.get(old.file);
    if (!now) continue;
    const current = newPieces.get(now) ?? [];
    oldPieces.set(old, lacking(pieces, current));
    newPieces.set(now, lacking(current, pieces));
  }
  // Text that has only moved is not lost, be it to another file or into a new record.
  const newlyInRecords = added.flatMap((record) => markdown.piecesOf(passageOf(record, [record.span])));
  const isKept = matcherFor([...[...newPieces.values()].flat(), ...newlyInRecords]);
  const isOld = matcherFor([...oldPieces.values()].flat());

  return [...oldPieces].flatMap(([old, pieces]) => {
    const isGone = !headDocuments?.has(old.file);
    const unmatched = pieces.filter((piece) => !isKept(piece));
    const now = newFiles.get(isGone && unmatched.length > 0 ? (range.renamedTo?.(old.file) ?? "") : old.file);
    const emptied = emptiedLines(unmatched.length > 0 ? (changesFrom.get(old.file) ?? []) : [], judge);
    const lost = unmatched.filter(({ from }) => !emptied.has(markdown.lineAt(old.document, from)));
    const gained = ((now && newPieces.get(now)) ?? []).filter((piece) => !isOld(piece));

    return [...new Set([...lost, ...gained].map(({ kind }) => kind))].flatMap((kind) => {
      const [before = [], after = []] = [lost, gained].map((some) => some.filter((piece) => piece.kind === kind));
      // New records bring their own headings, and their own lines in an index.
      const comeWithRecords =
        before.length === 0 &&
        now &&
        added.length > 0 &&
        (kind === "index" || kind === "contents" || after.every((piece) => isHeading(now, piece)));
      if (comeWithRecords) return [];
      const isPlain = kind === "front-matter";
      const judged = markdown
        .differences(passageOf(old, before, isPlain), passageOf(now ?? old, after, isPlain))
        .map((difference) => ({ ...difference, kind: kindOf(kind, difference, old, now ?? old, judge) }));
      const lostAt = lineIn(old.document, before[0]?.from ?? 0);
      const lineOf = (offset: number): number =>
        now && after.length > 0 ? lineIn(now.document, offset) : Math.min(lostAt, Math.max((now ?? old).lineCount, 1));
      return editsOf(judged, (now ?? old).file, lineOf);
    });
  });
}
