// The day on which a record says that it was decided.
import type { Document } from "@decisions/markdown";
import type { Span, Statement } from "../entry.ts";
import { findDate } from "./dates.ts";
import { type Passage, placeOf, wholeOf } from "./passages.ts";
import { bylineOf, speaksOfRecord } from "./status-places.ts";
import { isMark } from "./token-steps.ts";
import { tokenize } from "./tokens.ts";

export interface StatedDate {
  date: string;
  statement: Statement;
}

function stated(passage: Passage, date: string | null | undefined, value: Span): StatedDate | undefined {
  return date
    ? { date, statement: { kind: "date", place: placeOf(passage), whole: wholeOf(passage), value } }
    : undefined;
}

function dateIn(passage: Passage): StatedDate | undefined {
  const found = findDate(passage.text);
  return found && stated(passage, found.date, { from: passage.from + found.from, to: passage.from + found.to });
}

function first(
  passages: readonly Passage[],
  read: (passage: Passage) => StatedDate | undefined,
): StatedDate | undefined {
  for (const passage of passages) {
    const found = read(passage);
    if (found) return found;
  }
  return undefined;
}

/** A Date field, or the text under a Date heading. */
export const dateInField = (passages: readonly Passage[]): StatedDate | undefined =>
  first(passages, (passage) =>
    (passage.label ?? passage.under) === "date" && speaksOfRecord(passage) ? dateIn(passage) : undefined,
  );

/** `Decision (2026-01-02):` */
function dateInLabel(document: Document, passage: Passage): StatedDate | undefined {
  const { label, labelSpan } = passage;
  if (label !== "decision" || !labelSpan || !speaksOfRecord(passage)) return undefined;
  const tokens = tokenize(document.text.slice(labelSpan.from, labelSpan.to), labelSpan.from);
  const date = tokens.find((token, at) => token.kind === "date" && isMark(tokens[at - 1], "(,"));
  return date && stated(passage, date.text, date);
}

/** `*2026-03-02 · Ana*` */
function dateInByline(passage: Passage): StatedDate | undefined {
  const [date, next] = bylineOf(passage);
  return date?.kind === "date" && (!next || isMark(next, ".-|")) ? stated(passage, date.text, date) : undefined;
}

/** A date beside the Decision label, or with no label on the first line. */
export function dateInPassing(document: Document, passages: readonly Passage[]): StatedDate | undefined {
  return first(passages, (passage) => dateInLabel(document, passage)) ?? first(passages.slice(0, 1), dateInByline);
}

/** The earliest line of a change log. */
export function dateInChangeLog(passages: readonly Passage[]): StatedDate | undefined {
  const lines = passages.filter(({ under, label }) => under === "history" || label === "history");
  return lines.flatMap((line) => dateIn(line) ?? []).sort((one, other) => one.date.localeCompare(other.date))[0];
}
