import { add, brief, get, governing, list, search } from "@decisions/engine";
import { Sandbox } from "@decisions/tooling/testing";
import { expect, test } from "vitest";
import { agentContext } from "../src/finding/agent-context.ts";

const adr = (title, decision = `${title}.`) => `# ${title}\n\nStatus: Accepted\n\n## Decision\n\n${decision}\n`;
const PARTS = "### D1: Gas is the fuel\n\nIt is clean.\n\n### D2: Ash is kept\n\nSieve it twice.";
const KILN = { "docs/adr/0001-kiln.md": adr("Kiln", PARTS) };
const seven = Object.fromEntries([1, 2, 3, 4, 5, 6, 7].map((n) => [`docs/adr/000${n}-a.md`, adr(`Shelf ${n}`)]));
const projectOf = (files) => new Sandbox(files).project();
const ids = ({ results }) => results.map(({ id }) => id);
const idsIn = (files) => list(projectOf(files)).records.map(({ id }) => id);

test("a citation of a part gives that part", () => {
  const project = projectOf({ ...KILN, "a.py": "# ADR-1 §2\n" });
  const found = [governing(project, ["a.py"]), get(project, "ADR-0001 D2"), search(project, "adr-1 D2")];
  expect(found.map(({ results }) => results[0].part?.label)).toEqual(["D2", "D2", "D2"]);
  expect(brief(project, { paths: ["a.py"] }).text).toMatch(/Kiln: Part D2: Ash is kept\. Sieve it twice\. \(.*:11\)/);
});

test("a hook tells each part once", () => {
  const { root } = projectOf({ ...KILN, "a.py": "# ADR-1 D1\n", "b.py": "# ADR-1 D2\n" }).repository;
  const told = (file) => agentContext({ kind: "tool", cwd: root, session: "s", paths: [file] }).text;
  expect(["a.py", "b.py", "a.py"].map((file) => /Part (D\d)/.exec(told(file))?.[1])).toEqual(["D1", "D2", undefined]);
});

test("every citation is given, the nearest above a line first, and a hook counts those that it leaves out", () => {
  const project = projectOf({ ...seven, "a.py": [1, 2, 3, 4, 5, 6, 7].map((n) => `# ADR-${n}\nx = 1\n`).join("") });
  expect(governing(project, ["a.py"]).results.map(({ sure }) => sure)).toEqual(Array(7).fill(true));
  expect(ids(governing(project, ["a.py:10"]))[0]).toBe("ADR-0005");
  const { text } = agentContext({ kind: "tool", cwd: project.repository.root, paths: ["a.py"] });
  expect(text).toContain("4 more left out");
});

test("a number that two records share is sure of neither, unless the file names one", () => {
  const two = { "docs/adr/0002-gas-kiln.md": adr("Gas"), "docs/adr/0002-wood-kiln.md": adr("Wood") };
  const project = projectOf({ ...two, "a.py": "# ADR-2\n", "b.py": "# ADR-2, 0002-gas-kiln.md\n" });
  const found = (file) => governing(project, [file]).results.map(({ id, sure, why }) => `${id} ${sure} ${why[0].kind}`);
  expect(found("a.py")).toEqual(["0002-gas-kiln false shared-number", "0002-wood-kiln false shared-number"]);
  expect(found("b.py")).toEqual(["0002-gas-kiln true cited"]);
});

test.each([
  ["shop-ADR-1", []],
  ["pre-ADR-1", ["ADR-0001"]],
])("%s cites %j", (text, expected) =>
  expect(ids(governing(projectOf({ ...KILN, "a.py": `# ${text}\n` }), ["a.py"]))).toEqual(expected),
);

test("search puts a record first for its own id, and completes a long word", () => {
  const project = projectOf({ ...seven, "docs/adr/0008-a.md": adr("ADR-3 and ADR-3 again", "Authentication is off.") });
  expect([ids(search(project, "ADR-3"))[0], ids(search(project, "authenticat"))[0]]).toEqual(["ADR-0003", "ADR-0008"]);
});

test("a rule that a guess would cut is written outright", async () => {
  const rule = `We fire ${"very ".repeat(200)}slowly.`;
  const project = projectOf(KILN);
  await add(project, { title: "Speed", rule });
  expect(get(project, "ADR-0002").results[0].rule).toBe(rule);
});

test.each([
  ["roadmap.md", "# Roadmap\n\nFirst the kiln.\n\n## Spring\n\nThen the shop.\n", 7],
  ["0002-trial.md", "# Trial\n\nSix firings.\n", 7],
  ["0000-change-log.md", "# Change log\n\n| Date | ADR |\n| - | - |\n| 2024-01-10 | [1](0001-a.md) |\n", 7],
  ["0008-stub.md", "# Stub\n\nSix firings.\n", 8],
  ["salt.md", "# Salt\n\n## Context\n\nIt is cheap.\n", 8],
])("beside seven ADRs, %s leaves %i records", (name, text, count) =>
  expect(idsIn({ ...seven, [`docs/adr/${name}`]: text })).toHaveLength(count),
);

test("pages that are named after a log's ADRs, and working papers, are no log", () => {
  const files = {
    ...Object.fromEntries([1, 2, 3].map((n) => [`team/arch/ADR-00${n}-a.md`, adr(`Shelf ${n}`)])),
    "team/security/ADR-002-findings.md": adr("Findings"),
    "team/debates/ADR-001-round.md": adr("Debate"),
    "plans/decisions.md": "## D-1: Gas\n\nDecision: So.\n",
  };
  expect(idsIn(files)).toEqual(["ADR-0001", "ADR-0002", "ADR-0003"]);
  expect(list(projectOf(files)).unread).toEqual([]);
});

test("a log with far more dated lines than records is named", () => {
  const lines = "- 2026-03-02: the kiln burns gas now\n".repeat(12);
  const { unread } = list(projectOf({ "DECISIONS.md": `## D-1: Kiln\n\nDecision: So.\n\n${lines}\n## D-2: Ash\n` }));
  expect(unread.map(({ message }) => message)).toEqual(["DECISIONS.md has 12 dated lines, and 2 records."]);
});
