// Small forms that real files take, each beside the exact value that is read from it.
import { parse, zonesOf } from "@decisions/parser";
import { logOf, record } from "@decisions/tooling/testing";
import { expect, test } from "vitest";

const read = (text, options) => parse(text, { file: "LOG.md", ...options });
const titlesIn = (text, options) => read(text, options).entries.map(({ title }) => title);
const adrOf = (text, file = "adr/0001-gas.md") => parse(`# Gas\n\n${text}\n`, { file }).entries[0];
const entry = (heading) => `${heading}\n\nDecision: So.\n\n`;
const TWO = entry("## Gas") + entry("## Wood");
const LINKS = "- [Gas](gas.md)\n- [Wood](wood.md)\n- [Salt](salt.md)\n";

test.each([
  ["[D-1] Gas", "D-1"],
  ["`D-1` Gas", "D-1"],
  ['<a id="gas"></a>D-1: Gas', "D-1"],
  ["12.3 Gas", "12.3"],
  ["ADR-1 gas", "ADR-1"],
])("the heading %j has the id %s", (heading, id) =>
  expect(read(entry(`## ${heading}`), { records: "h2" }).entries[0].ownId).toBe(id),
);

test("a padded number after a word is a file's id", () =>
  expect(adrOf("So.", "adr/rec-0007-gas.md").ownId).toBe("ADR-0007"));

test.each([
  ["~~Gas~~", "retired"],
  ["~~Gas~~ and then wood", null],
  ["煤气（已废弃）", "retired"],
])("the heading %j gives the status %s", (heading, status) =>
  expect(read(entry(`## ${heading}`), { records: "h2" }).entries[0].declaredStatus).toBe(status),
);

test.each([
  ["## Decision\n\nStatus: Accepted", "active"],
  ["- Rejected", null],
  ["## Changelog\n\n- Accepted on 2026-01-02", "active"],
  ["| Status | Accepted |\n| - | - |\n| Date | 2026-01-02 |", "active"],
  ["| Status | Owner |\n| - | - |\n| Accepted | Ana |", "active"],
  ["## Status\n\n| When | What |\n| - | - |\n| 2026-01-02 | Rejected |", "rejected"],
  ["Status: Accepted\nDeprecated, that is what the old flue is.", "active"],
  ["> [!WARNING]\n> This ADR is deprecated.", "retired"],
  ["## Status\n\n[!TIP] Accepted", "active"],
  ["**Status** accepted", "active"],
])("an ADR with %j is %s", (text, status) => expect(adrOf(text).declaredStatus).toBe(status));

test.each([
  ["**Decision:** Burn gas.\n\n## Proposal\n\nBurn wood.", "Burn gas."],
  ["## Decision\n\nBurn gas.\n**Flue:** Tall.\n**Why:** Clean.", "Burn gas. **Flue:** Tall."],
  ["## Decision\n\nBurn gas.\n**Flue:** Tall.", "Burn gas. **Flue:** Tall."],
  ["**Decision** Burn gas.", "Burn gas."],
  ["**Decision** making is slow.", "**Decision** making is slow."],
  ["**Decision:** Keep a **3:1** mix\nof gas.\nThen light it.", "Keep a **3:1** mix of gas. Then light it."],
])("the rule of %j is %j", (text, rule) => expect(adrOf(text).rule).toBe(rule));

test("a date may open with any digit, or follow a status", () =>
  expect(adrOf("Status: Accepted 2nd March 2026").since).toBe("2026-03-02"));

test("a column is named by the first of its words", () =>
  expect(read("| ID | Decision / remarks |\n| - | - |\n| D-1 | Gas |\n| D-2 | Wood |\n").entries[0].rule).toBe("Gas"));

test("an item's title ends before an indented label", () =>
  expect(titlesIn("- D-1: Gas\n    Why: clean\n- D-2: Wood\n")).toEqual(["D-1: Gas", "D-2: Wood"]));

test("comments do not make a landing page long", () => {
  const text = "# Fuel\n\n<!-- a -->\n\n<!-- b -->\n\n<!-- c -->\n\nOne.\n\nTwo.\n";
  expect(read(text, { file: "adr/fuel/README.md" }).reason).toBe("it only introduces its folder");
});

test("entries with one title still set the habit that an aside is judged by", () =>
  expect(titlesIn(`${entry("## Gas")}${entry("## Gas")}## Notes\n\nAsh?\n`)).toEqual(["Gas", "Gas"]));

test("a number within a heading is a part of its name", () =>
  expect(adrOf("## Option 2 Wood\n\nThis supersedes ADR-9.").references).toEqual([]));

test("a second title with a context is a record", () =>
  expect(titlesIn("# Log\n\n# Gas\n\n## Context\n\nCold.\n\n# Wood\n\n## Context\n\nNear.\n")).toEqual([
    "Gas",
    "Wood",
  ]));

test("with `records`, a keyed record of any depth is read, and a guide at that depth is left out", () => {
  const text = `## Gas\n\nSo.\n\n## Index\n\n${LINKS}\n${record("a.b", { title: "Ash" }).replace("##", "###")}`;
  const { entries } = read(text, { records: "h2" });
  expect(entries.map(({ title }) => title)).toEqual(["Gas", "Ash"]);
  expect(entries[0].endLine).toBe(3);
});

