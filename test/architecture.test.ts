import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@decisions/tooling/testing";
import { expect, test } from "vitest";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const packages = readdirSync(join(ROOT, "packages"));

/** The "May import" column of the architecture page. */
const allowed = Object.fromEntries(
  [...read("docs/architecture.md").matchAll(/^\| \[`([a-z-]+)`\][^|]*\|[^|]*\|([^|]*)\|/gm)].map(([, name, cell]) => [
    name,
    packages.filter((other) => cell.split(/[\s,]+/).includes(other)),
  ]),
);

test.each(packages)("%s imports and depends on just what the architecture page says", (name) => {
  const files = readdirSync(join(ROOT, "packages", name, "src"), { recursive: true }).filter((file) =>
    file.endsWith(".ts"),
  );
  const source = files.map((file) => read(`packages/${name}/src/${file}`)).join("\n");
  const named = (text) => packages.filter((other) => new RegExp(`"@decisions/${other}["/]`).test(text));
  expect(named(source)).toEqual(allowed[name]);
  expect(named(JSON.stringify(JSON.parse(read(`packages/${name}/package.json`)).dependencies ?? {}))).toEqual(
    allowed[name],
  );
  expect(source).not.toMatch(/from "(?:\.\.\/)+[a-z-]+\/src\//);
});
