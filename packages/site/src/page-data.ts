// What the page carries as JSON, and the browser code reads. Records name each other by their place in `records`.
import type { Status } from "@decisions/schema";
import type { Searchable } from "@decisions/search/internal";

/** Sanitised, and safe to put in the document. */
export type Html = string;

export interface PageRecord {
  id: string;
  href: string;
  /** The key or own id, after the name of its log where that is another. */
  label: string | null;
  group: string;
  status: Status;
  /** A status that is not understood, as it is written. */
  statusText: string | null;
  since: string | null;
  /** When it stopped holding or was refused, where that is known. */
  closedOn: string | null;
  /** It holds no link, so that it can stand inside one. */
  title: Html;
  rule: Html;
  /** The rule is a passage of the body, near enough to its top that it need not be shown twice. */
  ruleInBody: boolean;
  /** The parts of its Decision, and its updates, each with a link to its place in the body. */
  parts: { href: string; title: Html }[];
  updates: { href: string; text: Html }[];
  /** What `review` found about it. */
  findings: { rule: string; text: Html }[];
  body: Html;
  facts: [name: string, value: Html][];
  source: { place: string; href: string };
  /** Its successors answer for it. */
  replaced: boolean;
  supersedes: number[];
  supersededBy: number[];
  /** Those of `supersededBy` that replace only a part of it. */
  supersededInPartBy: number[];
  amends: number[];
  amendedBy: number[];
  /** The proposals that would replace or amend it. */
  proposals: number[];
}

/** One row of a timeline. Lines run down numbered lanes. */
export interface TimelineStep {
  record: number;
  /** It only amends a record of this topic. */
  isAmendment: boolean;
  /** Where its dot is. */
  lane: number;
  /** The lanes that lead to it from above. */
  from: number[];
  /** The lanes that pass it by. */
  through: number[];
  /** The lane by which it leads on. */
  to: number | null;
}

export interface PageData {
  groupName: "Family" | "Folder";
  /** Newest first. */
  records: PageRecord[];
  /** As data URLs. An image names its own by `data-picture`. */
  pictures: string[];
  /** One for each topic of several records, oldest step first. */
  timelines: TimelineStep[][];
  /** What the command's search ranks, in the log's own order, which settles ties. */
  searchable: Searchable[];
}
