import { readdirSync } from "node:fs";
import { join } from "node:path";
import { adr, CONFIG, LOG, ROOT, record, Sandbox } from "@decisions/tooling/testing";
import { expect, test } from "vitest";

const CLI = ".decisions/decisions.cjs";
const CHUNK = ".decisions/chunks/decisions.chunk";

function vendored(files = {}) {
  const repo = new Sandbox({ [LOG]: record("kiln.fuel"), ...files });
  expect(repo.cli("init", "--vendor")).toMatchObject({ status: 0, stderr: "" });
  return repo.commit();
}

/** Runs both commands in a fresh clone, and gives what `init --vendor` would change there. */
function changesInClone(repo, ...gitOptions) {
  const cwd = join(repo.outside, "clone");
  repo.git("clone", "--quiet", ...gitOptions, ".", cwd);
  const run = (...args) => repo.exec(process.execPath, args, { cwd });
  expect(run(".decisions/decisions-ci.cjs", "--base", "HEAD").status).toBe(0);
  expect(run(CLI, "search", "fuel").stdout).toContain("kiln.fuel");
  return JSON.parse(repo.cli("-C", cwd, "init", "--vendor", "--json").stdout).changes;
}

test.each([
  ["usual entries", "dist\nbin\nlib\nvendor\nbuild\nnode_modules\n*.js\n*.txt\n"],
  ["every dot file", ".*\n!.gitignore\n"],
  ["the folder", ".decisions/\n"],
  ["its kinds of file, without a last line end", "*.cjs\n*.chunk\nchunks/"],
])("the copy is committed whole where .gitignore has %s", (_, ignored) => {
  const repo = vendored({ ".gitignore": ignored });
  expect(changesInClone(repo)).toEqual([]);
  expect(repo.text(".gitignore").startsWith(ignored)).toBe(true);
});

test("a .gitignore that hides none of it is left alone, and what it hid in the folder stays hidden", () => {
  expect(vendored({ ".gitignore": "dist\n" }).text(".gitignore")).toBe("dist\n");
  const repo = vendored({ ".gitignore": ".decisions/\n", ".decisions/private.txt": "Mine." });
  expect(repo.git("ls-files", ".decisions")).not.toContain("private");
});

test("it keeps its bytes under CRLF settings, and in a package of ES modules", () => {
  const repo = vendored({ ".gitattributes": "* text eol=crlf\n", "package.json": { type: "module" } });
  expect(changesInClone(repo, "--config", "core.autocrlf=true")).toEqual([]);
  expect(repo.text(`../clone/${CLI}`)).toBe(repo.text(CLI));
});

test("Prettier and Biome find nothing to change or to report in it", () => {
  const repo = vendored({
    ".prettierrc": { singleQuote: true, semi: false, useTabs: true },
    "biome.json": { javascript: { formatter: { quoteStyle: "single" } } },
  });
  const tool = (name, ...args) => repo.exec(join(ROOT, "node_modules/.bin", name), args);
  expect(tool("prettier", "--check", ".decisions")).toMatchObject({ status: 0 });
  expect(tool("biome", "ci", "--error-on-warnings", ".decisions")).toMatchObject({ status: 0 });
});

test("another release replaces our files there, and none of the team's", () => {
  const theirs = {
    ".decisions/0001-kilns.md": Object.values(adr(1))[0],
    ".decisions/helper.cjs": "// Ours.\n",
    ".decisions/chunks/notes.txt": "Ours.\n",
  };
  const repo = vendored({
    ...theirs,
    [CONFIG]: { sources: [LOG, ".decisions"] },
    ".decisions/.gitattributes": "*.md text",
  });
  const [starter, chunk] = [repo.text(CLI), repo.text(CHUNK)];
  repo.put({
    [CLI]: starter.replace(/decisions \S+, gen/, "decisions 0.0.1, gen"),
    [CHUNK]: "",
    ".decisions/chunks/old.chunk": "",
  });
  expect(repo.cli("init", "--vendor").stdout).toContain("Replaced release 0.0.1");
  expect([repo.text(CLI), repo.text(CHUNK) === chunk, repo.git("status", "--short")]).toEqual([starter, true, ""]);
  for (const [name, text] of Object.entries(theirs)) expect(repo.text(name)).toBe(text);
  expect(repo.text(".decisions/.gitattributes")).toMatch(/^\*\.md text\n/);
  expect(repo.verdict()).not.toContainEqual(expect.stringContaining("could-not-check"));
});

test("the copy can run init itself, and says so where a part of it is lost", () => {
  const repo = vendored();
  expect(repo.exec(`./${CLI}`, ["init", "--vendor"]).stdout).toContain("Nothing to change");
  expect(repo.put({ [CHUNK]: null }).exec(process.execPath, [CLI, "check"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("nothing was checked"),
  });
});

test("a hook that would refuse the copy for its size is named", () => {
  const repo = new Sandbox({ ".pre-commit-config.yaml": "repos:\n  - hooks:\n      - id: check-added-large-files\n" });
  expect(repo.cli("init", "--vendor").stdout).toContain("SKIP=check-added-large-files");
});

test("a dry run names the copy, prints none of its chunks, and writes nothing", () => {
  const repo = new Sandbox();
  const { stdout } = repo.cli("init", "--vendor", "--dry-run");
  expect(stdout).toMatch(/\+\+\+ b\/decisions\.config\.json.*created \.decisions\/chunks\/\n/s);
  expect([stdout.length < 10_000, readdirSync(repo.dir)]).toEqual([true, [".git"]]);
});
