// What stops a request in a folder of ADRs, and what is only shown.
import { add, reportAsText, reportForGitHub, waive } from "@decisions/engine";
import { CONFIG, Sandbox } from "@decisions/tooling/testing";
import { expect, test } from "vitest";

const [GAS, WOOD, CLAY] = ["0001-gas", "0002-wood", "0003-clay"].map((name) => `doc/adr/${name}.md`);
const adr = (title, status = "Accepted", decision = "The kiln burns 1.5 tons of Propane.") =>
  `# ${title}\n\nDeciders: the potters\n\n## Status\n\n${status}\n\n## Context\n\nWood is wet and safe in winter.\n\n## Decision\n\n${decision}\n\nIt is delivered weekly.\n\n## Consequences\n\nIt takes a day.\n`;
const FILES = {
  [GAS]: adr("1. Gas"),
  [WOOD]: adr("2. Wood", "Superseded by ADR-0001", "Stack it."),
  [CLAY]: adr("3. Clay", "Accepted\n\nAmends ADR-0001", "Dig it."),
};
const RANGE = { base: "main" };

const changed = (name, from, to, files = FILES) =>
  new Sandbox(files).branch().put({ [name]: files[name].replace(from, to) });
const worstOf = (repo) =>
  ["error", "warning", "notice"].find((level) =>
    repo.check(RANGE).findings.some(({ check, severity }) => check === "history" && severity === level),
  );

test.each([
  ["error", "a name in the Decision", GAS, "Propane", "Butane"],
  ["error", "a point in a number", GAS, "1.5", "15"],
  ["error", "a decider", GAS, "potters", "owner"],
  ["error", "a negation by prefix", GAS, "safe", "unsafe"],
  ["error", "a contracted negation", GAS, "is wet", "isn't wet"],
  [
    "error",
    "a new argument that shares small words",
    GAS,
    "wet and safe in winter",
    "sold by weight, carted across town and stacked by hand, dried indoors in heated sheds, split twice",
  ],
  ["error", "a new part", GAS, /$/, "\n## Decision 2\n\nBurn oil.\n"],
  ["warning", "a word in the Context", GAS, "wet", "damp"],
  ["warning", "a slip of the shift key", GAS, "The kiln", "THe kiln"],
  [
    "warning",
    "an amendment at the end of a paragraph of the Decision",
    GAS,
    "weekly.",
    "weekly. Amended 2026-02-01: half of it is bought.",
  ],
  ["warning", "a sentence that opens with a link", GAS, "weekly.", "weekly. Narrowed by ADR-0003 to the first kiln."],
  ["warning", "a callout in the Decision", GAS, "Propane.", "Propane.\n\n:::info\n\nThe second kiln is sold.\n\n:::"],
  ["warning", "a note with a negation", GAS, "winter.", "winter.\n\n**Note:** it does not rain now."],
  ["warning", "reopening", WOOD, "Superseded by ADR-0001", "Accepted"],
  ["warning", "another successor", WOOD, "ADR-0001", "ADR-0003"],
  ["warning", "a dropped amendment", CLAY, "\n\nAmends ADR-0001", ""],
  ["notice", "a pointer in brackets", GAS, "weekly.", "weekly (see ADR-0003)."],
  ["notice", "a dated line", GAS, "winter.", "winter.\n\n2026-02-01: the shed has a roof."],
  ["notice", "a line of Signals in the header", GAS, "Deciders:", "- **Signals:** kiln\n\nDeciders:"],
  [undefined, "superseding by a record in force", GAS, "Accepted", "Superseded by ADR-0003"],
])("%s for %s", (level, _, name, from, to) => expect(worstOf(changed(name, from, to))).toBe(level));

test("as an error, an edit is a rewrite in JSON, and a waiver allows it", async () => {
  const repo = changed(GAS, "wet", "damp", { ...FILES, [CONFIG]: { rules: { "record-edited": "error" } } });
  expect(repo.check(RANGE).findings).toMatchObject([
    { rule: "record-edited", severity: "error", edits: [{ verdict: "rewrite", edited: true }] },
  ]);
  await waive(repo.project(), [], { ...RANGE, reason: "The milder word." });
  expect(worstOf(repo)).toBe("notice");
});

test("one of two exact copies may go", () => {
  const entry = (id) => `## ${id}: About it\n\n**Decision:** Burn ${id}.\n\n`;
  const repo = new Sandbox({ "DECISIONS.md": entry("D-1") + entry("D-2") + entry("D-1") }).branch();
  expect(worstOf(repo.put({ "DECISIONS.md": entry("D-1") + entry("D-2") }))).toBeUndefined();
});

test("a number that the merge base has is taken, but not by a translation or a successor", () => {
  const adding = (name, text) =>
    new Sandbox(FILES)
      .branch()
      .put({ [`doc/adr/${name}.md`]: text })
      .verdict(RANGE)
      .filter((each) => each.startsWith("key-taken"));
  expect(adding("0003-salt", adr("3. Salt"))).toEqual(["key-taken error doc/adr/0003-salt.md:1"]);
  expect(adding("0003-clay.de", adr("3. Ton"))).toEqual([]);
  expect(adding("0003-salt", adr("3. Salt", "Proposed\n\nSupersedes [clay](0003-clay.md)"))).toEqual([]);
});

test("add passes over the numbers of the default branch and of deleted ADRs", async () => {
  const repo = new Sandbox(FILES)
    .commit()
    .put({ [CLAY]: null })
    .branch();
  repo.git("switch", "--quiet", "main");
  repo
    .put({ "doc/adr/0004-salt.md": adr("4. Salt") })
    .commit()
    .git("switch", "--quiet", "work");
  expect((await add(repo.project(), { title: "Ash", rule: "We sell the ash." })).records[0].id).toBe("ADR-0005");
});

test("a warning that the base had is a count, in a file that moved too, and a new one is shown", () => {
  const repo = new Sandbox({ ...FILES, [CLAY]: adr("3. Clay", "Simmering") }).branch();
  repo.git("mv", CLAY, "doc/adr/0003-mud.md");
  const report = repo
    .put({ "doc/adr/0004-salt.md": adr("4. Salt", "Brewing") })
    .commit()
    .check(RANGE);
  expect(report.findings.map(({ old }) => old)).toEqual([true, undefined]);
  for (const text of [reportAsText(report), reportForGitHub(report)]) {
    expect(text).toMatch(/Brewing[\s\S]*the base has them too: 1 warning/);
    expect(text).not.toContain("Simmering");
  }
});
