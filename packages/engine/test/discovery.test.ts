import { add, init, list, listingAsText } from "@decisions/engine";
import { parse } from "@decisions/parser";
import { ARCHIVE, CONFIG, LOG, record, Sandbox } from "@decisions/tooling/testing";
import { describe, expect, test, vi } from "vitest";
import { loadSnapshot } from "../src/snapshot.ts";

const adr = (title) => `# ${title}\n\n## Status\n\nAccepted\n\n## Context\n\nPots crack.\n\n## Decision\n\n${title}.\n`;
const adrs = (...files) => Object.fromEntries(files.map((file, index) => [file, adr(`Fire kiln ${index} slowly`)]));
const PAGE = "# Glazes\n\n## Mixing\n\nStir it well.\n\n## Dipping\n\nCount to three.\n";
const DATED = "# Decisions\n\n## 2024-01-02 Gas\n\nWe fire with gas.\n\n## 2024-02-03 Clay\n\nWe dig our own.\n";
const RULED = "# Notes\n\n## Fuel\n\n**Decision:** Fire with gas.\n\n## Clay\n\n**Decision:** Dig our own.\n";
const OURS = adrs("docs/adr/0001-gas.md");

const snapshotOf = (files, options) => new Sandbox(files, options).project().load();
const filesRead = ({ log }) => [...new Set(log.records.map(({ file }) => file))];

