// The status, date and rule that one record declares, and which of its words are free.
import { LANGUAGES, parse, titleMarks } from "@decisions/parser";
import { describe, expect, test } from "vitest";

const entryOf = (text, options = {}) => parse(text, { file: "adr/0001-gas.md", ...options }).entries[0];
const DECISION = "## Decision\n\nFire slowly.\n";
const under = (lead, options) => entryOf(`# 1. Gas\n\n${lead}\n\n${DECISION}`, options);

describe("a status", () => {
  test.each([
    ["✅ **Accepted**", "active"],
    ["[Accepted](https://example.com/vote)", "active"],
    ["![rejected](badge.svg)", "rejected"],
    ["`proposed`", "proposed"],
    ["<adr-status status='rejected'></adr-status>", "rejected"],
    ["**Rejected**", "rejected"],
    ["### Deprecated", "retired"],
    ["This ADR was formally accepted.", "active"],
    ["Accepted, not yet implemented", "active"],
    ["Accepted (proposed by Ana)", "active"],
    ["Accepted\n\nProposed by Ana", "active"],
    ["Accepted\n\nRejected at first, it won on cost.", "active"],
    ["Accepted, deprecated 2026-01-02", "retired"],
    ["Accepted, like ADR-2, deprecated", "active"],
    ["Proposed → Accepted", "active"],
    ["Accepted -> Proposed again", "proposed"],
    ["~~Accepted~~ Withdrawn", "retired"],
    ["Proposed\n\nAccepted", "active"],
    ["| Date | State |\n| - | - |\n| 2026-02-01 | Rejected |\n| 2026-01-01 | Proposed |", "rejected"],
    ["Not approved", "rejected"],
    ["Never adopted", "rejected"],
    ["Not yet approved", "proposed"],
    ["No longer relevant", "retired"],
    ["Nicht akzeptiert", "rejected"],
    ["未通过", "proposed"],
    ["承認されていない", "proposed"],
    ["Partially implemented", "active"],
    ["Deprecated (in part)", "active"],
    ["Deprecated for new kilns", "active"],
    ["Deprecated for safety reasons", "retired"],
    ["Rejected for now", "rejected"],
    ["Proposed accepted rejected", "proposed"],
    ["```\nRejected\n```", null],
    ["**Why:** rejected pots", null],
    ["Ersetzt ADR-9", null],
    ["Proposed | Accepted", null],
    ["Proposed, Accepted, Rejected", null],
  ])("%j is %s", (status, expected) =>
    expect(under(`## Status\n\n${status}`)).toMatchObject({ declaredStatus: expected, statusText: null }),
  );

  test.each([
    ["**Marinating** (until May)", "Marinating"],
    ["Not superseded", "Not superseded"],
    ["Non-negotiable", "Non-negotiable"],
    ["Legacy, supersedes ADR-9", "Legacy"],
  ])("%j is not understood, and is shown as %j", (status, statusText) =>
    expect(under(`Status: ${status}`)).toMatchObject({ declaredStatus: null, statusText }),
  );

  test("is taught in any letter case, and outranks the built-in word", () => {
    const statuses = { "on ICE": "proposed", Done: "retired" };
    expect(["On ice", "done"].map((status) => under(`Status: ${status}`, { statuses }).declaredStatus)).toEqual([
      "proposed",
      "retired",
    ]);
  });

  test.each([
    ["**Status** rejected", "rejected"],
    ["Current status: rejected", "rejected"],
    ["Status of this decision: rejected", "rejected"],
    ["Entscheidungsstatus: abgelehnt", "rejected"],
    ["## Status: Rejected", "rejected"],
    ["| Status | Date |\n| - | - |\n| Rejected | 2026-01-01 |", "rejected"],
    ["| | |\n| - | - |\n| **Status** | Rejected |", "rejected"],
    ["**Status:**\n\nRejected", "rejected"],
    ["**Accepted:** 2026-01-02", "active"],
    ["Status: Accepted\n\n**Deprecated:** 2026-01-02", "retired"],
    ["> **Deprecated**\n\nStatus: Accepted", "retired"],
    ["This ADR is obsolete.\n\nStatus: Accepted", "retired"],
    ["> Deprecated: the old valve.\n\nStatus: Accepted", "active"],
    ["Status: Accepted\n\nWithdrawn. Then we tried again.", "active"],
    ["## Changelog\n\n- 2026-01-01: Proposed\n- 2026-02-01: Accepted", "active"],
    ["## History\n\n| Version | Date | Note |\n| - | - | - |\n| 1 | 2026-01-01 | Rejected |", "rejected"],
    ["Status: Proposed\n\n## Changelog\n\n- 2026-02-01: Accepted", "proposed"],
    ["**Status.** Rejected", "rejected"],
    ["Decision status: rejected", "rejected"],
    ["Date: 2026-01-02\nStatus: Rejected\n---", "rejected"],
    ["# Studio notes\n\nStatus: Rejected", "rejected"],
    ["<!-- a note -->\n\n*Rejected*", "rejected"],
    ["```\nStatus: Rejected\n```", null],
    ["## Valves\n\n> Deprecated.", null],
    ["**Context:** This is obsolete.", null],
    ["Build status: rejected", null],
    ["## Rollout\n\nStatus: rejected", null],
  ])("in %j is %s", (lead, expected) => expect(under(lead).declaredStatus).toBe(expected));

  test("in the Decision counts only where it is understood", () =>
    expect(entryOf("# 1. Limits\n\n## Decision\n\nWe answer:\n\n- Status: Too Many\n")).toMatchObject({
      statusText: null,
      free: [],
    }));

  test.each([
    ["accepted", "Proposed", "active"],
    ["accepted", "Superseded by ADR-2", "superseded"],
    ["proposed", "Superseded by ADR-2", "proposed"],
  ])("of %s in front matter and %s in the text is %s", (front, text, expected) =>
    expect(entryOf(`---\nstatus: ${front}\n---\n\n# Gas\n\nStatus: ${text}\n`).declaredStatus).toBe(expected),
  );

  test.each([
    ["adr/deprecated/gas.md", "", "retired"],
    ["adr/deprecated/gas/README.md", "", "retired"],
    ["adr/rejected/2020/03/gas.md", "", "rejected"],
    ["adr/rejected/2020-Q1/gas.md", "", "rejected"],
    ["adr/deprecated/gas.md", "Status: Accepted", "active"],
    ["adr/deprecated/gas.md", "Status: Marinating", null],
    ["adr/proposal/gas.md", "", null],
  ])("in %s with %j is %s", (file, lead, expected) => expect(under(lead, { file }).declaredStatus).toBe(expected));

  test.each(LANGUAGES.map((language) => [language.name, language]))(
    "in %s means the same in every language",
    (_, { statuses }) => {
      for (const [status, words] of Object.entries(statuses))
        for (const word of words) expect([word, under(`Status: ${word}`).declaredStatus]).toEqual([word, status]);
    },
  );
});

