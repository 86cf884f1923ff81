import { join } from "node:path";
import { renderCatalog } from "@decisions/catalog";
import * as markdown from "@decisions/markdown";
import { ARCHIVE, adr, file, LOG, logOf, ROOT, record, Sandbox } from "@decisions/tooling/testing";
import { lint } from "markdownlint/sync";
import { format } from "prettier";
import { expect, test } from "vitest";

const RULES = [
  "Use `a | b` or c \\| d.",
  "Keep <b>this</b> & *that*.",
  "See [the guide][g] and [it](a.md#b).",
  "Red \u001b[31m.",
  "Ends in \\",
];
const catalog = renderCatalog(
  logOf({
    [LOG]: `${file(...RULES.map((rule, index) => record(`z.k${index}`, { rule })), "## Old style\n\nProse.\n")}\n[g]: guide.md\n`,
    "docs/decisions/a (new).md": file(
      record("a.b-c", { title: "Größe" }),
      record("a.b", { title: "Größe" }),
      record("a.p", { status: "proposed" }),
    ),
    [ARCHIVE]: record("a.old", { status: "retired" }),
    ...adr(1),
  }),
);
const rows = catalog
  .split("\n")
  .filter((line) => line.startsWith("| `"))
  .map(markdown.cellsOf);

test("one row for each active keyed record and ADR, in code-point order", () => {
  expect(rows.map(([key]) => key)).toEqual(
    ["ADR-0001", "a.b", "a.b-c", "z.k0", "z.k1", "z.k2", "z.k3", "z.k4"].map((key) => `\`${key}\``),
  );
});

test("links land on the heading", () => {
  expect(rows.slice(0, 3).map((row) => row[3])).toEqual([
    "[0001-topic.md](../../doc/adr/0001-topic.md)",
    "[a (new).md](a%20%28new%29.md#größe-1)",
    "[a (new).md](a%20%28new%29.md#größe)",
  ]);
});

test("a rule stays in its cell, as text, with its links working", () => {
  expect(rows.slice(3).map((row) => [row.length, row[1]])).toEqual([
    [4, "Use `a \\| b` or c \\| d."],
    [4, "Keep \\<b\\>this\\</b\\> & *that*."],
    [4, "See [the guide](../guide.md) and [it](../a.md#b)."],
    [4, "Red  [31m."],
    [4, "Ends in \\"],
  ]);
});

test.each(["preserve", "always", "never"])("Prettier leaves it alone with proseWrap %s", async (proseWrap) => {
  expect(await format(catalog, { parser: "markdown", proseWrap })).toBe(catalog);
});

test("Biome leaves it alone", () => {
  const repo = new Sandbox({ "biome.json": {}, "catalog.md": catalog, "other.md": "|a|b|\n|-|-|\n" });
  repo.exec(join(ROOT, "node_modules/.bin/biome"), ["format", "--write"]);
  expect([repo.text("catalog.md"), repo.text("other.md").includes("| a")]).toEqual([catalog, true]);
});

test("markdownlint has nothing to say", () => expect(lint({ strings: { catalog } }).catalog).toEqual([]));
