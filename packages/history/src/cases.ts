// What an allowance is asked about: a difference in a record's words, in a fact read from it, or in text outside it.

import type { Difference, Span, Word } from "@decisions/markdown";
import * as markdown from "@decisions/markdown";
import { lineBefore } from "@decisions/markdown";
import type { Decision, Link, Zone } from "@decisions/parser";
import type { Edit } from "@decisions/schema";
import type { LinkChange, LinkJudge } from "./links/targets.ts";

/** What judging a record needs to know of the repository around it. */
export interface AroundRecord {
  links: LinkJudge;
  /** The links that a record of the base states, and that it no longer does. */
  droppedLinks(before: Decision, after: Decision): Link[];
  /** Whether another record gives itself the same id. */
  isDoubled(record: Decision): boolean;
}

/** What has changed. */
export type Subject =
  | "prose"
  | "rule"
  | "forbids"
  | "title"
  | "key"
  | "id"
  | "date"
  | "decider"
  | "reason"
  | "link"
  | "stranded-link"
  | "block"
  | "revived"
  | "demoted"
  | "closed"
  | "reopened"
  | "successor"
  | "dropped-link"
  | "group"
  | "outside";

/** A fact that differs, though no word of the record need show it. */
export interface FactCase {
  subject: Subject;
  before: Decision;
  after: Decision;
  surroundings: AroundRecord;
  /** What was found in its words. */
  found?: readonly Edit[];
}

/** Two versions of a record. */
export interface Versions extends Omit<FactCase, "subject"> {
  zones: { before: Zone[]; after: Zone[] };
  /** It has come into force or left it, or was closed in another way. */
  hasNewStatus: boolean;
  /** Its status is worded anew, as from Accepted to Implemented, and may mean the same. */
  hasNewStatusWord: boolean;
}

/** One run of words that differs between them. */
export interface WordCase extends Versions {
  subject: Subject;
  /**
   * What was compared. All the text under the title is compared as one, with the kind `section`. To tell the Decision
   * from the Context there, ask `kindAt(zones.before, word)`.
   */
  zone: Pick<Zone, "kind" | "place">;
  /** Only one version has that zone. */
  zoneIs: "added" | "removed" | undefined;
  /** With the words around it, and those that may change freely. */
  difference: Difference;
  /** Every difference in its paragraph or row, this one included. */
  inParagraph: readonly Difference[];
  /** Without the words of a status or of a link between records. */
  removed: Word[];
  added: Word[];
  /** What it comes to, where its words are links and nothing else. */
  linkChange: LinkChange | undefined;
}

/** One run of words that differs in text that lies in no record. */
export interface OutsideCase {
  /** The kind of its zone, or `index` in an index or a template. */
  kind: Zone["kind"] | "front-matter" | "index";
  difference: Difference;
  removed: Word[];
  added: Word[];
  linkChange: LinkChange | undefined;
}

export const hasLetters = ({ kind }: Word): boolean => kind !== "punctuation" && kind !== "structure";

/** Inline code is text like any other, since its backticks may come and go freely. */
export const isInBackticks = (document: markdown.Document, { from }: Span): boolean =>
  lineBefore(document, from).split(/`+/).length % 2 === 0;

/** The kind of the zone that a word stands in. */
export const kindAt = (zones: readonly Zone[], { from }: Span): Zone["kind"] | undefined =>
  zones.find((zone) => zone.from <= from && from < zone.to)?.kind;

/** Above a record's first section, or in one of its status, its date or its links. */
export const isInHeader = (zones: readonly Zone[], word: Span): boolean =>
  !["decision", "background", "section"].includes(kindAt(zones, word) ?? "section");

/** A record's prose: its lead and its sections. */
export const isUnderTitle = ({ place, kind }: Zone): boolean =>
  place === "text" && ["lead", "status", "links", "decision", "background", "section"].includes(kind);

/** The changed words of a side, less a link's text that only repeats its address. */
export const shownWords = (side: markdown.Side): Word[] =>
  markdown.changedWords(side).filter((word) => !word.spellsAddress);

/** With no Decision heading, all of an ADR but its background is its Decision. */
export function decisionOf({ kind }: Decision, zones: readonly Zone[]): Zone[] {
  const headed = zones.filter((zone) => zone.kind === "decision");
  return headed.length > 0 || kind !== "adr"
    ? headed
    : zones.filter((zone) => zone.kind === "lead" || zone.kind === "section");
}