test.each([
  ["Date: 2 March 2026", "2026-03-02"],
  ["Datum: 2. März 2026", "2026-03-02"],
  ["Date: 2026年3月2日", "2026-03-02"],
  ["Date: 13/03/2026", "2026-03-13"],
  ["Date: 03/04/2026", null],
  ["Date: March 2026", "2026-03"],
  ["Date of decision: 2026-03-02", "2026-03-02"],
  ["Date accepted: 2026-03-02", "2026-03-02"],
  ["**Entscheidungsdatum:** 2026-03-02", "2026-03-02"],
  ["Date: sprint 2026, on 2 March 2026", "2026-03-02"],
  ["Date of ruling: 2026-03-02", "2026-03-02"],
  ["```\nDate: 2026-03-02\n```", null],
  ["Review date: 2026-03-02", null],
  ["Status: Accepted by the studio on 2026-03-02", "2026-03-02"],
  ["Status: Proposed 2026-01-01, accepted 2026-03-02", "2026-03-02"],
  ["Status: Accepted, deprecated 2026-03-02", null],
  ["Status: Accepted, amended by ADR-2 on 2026-03-02", null],
  ["*2026-03-02 · Ana*", "2026-03-02"],
  ["## Changelog\n\n- 2026-04-01: Typos\n- 2026-03-02: First version", "2026-03-02"],
  ["## Rollout\n\nDate: 2026-03-02", null],
])("the date in %j is %s", (lead, since) => expect(under(lead).since).toBe(since));

const OPTIONS = "## Considered Options\n\n1. Gas\n2. **Wood.** It is near.\n\n### Option C: Peat\n\n";

