// Every change that is no rewrite, in one ordered table. The first row that matches a change judges it, and a change
// that none matches is a rewrite. To add an allowance, add a row: its example becomes a test and a line of the manual.

import type { Word } from "@decisions/markdown";
import type { Decision } from "@decisions/parser";
import { isClosed, type Zone } from "@decisions/parser";
import type { Edit } from "@decisions/schema";
import type { FactCase, OutsideCase, Subject, WordCase } from "../cases.ts";
import { addsRule, comesWithStatus, isAnnounced, mayOverrule } from "./additions.ts";
import { ADR, BLOCK, type ChangeExample, ENTRY, edit, KEYED, LOG_FILE, labelled, saying, swap } from "./examples.ts";
import {
  bansGained,
  becameSection,
  changesOnlyNumber,
  fillsInNumber,
  movedIntoBlock,
  movesFact,
  repairsBlock,
  restatesDate,
  restatesNumber,
  unwrapped,
} from "./restating.ts";
import { isLightEdit, isSmallEdit } from "./small-edits.ts";

/** What is said of a change that a row notes, by the `what` that its edit has in JSON. */
const NOTED = {
  signals: "its Signals changed",
  mechanics: "its Mechanics changed",
  field: "a field of its block changed",
  box: "a box was ticked or cleared",
  proposal: "the proposal was revised",
  "front-matter": "its front matter changed",
  licence: "a licence comment changed",
  directive: "an anchor or a tool's comment changed",
  reviewed: "its date of review changed",
  "ban-added": "it gained a Forbids or a Requires",
  retired: "it was retired",
  contents: "a table of contents changed",
  footer: "a footer changed",
  group: "it moved under another heading",
  migrated: "its migration filled in its block",
  "status-remark": "a remark or a date came with its new status",
  appended: "a note was added",
  renumbered: "it has a new number",
  "mended-link": "a link was mended",
  restated: "it says the same in another form",
  repair: "its faulty block was repaired",
  index: "an index or a template changed",
  "outside-added": "text was added outside every record",
  outside: "text outside every record changed",
};

/** The same for the changes that are always edits. */
const EDITED = {
  closed: "it was closed, with no reason and no successor in force",
  reopened: "it is in force again",
  successor: "its successor changed",
  "dropped-link": "a link to another record was dropped",
  "announced-change": "a note was added that may change the decision",
};

/** The same for any other change. */
const REWRITES: Record<Exclude<Subject, keyof typeof NOTED | keyof typeof EDITED>, string> = {
  prose: "its prose changed",
  rule: "its Rule changed",
  forbids: "its Forbids or Requires changed",
  title: "its title changed",
  key: "its key changed",
  id: "its number changed",
  date: "its date changed",
  decider: "its decider changed",
  reason: "its reason for being retired or rejected changed",
  link: "a link changed",
  "stranded-link": "it moved, and a relative link no longer reaches its target",
  block: "it lost its block",
  revived: "it came back from the archive",
  demoted: "it was in force, and now reads as if it never was",
};

export type Allowance = {
  id: string;
  /** The change, as one sentence of Markdown. */
  summary: string;
  /** A test for each kind of case that it is about. */
  matches: { words?(each: WordCase): boolean; fact?(each: FactCase): boolean; outside?(each: OutsideCase): boolean };
  example: ChangeExample;
  /** A change just past its edge, which must stay a rewrite. It becomes a test too. */
  nearMiss?: ChangeExample;
} & (
  | { verdict: "free" }
  | { verdict: "noted"; what: keyof typeof NOTED }
  | { verdict: "edited"; what?: keyof typeof EDITED | "rule" }
);

const isInBlock = ({ zone }: WordCase): boolean => zone.place === "block" || zone.place === "between-fields";
/** A change to a keyed record's field or label is judged by that alone, and never as prose or as a remark. */
const outsideBlock =
  (test: (each: WordCase) => boolean) =>
  (each: WordCase): boolean =>
    each.zone.place !== "block" && test(each);
/** More than a date came with its new status. */
const givesReason = ({ found = [] }: FactCase): boolean =>
  found.some(({ what, after }) => what === "status-remark" && /\p{L}{3}/u.test(after));

