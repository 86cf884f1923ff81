import { brief, evaluate, get, governing, readBank, search, signalMap } from "@decisions/search";
import { ARCHIVE, adr, file, LOG, logOf, record } from "@decisions/tooling/testing";
import { describe, expect, test } from "vitest";

const log = logOf({
  [LOG]: file(
    record("kiln.fuel", {
      since: "2026-03-01",
      supersedes: ["kiln.fuel@2026-01-10"],
      rule: "Burn gas.",
      signals: "heat · paths: `kiln/`",
    }),
    record("kiln.timer", {
      rule: "CoolDownTimer owns the vent.",
      signals: "paths: `kiln/vent/timer.ts` · issues: #77",
    }),
    record("glaze.tests", {
      rule: "Glazes are tested on tiles.",
      signals: "paths: `**/*.glaze`",
      body: "We normalise the colours in a café.\n\nA drip ruins the shelf.",
    }),
    record("shop.sign", { rule: "招牌统一使用青瓷色。" }),
    "## Shelf heights\n\nSet in `kiln/vent/timer.ts` and shelves.toml.\n",
  ),
  [ARCHIVE]: file(
    record("kiln.fuel", { status: "superseded", supersededBy: ["kiln.fuel@2026-03-01"], rule: "Burn spruce logs." }),
    record("shop.fax", { status: "retired", rule: "Take orders by fax.", signals: "paths: `kiln/`" }),
  ),
});
const ids = ({ results }) => results.map(({ key, id }) => key ?? id);

describe("search", () => {
  test.each([
    ["how are glazes being testing?", "glaze.tests"],
    ["cool down", "kiln.timer"],
    ["cooldowntimer", "kiln.timer"],
    ["cool_down_timer", "kiln.timer"],
    ["#77", "kiln.timer"],
    ["shelves.toml", "shelf-heights"],
    ["normalized color", "glaze.tests"],
    ["cafe", "glaze.tests"],
    ["CAFE\u0301", "glaze.tests"],
    ["青瓷", "shop.sign"],
    ["faxed orders", "shop.fax"],
  ])("%s finds %s", (question, key) => {
    expect([ids(search(log, question))[0], search(log, question).weak]).toEqual([key, false]);
  });

  test("a superseded hit gives its successor, the way there, and the words that matched", () => {
    expect(search(log, "spruce").results).toMatchObject([
      {
        id: "kiln.fuel@2026-03-01",
        via: ["kiln.fuel@2026-01-10"],
        passage: { file: ARCHIVE, line: 6, text: "**Rule:** Burn spruce logs." },
      },
    ]);
    expect(search(log, "spruce", { history: true }).results).toMatchObject([{ status: "superseded", via: [] }]);
  });

  test("the later word on a thing comes before the record that chose it", () => {
    const moved = Object.entries(adr(2, "Accepted", "Electric kilns")).map(([name, text]) => [
      name,
      text.replace("Fire batch", "Move from Raku to"),
    ]);
    const both = logOf({ ...adr(1, "Accepted", "Use Raku"), ...Object.fromEntries(moved) });
    expect(ids(search(both, "raku"))).toEqual(["ADR-0002", "ADR-0001"]);
    const rejected = moved.map(([name, text]) => [name, text.replace("Accepted", "Rejected")]);
    expect(ids(search(logOf({ ...adr(1, "Accepted", "Use Raku"), ...Object.fromEntries(rejected) }), "raku"))[0]).toBe(
      "ADR-0001",
    );
    expect(ids(search(both, "batch slowly"))[0]).toBe("ADR-0001");
  });

  test.each([
    ["an unrelated question", log, "who waters the office plants on a shelf"],
    ["only small words", log, "what is it?"],
    ["an empty log", logOf({}), "gas"],
  ])("%s is weak", (_, within, question) => expect(search(within, question).weak).toBe(true));

  test("a question of 10,000 characters is read to its end", () => {
    const filler = Array.from({ length: 1_500 }, (_, n) => `zz${n.toString(26).replace(/\d/g, "q")}x`)
      .join(" ")
      .padEnd(10_000);
    expect(ids(search(log, `${filler} spruce`))).toEqual(["kiln.fuel"]);
  });
});

