import { list, retire, waive } from "@decisions/engine";
import { adr, CONFIG, file, LOG, record, Sandbox } from "@decisions/tooling/testing";
import { expect, test } from "vitest";

const [A, C] = [record("a.b", { body: "It is cheap." }), record("c.d", { body: "It is slow." })];
const start = (files = { [LOG]: file(A, C) }) => new Sandbox({ [CONFIG]: { catalog: false }, ...files }).branch();
const run = (repo, references = [], reason = "A slip.", options = {}) =>
  waive(repo.project(), references, { base: "main", reason, ...options });
const stopped = (repo, base = "main") =>
  repo
    .check({ base, only: ["history"] })
    .findings.flatMap(({ severity, rule, id }) => (severity === "notice" ? [] : `${rule} ${id}`));
const replaced = (repo, name, old, now) => repo.put({ [name]: repo.text(name).replace(old, now) });

test("a rewrite's comment stands under its record, and a removal's at the end of its file", async () => {
  const repo = start({ [LOG]: file(A, C, record("e.f")) }).put({ [LOG]: file(A.replace("cheap", "dear"), C) });
  await run(repo);
  expect(repo.text(LOG).replace(/\(words \w+-\w+\)/, "(words …)")).toBe(
    file(
      `${A.replace("cheap", "dear")}\n<!-- [decisions-edit: a.b@2026-01-10] A slip. (words …) -->\n`,
      `${C}\n<!-- [decisions-remove: e.f@2026-01-10] A slip. -->\n`,
    ),
  );
  expect(stopped(repo)).toEqual([]);
  expect((await run(repo)).changes).toEqual([]);
});

test("it survives a squash, allows nothing later, and may be written again or deleted", async () => {
  const repo = replaced(start(), LOG, "cheap", "dear").commit();
  await run(repo);
  repo.commit().git("switch", "--quiet", "main");
  repo.git("merge", "--squash", "work");
  expect(stopped(repo.commit("Squashed"), "HEAD~1")).toEqual([]);
  expect(stopped(replaced(repo, LOG, "dear", "free"))).toEqual(["record-rewritten a.b@2026-01-10"]);
  await run(repo);
  expect(stopped(repo)).toEqual([]);
  expect(replaced(repo.commit(), LOG, /\n<!--.*\n/g, "").check({ base: "main" }).findings).toEqual([]);
});

test("named records alone are allowed, and a name that needs no token is refused", async () => {
  const repo = replaced(start({ [LOG]: file(A, C, record("e.f")) }), LOG, /cheap|slow/g, "dear");
  await expect(run(repo, ["c.d", "e.f"])).rejects.toThrow(/e\.f@2026-01-10 was not removed, rewritten or edited/);
  await expect(run(repo, ["x.y"])).rejects.toThrow(/No record is named "x\.y"/);
  await expect(run(repo, [], " ")).rejects.toThrow(/in words/);
  await run(repo, [], "A slip.", { dryRun: true });
  expect(repo.text(LOG)).not.toContain("<!--");
  await run(repo, ["c.d"]);
  expect(stopped(repo)).toEqual(["record-rewritten a.b@2026-01-10"]);
});

test("a token in a commit message becomes a comment once its record is named", async () => {
  const repo = replaced(start(), LOG, "cheap", "dear").commit("[decisions-edit]");
  expect(await run(repo)).toMatchObject({ changes: [], notes: [expect.stringMatching(/Only a commit message/)] });
  expect((await run(repo, ["a.b"])).changes).toHaveLength(1);
});

test.each([
  "x --> ## Another record",
  "one\n\n## Another record\n\nStatus: Superseded by ADR-0002",
  "see [decisions-edit: ADR-0002] and [DECISIONS-REMOVE: 2]",
  "<!-- --!> ``` $& \u0000 a",
])("the reason %j stays text", async (reason) => {
  const repo = start({ ...adr(1), ...adr(2) });
  for (const name of Object.keys({ ...adr(1), ...adr(2) })) replaced(repo, name, "Topic", "Theme");
  const before = list(repo.project(), { all: true }).records;
  await run(repo, ["1"], reason);
  expect(list(repo.project(), { all: true }).records).toEqual(before);
  expect(stopped(repo)).toEqual(["record-rewritten ADR-0002"]);
  expect(repo.text("doc/adr/0001-topic.md")).toMatch(/slowly\.\n\n<!--(?:(?!--!?>).)*-->\n$/);
});

