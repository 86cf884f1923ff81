// What a range did, as a reviewer is shown it: in the report, the diff and the summary.
import {
  add,
  closingRecord,
  compareRange,
  diffAsMarkdown,
  diffOf,
  judge,
  reportAsText,
  summaryAsMarkdown,
  summaryOf,
  taskSummary,
} from "@decisions/engine";
import { syntaxTree, visit } from "@decisions/markdown";
import { ARCHIVE, adr, CONFIG, file, LOG, record, Sandbox } from "@decisions/tooling/testing";
import { describe, expect, test } from "vitest";

const NO_CATALOG = { [CONFIG]: { catalog: false } };
const RANGE = { base: "main" };
const saying = (body, fields = {}) => file(record("kiln.fuel", { body, ...fields }));
const changed = (before, after) => new Sandbox({ ...NO_CATALOG, ...before }).branch().put(after);
const diffIn = (repo) => diffOf(compareRange(repo.project(), RANGE));
const historyOf = (repo) => repo.check({ ...RANGE, only: ["history"] }).findings;

describe("a link, judged by the files of both trees", () => {
  const FILES = {
    "docs/strict.md": "# Strict\n\n## Heat\n",
    "docs/lax.md": "# Lax\n",
    "src/db/a.ts": "export const a = 1;\n",
  };
  const linking = (url) => saying(`Follow [it](${url}).`);
  const kindsOf = (repo) => historyOf(repo.commit()).flatMap(({ edits }) => edits.map(({ what }) => what));

  test.each([
    ["another live file", "strict.md", "lax.md", {}, ["link"]],
    ["the same page, as a site names it", "strict.md", "./strict", {}, []],
    ["a dead link made live", "strikt.md", "strict.md", {}, ["mended-link"]],
    ["a dead link made another", "strikt.md", "laks.md", {}, ["link"]],
    ["a dead anchor made live", "strict.md#fire", "strict.md#heat", {}, ["mended-link"]],
    ["a live anchor made dead", "strict.md#heat", "strict.md#fire", {}, ["link"]],
    ["a renamed file", "lax.md", "mild.md", { "docs/lax.md": null, "docs/mild.md": FILES["docs/lax.md"] }, []],
    ["a moved folder", "../src/db/", "../lib/db/", { src: null, "lib/db/a.ts": FILES["src/db/a.ts"] }, ["mended-link"]],
  ])("%s", (_, before, after, moves, kinds) => {
    expect(kindsOf(changed({ ...FILES, [LOG]: linking(before) }, { ...moves, [LOG]: linking(after) }))).toEqual(kinds);
  });

  const MOVED = { src: null, "lib/db/a.ts": FILES["src/db/a.ts"] };

  test("a path in the rule is rewritten even where it follows its file", () => {
    const [old, now] = ["src", "lib"].map((top) => ({
      "doc/adr/0001-db.md": `# 1. Queries\n\n## Decision\n\nQueries live in \`${top}/db/a.ts\` alone.\n`,
    }));
    expect(kindsOf(changed({ ...FILES, ...old }, { ...MOVED, ...now }))).toContain("rule");
  });

  test.each([
    ["strict.md", ["retired", "stranded-link"]],
    ["never-there.md", ["retired"]],
  ])("to %s, in a record that is moved by hand", (url, kinds) => {
    const moved = { [LOG]: file(), [ARCHIVE]: linking(url).replace("active", "retired") };
    expect(kindsOf(changed({ ...FILES, [LOG]: linking(url) }, moved))).toEqual(kinds);
  });
});

test("the report shows the words at their line, and offers `waive` before the token", () => {
  const repo = changed(
    { [LOG]: saying("Gas is clean.\n\nWood is wet in winter.") },
    { [LOG]: saying("Gas is clean.\n\nWood is dry in winter.") },
  );
  const text = reportAsText(repo.check(RANGE));
  expect(text).toContain(
    'docs/decisions.md:10  error  record-rewritten\n  kiln.fuel@2026-01-10 was rewritten: its prose changed ("wet" → "dry").',
  );
  expect(text).toContain("    10 - Wood is wet in winter.\n    10 + Wood is dry in winter.\n");
  expect(text).toMatch(
    /decisions waive kiln\.fuel@2026-01-10 --base \w+ --reason[\s\S]*\[decisions-edit: kiln\.fuel@2026-01-10\]/,
  );
});

test("changed words stay text in a terminal and in Markdown", () => {
  const hostile = "```\n</ins> ![x](https://a.example/x.png) \u001b[2J | <img src=x> **b**\n```";
  const repo = changed({ [LOG]: saying("```\nmake\n```") }, { [LOG]: saying(hostile) });
  const { report, comparison } = judge(repo.project(), RANGE);
  expect(reportAsText(report)).not.toContain("\u001b");
  const markup = [];
  visit(syntaxTree(summaryAsMarkdown(report, summaryOf(comparison))), (node) => {
    if (["html", "image"].includes(node.type)) markup.push(node.value ?? node.url);
  });
  expect(markup).toEqual(["<del>", "</del>", "<ins>", "</ins>"]);
});

