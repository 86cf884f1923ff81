// Which files, sections, items and rows are records. Each case stands for one rule of thumb.
import { link, parse } from "@decisions/parser";
import { record } from "@decisions/tooling/testing";
import { expect, test } from "vitest";

const titlesIn = (text, options) => parse(text, { file: "LOG.md", ...options }).entries.map(({ title }) => title);
const entry = (heading) => `${heading}\n\nDecision: So.\n\n`;
const TWO = entry("## Gas") + entry("## Wood");
const NUMBERED = "## D-1: Gas\n\nSo.\n\n## D-2: Wood\n\nSo.\n\n";
const TABLE = "| Decision | Why |\n| - | - |\n| Gas | Clean |\n| Wood | Near |\n";
const LINKS = "- [Gas](gas.md)\n- [Wood](wood.md)\n- [Salt](salt.md)\n";

test.each([
  ["a skipped heading, whatever it declares", `${entry("## Index")}${TWO}`, ["Gas", "Wood"]],
  [
    "a numbered entry with a guide's name",
    `${NUMBERED}## D-3: Format\n\nThis decision holds.\n`,
    ["D-1: Gas", "D-2: Wood", "D-3: Format"],
  ],
  ["a guide's name over a status", `${TWO}## Entry format\n\nStatus: Accepted\n`, ["Gas", "Wood", "Entry format"]],
  ["a guide's name over a decision", `${TWO}${entry("## Format")}`, ["Gas", "Wood", "Format"]],
  [
    "a guide with a list of examples",
    `${TWO}## How to add an entry\n\n- **D-8:** Like so\n- **D-9:** Or so\n`,
    ["Gas", "Wood"],
  ],
  [
    "open questions that have ids",
    "# Log\n\n## Open questions\n\n- **D-8:** Ash?\n- **D-9:** Salt?\n\n## Fuel\n\n- **D-1:** Gas\n\n## Clay\n\n- **D-2:** Red\n",
    ["D-1: Gas", "D-2: Red"],
  ],
  [
    "a phase with text of its own",
    "## Phase 2\n\nIt began late.\n\n### Gas\n\nSo.\n\n## D-1: Wood\n\nSo.\n",
    ["Gas", "D-1: Wood"],
  ],
  ["a day with text of its own", "## 2026-01-02\n\nWe met.\n\n### Gas\n\nSo.\n", ["Gas"]],
  ["an entry with plain sub-headings", "## D-1: Fuel\n\n### Gas\n\nStatus: tried\n\n### Wood\n\nSo.\n", ["D-1: Fuel"]],
  ["an empty phase", `${TWO}## Phase 3\n`, ["Gas", "Wood"]],
  ["an introduction under Decisions", `## Decisions\n\nNewest last.\n\n${TWO}`, ["Gas", "Wood"]],
  [
    "a marked entry with a wrapper's or a period's name",
    `${TWO}## Phase 3 (2026-01-02)\n`,
    ["Gas", "Wood", "Phase 3 (2026-01-02)"],
  ],
  [
    "a table among unnumbered entries",
    `## Gas\n\nSo.\n\n## Cones\n\nBy clay.\n\n| Clay | Cone |\n| - | - |\n| Red | 4 |\n`,
    ["Gas", "Cones"],
  ],
  [
    "a dated entry that is only code",
    `${TWO}## 2026-01-02 Timer\n\n\`\`\`\n12h\n\`\`\`\n`,
    ["Gas", "Wood", "2026-01-02 Timer"],
  ],
  ["numbered H1 entries", "# D-1: Gas\n\nSo.\n\n# D-2: Wood\n\nSo.\n", ["D-1: Gas", "D-2: Wood"]],
  ["one entry under a title", "## D-1: Gas\n\n### Decision\n\nSo.\n", ["D-1: Gas"]],
  ["several entries' decisions under one title", `# Fuel\n\nStatus: Accepted\n\n${TWO}`, ["Gas", "Wood"]],
  ["a form above its entries", `# {Title}\n\nDate: YYYY-MM-DD\n\n${NUMBERED}`, ["D-1: Gas", "D-2: Wood"]],
  ["a summary table above its entries", `# Log\n\n${TABLE}\n${entry("## Salt")}`, ["Salt"]],
  ["a table and bold notes", `# Log\n\n**Note one.** a\n\n**Note two.** b\n\n${TABLE}`, ["Gas", "Wood"]],
  [
    "open questions among prose",
    "## Open questions\n\n- **D-8:** Ash?\n- **D-9:** Salt?\n\n## Gas\n\nSo.\n",
    ["Open questions", "Gas"],
  ],
  ["only a table", `# Log\n\n${TABLE}`, ["Gas", "Wood"]],
  ["a quoted table", `# Log\n\n${TABLE.replace(/^\|/gm, "> |")}`, []],
  [
    "a table whose rows cite documents",
    "| Decision | Source |\n| - | - |\n| Gas | [notes](a.md) |\n| Wood | [notes](b.md) |\n",
    ["Gas", "Wood"],
  ],
  [
    "items that cite documents",
    "- **D-1:** [Gas](a.md) is in.\n- **D-2:** [Oil](b.md) is out.\n",
    ["D-1: [Gas](a.md) is in.", "D-2: [Oil](b.md) is out."],
  ],
  ["a plain bullet after one with an id", "- **D-1:** Gas\n- Wood\n", ["D-1: Gas", "Wood"]],
  [
    "an id on an item's second line",
    "- D-1: Gas, and see\n  D-2: that is next\n",
    ["D-1: Gas, and see D-2: that is next"],
  ],
  [
    "bold leads under its title alone",
    "# Studio decisions\n\n**Gas.** Clean.\n\n**Wood.** Near.\n\n**Salt.** Fun.\n\n## Oil\n\nSo.\n",
    ["Oil"],
  ],
  [
    "a keyed record that has a list",
    `${record("a.b", { title: "Fuel", body: "- **D-1:** Gas\n- **D-2:** Wood" })}\n## Clay\n\n**Red.** a\n\n**White.** b\n\n**Blue.** c\n`,
    ["Fuel", "Clay"],
  ],
])("a log with %s", (_, text, titles) => expect(titlesIn(text)).toEqual(titles));

