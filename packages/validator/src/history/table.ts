// The one table of changes: what each is called, how it is judged, and how it is put in words.
import type { Edit } from "@decisions/schema";

type Row = readonly [verdict: "free" | Edit["verdict"], clause: string];

export const CHANGE_TABLE = {
  formatting: ["free", "its formatting changed"],
  status: ["free", "its status word or its links changed"],
  "same-target": ["free", "a link was respelled, and reaches what it did"],
  migration: ["free", "it was given a block"],

  signals: ["noted", "its Signals changed"],
  mechanics: ["noted", "its Mechanics changed"],
  field: ["noted", "a field of its block changed"],
  box: ["noted", "a box was ticked or cleared"],
  proposal: ["noted", "the proposal was revised"],
  "front-matter": ["noted", "its front matter changed"],
  licence: ["noted", "a licence comment changed"],
  directive: ["noted", "an anchor, or a tool's or a template's comment, changed"],
  bookkeeping: ["noted", "its tags, or its note of revisions or reviews, changed"],
  "cross-reference": ["noted", "a link to further reading was added"],
  contents: ["noted", "a table of contents changed"],
  footer: ["noted", "a footer changed"],
  group: ["noted", "it moved under another heading"],
  migrated: ["noted", "its migration filled in its block"],
  "status-remark": ["noted", "a remark or a date came with its new status"],
  appended: ["noted", "text was added at its end"],
  renumbered: ["noted", "it has a new number"],
  "mended-link": ["noted", "a link was mended"],
  restated: ["noted", "it says the same in another form"],
  repair: ["noted", "its faulty block was repaired"],
  index: ["noted", "an index or a template changed"],
  "outside-added": ["noted", "text was added outside every record"],
  outside: ["noted", "text outside every record changed"],

  prose: ["rewrite", "its prose changed"],
  rule: ["rewrite", "its Rule changed"],
  forbids: ["rewrite", "its Forbids changed"],
  title: ["rewrite", "its title changed"],
  key: ["rewrite", "its key changed"],
  id: ["rewrite", "its number changed"],
  date: ["rewrite", "its date changed"],
  decider: ["rewrite", "its decider changed"],
  reason: ["rewrite", "its reason for being retired or rejected changed"],
  link: ["rewrite", "a link changed"],
  "stranded-link": ["rewrite", "it moved, and a relative link no longer reaches its target"],
  block: ["rewrite", "it lost its block"],
  revived: ["rewrite", "it came back from the archive"],
  demoted: ["rewrite", "it was in force, and now reads as if it never was"],
} as const satisfies Record<string, Row>;

export type ChangeKind = keyof typeof CHANGE_TABLE;

export const verdictOf = (kind: ChangeKind): Row[0] => CHANGE_TABLE[kind][0];

/** What an edit did, as a clause: "its Rule changed". */
export const clauseOf = ({ what }: Edit): string =>
  Object.hasOwn(CHANGE_TABLE, what) ? CHANGE_TABLE[what as ChangeKind][1] : "it changed";
