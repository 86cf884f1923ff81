// The forms in which a record gives its status outside a `Status:` field or section. To add one, add a row to `STATUS_FORMS`.
// Its example becomes a test. Commands then rewrite its status word in place, and history lets that word change.
import type { Document } from "@decisions/markdown";
import type { Status } from "@decisions/schema";
import type { Segment } from "./segments.ts";
import {
  closesOnlyPart,
  isClosing,
  type StatusWord,
  statusAt,
  statusesIn,
  statusTokens,
  type Taught,
} from "./status.ts";
import { LONGEST_OPENING } from "./status-label.ts";
import { afterWord, holdsWord, isMark, nextMark } from "./token-steps.ts";
import { type Token, tokenize } from "./tokens.ts";
import { LABELS, opensWithUnknownWord } from "./vocabulary.ts";

/** What a form may need besides the segment, which is one piece of a record's text: a paragraph, or a label's value. */
interface FormContext {
  document: Document;
  /** Nothing stands between it and the title. */
  isFirst: boolean;
  /** The log's own status words. */
  taught: Taught;
}

interface StatusForm {
  name: string;
  /** What stands right under an ADR's title, and the status that it gives. */
  example: { text: string; status: Status };
  /** Where it closes the record, it holds over a Status field that was left behind. Else a field outranks it. */
  closesOverField?: boolean;
  /** It tells what the status was on some day, so a command adds a new status and leaves this one. */
  isPast?: boolean;
  /**
   * None where the text is not in this form. `tokenize(words, offset)` needs the offset of the words in the file,
   * and gives one mark for all the ways to write it: `(` for any bracket, and `→` for any arrow.
   */
  read(segment: Segment, context: FormContext): StatusWord[];
}

const EMPHASISED_OPENING = /^([*_]{1,2})[^*_]{3,80}\1(?=\s+[^\p{Ll}\s]|$)/u;

/** A paragraph above the record's first sub-heading. */
const isInLead = ({ under, block }: Segment): boolean => under === "lead" && block?.kind === "paragraph";

/** A record's short first line, or the emphasis that it opens with, where that has no label. */
export function bylineOf(segment: Segment): Token[] {
  const { text, from, label, block } = segment;
  if (!isInLead(segment) || label || block?.opens === "item") return [];
  return tokenize(text.length <= LONGEST_OPENING ? text : (EMPHASISED_OPENING.exec(text)?.[0] ?? ""), from);
}

/** Each stands above a record's first sub-heading, or in its change log. The first that finds a status reads it. */
export const STATUS_FORMS: readonly StatusForm[] = [
  {
    name: "a dated line or row of a change log",
    example: { text: "## Changelog\n\n- 2026-03-02: Rejected", status: "rejected" },
    isPast: true,
    read({ under, label, text, from }, { taught }) {
      if (under !== "history" && label !== "history") return [];
      const tokens = statusTokens(text, from);
      const date = tokens.find(({ kind }) => kind === "date");
      const cells = [0, ...tokens.flatMap((token, at) => (isMark(token, "|") ? at + 1 : []))];
      const stated = cells
        .map((at) => statusAt(tokens, at, taught))
        .find((each) => each?.isBare || each?.status === "active");
      if (!stated || !date) return [];
      return [{ ...stated, date, isBare: true, status: closesOnlyPart(tokens, stated) ? "active" : stated.status }];
    },
  },
  {
    name: "a status as the label of a date",
    example: { text: "**Deprecated:** 2026-03-02", status: "retired" },
    closesOverField: true,
    isPast: true,
    read(segment, { document, taught }) {
      const { label, labelSpan, text, to } = segment;
      if (!isInLead(segment) || label !== "unknown" || !labelSpan || text.length > LONGEST_OPENING) return [];
      const tokens = tokenize(document.text.slice(labelSpan.from, to), labelSpan.from).filter(
        (token) => !isMark(token, ":"),
      );
      const stated = statusesIn(tokens, taught).find(({ isBare, date }) => isBare && date);
      return stated && !closesOnlyPart(tokens, stated) ? [stated] : [];
    },
  },
  {
    name: "a banner that closes the record",
    example: { text: "> **Deprecated**\n\nStatus: Accepted", status: "retired" },
    closesOverField: true,
    read(segment, { taught }) {
      const { text, from, block, label } = segment;
      if (!isInLead(segment) || (label && label !== "update") || opensWithUnknownWord(text)) return [];
      const tokens = tokenize(text.slice(0, LONGEST_OPENING), from);
      const stated = statusAt(tokens, 0, taught);
      if (!stated?.isBare || !isClosing(stated.status)) return [];
      const isSetApart =
        block?.opens === "quote" || label === "update" || holdsWord(tokens.slice(0, stated.end), "self");
      // "> Deprecated: the v1 flag" is about a flag.
      const namesSubject =
        isMark(tokens[nextMark(tokens, stated.end, ":.;")], ":") && !afterWord(tokens, stated.end + 1, "self");
      return isSetApart && !namesSubject ? [stated] : [];
    },
  },
  {
    name: "a byline",
    example: { text: "*2026-03-02 · Proposed*", status: "proposed" },
    read(segment, { isFirst, taught }) {
      const tokens = isFirst && !opensWithUnknownWord(segment.text) ? bylineOf(segment) : [];
      const [stated] = statusesIn(tokens, taught);
      // A noun such as "Proposal" is more likely the label of what follows.
      if (!stated?.isBare || LABELS.at(tokens, 0)?.name === "proposal" || isMark(tokens[stated.end], ",;")) return [];
      return [{ ...stated, status: closesOnlyPart(tokens, stated) ? "active" : stated.status }];
    },
  },
];

export function statusInForm(
  segment: Segment,
  context: FormContext,
): { form: StatusForm; statuses: StatusWord[] } | undefined {
  if (!isInLead(segment) && segment.under !== "history" && segment.label !== "history") return undefined;
  for (const form of STATUS_FORMS) {
    const statuses = form.read(segment, context);
    if (statuses.length > 0) return { form, statuses };
  }
  return undefined;
}