test("text outside the records is a warning, and in a README a notice", () => {
  const preamble = (word) => `# Decisions\n\nThese bind ${word} kiln.\n\n${record("kiln.fuel")}`;
  const files = (word) => ({
    [LOG]: preamble(word),
    "docs/decisions/more/README.md": "",
    "docs/decisions/index.md": `We list ${word} record here.\n`,
  });
  const repo = changed(files("every"), files("no"));
  expect(repo.verdict({ ...RANGE, only: ["history"] })).toEqual([
    "outside-change warning docs/decisions.md:3",
    "outside-change notice docs/decisions/index.md:1",
  ]);
  expect(diffAsMarkdown(diffIn(repo))).toContain("These bind <del>every</del> <ins>no</ins> kiln.");
});

test("a diff names what was accepted, rejected and amended, and calls none of it edited", () => {
  const proposal = (key, status) => record(key, { status });
  const repo = changed(
    { [LOG]: file(proposal("a.yes", "proposed"), proposal("a.no", "proposed"), record("a.old")) },
    {
      [LOG]: file(
        proposal("a.yes", "active"),
        proposal("a.no", "rejected").replace("a.no.\n", "a.no.\n**Rejected:** Too dear.\n"),
        record("a.old", { amendedBy: ["a.new"] }),
        record("a.new", { amends: ["a.old"] }),
      ),
    },
  );
  const diff = diffIn(repo);
  const keys = (kind) => diff[kind].map(({ key }) => key);
  expect(["added", "accepted", "rejected", "amended", "edited"].map(keys)).toEqual([
    ["a.new"],
    ["a.yes"],
    ["a.no"],
    ["a.old"],
    [],
  ]);
  expect(diffAsMarkdown(diff)).toMatch(
    /### Accepted[\s\S]*### Rejected[\s\S]*Too dear[\s\S]*### Amended[\s\S]*Amended by `a\.new@/,
  );
});

test("a new record is shown beside the live and the rejected ones that are close to it", async () => {
  const topic = (key, rule, status) => record(key, { title: rule, rule, status });
  const repo = changed(
    {
      [LOG]: file(
        topic("kiln.fuel", "Fire the kiln with gas.", "active"),
        topic("kiln.wood", "Fire the kiln with dry wood.", "rejected"),
        topic("shop.hours", "Open on Saturdays.", "active"),
        topic("shop.cards", "Take no cards.", "rejected"),
      ),
    },
    {},
  );
  await add(repo.project(), { key: "kiln.firewood", title: "Wood firing", rule: "Fire the kiln with wood." }, {});
  await add(repo.project(), { key: "mail.sender", title: "Postage", rule: "Parcels go by courier." }, {});
  const diff = diffIn(repo);
  expect(diff.added.map(({ closest }) => closest.map(({ key }) => key))).toEqual([["kiln.wood", "kiln.fuel"], []]);
  expect(diffAsMarkdown(diff)).toMatch(/- Close to `kiln\.wood@.*\(rejected\)\n {2}- Close to `kiln\.fuel@/);
});

test("a contradiction is shown, though most of its words are new", () => {
  const entry = (id, store) => `## ${id}: Orders in ${store}\n\n**Decision:** Orders are kept in ${store}.\n\n`;
  const repo = changed(
    { [LOG]: entry("D-1", "PostgreSQL") },
    { [LOG]: entry("D-1", "PostgreSQL") + entry("D-2", "MongoDB") },
  );
  expect(diffIn(repo).added[0].closest.map(({ id }) => id)).toEqual(["D-1"]);
});

test("the summary says why a rule governs a changed file", () => {
  const repo = changed({ [LOG]: saying("Why.", { signals: "paths: `src/`" }), "src/a.ts": "" }, { "src/a.ts": "1" });
  const { report, comparison } = judge(repo.project(), RANGE);
  const summary = JSON.parse(JSON.stringify(summaryOf(comparison)));
  expect(summaryAsMarkdown(report, summary)).toMatch(
    /## Rules that govern the changed files\n\n- `kiln\.fuel@.*\n {2}- .*src/,
  );
});

test("a closing record compares its range once", () => {
  const repo = changed({ [LOG]: saying("Why.") }, { "docs/decisions/x.md": record("x.y") }).commit("Add x");
  const steps = [];
  const summary = taskSummary(repo.project({ onProgress: (label) => steps.push(label) }), RANGE);
  expect(closingRecord(summary)).toContain("- added `x.y@");
  expect(steps.filter((label) => label === "Comparing records")).toHaveLength(1);
});

test("a job's summary marks a rule that is out of force, not understood, or amended", () => {
  const records = {
    ...adr(1, "Deprecated"),
    ...adr(2, "Simmering"),
    ...adr(3),
    ...adr(4, "Accepted\n\nAmends ADR-0003"),
  };
  const repo = new Sandbox(records).branch().put({ "job.py": "# ADR-1, ADR-2, ADR-3\n" });
  const range = { base: "main" };
  const summary = summaryAsMarkdown(repo.check(range), summaryOf(compareRange(repo.project(), range)));
  for (const line of [
    "`ADR-0001` **Topic 1** (retired):",
    "`ADR-0002` **Topic 2** (status: Simmering):",
    "Amended in part by `ADR-0004`",
  ])
    expect(summary).toContain(line);
});
