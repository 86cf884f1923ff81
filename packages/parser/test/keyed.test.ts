import { follow, lookUp, parse } from "@decisions/parser";
import { ARCHIVE, file, LOG, logOf, record } from "@decisions/tooling/testing";
import { describe, expect, test } from "vitest";

const FULL = record("kiln.heat", {
  title: "Fire to cone 6 (#12)",
  rule: "Fire every glaze to cone 6.",
  signals: "kiln · paths: `kiln/**`, `glaze.toml` · issues: #12",
  mechanics: "docs/kiln.md",
  forbids: ["`cone10` in `kiln/**`"],
  reviewBy: "2027-01-01",
  decidedBy: "the studio",
  body: "It saves gas.",
});
const facts = (text) => {
  const { entries, problems } = parse(text);
  return [
    problems,
    entries.map(({ key, declaredStatus, since, rule, paths, forbids, reviewBy, decidedBy, anchor }) => ({
      key,
      declaredStatus,
      since,
      rule,
      paths,
      forbids,
      reviewBy,
      decidedBy,
      anchor,
    })),
  ];
};

test("every field is read", () => {
  expect(facts(FULL)).toEqual([
    [],
    [
      {
        key: "kiln.heat",
        declaredStatus: "active",
        since: "2026-01-10",
        rule: "Fire every glaze to cone 6.",
        paths: ["kiln/**", "glaze.toml"],
        forbids: [{ pattern: "cone10", globs: ["kiln/**"] }],
        reviewBy: "2027-01-01",
        decidedBy: "the studio",
        anchor: "fire-to-cone-6-12",
      },
    ],
  ]);
});

test.each([
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["CR", (text) => text.replaceAll("\n", "\r")],
  ["a BOM", (text) => `\uFEFF${text}`],
  ["trailing spaces", (text) => text.replaceAll("\n", "  \n")],
  ["no final line end", (text) => text.trimEnd()],
  ["a title above", (text) => `# Studio\n\nWhat we chose.\n\n${text}`],
  [
    "other letter case",
    (text) => text.replace("`key", "`KEY").replace("status: active", "Status: ACTIVE").replace("Rule", "rule"),
  ],
  ["other separators", (text) => text.replaceAll("` · `", "` | `")],
  [
    "non-breaking spaces in the block",
    (text) =>
      text
        .replaceAll("` · `", "`\u00a0·\u00a0`")
        .replace(": active", ":\u00a0active")
        .replace("** Fire", "**\u00a0Fire"),
  ],
  ["labels on one line", (text) => text.replaceAll("\n**", " **")],
  ["labels as paragraphs", (text) => text.replaceAll("\n**", "\n\n**")],
  ["a wrapped rule", (text) => text.replace("every glaze", "every\nglaze")],
  ["bare paths", (text) => text.replace("`kiln/**`, `glaze.toml`", "kiln/**, glaze.toml")],
])("the same with %s", (_, change) => expect(facts(change(FULL))).toEqual(facts(FULL)));

test.each([
  ["an unknown field", FULL.replace("review-by", "revisit"), "invalid-metadata", 3],
  ["a repeated field", FULL.replace("review-by", "since"), "invalid-metadata", 3],
  ["a missing field", FULL.replace(" · `supersedes: none`", ""), "invalid-metadata", 3],
  ["a day that never was", FULL.replace("2026-01-10", "2026-04-31"), "invalid-metadata", 3],
  ["no backticks", FULL.replaceAll("`", ""), "invalid-metadata", 3],
  ["a Forbids with no glob", FULL.replace(" in `kiln/**`", ""), "invalid-metadata", 3],
  ["a bad pattern", FULL.replace("cone10", "/(/"), "invalid-metadata", 3],
  ["prose above the block", FULL.replace("\n\n", "\n\nFirst.\n\n"), "invalid-metadata", 5],
  ["a non-breaking space after the marks", FULL.replace("## ", "##\u00a0"), "malformed-markdown", 1],
  ["a conflict marker", `<<<<<<< HEAD\n${FULL}`, "malformed-markdown", 1],
  ["an open comment", `<!--\n${FULL}`, "malformed-markdown", 1],
])("%s is reported", (_, text, kind, line) => expect(parse(text).problems[0]).toMatchObject({ kind, line }));

test("visible text between two comments at the end is prose", () => {
  expect(parse(record("a.b", { body: "<!-- a --> seen <!-- b -->" })).entries[0].body).toContain("seen");
});

describe("links", () => {
  const log = logOf({
    [LOG]: file(
      record("kiln.gas", { since: "2026-03-01", supersedes: ["kiln.fuel@2026-02"] }),
      record("kiln.wood", { supersedes: ["kiln.fuel@2026-02-01"] }),
    ),
    [ARCHIVE]: file(
      record("kiln.fuel", { status: "superseded", supersededBy: ["kiln.fuel"] }),
      record("kiln.fuel", { status: "superseded", since: "2026-02-01", supersededBy: ["kiln.gas", "kiln.wood"] }),
    ),
  });

  test("a chain and a split lead to the live records", () => {
    const ends = follow(lookUp(log, "kiln.fuel@2026-01-10")[0]);
    expect(ends.map(({ record, via }) => [record.key, via().map(({ since }) => since)])).toEqual([
      ["kiln.gas", ["2026-01-10", "2026-02-01"]],
      ["kiln.wood", ["2026-01-10", "2026-02-01"]],
    ]);
  });

  test.each([
    ["kiln.fuel", "kiln.fuel@2026-02-01"],
    [`${LOG}:5`, "kiln.gas@2026-03-01"],
    [`${LOG}#about-kilnwood`, "kiln.wood@2026-01-10"],
    ["about KILN.wood", "kiln.wood@2026-01-10"],
  ])("%s names %s", (name, id) => expect(lookUp(log, name).map((each) => each.id)).toEqual([id]));
});