const isOutOfForce = (record: Decision): boolean => isClosed(record) || record.status === "rejected";

const staysOutOfForce = ({ before, after, subject }: FactCase): boolean =>
  before.kind === "adr" &&
  isOutOfForce(before) &&
  isOutOfForce(after) &&
  !["demoted", "revived", "block"].includes(subject);
const inZone = (kind: Zone["kind"]): Allowance["matches"] => ({
  words: ({ zone }) => zone.kind === kind,
  outside: (each) => each.kind === kind,
});
const isBoxes = (words: readonly Word[]): boolean => words.every(({ kind }) => kind === "box");

/** Each log numbers its own records. */
const needsNewNumber = ({ subject, before, after, surroundings }: FactCase): boolean =>
  subject === "id" && (before.log !== after.log || surroundings.isDoubled(before));

const GROUPED =
  "# Decisions\n\n## Kiln\n\n### D-1: Gas\n\nDecision: Burn it.\n\n## Yard\n\n### D-2: Wood\n\nDecision: Stack it.\n";

export const ALLOWANCES: readonly Allowance[] = [
  {
    id: "status-and-links",
    verdict: "free",
    summary: "The status word, and the links that say which record supersedes or amends which. A qualifier is prose.",
    matches: {
      words: ({ removed, added }) => removed.length + added.length === 0,
      outside: ({ removed, added }) => removed.length + added.length === 0,
    },
    example: edit(swap(ADR, "Accepted", "Proposed"), "Proposed", "Accepted"),
  },
  {
    id: "same-target",
    verdict: "free",
    summary: "A relative link still reaches the same file or record, or follows a file that git detects as renamed.",
    matches: {
      words: ({ linkChange }) => linkChange === "same-target",
      outside: ({ linkChange }) => linkChange === "same-target",
    },
    example: {
      before: { ...saying("See [the plan](../plan.md)."), "docs/plan.md": "# Plan\n" },
      after: { ...saying("See [the plan](../firing.md)."), "docs/plan.md": null, "docs/firing.md": "# Plan\n" },
    },
  },
  {
    id: "given-a-block",
    verdict: "free",
    summary:
      "An entry is migrated: it gets its key and date, a paragraph becomes a label, or an item or a row a section.",
    matches: {
      words: (each) =>
        (!each.before.block && each.zone.place === "block" && ["key", "date", "id"].includes(each.zone.kind)) ||
        (each.zone.place !== "block" && (movedIntoBlock(each) || becameSection(each))),
    },
    example: { before: ENTRY, after: KEYED },
  },
  {
    id: "block-filled-in",
    verdict: "noted",
    what: "migrated",
    summary: "An entry gets its Rule, other labels, a title or another date on migration.",
    matches: {
      words: (each) =>
        !each.before.block &&
        (isInBlock(each) ||
          (each.zone.kind === "title" && each.before.format.traits.inline && each.after.block !== null)),
      fact: ({ subject, before, after }) => subject === "date" && !before.block && after.block !== null,
    },
    example: { before: ENTRY, after: labelled("**Signals:** kiln") },
  },
  {
    id: "block-repaired",
    verdict: "noted",
    what: "repair",
    summary: "A key, a date or a Rule was missing or invalid, and so was an error.",
    matches: { words: repairsBlock },
    example: { before: swap(KEYED, "01-10", "02-30"), after: KEYED },
  },
  {
    id: "reason-for-closing",
    verdict: "noted",
    what: "status-remark",
    summary: "A keyed record that is closed or rejected is given its reason.",
    matches: {
      words: ({ zone, zoneIs, after }) =>
        zone.kind === "reason" && zoneIs === "added" && (isClosed(after) || after.status === "rejected"),
    },
    example: { before: KEYED, after: swap(labelled("**Retired:** The kiln is sold."), "active", "retired") },
  },
  {
    id: "bans-regrouped",
    verdict: "noted",
    what: "restated",
    summary: "The same bans are written in another order or on other lines.",
    matches: {
      words: (each) => each.zone.kind === "forbids" && bansGained(each) === 0,
    },
    example: edit(labelled("**Forbids:** `oil`, `coal` in `src`"), "`oil`, `coal`", "`coal`, `oil`"),
  },
  {
    id: "ban-added",
    verdict: "noted",
    what: "ban-added",
    summary: "A Forbids or a Requires is added, or binds more files.",
    matches: { words: (each) => each.zone.kind === "forbids" && bansGained(each) !== undefined },
    example: edit(ADR, /$/, "\n**Forbids:** `oil` in `docs`\n"),
    nearMiss: edit(labelled("**Forbids:** `oil` in `src`"), "** `oil`", "** new `oil`"),
  },
  {
    id: "fact-moved",
    verdict: "noted",
    what: "restated",
    summary: "The same title, number or decider moves between the front matter and the text, or is now in both.",
    matches: { words: movesFact },
    example: edit(ADR, /^/, "---\ntitle: Burn gas\n---\n\n"),
  },
  {
    id: "box-ticked",
    verdict: "noted",
    what: "box",
    summary: "A checkbox is ticked or cleared.",
    matches: {
      words: ({ removed, added }) => isBoxes([...removed, ...added]) && removed.length === added.length,
      outside: ({ kind, removed, added }) => kind === "section" && isBoxes([...removed, ...added]),
    },
    example: edit(saying("- [ ] Order the burner"), "[ ]", "[x]"),
  },

  {
    id: "link-mended",
    verdict: "noted",
    what: "mended-link",
    summary:
      "A link's target was dead or has moved, or [its two addresses show the same page](gate.md#how-records-are-compared).",
    matches: {
      words: ({ linkChange }) => linkChange === "mended-link",
      outside: ({ linkChange }) => linkChange === "mended-link",
    },
    example: edit(saying("See [the maker](http://example.com/kiln)."), "http:", "https:"),
  },
  {
    id: "remark-with-status",
    verdict: "noted",
    what: "status-remark",
    summary:
      "A change of status brings a banner, a new date, whole sentences struck through, or a remark beside the status, above the sections or at the end.",
    matches: { words: outsideBlock((each) => each.subject !== "stranded-link" && comesWithStatus(each)) },
    example: edit(ADR, "Accepted", "Deprecated. The kiln is sold."),
  },
  {
    id: "retired",
    verdict: "noted",
    what: "retired",
    summary: "A keyed record is retired, or any other record is retired with a reason.",
    matches: {
      fact: (each) =>
        each.subject === "closed" &&
        each.after.supersededBy.length === 0 &&
        (each.after.block !== null || givesReason(each)),
    },
    example: edit(ADR, "Accepted", "Deprecated, since the kiln is sold"),
  },
  {
    id: "number-given",
    verdict: "noted",
    what: "renumbered",
    summary: "A record that had no number, or a placeholder such as `XXX`, gets one.",
    matches: {
      words: outsideBlock((each) => fillsInNumber(each) || (each.before.ownId === null && changesOnlyNumber(each))),
    },
    example: edit(ENTRY, "Burn gas", "D-1: Burn gas"),
  },
  {
    id: "date-restated",
    verdict: "noted",
    what: "restated",
    summary: "The same date is written in another form or place.",
    matches: { words: outsideBlock(restatesDate) },
    example: edit(ADR, "2026-01-10", "10 January 2026"),
    nearMiss: edit(ADR, "2026-01-10", "1 October 2026"),
  },
  {
    id: "number-restated",
    verdict: "noted",
    what: "restated",
    summary: "The number in a title is made that of its file, or is written in another way.",
    matches: { words: outsideBlock(restatesNumber) },
    example: edit(ADR, "# 1.", "# ADR-0001:"),
  },
  {
    id: "announced",
    verdict: "noted",
    what: "appended",
    summary:
      "A record with no key gains a dated line, a Note, an Update, an Amendment, a Warning, a pointer to another record, or a section at its end.",
    matches: { words: (each) => isAnnounced(each) && !mayOverrule(each) },
    example: edit(ADR, /$/, "\n## Afterwards\n\nIt fires evenly.\n"),
    nearMiss: edit(ADR, /$/, "\nThe second kiln burns oil.\n"),
  },
  {
    id: "signals",
    verdict: "noted",
    what: "signals",
    summary: "A record's Signals change, with their `paths:`.",
    matches: inZone("signals"),
    example: edit(labelled("**Signals:** kiln"), "Signals:** kiln", "Signals:** kiln, burner"),
  },
  {
    id: "mechanics",
    verdict: "noted",
    what: "mechanics",
    summary: "A record's Mechanics change.",
    matches: inZone("mechanics"),
    example: edit(labelled("**Mechanics:** docs/kiln.md"), "kiln.md", "firing.md"),
  },
  {
    id: "reviewed",
    verdict: "noted",
    what: "reviewed",
    summary: "An ADR's `Reviewed` line changes.",
    matches: inZone("reviewed"),
    example: edit(ADR, /$/, "\n**Reviewed:** 2026-06-01\n"),
  },
  {
    id: "own-field",
    verdict: "noted",
    what: "field",
    summary: "`review-by`, `reviewed` or an `x-…` field, changes.",
    matches: { words: ({ zone }) => zone.place === "block" && zone.kind === "field" },
    example: edit(KEYED, BLOCK, `${BLOCK} · \`review-by: 2999-01-01\``),
  },
  {
    id: "front-matter",
    verdict: "noted",
    what: "front-matter",
    summary: "Front matter changes, other than a title, number, date, decider or rule.",
    matches: {
      words: ({ zone, subject }) => zone.place === "front-matter" && zone.kind === "field" && subject === "prose",
      outside: ({ kind }) => kind === "front-matter",
    },
    example: edit(ADR, /^/, "---\ntags: [kiln]\n---\n\n"),
  },
  {
    id: "licence",
    verdict: "noted",
    what: "licence",
    summary: "A licence or copyright comment changes.",
    matches: inZone("licence"),
    example: edit(ADR, /^/, "<!-- Copyright 2026 The Potters -->\n\n"),
  },
  {
    id: "directive",
    verdict: "noted",
    what: "directive",
    summary: "An anchor, an MDX import or a comment for a linter changes.",
    matches: inZone("directive"),
    example: edit(ADR, "## Context", "<!-- vale off -->\n\n## Context"),
  },
  {
    id: "contents",
    verdict: "noted",
    what: "contents",
    summary: "A table of contents changes: a list of links within the file, with its title and markers.",
    matches: inZone("contents"),
    example: edit(ADR, "## Context", "- [Context](#context)\n- [Decision](#decision)\n\n## Context"),
  },
  {
    id: "footer",
    verdict: "noted",
    what: "footer",
    summary:
      'A short paragraph after a file\'s last `---` changes, which opens by speaking of the file: "Last updated", "Back to".',
    matches: inZone("footer"),
    example: edit(swap(ADR, /$/, "\n---\n\nLast updated 2026-01-10\n"), "updated 2026-01-10", "updated 2026-02-01"),
  },
  {
    id: "rule-rewrapped",
    verdict: "noted",
    what: "restated",
    // A plain label counts only at the start of a line, so a formatter that wraps a paragraph can move a rule's ends.
    summary: "Wrapping alone changes which words are read as the rule.",
    matches: { fact: ({ subject, before, after }) => subject === "rule" && unwrapped(before) === unwrapped(after) },
    example: edit(swap(ENTRY, "gas.\n\nWood", "gas.\nReason: Wood"), "gas.\nReason", "gas. Reason"),
  },
  {
    id: "regrouped",
    verdict: "noted",
    what: "group",
    summary: "A record moves under another group's heading.",
    matches: { fact: ({ subject }) => subject === "group" },
    example: edit({ [LOG_FILE]: GROUPED }, "## Yard\n\n", ""),
  },
  {
    id: "proposal",
    verdict: "noted",
    what: "proposal",
    summary: "Anything changes in a record that was proposed at the merge base.",
    matches: {
      words: ({ before }) => before.status === "proposed",
      fact: ({ before }) => before.status === "proposed",
    },
    example: edit(swap(ADR, "Accepted", "Proposed"), "burns gas", "burns oil"),
  },
  {
    id: "doubled-number",
    verdict: "noted",
    what: "renumbered",
    summary: "A record that shared its number with another, or that moves to another log, gets a new one.",
    matches: { words: needsNewNumber, fact: needsNewNumber },
    nearMiss: edit({ [LOG_FILE]: GROUPED }, "D-2: Wood", "D-3: Wood"),
    example: edit({ [LOG_FILE]: GROUPED.replace("D-2", "D-1") }, "D-1: Wood", "D-2: Wood"),
  },
  {
    id: "standing",
    verdict: "edited",
    summary:
      "A record is closed with no reason and no successor in force, comes back into force, gets another successor, or drops a link to another record.",
    matches: { fact: ({ subject }) => subject in EDITED },
    example: edit(ADR, "Accepted", "Deprecated"),
  },
  {
    id: "out-of-force",
    verdict: "edited",
    summary: "Anything changes in an ADR that is closed or rejected on both sides.",
    matches: { words: staysOutOfForce, fact: staysOutOfForce },
    example: edit(swap(ADR, "Accepted", "Deprecated"), "burns gas", "burns oil"),
  },
  {
    id: "rule-added",
    verdict: "edited",
    what: "rule",
    summary: "An ADR gains a `Rule` line, or a `rule` in its front matter.",
    matches: { words: addsRule },
    example: edit(ADR, /$/, "\n**Rule:** Burn only gas.\n"),
  },
  {
    id: "announced-change",
    verdict: "edited",
    what: "announced-change",
    summary:
      "An announced addition holds a negation or a word of reversal, or stands in the Decision and is more than a pointer.",
    matches: { words: isAnnounced },
    example: edit(ADR, "Wood is wet.", "Wood is wet.\n\n**Update:** The kiln burns oil instead."),
  },
  {
    id: "light-edit",
    verdict: "edited",
    summary:
      "Only first capitals, sentence punctuation, articles or a link's target change in an ADR, outside numbers and code.",
    matches: { words: isLightEdit },
    example: edit(ADR, "The kiln burns gas.", "A kiln burns gas!"),
    nearMiss: edit(swap(ADR, "Burn gas", "Call `fire`"), "`fire`", "`Fire`"),
  },
  {
    id: "small-edit",
    verdict: "edited",
    summary:
      "Outside an ADR's core, a paragraph loses fewer than 12 content words, gains fewer than 12, and changes no negation.",
    matches: { words: isSmallEdit },
    example: edit(ADR, "wet", "damp"),
    nearMiss: edit(ADR, "is wet", "is not wet"),
  },
  {
    id: "index",
    verdict: "noted",
    what: "index",
    summary: "An index or a template changes. It is an `outside-change` notice.",
    matches: { outside: ({ kind }) => kind === "index" },
    example: edit(
      { ...ADR, "docs/adr/README.md": "# Records\n\n- [Gas](0001-gas.md), for heat\n" },
      "for heat",
      "for the kiln",
    ),
  },
  {
    id: "outside-added",
    verdict: "noted",
    what: "outside-added",
    summary: "Whole paragraphs are added outside every record.",
    matches: {
      outside: ({ removed, difference: { after } }) =>
        removed.length === 0 &&
        after.words[after.start]?.opensBlock === true &&
        after.words[after.end]?.opensBlock !== false,
    },
    example: edit(KEYED, "# Decisions", "# Decisions\n\nThese bind every kiln."),
  },
  {
    id: "outside",
    verdict: "noted",
    what: "outside",
    summary: "Any other text outside the records is removed or reworded. It is an `outside-change` warning.",
    matches: { outside: () => true },
    example: edit(swap(KEYED, "# Decisions", "# Decisions\n\nThese bind every kiln."), "every", "no"),
  },
];

/** The verdict on each `what` of an edit, and the clause that puts it in words. */
export const CHANGE_TABLE: Readonly<Record<string, readonly [verdict: Edit["verdict"], clause: string]>> =
  Object.fromEntries([
    ...Object.entries({ ...NOTED, ...EDITED }).map(([what, clause]) => [what, ["noted", clause]]),
    ...Object.entries(REWRITES).map(([what, clause]) => [what, ["rewrite", clause]]),
  ]);

/** What an edit did, as a clause: "its Rule changed". */
export const clauseOf = ({ what }: Pick<Edit, "what">): string =>
  (Object.hasOwn(CHANGE_TABLE, what) && CHANGE_TABLE[what]?.[1]) || "it changed";
