// On npm, the name `decisions` is someone else's, and a bare `npx` would download and run that package.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, Sandbox } from "@decisions/tooling/testing";
import { expect, test } from "vitest";

/** `npx --no` runs only what is installed. */
const DOWNLOADS_BY_NAME = /\b(?:npx|pnpx|bunx|dlx|npm exec)[\s",[\]:]+(?:(?:args|-y|--yes|--)[\s",[\]:]+)*decisions\b/;

function offenders(repo, folder, ...patterns) {
  const files = repo
    .git("-C", folder, "ls-files", "-z", "--", ...patterns)
    .split("\0")
    .filter(Boolean);
  expect(files.length).toBeGreaterThan(5);
  return files.filter((file) => DOWNLOADS_BY_NAME.test(readFileSync(join(folder, file), "utf8")));
}

test.each([
  ["npx decisions check", true],
  ["npx -y decisions-ci", true],
  ['"command": "npx", "args": ["decisions-mcp"]', true],
  ["npx --no -- decisions check", false],
])("%s downloads by name: %s", (line, verdict) => expect(DOWNLOADS_BY_NAME.test(line)).toBe(verdict));

test("no doc, message or workflow of this repository does", () => {
  expect(offenders(new Sandbox(), ROOT, "*.md", "*/src/*", "*.yml", "bin")).toEqual([]);
});

test.each([[[]], [["--package", "https://example.com/decisions.tgz"]]])(
  "nothing that init %j writes does",
  (source) => {
    const repo = new Sandbox({ "lefthook.yml": "" });
    const workflows = ["github", "gitea", "gitlab"].flatMap((forge) => ["--workflow", forge]);
    expect(
      repo.cli("init", "--hook", "--startup-doc", "--agent-hooks", "--ledger", ...workflows, ...source).status,
    ).toBe(0);
    repo.git("add", "--all");
    expect(offenders(repo, repo.dir)).toEqual([]);
  },
);
