// The manual's examples, run. In a page, a fence under `<!-- file: PATH -->` is written to that path, and each `$` line
// of a `console` fence is run: its output must hold the lines under it in order, with … for any text.
import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as markdown from "@decisions/markdown";
import { BINS, ROOT, Sandbox } from "@decisions/tooling/testing";
import { expect, test } from "vitest";

import { fillWithAdrs } from "./sample-repository.ts";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const under = (folder) => readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`);
const pages = ["README.md", ...under("docs").filter((path) => path.endsWith(".md"))];
const readmes = [...under("packages"), ...under("apps")].map((folder) => `${folder}/README.md`);

function runSession(repo, session) {
  for (const [, command, shown] of session.matchAll(/^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)/gm)) {
    const line = `${command} 2>&1`;
    const { status, stdout } = repo.exec("sh", ["-c", line], { env: { PATH: `${repo.outside}:${process.env.PATH}` } });
    const pattern = shown
      .trim()
      .split("\n")
      .map((each) => each.replace(/[^\w\s…]/g, "\\$&").replaceAll("…", ".*"))
      .join("[^]*");
    expect(stdout, command).toMatch(new RegExp(pattern));
    expect(status, `${command}\n${stdout}`).toBe(shown.includes("✗") ? 1 : 0);
  }
}

test.each(pages.filter((page) => read(page).includes("```console")))("the examples of %s run as shown", (page) => {
  // An HTML comment that says "new repository" starts afresh.
  for (const part of read(page).split("<!-- new repository -->")) {
    const repo = new Sandbox();
    if (part.includes("<!-- repository with ADRs -->")) fillWithAdrs(repo);
    writeFileSync(join(repo.outside, "decisions"), `#!/bin/sh\nexec "${process.execPath}" "${BINS.cli}" "$@"\n`);
    chmodSync(join(repo.outside, "decisions"), 0o755);
    for (const [, path, , language, text] of part.matchAll(
      /^(?:<!-- file: (\S+) -->\n\n?)?(`{3,})(\w*)\n([\s\S]*?)^\2$/gm,
    )) {
      if (path) repo.put({ [path]: text });
      else if (language === "console") runSession(repo, text);
    }
  }
});

const examplesOf = (path) =>
  [...read(path).matchAll(/^(`{3,})js\n([\s\S]*?)^\1$/gm)].map(([, , code], index) => [index + 1, path, code]);
const libraryReadmes = readmes.filter((path) => path.startsWith("packages"));

test.each(libraryReadmes)("%s has an example", (path) => expect(examplesOf(path)).not.toEqual([]));

test.each(libraryReadmes.flatMap(examplesOf))("example %i of %s prints what it says", (_, path, code) => {
  const promised = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, text]) => text);
  const env = { REPOSITORY: new Sandbox().commit().dir };
  const script = code.replace('"path/to/repository"', "process.env.REPOSITORY");
  const { stdout, stderr } = new Sandbox().exec(process.execPath, ["--input-type=module", "--eval", script], {
    // The engine can import nearly every other library.
    cwd: join(ROOT, code.includes('"@decisions/engine"') ? "packages/engine" : dirname(path)),
    env,
  });
  expect([stderr, stdout.trimEnd().split("\n")]).toEqual(["", promised]);
});

test.each([...pages, ...readmes])("the links of %s lead somewhere", (page) => {
  const broken = [];
  markdown.visit(markdown.syntaxTree(read(page)), (node) => {
    const target = node.type === "link" && markdown.resolveLink(node.url, page);
    const anchors = () => [...markdown.readDocument(read(target.file)).anchors.values()];
    if (target && (!existsSync(join(ROOT, target.file)) || (target.anchor && !anchors().includes(target.anchor))))
      broken.push(node.url);
  });
  expect(broken).toEqual([]);
});

test("every setting has a description", () => {
  const settings = Object.keys(JSON.parse(read("packages/schema/schemas/v1/config.json")).properties);
  expect(settings.filter((name) => !read("docs/config.md").includes(`\`${name}`))).toEqual([]);
});

test("this project's own log answers its own question bank", () => {
  expect(new Sandbox().cli("-C", ROOT, "eval", "--min", "85").status).toBe(0);
});

test("--help gives each command one line", () => {
  expect(new Sandbox().cli("--help").stdout.match(/^ {4,}\S.*/gm)).toBeNull();
});
