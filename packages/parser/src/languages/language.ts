// What a language gives the reader: words, and nothing else.
import type { TaughtStatus } from "@decisions/schema";
import type { Relation } from "../relations.ts";

/** The names of a record's fields, sub-headings and table columns. */
export type Label =
  | "status"
  | "date"
  | "decision"
  /** The option that was taken. */
  | "choice"
  /** Stands in for a decision where there is none. */
  | "proposal"
  | "reason"
  /** What was considered and not taken. Nothing under it speaks for the record. */
  | "alternatives"
  /** One alternative, with its number or letter after it. */
  | "option"
  /** A later word on the whole record, with or without a number or a date after it. */
  | "update"
  | "history"
  | "links"
  /** Any other usual part of a record. */
  | "part"
  | "decidedBy"
  | "reversibility"
  | "signals"
  | "forbids"
  | "id"
  | "title";

/** The small words around a status or a link. */
export type SmallWord =
  /** The record, speaking of itself: "this ADR". */
  | "self"
  /** May stand before a verb and change nothing: "it has now been". */
  | "auxiliary"
  /** May stand before a record's name: "the earlier decision". */
  | "article"
  | "and"
  /** Points to the successor after a bare "Superseded". */
  | "see"
  /** Leads to a date. */
  | "on"
  /** Takes nothing away from a statement: "in full", "once accepted". */
  | "wholly"
  | "partly"
  /** Names or marks a part, wherever it stands: "only", "section". */
  | "limit"
  /** Opens a qualifier that names a part: "regarding". */
  | "scope"
  /** Opens a qualifier that may name a part, or only a time or a place: "during". */
  | "condition"
  /** Opens a reason, or a remark that is no qualifier. */
  | "because"
  /** Makes a reason of "for …". */
  | "grounds"
  /** Makes a reason of a remark, by telling what went wrong: "too slow", "gas got dear". */
  | "hindsight"
  /** A title is the same with or without it. */
  | "filler"
  /** Opens a paragraph that only remarks on the decision. */
  | "caveat"
  /** Says that some of the older record is still in force. */
  | "remains"
  /** Retires a record as one that was given up, and so replaces nothing. */
  | "withdrawn"
  /** Says that a proposal is not yet decided: "needs a vote". */
  | "waiting"
  | "nothing"
  | "not"
  | "notYet"
  | "noLonger"
  /** An ending that a script without spaces joins to a word. */
  | "ending"
  /** Opens a sentence on how things were before the decision: "until now". */
  | "hitherto"
  /** Says that something is hereby decided: "will", "agreed". */
  | "resolve"
  | "we"
  /** "We" and "I", and the words after them that decide nothing: "need", "tried". */
  | "deciders"
  | "musing"
  /** After those, or after "this ADR", says what is put forward. */
  | "proposing"
  /** Leads from a reason to what was decided: "so". */
  | "hence"
  /** Tells of a choice, whoever made it: "chosen". */
  | "settled"
  /** Tells of a problem or a wish: "needs". */
  | "trouble"
  /** In a label of the author's own wording, marks what was done. */
  | "verdict"
  /** Marks the one among the alternatives that was taken. */
  | "picked"
  /** As the first or the last word of such a label, marks what only stands beside that: "Why not", "Root cause". */
  | "opensAside"
  | "endsAside"
  /** As a whole label, only files the record: "Owner". */
  | "filing"
  /** Makes a claim of a title, which would else only name a topic. */
  | "claim"
  /** May do so, and may as well join the words of a topic: "by". */
  | "linking"
  /** Points to the decision, in place of stating it: "as proposed". */
  | "pointing"
  /** A number, and what a Decision that is divided counts with it. */
  | "count"
  | "pieces"
  /** Announces a later change to the record, a warning to its reader, or any other remark. */
  | "revising"
  | "alarm"
  | "remark"
  /** Turns a sentence round, as `not` turns a status. */
  | "negation"
  /** Says that something else holds now. The closing statuses do so too. */
  | "reversal"
  /** What follows is taken away. */
  | "removing"
  /** What stands before it is taken away. */
  | "removed"
  /** Leads from what is taken away to what takes its place. */
  | "inItsPlace"
  /** "A" and "the". */
  | "determiner"
  /** Carries grammar and no content. */
  | "glue"
  /** Ends a sentence that only leads to what follows. */
  | "following";

/** Whole headings. `…` at one end stands for any words. */
export type HeadingName =
  | "index"
  | "template"
  /** May be about the form of an entry, or about that of anything else. */
  | "format"
  | "guide"
  /** A word of a title that makes a page instructions to follow. */
  | "manual"
  /** Says what an ADR with no Decision is about, best first. */
  | "gist"
  /** No decision, where it states nothing and the decisions beside it are marked as such. */
  | "aside"
  /** An aside on what is yet to be decided, whatever it states. */
  | "later"
  /** An aside that may as well be a subject which decisions are filed under. */
  | "subject"
  /** Only says that decisions follow. */
  | "wrapper"
  /** Lists a record's later changes. */
  | "updates"
  /** A stretch of time, with its number after it. */
  | "period";

/** Words of housekeeping, whose change leaves a decision as it was. */
export type UpkeepWord =
  /** The label of a line of tags. */
  | "tags"
  /** The field of front matter that sums a record up. */
  | "summary"
  /** Leads to the day of the last edit. */
  | "edited"
  /** Leads to the day of the next review. */
  | "reviewDue"
  | "licence"
  /** Opens a last word about the file itself. */
  | "footer";

/** Words are in lower case, with no punctuation. The first of a status, a relation or a label is the one to write. */
export interface Language {
  name: string;
  statuses: Record<TaughtStatus, string[]>;
  /** The other record's name follows the words, or stands where they have `…`. */
  relations: Partial<Record<Relation, string[]>>;
  labels: Partial<Record<Label, string[]>>;
  smallWords: Partial<Record<SmallWord, string[]>>;
  headings: Partial<Record<HeadingName, string[]>>;
  upkeep?: Partial<Record<UpkeepWord, string[]>>;
  /** Words by which a text shows that it speaks of the log itself. */
  aboutLog: string[];
  /** Words that make an id of the number after them. */
  idPrefixes: string[];
  /** From January on, each with its spellings between spaces. */
  months: string[];
}

/** A list that is written with commas between its phrases. */
export const list = ([text = ""]: TemplateStringsArray): string[] => text.split(",").map((phrase) => phrase.trim());