test.each([
  ["adr/all.md", `# All\n\n## Fuel\n\n${LINKS}\n## Clay\n\nNever buy it wet.\n`, "adr"],
  ["adr/all.md", `# All\n\n## Empty\n\n## Fuel\n\n${LINKS}`, "none"],
  ["adr/blank.md", "# ADR 0 title\n\nDate: YYYY-MM-DD\n\n## Decision\n\nSay it.\n", "none"],
  [
    "0001-fuel.md",
    "# Fuel\n\n## Status\n\nAccepted\n\n## D-1: Gas\n\nStatus: Accepted\n\n## D-2: Wood\n\nStatus: Accepted\n",
    "adr",
  ],
])("%s with %j is read as %s", (file, text, format) => expect(parse(text, { file }).format).toBe(format));

test.each([
  ["a paragraph", "# Log\n\nWe burn gas.\n", 1],
  ["a paragraph far down", `# Log\n${"\n".repeat(300)}We burn gas.\n`, 1],
  ["a long paragraph", `# Log\n\n${"We burn gas. ".repeat(40)}\n`, 3],
  ["a table", "# Log\n\n| a | b |\n| - | - |\n| 1 | 2 |\n| 3 | 4 |\n", 2],
])("%s in a file with no record counts as unread", (_, text, count) => expect(read(text).unreadBlocks).toBe(count));

test("the text right above a record, and a table that holds none, are asides of their own kind", () => {
  const { asides } = read(`| a | b |\n| - | - |\n| 1 | 2 |\n\nA word.\n${TWO}`);
  expect(asides[0]).toMatchObject({ kind: "prose", line: 1, endLine: 5 });
});

test.each([
  ["an open fence", `${TWO}\`\`\`\n\n## Salt\n`, ["This fence is never closed, and swallows the heading on line 11."]],
  ["marks within a line", `${TWO}Git writes <<<<<<< HEAD there.\n`, []],
])("%s is reported as it should be", (_, text, messages) =>
  expect(read(text).problems.map(({ message }) => message)).toEqual(messages),
);

test.each([
  ["fields in a loose list", "## Gas\n\nSo.\n\n- key: a.b\n\n- status: active\n", 1],
  ["a dated reference", record("a.b", { supersedes: ["c.d@2026-01-10"] }), 0],
  ["references with no comma", record("a.b", { supersedes: ["c.d@2026-01-10 e.f"] }), 1],
])("faults are counted in %s", (_, text, count) => expect(read(text).problems).toHaveLength(count));

test("a migrated record's prose amends, and never supersedes", () => {
  const { references } = read(record("a.b", { title: "D-3: Salt", body: "Amends D-1.\n\nSupersedes D-2." })).entries[0];
  expect(references.map(({ relation, name }) => [relation, name])).toEqual([["amends", "D-1"]]);
});

test("each value of a block is found where it stands", () => {
  const text = "## Gas\n\n`key: a.b` · `status:active`\n**Rule:** Burn gas. · **Signals:** kiln";
  const values = zonesOf(read(text).entries[0]).filter(({ place }) => place === "block");
  expect(values.map(({ from, to }) => text.slice(from, to))).toEqual([" a.b", "active", "Burn gas.", "kiln"]);
});

test("a whole supersession outweighs a partial one beside it", () => {
  const text = "## D-1: Gas\n\nSo.\n\n## D-2: Wood\n\nSupersedes D-1.\n\nAmends D-1.\n";
  expect(logOf({ "LOG.md": text }).records[0].status).toBe("superseded");
});

test("an ADR may be named by the day and number that open its file's name", () => {
  const { records } = logOf({
    "adr/2026-01-02-1-gas.md": "# Gas\n\nStatus: Accepted\n",
    "adr/2026-02-03-1-wood.md": "# Wood\n\nStatus: Accepted\n\nSupersedes: ADR 2026-01-02-1\n",
  });
  expect(records[0].status).toBe("superseded");
});

test("ids of two series are not the same id", () => {
  const text = "## D-1: Gas\n\nSo.\n\n## R-1: Oil\n\nSo.\n\n## D-2: Wood\n\nSupersedes D-001.\n";
  expect(logOf({ "LOG.md": text }).records.map(({ supersededBy }) => supersededBy.length)).toEqual([1, 0, 0]);
});

test("what follows a dash is no verdict on reversibility", () => {
  const text = "## 2026-01-02 [SELF] Gas?\n\n**Reversibility:** cheap - the flue is irreversible\n";
  expect(read(text, { ledger: true }).entries[0].ledger.irreversible).toBe(false);
});

test("a sub-heading lies in its section's zone, unless it names another", () => {
  const entry = adrOf(
    "## Decision\n\nBurn it.\n\n### Burners\n\nTwo.\n\n### Rationale\n\nClean.\n\n## Burners\n\nOld.",
  );
  expect(zonesOf(entry).map(({ kind }) => kind)).toEqual([
    "title",
    "lead",
    "decision",
    "decision",
    "background",
    "section",
  ]);
});
