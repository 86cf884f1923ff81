// What all formats without a metadata block share: they declare their status, date and links in their text.

import { lineAt, oneLine } from "@decisions/markdown";
import { once } from "es-toolkit/function";
import { readDecided } from "../decided/rule.ts";
import { readUpdates } from "../decided/updates.ts";
import { readDeclarations } from "../declared/declarations.ts";
import type { Field } from "../declared/fields.ts";
import type { FieldName } from "../declared/labels.ts";
import { givesValueOf, type Segment, speaksOfRecord } from "../declared/segments.ts";
import { dateInChangeLog, dateInField, dateInPassing, type StatedDate } from "../declared/since.ts";
import { isWithdrawal } from "../declared/status.ts";
import type { TitleMarks } from "../declared/title.ts";
import type { Token } from "../declared/tokens.ts";
import { unreadStatusIn } from "../declared/unread-status.ts";
import { readUpkeep } from "../declared/upkeep.ts";
import { Entry } from "../entry.ts";
import { statusOfPlace } from "../file-names.ts";
import { formatOf } from "../format.ts";
import { rememberingLast } from "../remembering.ts";
import { ledgerFacts } from "./ledger.ts";
import type { Reading } from "./reading.ts";

export type Position = Pick<
  Entry,
  "kind" | "heading" | "foundAt" | "line" | "endLine" | "title" | "anchor" | "ownId" | "body" | "bodyLine"
>;

export function blankEntry({ file, document }: Reading, at: Position): Entry {
  const from = at.kind === "adr" ? 0 : (document.lineStarts[at.line - 1] ?? 0);
  const span = { from, to: Math.max(from, (document.lineStarts[at.endLine] ?? 0) - 1) };
  return Object.assign(new Entry(), at, { file, document, span, format: formatOf(at.kind, document.markup) });
}

function dateInStatus(token: Token | undefined): StatedDate | undefined {
  if (!token?.text) return undefined;
  const value = { from: token.from, to: token.to };
  return { date: token.text, statement: { kind: "date", place: "prose", whole: value, value } };
}

/** The values under a label, or else under a heading of that name. Front matter may list several. */
function labelledValue(segments: readonly Segment[], name: FieldName): string | null {
  const all = segments.filter((segment) => givesValueOf(segment, name));
  const values = all[0]?.block ? all.slice(0, 1) : all.filter(({ block }) => !block);
  return values.map(({ text }) => oneLine(text)).join(", ") || null;
}

const placeOfLog = rememberingLast(({ file, taught }: Reading) => statusOfPlace(file, false, taught));

export interface Surroundings {
  /** What its heading or lead says. A date there outranks any in its text. */
  marks?: Readonly<TitleMarks>;
  /** For a record that gives none itself: that of its group, or of its file's name. */
  otherDate: string | null;
  /** For the facts that are worked out on request. A format may cut them again, and so not hold them. */
  segmentsLater: () => readonly Segment[];
  /** Its rule, where it has no Decision. */
  gist?: () => string | undefined;
}

/** A function of its own, so that its closures keep nothing else of the reading alive. */
function addLazyFacts(entry: Entry, labelled: readonly Field[], { segmentsLater, gist }: Surroundings): void {
  entry.decided = once(() => readDecided(entry, segmentsLater(), gist));
  entry.updated = once(() => readUpdates(entry.document, segmentsLater()));
  entry.upkeep = once(() => readUpkeep(entry.document, labelled, entry.kind === "adr"));
}

export function unkeyedEntry(
  reading: Reading,
  at: Position,
  segments: readonly Segment[],
  surroundings: Surroundings,
): Entry {
  const { file, document, taught } = reading;
  const { marks, otherDate } = surroundings;
  const entry = blankEntry(reading, at);
  const title = { text: at.title, line: at.line, ownId: at.ownId, isHeading: !entry.format.traits.inline };
  const declared = readDeclarations(document, title, segments, taught);
  const { statements } = declared;
  entry.statusText = declared.statusText;
  const place = at.kind === "adr" ? statusOfPlace(file, true, taught) : placeOfLog(reading);
  entry.statusOfPlace = place?.status ?? null;
  entry.declaredStatus = declared.status ?? (declared.statusText ? null : entry.statusOfPlace);
  const statusWords = statements.all.flatMap(({ kind, value }) =>
    kind === "status" ? document.text.slice(value.from, value.to) : [],
  );
  entry.isWithdrawn =
    entry.declaredStatus === "retired" && (declared.status ? statusWords : [place?.word ?? ""]).some(isWithdrawal);
  if (entry.declaredStatus === null && entry.statusText === null) {
    const lines: [number, number] = [at.kind === "adr" ? 1 : at.line, at.endLine];
    const unread = unreadStatusIn(document, segments, lines, taught);
    entry.statusText = unread ? document.text.slice(unread.from, unread.to) : null;
    entry.unreadStatusLine = unread ? lineAt(document, unread.from) : null;
  }
  entry.statusUntilReplaced = declared.untilReplaced;
  entry.references = statements.references;

  const inText = dateInField(segments) ?? dateInStatus(declared.decidedOn) ?? dateInPassing(document, segments);
  const around = marks?.date ?? otherDate;
  const stated = inText ?? (around ? undefined : dateInChangeLog(segments));
  const inTitle = marks?.dated ? marks.date : null;
  // A field may give the day of the month that the title names.
  entry.since = (inTitle && !stated?.date.startsWith(inTitle) ? inTitle : stated?.date) ?? around;

  entry.free = statements.freeSpans();
  entry.statements = [...statements.all, ...(stated ? [stated.statement] : [])].sort(
    (one, other) => one.value.from - other.value.from,
  );
  addLazyFacts(
    entry,
    segments.flatMap((segment) => (speaksOfRecord(segment) && segment.field) || []),
    surroundings,
  );
  entry.ledger = ledgerFacts(marks?.tag ?? null, labelledValue(segments, "reversibility"), at.kind === "ledger");
  entry.decidedBy = (entry.ledger && marks?.tag) ?? labelledValue(segments, "decidedBy");
  return entry;
}