test.each([
  ["## Decision\n\nWe will:\n\n- stack wood\n- light it", "We will: stack wood; light it"],
  ["## Decision\n\n- Stack wood\n- Light it", "Stack wood; Light it"],
  ["## Decision\n\nWe decided:\n\nWood it is.", "We decided: Wood it is."],
  ["## Decision\n\nWe decide as follows.\n\n### Stack wood\n\nDry.\n\n### Light it", "Stack wood. Dry. Light it."],
  ["## Decision\n\nFire at:\n\n| Clay | Cone |\n| - | - |\n| Red | 4 |", "Fire at: Red, 4"],
  ["## Decision\n\nRun:\n\n```sh\nkiln on\n```", "Run: `kiln on`"],
  ["## Decision\n\nRun:\n\n```sh\nkiln on\nkiln off\n```\n\nIt hums.", null],
  ["## Decision\n\nBurn wood. Like so:\n\n```sh\nkiln on\nkiln off\n```", "Burn wood."],
  [
    "## Decision\n\nEvery firing goes through one script:\n\n```sh\nkiln on\nkiln off\n```",
    "Every firing goes through one script.",
  ],
  ["## Decision\n\nTBD", null],
  ["## Decision\n\nApproved.\n\n![A kiln](kiln.png)\n\nBurn wood.", "Burn wood."],
  ["## Decision\n\n> Amended by ADR-2.\n\nBurn wood.", "Burn wood."],
  ["## Decision\n\n**Date:** 2026-01-02\n\n**Fuel:** wood.", "**Fuel:** wood."],
  ["## Decision: Burn wood", "Gas: Burn wood"],
  ["## 3. Decision — at last\n\nBurn wood.", "Burn wood."],
  ["## Decision Outcome\n\nWe talked.\n\nChosen option: wood.", "Chosen option: wood."],
  [`${OPTIONS}## Decision\n\nOption 1 was picked.`, "Option 1 (Gas) was picked."],
  ["### Option 1 (chosen): Gas\n\nHot.\n\n## Decision\n\nOption 1", "Option 1 (Gas)"],
  [`${OPTIONS}## Decision\n\nOption 2`, "Gas: Option 2 (Wood)"],
  [
    `${OPTIONS}## Decision\n\nChosen option: "C", because it is near.`,
    'Chosen option: "C" (Peat), because it is near.',
  ],
  [`${OPTIONS}## Decision\n\nOption 1, for gas is clean.`, "Option 1, for gas is clean."],
  ["## Steps\n\n- A: Stack it\n\n## Decision\n\nOption A.", null],
  ["**Decision:**\n\nTBD\n\nWe met twice.", null],
  ["**Decision.** burn wood.", "burn wood."],
  ["## 4. Costs\n\nLow.\n\n## Decision\n\nOption 4.", null],
  ["## Proposal\n\nBurn wood.", "Burn wood."],
  ["## Proposal\n\nBurn peat.\n\n## Decision\n\nBurn wood.", "Burn wood."],
  ["## How\n\n**Decision:** Burn wood.", "Burn wood."],
  ["## Alternatives\n\n### Peat\n\n**Decision:** Too wet.", null],
  ["## Alternatives\n\nPeat.\n\n### Decision Outcome\n\nBurn wood.", "Burn wood."],
  ["# Option 4\n\nPeat.\n\n## Decision\n\nBurn wood.", "Burn wood."],
  ["## Option 2\n\n### Decision\n\nToo wet.", null],
])("the rule of %j is %j", (text, rule) =>
  expect(entryOf(`# 1. Gas\n\nStatus: Accepted\n\n${text}\n`).rule).toBe(rule),
);