test.each([
  [
    "a table",
    "| ID | Decision | Status |\n| --- | --- | --- |\n| D-1 | Fire slowly. | Accepted |\n| D-2 | Glaze twice. | Accepted |\n",
  ],
  ["a list", "# Decisions\n\n- **D-1: Kiln.** Fire slowly.\n- **D-2: Glaze.** Glaze twice.\n"],
  ["sections with no gap", "# Decisions\n## D-1: Kiln\nFire slowly.\n## D-2: Glaze\nGlaze twice."],
  [
    "a footer",
    "# Decisions\n\n## D-2: Glaze\n\nGlaze twice.\n\n## D-1: Kiln\n\nFire slowly.\n\n---\n\nAdd new decisions above this line.\n",
  ],
  [
    "CRLF and a BOM",
    "\uFEFF# Decisions\r\n\r\n## D-1: Kiln\r\n\r\nFire slowly.\r\n\r\n## D-2: Glaze\r\n\r\nGlaze twice.\r\n",
  ],
])("in a log with %s, the comment is no prose", async (_, text) => {
  const repo = replaced(start({ "DECISIONS.md": text }), "DECISIONS.md", "slowly", "fast");
  expect(stopped(repo)).toEqual(["record-rewritten D-1"]);
  repo.commit();
  await run(repo);
  expect(stopped(repo)).toEqual([]);
  expect(repo.check({ base: "HEAD", only: ["history"] }).findings).toEqual([]);
  expect(/(?<!\r)\n/.test(repo.text("DECISIONS.md"))).toBe(!text.includes("\r"));
});

test("a deleted file's comment goes to a neighbour, whatever its id holds", async () => {
  const odd = "doc/adr/a, b] -->.md";
  const repo = start({ ...adr(1), [odd]: "# Shelves\n\n## Status\n\nAccepted\n\n## Decision\n\nOak.\n" }).put({
    [odd]: null,
  });
  expect((await run(repo)).changes).toEqual([{ file: "doc/adr/0001-topic.md", action: "changed" }]);
  expect(stopped(repo)).toEqual([]);
});

test.each([["the whole log is gone", adr(1), { doc: null }]])(
  "where %s, it refuses and gives a token that works in a commit message",
  async (_, files, change) => {
    const repo = start(files).put(change);
    const refusal = await run(repo).catch(({ message }) => message);
    expect(refusal).toMatch(/commit message.*\n\[decisions-remove: ADR-0001\]$/);
    expect(stopped(repo.commit(refusal.split("\n").at(-1)))).toEqual([]);
  },
);

test.each([
  [
    "mdx",
    "# 1. Gas\n\n## Decision\n\nBurn gas.\n",
    /\n\{\/\* \[decisions-edit: ADR-0001\] A \*&#47; typo\. \(words \S+\) \*\/\}\n$/,
  ],
  ["rst", "1. Gas\n======\n\nDecision\n--------\n\nBurn gas.\n", /\n\.\. waiver \[decisions-edit: ADR-0001\] /],
  ["adoc", "= 1. Gas\n\n== Decision\n\nBurn gas.\n", /\n\/\/ \[decisions-edit: ADR-0001\] /],
])("an ADR in .%s holds its own waiver, whose reason is shown with the change", async (extension, text, comment) => {
  const name = `doc/adr/0001-gas.${extension}`;
  const repo = start({ [name]: text }).put({ [name]: text.replace("Burn gas", "Burn oil") });
  await run(repo, [], "A */ typo.");
  expect(repo.text(name)).toMatch(comment);
  expect(repo.check({ base: "main" }).findings).toMatchObject([{ rule: "waived-change", reason: "A */ typo." }]);
  expect(list(repo.project(), { full: true }).records[0].prose).not.toContain("decisions-edit");
});

test("a reason has a word in it", () => expect(run(start(), [], "…")).rejects.toThrow(/in words/));

test("a record that moved to a nested log needs a token only for its new words", async () => {
  const repo = start().put({
    [LOG]: file(),
    [`web/${CONFIG}`]: { catalog: false },
    [`web/${LOG}`]: file(A.replace("cheap", "dear"), C),
  });
  expect((await run(repo)).notes).toEqual(["Allowed the rewrite of a.b@2026-01-10."]);
  expect(stopped(repo)).toEqual([]);
});

test("a waiver allows the words that it saw, from either base, and no later change", async () => {
  const repo = replaced(start(), LOG, "cheap", "dear");
  await run(repo);
  replaced(repo.commit(), LOG, "dear", "free");
  expect(stopped(repo)).toEqual(["record-rewritten a.b@2026-01-10"]);
  await run(repo);
  expect([stopped(repo), stopped(repo, "HEAD")]).toEqual([[], []]);
});

test("a waiver sees the middle of a long change", async () => {
  const repo = replaced(start(), LOG, "cheap", `${"very ".repeat(100)}three${" very".repeat(100)} dear`);
  await run(repo);
  expect(stopped(replaced(repo, LOG, "three", "ninety"))).toEqual(["record-rewritten a.b@2026-01-10"]);
});

test("a waiver outlives a formatter, and the record's retirement", async () => {
  const repo = replaced(start(), LOG, "cheap", "*dear*");
  await run(repo);
  expect(stopped(replaced(repo, LOG, "*dear*", "_dear_"))).toEqual([]);
  await retire(repo.project(), "a.b", { reason: "The kiln is sold." });
  expect(stopped(repo)).toEqual([]);
});

test("no comment goes into a start-up doc, though it holds the record", async () => {
  const repo = start({ [LOG]: file(A), "docs/decisions/AGENTS.md": file(C) });
  const edited = replaced(repo, "docs/decisions/AGENTS.md", "slow", "fast").text("docs/decisions/AGENTS.md");
  await run(repo);
  expect([repo.text("docs/decisions/AGENTS.md"), stopped(repo)]).toEqual([edited, []]);
});