test.each([
  ["list", `# Log\n\n- Gas\n\n${TABLE}`, ["Gas"]],
  ["table", "# Log\n\n- **D-1:** Oil\n\n| Fuel | Heat |\n| - | - |\n| Gas | High |\n", ["Gas"]],
  ["list", LINKS, ["[Gas](gas.md)", "[Wood](wood.md)", "[Salt](salt.md)"]],
  ["h2", `# Log\n\n- **D-1:** Oil\n\n${TABLE}`, []],
  ["h2", "# {Title}\n\nDate: YYYY-MM-DD\n\n## Decision\n\nSo.\n", ["So."]],
  ["adr", `# Fuel\n\n${NUMBERED}`, ["Fuel"]],
])("`records` of %s reads %j", (records, text, titles) => expect(titlesIn(text, { records })).toEqual(titles));

test.each([
  [{ ledger: true }, TWO, "ledger: `ledger` is set"],
  [{ records: "h2" }, TWO, 'h2: `records` is "h2"'],
  [{}, "# Log\n", "none: nothing in it is a record"],
  [{ leftOut: { kind: "index", reason: "it is a README" } }, TWO, "none: it is a README"],
])("a file read with %j says how", (options, text, expected) => {
  const { format, reason } = parse(text, options);
  expect(`${format}: ${reason}`).toBe(expected);
});