describe("with no option", () => {
  test.each([
    ["an ADR folder at any depth", adrs("site/pages/team/ADRs/gas.md"), ["site/pages/team/ADRs"]],
    ["a numbered chapter", adrs("book/09_Architecture_Decisions/gas.md"), ["book/09_Architecture_Decisions"]],
    ["each package's folder", adrs("a/adr/0001-gas.md", "b/adr/0001-gas.md"), ["a/adr", "b/adr"]],
    ["a log in a dot folder", { ".team/decisions.md": DATED }, [".team/decisions.md"]],
    [
      "ADRs beside the vendored tool",
      { ...adrs(".decisions/0001-gas.md"), ".decisions/decisions.cjs": "" },
      [".decisions"],
    ],
    [
      "a companion of a usual place",
      { [LOG]: DATED, "docs/decisions-2023.md": DATED },
      ["docs/decisions-2023.md", LOG],
    ],
    [
      "a log that only its companion marks",
      { "a/decisions.md": PAGE, "a/old-decisions.md": DATED },
      ["a/decisions.md", "a/old-decisions.md"],
    ],
    ["a log that is its folder's only page", { "site/decisions/index.md": RULED }, ["site/decisions/index.md"]],
    ["adr-NNN among other pages", { ...adrs("ADR-001.md"), "glazes.md": PAGE }, [{ path: ".", match: "adr*" }]],
    [
      "a prefix before the ADR's number",
      { ...adrs("a/POT-ADR-01-gas.md"), "a/glazes.md": PAGE },
      [{ path: "a", match: "*adr*" }],
    ],
    ["adr-NNN with no Decision section", { "a/adr-1-gas.md": PAGE, "a/adr-2-clay.md": PAGE }, ["a"]],
    ["a word in a folder's name", adrs("a/Entscheidungen/gas.md"), ["a/Entscheidungen"]],
    ["a plain name in another language", { "a/DECISOES.md": PAGE }, ["a/DECISOES.md"]],
    ["a word in a file's name", { "a/kiln-decisions.md": DATED }, ["a/kiln-decisions.md"]],
    ["a numbered series", { ...adrs("why/001-gas.md"), "why/README.md": PAGE }, ["why"]],
    [
      "a lettered series among other pages",
      { ...adrs("why/PD_01_gas.md"), "why/glazes.md": PAGE },
      [{ path: "why", match: "pd_[0-9]*" }],
    ],
    ["a dated folder for each ADR", adrs("why/2024-01-02-gas/README.md"), ["why"]],
    ["ADRs by content alone", adrs("why/gas.md", "why/clay.md"), ["why"]],
    [
      "a page folder for each ADR",
      { ...adrs("why/gas/index.md", "why/clay/index.md"), "why/glazes.md": PAGE },
      [{ path: "why", match: "*/index.md" }],
    ],
    [
      "two ADRs among many pages",
      { ...adrs("a/gas.md", "a/clay.md"), "a/b.md": PAGE, "a/c.md": PAGE },
      ["a/clay.md", "a/gas.md"],
    ],
    ["a keyed log of any name", { "RULES.md": record("kiln.fuel"), "glazes.md": PAGE }, ["RULES.md"]],
    ["notes that state decisions", { "NOTES.md": RULED }, ["NOTES.md"]],
    ["a log of plain prose", { "a/DECISIONS.md": PAGE }, ["a/DECISIONS.md"]],
    ["a log beside an empty usual place", { [LOG]: "# Decisions\n", ...adrs("a/adr/1-gas.md") }, ["a/adr", LOG]],
    [
      "a log whose archive is in the usual place",
      { "a/decisions.md": DATED, [ARCHIVE]: record("a.b", { status: "retired" }) },
      ["a/decisions.md", "docs/decisions"],
    ],
    ["a plain name before a longer one", adrs("a/adr/gas.md", "a/design-decisions/clay.md"), ["a/adr"]],
    [
      "an ADR folder, and no chapter that points to it",
      { ...adrs("a/adr/gas.md"), "a/09-decisions.md": "# Decisions\n\nSee the folder.\n" },
      ["a/adr"],
    ],
    [
      "an original, and not its translation",
      adrs(...["a", "i18n/de"].flatMap((top) => ["1-gas", "2-clay", "3-ash"].map((name) => `${top}/adr/${name}.md`))),
      ["a/adr"],
    ],
  ])("finds %s", (_, files, sources) => {
    const snapshot = snapshotOf(files);
    expect(snapshot.sources).toEqual(sources.map((path) => (typeof path === "string" ? { path } : path)));
    expect(filesRead(snapshot)).not.toEqual([]);
    expect(filesRead(snapshot).filter((file) => file.includes("glazes"))).toEqual([]);
  });

  test.each([
    ...[
      "test/adr",
      "src/__fixtures__/adr",
      "examples/adr",
      "sample-app/adr",
      "vendor/x/adr",
      ".tool/worktrees/x/adr",
      "versioned_docs/v1/adr",
      ".tool/commands/adr",
    ].map((folder) => [folder, adrs(`${folder}/0001-gas.md`)]),
    ["an agent's skill", { ...adrs("x/adr/references/0001-gas.md"), "x/adr/SKILL.md": PAGE }],
    ["what git ignores", { ...adrs("out/adr/0001-gas.md"), ".gitignore": "out\n" }],
    ["a nested log", { ...adrs("a/adr/0001-gas.md"), [`a/${CONFIG}`]: {} }],
    ["a nested log in a usual place", { ...OURS, [`docs/${CONFIG}`]: {} }],
    ["an import", { ...adrs("a/adr/0001-gas.md"), [CONFIG]: { imports: { org: "a" } } }],
    ["what is ignored", { ...OURS, ...adrs("a/adr/0001-gas.md"), [CONFIG]: { ignore: ["*/adr"] } }],
    ["a page about ADRs", { "guide/adr.md": DATED.replace("## 2024-02-03", "##").replace("## 2024-01-02", "##") }],
    ["numbered chapters", { "guide/01-mixing.md": PAGE, "guide/02-dipping.md": PAGE }],
    ["numbered puzzles", { "a/01-sum.md": "# Sum\n\n## Problem\n\nAdd.\n\n## Solution\n\nLoop over both lists.\n" }],
    ["known faults", { "FAULTS.md": RULED.replaceAll("**Decision:**", "**Status:** Open\n\n**Solution:**") }],
    ["a report named after an ADR", { "qa/adr-001-trial.md": PAGE }],
    ["one design note", { ...adrs("a/gas.md"), "a/b.md": PAGE }],
    ["a change log", { "CHANGELOG.md": RULED }],
  ])("takes no log from %s", (_, files) => expect(snapshotOf(files).isMissing).toBe(true));

  test("a commit, the index and a folder outside git are searched alike", () => {
    const files = adrs("a/b/why/0001-gas.md");
    const project = new Sandbox(files).commit().project();
    const snapshots = [project.at("HEAD"), project.load(project.repository.index()), snapshotOf(files, { git: false })];
    expect(snapshots.map(filesRead)).toEqual(snapshots.map(() => Object.keys(files)));
  });

  test("outside git, the repositories in a folder are not its log", () => {
    expect(snapshotOf({ ...adrs("a/adr/0001-gas.md"), "a/.git/HEAD": "" }, { git: false }).isMissing).toBe(true);
  });

  test.each([LOG, "a/decisions.md"])("%s that cannot be read is named, and no other log stands in", (file) => {
    const snapshot = snapshotOf({ [file]: Buffer.from(DATED, "utf16le"), ...adrs("why/0001-gas.md") });
    expect([filesRead(snapshot), snapshot.gaps]).toEqual([[], [`${file} is not UTF-8 text. Save it as UTF-8.`]]);
  });

  test("a log in a usual place is loaded with no list of the repository's files", () => {
    const tree = new Sandbox(OURS).project().repository.workingTree();
    const listed = vi.spyOn(tree, "list");
    expect(filesRead(loadSnapshot(tree, {}, [], parse))).toEqual(Object.keys(OURS));
    expect(listed).not.toHaveBeenCalled();
  });

  test("the search opens a bounded part of a large repository", () => {
    const pages = Array.from({ length: 900 }, (_, index) => [
      `f${index % 90}/page-${"x".repeat(index / 90 + 1)}.md`,
      "",
    ]);
    const tree = new Sandbox(Object.fromEntries(pages)).project().repository.workingTree();
    const read = vi.spyOn(tree, "read");
    loadSnapshot(tree, {}, [], parse);
    expect(new Set(read.mock.calls.flatMap(([files]) => files)).size).toBe(200);
  });
});