test("get follows, suggests, and gives a key's whole history", () => {
  expect(get(log, "kiln.fuel@2026-01-10").results).toMatchObject([{ rule: "Burn gas.", wing: "active" }]);
  expect(get(log, "kiln.feul")).toMatchObject({ results: [], suggestions: ["kiln.fuel"] });
  expect(get(log, "kiln.fuel", { history: true }).results.map(({ since }) => since)).toEqual([
    "2026-03-01",
    "2026-01-10",
  ]);
});

test.each([
  [["kiln/vent/timer.ts"], ["kiln.timer", "kiln.fuel", "shelf-heights"]],
  [["kiln/red.glaze"], ["kiln.fuel", "glaze.tests"]],
  [["config/shelves.toml"], ["shelf-heights"]],
  [["kiln/vent"], ["kiln.fuel", "kiln.timer", "shelf-heights"]],
  [["kilns.ts"], []],
])("%j is governed by %j", (files, keys) => expect(ids(governing(log, files))).toEqual(keys));

describe("brief", () => {
  const many = logOf({
    [LOG]: file(
      ...Array.from({ length: 2_000 }, (_, n) => record(`f${n % 300}.k${n}`, { rule: `Vent ${n} opens at dawn.` })),
    ),
  });

  test.each([150, 1_000, 9_000])("fits in %i characters, with whole entries and a count of the rest", (maxChars) => {
    const { text, included, named, omitted } = brief(many, { task: "vent", maxChars });
    expect(text.length).toBeLessThanOrEqual(maxChars);
    expect(text.match(/^- .*dawn\. \(.*\)$/gm) ?? []).toHaveLength(included.length);
    expect([included.length + named.length + omitted, text.includes(`${omitted} more`)]).toEqual([2_000, true]);
  });

  test("puts the rules for its paths first, and marks what is not in force", () => {
    const { included, text } = brief(log, { task: "fax", paths: ["kiln/a.ts"] });
    expect(included.slice(0, 2)).toEqual(["kiln.fuel@2026-03-01", "shop.fax@2026-01-10"]);
    expect(text).toContain("RETIRED, not in force");
  });

  test("the signal map keeps to its size", () => {
    expect(signalMap(log)).toContain("| `kiln/`, `kiln/vent/timer.ts`, heat, fuel, timer | `kiln.*` | 2 |");
    expect(signalMap(many, { maxChars: 500 })).toMatch(/^(?=.{400,500}$).*293 smaller families/s);
  });
});

describe("a bank", () => {
  const BANK = `# Bank\n\n## 1. Reversed\n\n**Q1 (as asked).** "Do we burn\nspruce?"\n\n- Expected answer: No.\n- Expected key: \`kiln.fuel\` (not shop.fax)\n\n## 2. Other\n\n**Q2b.** “Orders?”\n\n- Expected key: \`shop.sign\` or \`shop.fax\`\n\n**Q3.** "tiles"\n\n- Expected key: \`kiln.timer\`\n\n**Q4.** "payroll"\n\n- Expected key: none\n\n## Summary\n\nQ1\tkiln.fuel\n`;

  test.each([
    ["with its marks", BANK],
    [
      "without",
      BANK.replace(/^#+ |\*\*|`/gm, "")
        .replace(/^- /gm, "• ")
        .replaceAll("\n", "\r\n"),
    ],
  ])("is scored by class %s", (_, text) => {
    expect(evaluate(log, readBank(text))).toMatchObject({
      classes: [
        { name: "Reversed", right: 1, asked: 1 },
        { name: "Other", right: 2, asked: 3 },
      ],
      misses: [{ question: "tiles", got: "glaze.tests" }],
      deadKeys: [{ key: "shop.fax", status: "retired" }],
    });
  });

  test("keeps a question with a quoted word in it whole", () => {
    expect(readBank('Q1. Is "gas" dear?\nExpected key: a.b\n')[0].text).toBe('Is "gas" dear?');
  });

  test("is refused with no question, or a question with no key", () => {
    expect(() => readBank("# Bank\n")).toThrow(/no question/);
    expect(() => readBank('Q1. "a"\n\nQ2. "b"\nExpected key: a.b\n', "b.md")).toThrow(/b\.md:1/);
  });
});
