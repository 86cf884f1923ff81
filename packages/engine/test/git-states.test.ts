import { join } from "node:path";
import { add, check, compareRange, diffOf, Project, reasonsOf, reportAsText } from "@decisions/engine";
import { ARCHIVE, CONFIG, file, LOG, record, Sandbox } from "@decisions/tooling/testing";
import { expect, test } from "vitest";

const [A, C] = [record("a.b", { body: "It is cheap." }), record("c.d")];
const NO_CATALOG = { [CONFIG]: { catalog: false } };
const start = (options) => new Sandbox({ ...NO_CATALOG, [LOG]: file(A, C) }, options);
const afterDeletion = () =>
  start()
    .branch()
    .put({ [LOG]: file(C) })
    .commit();
const REMOVED = [`record-removed error ${LOG}:3`];
const at = (repo, folder) => Object.assign(repo, { dir: join(repo.dir, folder) });

test("the working tree, the index and a commit are each judged as they are", () => {
  const repo = start()
    .branch()
    .put({ [LOG]: file(C) });
  repo.git("add", LOG);
  repo.put({ [LOG]: file(A.replace("cheap", "dear"), C) });
  expect(repo.verdict({ base: "main" })).toEqual([`record-rewritten error ${LOG}:8`]);
  expect(repo.verdict({ base: "main", staged: true })).toEqual(REMOVED);
  expect(repo.verdict({ base: "main", head: "HEAD" })).toEqual([]);
});

test("a linked worktree is checked and written", async () => {
  const repo = afterDeletion();
  repo.git("worktree", "add", "--quiet", "--detach", "../linked");
  expect(at(repo, "../linked").verdict({ base: "main" })).toEqual(REMOVED);
  await add(repo.project(), { key: "e.f", title: "T", rule: "R." });
  expect(repo.git("status", "--porcelain")).toBe("?? docs/decisions/");
});

test("a submodule has a log of its own, and is no part of the outer one's", () => {
  const outer = start();
  outer.git("-c", "protocol.file.allow=always", "submodule", "add", "--quiet", afterDeletion().dir, "vendor");
  expect(outer.commit().verdict({ head: "HEAD" })).toEqual([]);
  expect(at(outer, "vendor").verdict({ base: "origin/main" })).toEqual(REMOVED);
});

test("a checkout with core.autocrlf changes nothing", () => {
  const repo = start().commit();
  repo.git("clone", "--quiet", "-c", "core.autocrlf=true", ".", "../crlf");
  expect(at(repo, "../crlf").text(LOG)).toContain("\r\n");
  expect(repo.verdict({ base: "HEAD" })).toEqual([]);
});

test("in a merge, what the other side brings is not charged to this one", () => {
  const repo = start().branch().put({ x: "" }).commit();
  repo.git("switch", "--quiet", "main");
  repo
    .put({ [LOG]: file(C) })
    .commit("[decisions-remove: a.b]")
    .git("switch", "--quiet", "work");
  repo.git("merge", "--no-commit", "main");
  expect(repo.verdict({ base: "main", staged: true })).toEqual([]);
});

test("a conflict is an error on disk, and cannot be checked in the index", () => {
  const repo = start()
    .branch()
    .put({ [LOG]: file(A, C, record("e.f")) })
    .commit();
  repo.git("switch", "--quiet", "main");
  repo
    .put({ [LOG]: file(A, C, record("g.h")) })
    .commit()
    .exec("git", ["merge", "work"]);
  expect(repo.verdict()[0]).toMatch(/^malformed-markdown error/);
  expect(reasonsOf(repo.check({ staged: true }))).toEqual([expect.stringMatching(/unresolved merge conflict/)]);
});

test.each([
  ["no commit yet", () => start(), "HEAD", /has none yet/],
  ["no repository", () => start({ git: false }), "main", /not in a git repository/],
  ["a ref that starts with a dash", afterDeletion, "--output=x", /names no commit/],
  ["a range in place of a ref", afterDeletion, "main..work", /names no commit/],
  ["an empty ref", afterDeletion, "", /names no commit/],
  [
    "a shallow clone",
    () => {
      const repo = afterDeletion();
      repo.git("clone", "--quiet", "--depth=1", "--no-single-branch", `file://${repo.dir}`, "../shallow");
      return at(repo, "../shallow");
    },
    "origin/main",
    /too shallow.*fetch-depth/,
  ],
])("with %s, no check that judges a range is clean, and the cause is given once", (_, make, base, cause) => {
  const repo = make();
  expect(repo.verdict({ base })).toEqual(
    ["records", "history", "kickoff", "code"].map((check) => `${check} could-not-check`),
  );
  expect(reasonsOf(repo.check({ base }))).toEqual([expect.stringMatching(cause)]);
  expect(repo.text("x")).toBeNull();
});