describe("in a source", () => {
  const skipped = (files) => list(new Sandbox({ ...OURS, ...files }).project(), { skipped: true }).skipped;

  test("each file that is left out has its reason", () => {
    const files = {
      "README.md": PAGE,
      "template.md": adr("Title"),
      "retrieval-eval.md": PAGE,
      "0002-clay.org": "* Clay",
    };
    expect(
      skipped(Object.fromEntries(Object.entries(files).map(([name, text]) => [`docs/adr/${name}`, text]))),
    ).toEqual([
      { file: "docs/adr/0002-clay.org", reason: "it is in a markup that is not read" },
      { file: "docs/adr/README.md", reason: "it is the folder's front page" },
      { file: "docs/adr/retrieval-eval.md", reason: "it is the question bank of `decisions eval`" },
      { file: "docs/adr/template.md", reason: "it is named as a template" },
    ]);
  });

  test("a part that is left out has its lines", () => {
    const parts = skipped({ [LOG]: `# Decisions\n\n## Index\n\n- [Fuel](#fuel)\n\n${record("kiln.fuel")}` });
    expect(parts).toMatchObject([{ file: LOG, line: 3 }]);
  });

  test("notes beside an ADR's README are its attachments, unless they decide something", () => {
    const folder = "docs/adr/0002-clay";
    const files = { ...adrs(`${folder}/README.md`), [`${folder}/trial.md`]: PAGE, [`${folder}/more.md`]: RULED };
    expect(filesRead(snapshotOf(files))).toEqual([`${folder}/README.md`, `${folder}/more.md`]);
  });

  test("a name that says template hides no keyed record, and no numbered decision", () => {
    const files = {
      ...adrs("docs/decisions/templates/0003-mail.md"),
      "docs/decisions/template.md": record("template.engine"),
      "docs/decisions/adr.template.md": record("adr.template"),
    };
    expect(filesRead(snapshotOf(files))).toEqual(Object.keys(files).sort());
  });

  test("a nested log is left to itself", () => {
    const files = { ...OURS, ...adrs("docs/adr/shop/0001-cash.md"), [`docs/adr/shop/${CONFIG}`]: {} };
    expect(filesRead(snapshotOf(files))).toEqual(Object.keys(OURS));
  });

  test("a front page that cannot be read hides no record, and is listed with the cause", () => {
    expect(skipped({ "docs/adr/README.md": Buffer.from([0xe9]) })[0].reason).toMatch(/not UTF-8/);
  });
});

