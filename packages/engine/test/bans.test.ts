import { add } from "@decisions/engine";
import { agentContext, checkCommit, faultsOfEdit } from "@decisions/engine/internal";
import { constraintsOf, parse } from "@decisions/parser";
import { adr, Sandbox } from "@decisions/tooling/testing";
import { expect, test } from "vitest";

const ADR = "doc/adr/0001-rule.md";
const binding = (line) => ({ [ADR]: `# 1. House rule\n\n## Decision\n\nKeep to this.\n\n${line}\n` });
const MOMENT = { ...binding("**Forbids:** new `moment` in `src/**`"), "src/old.js": 'import "moment";\n' };
const errors = (repo, options) => repo.verdict(options).filter((each) => each.includes(" error "));
const read = (line) => constraintsOf(parse(binding(line)[ADR], { file: ADR }).entries[0]);

test.each([
  ["**Forbids:** `a` in `x`, `!x/y`", [{ kind: "text", pattern: "a", globs: ["x"], except: ["x/y"], onlyNew: false }]],
  [
    "**Forbids:** new files `*.zip`, `*.tar`",
    [{ kind: "files", pattern: null, globs: ["*.zip", "*.tar"], onlyNew: true }],
  ],
  [
    "**Forbids:** `a` in `x`; new `b` in `y`",
    [
      { pattern: "a", onlyNew: false },
      { pattern: "b", onlyNew: true },
    ],
  ],
  ["**Forbids:** new imports of `a` in `x`", [{ pattern: "a", onlyNew: false }]],
  ["**Forbids:** files `a` in `x`", [{ kind: "text", pattern: "a" }]],
  ["**Requires:** `17` in `.java-version`", [{ kind: "required", pattern: "17" }]],
  ["**Requires:** ADR-2 and `Node` 20", []],
])("%s is read", (line, constraints) => expect(read(line)).toMatchObject(constraints));

test("a Forbids that cannot be read is only a warning in an ADR", () => {
  expect(new Sandbox(binding("**Forbids:** `moment`")).verdict()).toEqual([`invalid-metadata warning ${ADR}:7`]);
});

test("a ban spares what it excludes", () => {
  const repo = new Sandbox({
    ...binding("**Forbids:** `INSERT` in `src`, `!src/store`"),
    "src/store/a.js": "INSERT",
    "src/b.js": "INSERT",
  });
  expect(errors(repo.commit())).toEqual(["forbidden-code error src/b.js:1"]);
});

test("a ban on new code counts the old, follows a rename, and stops one more use at its line", () => {
  const repo = new Sandbox(MOMENT).branch();
  expect(repo.check().findings).toMatchObject([{ severity: "notice", message: expect.stringContaining("1 use of") }]);
  repo.git("mv", "src/old.js", "src/dates.js");
  expect(errors(repo.commit(), { base: "main" })).toEqual([]);
  repo.put({ "src/dates.js": 'import "moment/locale";\nimport "moment";\n' });
  expect(errors(repo)).toEqual(["forbidden-code error src/dates.js:1"]);
  expect(errors(repo, { staged: true })).toEqual([]);
});

test("a ban on new files lets those of the base be", () => {
  const repo = new Sandbox({ ...binding("**Forbids:** new files `**/*.zip`"), "a.zip": "\0" }).branch();
  expect(errors(repo.put({ "b.zip": "\0\0" }).commit(), { base: "main" })).toEqual(["forbidden-code error b.zip:1"]);
});

test("a Requires fails where no file matches", () => {
  expect(errors(new Sandbox(binding("**Requires:** `17` in `.java-version`")).commit())).toEqual([
    `missing-code error ${ADR}:1`,
  ]);
});

test("add writes a Requires that binds, and leaves the rule as it was given", async () => {
  const repo = new Sandbox({ ...adr(1), ".nvmrc": "18" }).commit();
  const { records } = await add(repo.project(), {
    title: "Node 20",
    rule: "We run on Node 20.",
    requires: ["`20` in `.nvmrc`"],
  });
  expect([records[0].rule, errors(repo)]).toEqual(["We run on Node 20.", ["missing-code error .nvmrc:1"]]);
});

test("the git hook searches the staged files alone, unless the commit changes a ban", () => {
  const repo = new Sandbox({ ...binding("**Forbids:** `eval` in `src`"), "src/old.js": "eval" }).commit();
  const broken = (files) => {
    repo.put(files).git("add", "--all");
    return checkCommit(repo.project()).findings.map(({ file }) => file);
  };
  expect(broken({ "src/new.js": "eval", "notes.md": "Hello" })).toEqual(["src/new.js"]);
  expect(broken(binding("**Forbids:** `eval`, `with` in `src`"))).toEqual(["src/new.js", "src/old.js"]);
});

test("an agent hears after an edit, and not after a read, that a new file breaks a ban or that a record is rewritten", () => {
  const repo = new Sandbox(MOMENT)
    .branch()
    .put({ "src/new.js": "\nmoment()", [ADR]: MOMENT[ADR].replace("Keep", "Never keep") });
  const told = (path, hasEdited) =>
    agentContext({ kind: "tool", cwd: repo.dir, paths: [path] }, { faultsOf: hasEdited ? faultsOfEdit : undefined })
      .text;
  expect(told("src/new.js", true)).toContain("src/new.js:2: ADR-0001 forbids new uses");
  expect(told("src/new.js", false)).not.toContain("src/new.js:2");
  expect(told(ADR, true)).toMatch(/was rewritten.*supersede/);
});