test("a base that is not there is answered with the default branch, by its name in this clone", () => {
  const repo = afterDeletion();
  repo.git("branch", "--move", "main", "master");
  expect(reasonsOf(repo.check({ base: "main" })).join()).toContain("The default branch seems to be master.");
  repo.git("branch", "--move", "master", "trunk");
  expect(reasonsOf(repo.check({ base: "main" })).join()).not.toContain("default branch");
  repo.git("update-ref", "refs/remotes/origin/trunk", "trunk");
  repo.git("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/trunk");
  expect(reasonsOf(repo.check({ base: "main" })).join()).toContain("The default branch seems to be origin/trunk.");
});

test("each package of a monorepo has its own log, found from any folder under it", () => {
  const repo = new Sandbox({
    [LOG]: A,
    [`web/${CONFIG}`]: { catalog: false },
    [`web/${LOG}`]: file(A, C),
    "web/src/a": "",
  }).branch();
  repo.put({ [`web/${LOG}`]: file(C) });
  expect(check(new Project(join(repo.dir, "web/src")), { base: "main" }).findings).toMatchObject([
    { rule: "record-removed", file: LOG },
  ]);
});

test("a package that is moved keeps its history", () => {
  const repo = new Sandbox({ [`web/${CONFIG}`]: { catalog: false }, [`web/${LOG}`]: file(A, C) }).branch();
  repo.git("mv", "web", "app");
  expect(at(repo.put({ [`app/${LOG}`]: file(C) }).commit(), "app").verdict({ base: "main" })).toEqual([
    `record-removed error ../web/${LOG}:3`,
  ]);
});

test("the tokens that a report prints allow what it found, whatever the ids hold", () => {
  const names = ["a, b [x]", "c", "d"].map((name) => `doc/adr/${name}.md`);
  const repo = start()
    .put(Object.fromEntries(names.map((name, index) => [name, `# T${index}\n\nText ${index}.\n`])))
    .branch();
  const [tokens] = /^ {2}\[decisions-.*/m.exec(reportAsText(repo.put({ doc: null }).check({ base: "main" })));
  expect(
    repo
      .commit(tokens)
      .verdict({ base: "main" })
      .map((each) => each.split(" ")[0]),
  ).toEqual(Array(3).fill("waived-change"));
});

test("a diff sorts a range's records by what happened to them", () => {
  const repo = new Sandbox({ [LOG]: file(A, C, record("e.f"), record("g.h"), record("i.j")) }).branch().put({
    [LOG]: file(
      record("k.l", { supersedes: ["a.b"] }),
      record("e.f", { rule: "New." }),
      record("i.j", { signals: "x" }),
    ),
    [ARCHIVE]: file(A.replace("active", "superseded"), C.replace("active", "retired")),
  });
  const { schemaVersion, mergeBase, ...kinds } = diffOf(compareRange(repo.project(), { base: "main" }));
  expect(Object.entries(kinds).map(([kind, records]) => `${kind} ${records.map(({ key }) => key)}`)).toEqual([
    "added k.l",
    "accepted ",
    "rejected ",
    "amended ",
    "superseded a.b",
    "retired c.d",
    "edited e.f,i.j",
    "removed g.h",
    "outside ",
  ]);
});

test("a log in a submodule is compared, or else could not be checked", () => {
  const inner = new Sandbox({
    "0001-gas.md": "# 1. Gas\n\nBurn it.\n",
    "0002-wood.md": "# 2. Wood\n\nStack it.\n",
  }).commit();
  const repo = new Sandbox();
  repo.git("-c", "protocol.file.allow=always", "submodule", "add", inner.dir, "docs/adr");
  repo.branch().git("-C", "docs/adr", "rm", "--quiet", "0002-wood.md");
  repo.git("-C", "docs/adr", "commit", "--quiet", "--message", "Drop");
  const removed = ["record-removed error docs/adr/0002-wood.md:1"];
  expect(repo.commit().verdict({ base: "main" })).toEqual(removed);
  expect(repo.verdict({ base: "main", head: "HEAD" })).toEqual(removed);
  repo.put({ "docs/adr/.git": null });
  expect(repo.verdict({ base: "main" })).toEqual(["history could-not-check"]);
});
