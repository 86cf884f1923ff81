// What all formats without a metadata block share: they declare their status, date and links in their text.
import { readDeclarations } from "../declared/declarations.ts";
import { claimsInProse } from "../declared/references.ts";
import { statusMarkers, type TitleMarks } from "../declared/title.ts";
import type { Entry } from "../entry.ts";
import { readSignals } from "../signals.ts";
import { ledgerTraits } from "./ledger.ts";

export type Placement = Pick<
  Entry,
  "file" | "document" | "format" | "foundAt" | "line" | "endLine" | "title" | "anchor" | "ownId"
>;

export function blankEntry(at: Placement): Entry {
  return {
    file: at.file,
    format: at.format,
    shape: at.format.shape,
    span: {
      from: at.format.traits.wholeFile ? 0 : (at.document.lineStarts[at.line - 1] ?? 0),
      to: Math.max(0, (at.document.lineStarts[at.endLine] ?? 0) - 1),
    },
    statements: [],
    free: [],
    statusText: null,
    signals: readSignals(null),
    foundAt: at.foundAt,
    line: at.line,
    endLine: at.endLine,
    title: at.title,
    anchor: at.anchor,
    key: null,
    ownId: at.ownId,
    declaredStatus: null,
    since: null,
    rule: null,
    references: [],
    body: "",
    bodyLine: at.line,
    block: null,
    paths: [],
    forbids: [],
    decidedBy: null,
    reviewBy: null,
    ledger: null,
    document: at.document,
  };
}

/** `groupDate` is that of the heading that the record stands under. */
export function unkeyedEntry(
  at: Placement,
  body: { text: string; line: number },
  marks: TitleMarks,
  groupDate: string | null,
): Entry {
  const declared = readDeclarations(body.text, at.ownId);
  const { markers, status } = statusMarkers(at.title);
  const inTitle = markers
    .flatMap((marker) => claimsInProse(marker, true))
    .map((claim) => ({ ...claim, line: at.line }));
  const inBody = declared.references.map((reference) => ({
    ...reference,
    line: Math.min(body.line + reference.line - 1, at.endLine),
  }));
  const ledger = ledgerTraits(marks.tag, declared.reversibility, at.format.traits.deletable);
  return {
    ...blankEntry(at),
    // A marker is added to a title later than the status line under it was written.
    declaredStatus: status === "superseded" || status === "retired" ? status : (declared.status ?? status),
    since: (marks.dated ? marks.date : null) ?? declared.date ?? marks.date ?? groupDate,
    rule: declared.rule,
    references: [...inTitle, ...inBody],
    body: body.text,
    bodyLine: body.line,
    decidedBy: (ledger && marks.tag) ?? declared.decidedBy,
    ledger,
  };
}