test.each([
  "# 1. Gas\n\n«## Status»\n\n«Accepted» for stoneware, on 2026-01-02\n",
  "# 1. Gas\n\n- «**Status:** Superseded by» «[2. Wood](0002-wood.md)» (too dear)\n",
  "# 1. Gas\n\n«Status: Marinating»\n",
  "# 1. Gas\n\n«Status: »Nobody has looked at it\n",
  "---\n«status: accepted»\n«supersedes: »[«ADR-2», «ADR-3»]\ndate: 2026-01-02\n---\n\n# Gas\n",
  "# 1. Gas («superseded by» «ADR-2»)\n",
  "# 1. «~~»Gas«~~»\n",
  "# 1. Gas\n\n«Supersedes» the flue part of «ADR-2».\n\nIt replaces the old habit.\n",
  "# 1. Gas\n\n«Supersedes: none»\n",
  "# 1. Gas\n\n| Status | Date |\n| - | - |\n| «Accepted» | 2026-01-02 |\n",
])("only the marked words are free in %j", (marked) => {
  const { free, document } = entryOf(marked.replace(/[«»]/g, ""));
  const shown = free.reduceRight(
    (text, { from, to }) => `${text.slice(0, from)}«${text.slice(from, to)}»${text.slice(to)}`,
    document.text,
  );
  expect(shown).toBe(marked);
});

test.each([
  ["paths: src/a/**", ["src/a/**"]],
  ['applies_to:\n  - "src/*.{ts,tsx}"\n  - docs/\n  - billing-service', ["src/*.{ts,tsx}", "docs/"]],
  ["paths: src/a, src/b", ["src/a", "src/b"]],
  ["scope: src/a", ["src/a"]],
  ["scope: backend", []],
  ["scope: reads and/or writes", []],
])("front matter %j binds %j", (field, paths) => expect(entryOf(`---\n${field}\n---\n\n# Gas\n`).paths).toEqual(paths));

test("an ADR's Signals and Forbids bind, but not those of an alternative", () => {
  const lines = "**Signals:** kiln, heat · paths: `kiln/**` · issues: #4\n**Forbids:** `peat` in `kiln/**`";
  expect(under(lines)).toMatchObject({
    signals: { words: ["kiln", "heat"], paths: ["kiln/**"], issues: ["#4"] },
    paths: ["kiln/**"],
    forbids: [{ pattern: "peat", globs: ["kiln/**"] }],
  });
  expect(under(`## Alternatives\n\n${lines}`)).toMatchObject({ paths: [], forbids: [] });
});

test.each([
  ["**Forbids:** `peat` anywhere", [{ kind: "invalid-metadata" }]],
  ["**Forbids:** open flames", []],
  ["###\u00a0Notes", [{ kind: "malformed-markdown", mild: true }]],
])("in an ADR, %j has the problems %j", (line, problems) =>
  expect(parse(`# 1. Gas\n\n${line}\n`, { file: "0001-gas.md" }).problems).toMatchObject(problems),
);

test("each statement says what it is and where it stands", () => {
  const text =
    "---\ndate: 2026-01-02\nrelated: ADR-7\n---\n\n# Gas (amends ADR-2)\n\nAmends: ADR-3\n\nIt amends ADR-4.\n\n## Status\n\nAccepted by all\n";
  const shown = entryOf(text).statements.map(
    ({ kind, place, whole }) => `${kind} ${place} ${text.slice(whole.from, whole.to)}`,
  );
  expect([...new Set(shown)]).toEqual([
    "date front-matter date: 2026-01-02",
    "link title amends ADR-2",
    "link field Amends: ADR-3",
    "link prose It amends ADR-4.",
    "status section Accepted by all",
  ]);
});

test.each([
  ["🔥 D-1: Gas", { id: "D-1", words: "Gas" }],
  ["2026-01-02 [SELF] Gas?", { tag: "SELF", words: "Gas?" }],
  ["Gas (2026-01-02)", { date: "2026-01-02", words: "Gas" }],
  ["Gas until 2026-01-02", { date: null }],
  ["S3 buckets", { id: null }],
])("the title %j has %j", (title, marks) => expect(titleMarks(title)).toMatchObject(marks));

test("a title ends the section that stands above it", () =>
  expect(entryOf("## Notes\n\nA draft.\n\n# 1. Gas\n\nStatus: Rejected\n").declaredStatus).toBe("rejected"));

test.each([
  [
    "## D-1: Shop\n\n**Decision:** Our first customer is **Acme**: a shop. **Cost:** low.\n",
    "Our first customer is **Acme**: a shop.",
  ],
  ["## D-1: Shop\n\n**Decision:** _(filled in as we go, some day soon)_\n", null],
  [
    "- **Two channels.** A bad record is set aside.\n- **One loop.** It runs alone there.\n",
    "**Two channels.** A bad record is set aside.",
  ],
])("the rule of the first record of %j is %j", (text, rule) => expect(parse(text).entries[0].rule).toBe(rule));