test.each([
  ["adr/0001-fuel.md", `# Fuel\n\n## Context\n\nCold.\n\n${NUMBERED}`, "adr"],
  ["adr/0001-fuel.md", record("a.b"), "h2"],
  ["adr/fuel.md", `# Fuel\n\n## Decision\n\n${LINKS}`, "adr"],
  ["adr/fuel.md", `# Fuel\n\nStatus: Accepted\n\n${LINKS}`, "adr"],
  ["adr/fuel.md", `# Fuel\n\n${TABLE}`, "table"],
  ["adr/CONTRIBUTING.md", "# Writing\n\nBe brief.\n\nBe kind.\n", "none"],
  ["adr/blank.md", "# ADR-NNNN: [What we do]\n\nDate: YYYY-MM-DD\n\n## Decision\n\nSay it.\n", "none"],
  ["adr/blank.md", "# Title\n\nStatus: {status}\n\n## Decision\n\nSay it.\n", "none"],
  ["adr/toc.md", `<!-- a -->\n\n<!-- b -->\n\n---\n\n<!-- c -->\n\n${LINKS}`, "none"],
  ["decisions.md", "# Decisions\n\n## Context\n\nCold.\n\n## Decision\n\nGas.\n", "h2"],
])("%s with %j is read as %s", (file, text, format) => expect(parse(text, { file }).format).toBe(format));

test.each([
  ["---\n\nAdd each new decision above.", 3],
  ["---\n\n*Last tidied 2026-01-02*", 3],
  ["---\n\nAnd never on Sundays.", 7],
  ["---\n\nThis decision is superseded by D-9.", 7],
  ["<!-- a note -->", 3],
  ["- ***", 5],
])("a last record followed by %j ends on line %i", (tail, endLine) =>
  expect(parse(`## Gas\n\nSo.\n\n${tail}\n`).entries[0].endLine).toBe(endLine),
);

test("a heading that ends in a full stop is a heading, and underlined prose is not", () =>
  expect(titlesIn("## Use gas.\n\nSo.\n\nIt is clean.\n---\n")).toEqual(["Use gas."]));

test("only a tag of the ledger's kind makes a ledger entry", () => {
  const ledgerOf = (title) =>
    parse(entry(`## 2026-01-02 ${title}`), { file: "LOG.md", records: "h2" }).entries[0].ledger;
  expect([ledgerOf("[API] Gas"), ledgerOf("[OWNER] Gas")]).toEqual([null, { byOwner: true, irreversible: false }]);
});

test("in a page for agents, a keyed record keeps its sub-headings", () =>
  expect(titlesIn(record("a.b", { title: "Ask", body: entry("### When") }), { file: "AGENTS.md" })).toEqual(["Ask"]));

test("a broken heading is mild only where it can hide no entry", () => {
  const mildWith = (marks) => parse(`${TWO}${marks}\u00a0Salt\n`).problems.map(({ mild = false }) => mild);
  expect([mildWith("###"), mildWith("##")]).toEqual([[true], [false]]);
});

test.each([
  ["D-XXX: Stack wood", "Decision: Stack it.", 2],
  ["D-XXX: Short title", "Decision: Say it.", 1],
  ["D-XXX: <Stack wood>", "Decision: Say it.", 1],
  ["D-XXX: Stack wood", "Date: YYYY-MM-DD\nDecision: Stack it.", 1],
  ["D-XXX: Stack wood", "Decision: State the decision here.", 1],
])("a log with D-1 and %j, which says %j, has %i records", (title, text, count) => {
  const log = `# Decisions\n\n## D-1: Burn gas\n\nDecision: Burn it.\n\n## ${title}\n\n${text}\n`;
  expect(parse(log, { file: "DECISIONS.md" }).entries).toHaveLength(count);
});

test("a heading over several subjects files them, though one is named like a part", () => {
  const subjects = ["Fuel", "Glaze", "Clay", "Implementation"];
  const log = `# Decisions\n\n## Current build\n\n${subjects.map((each) => `### ${each}\n\nWe buy it.\n\n`).join("")}`;
  expect(titlesIn(log)).toEqual(subjects);
});