describe("unread-log", () => {
  const unread = (files) => new Sandbox(files).verdict().filter((finding) => finding.startsWith("unread-log"));
  const TWO_LOGS = { ...OURS, ...adrs("shop/why/0001-cash.md") };

  test.each([
    ["a second log", TWO_LOGS, ["notice shop/why/0001-cash.md"]],
    ["a second log, once sources are set", { ...TWO_LOGS, [CONFIG]: { sources: ["docs/adr"] } }, []],
    ["a plan that states decisions", { ...OURS, "plans/kiln.md": RULED }, []],
    ["text with no record", { [LOG]: "We chose gas.\n\nThen wood.\n" }, [`warning ${LOG}`]],
    ["a new log", { [LOG]: "# Decisions\n\nNewest first.\n" }, []],
    ["decisions on a front page", { "docs/adr/README.md": RULED }, ["warning docs/adr/README.md"]],
    ["a record in another markup", { ...OURS, "docs/adr/0002-clay.org": "* Clay" }, ["warning docs/adr/0002-clay.org"]],
    ["a record's export", { ...OURS, "docs/adr/0001-gas.html": "<p>" }, []],
  ])("%s", (_, files, findings) => expect(unread(files)).toEqual(findings.map((each) => `unread-log ${each}:1`)));

  test("list and init name a second log, and init writes down the first", async () => {
    const repo = new Sandbox(TWO_LOGS);
    expect(listingAsText(list(repo.project()))).toContain("shop/why looks like a decision log");
    expect((await init(repo.project())).notes.join()).toContain("shop/why");
    expect(JSON.parse(repo.text(CONFIG)).sources).toContain("docs/adr");
  });
});

describe("over a range", () => {
  const FOUND = adrs("why/0001-gas.md", "why/0002-clay.md");
  const errors = (repo) => repo.verdict({ base: "main" }).filter((finding) => !/ (?:notice|warning) /.test(finding));

  test("a log that only the base finds is not removed, and is still watched", () => {
    const repo = new Sandbox(FOUND).branch().put({ [LOG]: DATED });
    expect(errors(repo)).toEqual([]);
    expect(errors(repo.put({ "why/0002-clay.md": null }))).toEqual(["record-removed error why/0002-clay.md:1"]);
  });

  test.each([
    ["finds", { [LOG]: null, "why/decisions.md": DATED }],
    ["names", { [CONFIG]: { sources: [LOG, "why/adr"] } }],
  ])("a log that only the head %s is compared with the base", (_, change) => {
    const repo = new Sandbox({ [LOG]: DATED, "why/adr/0001-gas.md": adr("Use gas") }).branch();
    repo.put({ ...change, "why/adr/0001-gas.md": adr("Use oil") });
    expect(errors(repo).join()).toMatch(/^record-rewritten error why\/adr\/0001-gas\.md:\d+$/);
  });
});

test("add writes into a log that the search found, and starts no second one", async () => {
  const repo = new Sandbox({ "team/decisions.md": DATED });
  await add(repo.project(), { key: "kiln.size", title: "A small kiln", rule: "The kiln holds ten pots." });
  expect(filesRead(repo.project().load())).toEqual(["team/decisions.md"]);
  expect(repo.text("team/decisions.md")).toContain("kiln.size");
});