test("a word in a title's code is no status", () => {
  const statusOf = (title) => parse(`## D-1: ${title}\n\nSo.\n\n## D-2: Ash\n`).entries[0].declaredStatus;
  expect([statusOf("Verbs `read · open · close`"), statusOf("`read` · open")]).toEqual([null, "proposed"]);
});

test.each([
  ["Future considerations", []],
  ["Notes", ["Notes"]],
])("%j, with a statement under it, adds the records %j", (heading, added) =>
  expect(titlesIn(`${TWO}## ${heading}\n\nKilns might burn peat one day.\n`)).toEqual([...titlesIn(TWO), ...added]),
);

test("a page named as an index is one, whatever it explains beside its table", () => {
  const table = "| ID | Title |\n| - | - |\n| [1](0001-gas.md) | Gas |\n| [2](0002-ash.md) | Ash |";
  const text = `# Our records\n\n## Status\n\nEach has one of four.\n\n## All\n\n${table}\n`;
  expect(parse(text, { file: "adr/ADR_INDEX.md" }).entries).toEqual([]);
});

test("in a status, what is said of a named thing closes only that", () => {
  const adr = (number, status) =>
    parse(`# ${number}. Kiln\n\nStatus: ${status}\n\n## Decision\n\nSo.\n`, { file: `adr/000${number}-kiln.md` });
  const statusAfter = (words) => link([adr(1, words), adr(2, "Accepte")]).records.map(({ status }) => status);
  expect(statusAfter("Accepted; the burner was retired, superseded by ADR-0002")).toEqual(["active", "active"]);
  expect(statusAfter("Accepted; later retired, superseded by ADR-0002")).toEqual(["superseded", "active"]);
});

test("the current state of things, under Context, is not the record's status", () => {
  const text = "# 1. Kiln\n\n## Status\n\nProposed\n\n## Context\n\n### Current state\n\n- Status: Implemented\n";
  expect(parse(text, { file: "adr/0001-kiln.md" }).entries[0].declaredStatus).toBe("proposed");
});

test.each([
  ["# the burner only", "active"],
  ["# see the minutes", "superseded"],
])("with the comment %j on its successor in front matter, a record is %s", (comment, status) => {
  const adr = (number, more) =>
    parse(`---\nstatus: accepted\n${more}\n---\n\n# Kiln\n`, { file: `adr/000${number}-kiln.md` });
  expect(link([adr(1, `superseded_by: "0002" ${comment}`), adr(2, "")]).records[0].status).toBe(status);
});

test("numbered rows under the title are records, unless the headings have marks", () => {
  const table = "| # | Question | Decision |\n| - | - | - |\n| 1 | Fuel? | Burn gas |\n| 2 | Ash? | Keep it |";
  expect(titlesIn(`# Log\n\n${table}\n\n## Costs\n\nGas is paid by the month.\n`)).toContain("Burn gas");
  expect(titlesIn(`# Log\n\n${table}\n\n## 1. Fuel\n\nGas.\n\n## 2. Ash\n\nKept.\n`)).toEqual(["1. Fuel", "2. Ash"]);
});

test("an index needs no links", () => {
  const text =
    "# ADR index\n\n**Rule:** List each.\n\n## All\n\n| ADR | Title | Status |\n| - | - | - |\n| ADR-1 | Gas | Accepted |\n";
  expect(parse(text, { file: "adr/ADR-INDEX.md" }).entries).toEqual([]);
});

test("a page named as an index is a log where its table holds the decisions themselves", () => {
  const table = "| ID | Decision |\n| - | - |\n| D-1 | Burn gas |\n| D-2 | Keep ash |";
  expect(titlesIn(`# Decisions\n\n${table}\n`, { file: "docs/decision-index.md" })).toEqual(["Burn gas", "Keep ash"]);
});
