import { citedPart, link, lookUp, parse, ruleAfterTitle, surplusIn } from "@decisions/parser";
import { describe, expect, test } from "vitest";

const adrOf = (text, title = "Fuel", file = "adr/0001-fuel.md") =>
  parse(`# 1. ${title}\n\nStatus: Accepted\n\n${text}\n`, { file }).entries[0];
const deciding = (text, title) => adrOf(`## Decision\n\n${text}`, title);
const entriesIn = (text) => parse(text, { file: "DECISIONS.md" }).entries;

describe("the rule", () => {
  test.each([
    [
      "### D1: Gas is the only fuel\n\nToday we burn wood.\n\n### D2: Ash is kept\n\nIt goes into glaze.",
      "(D1) Gas is the only fuel. (D2) Ash is kept. It goes into glaze.",
    ],
    ["**1. Gas is bought** monthly.\n\n**2. Wood is sold** off.", "(1) Gas is bought monthly. (2) Wood is sold off."],
    ["Two parts, by weight.\n\n1. Burn gas.\n1. Sell wood.", "(1) Burn gas. (2) Sell wood."],
    ["We will not:\n\n1. burn wood\n2. burn oil", "We will not: (1) burn wood. (2) burn oil."],
    ["We burn gas.\n\n### Piping\n\nCopper.\n\n### Rollout plan\n\nMay.", "We burn gas."],
    ["### Recommendation\n\nBurn gas.\n\n### Piping\n\nCopper.\n\n### Flue\n\nTall.", "Burn gas."],
    ["Currently the kiln burns wood. It burns gas from May.", "It burns gas from May."],
    ["Today we decided to burn gas.", "Today we decided to burn gas."],
    ["Burn gas, for want of a better\nchoice: wood is gone.", "Burn gas, for want of a better choice: wood is gone."],
    ["It was a long day.\n\n**Rule:** Burn gas.", "Burn gas."],
    ["See [the flue plan](flue.md) for a drawing.\n\nBurn gas.", "Burn gas."],
    ["The fuels are:\n\n```\npropane\n  ↓\nbutane\n```", "The fuels are: `propane, butane`"],
    ["The setting is:\n\n```\nfuel = gas\nflue = tall\n```", null],
    ["| Kiln | Fuel |\n| - | - |\n| Big | Gas |\n| Small | Oil |", "Big, Gas; Small, Oil"],
    [
      `| Kiln | Fuel | Why |\n| - | - | - |\n| Big | Gas | ${"Cheap. ".repeat(70)}|\n| Small | Oil | Old |`,
      "Big, Gas; Small, Oil",
    ],
    ["| Option | Cost |\n| - | - |\n| Wood | High |\n| Gas | Low |", null],
    ["| Kiln | Pros |\n| - | - |\n| Big | Roomy |\n| Small | Quick |", null],
    ["| Kiln | Fuel |\n| - | - |\n| Big | Gas |\n| Small | Oil |\n\n### Open work", "Big, Gas; Small, Oil"],
    ["By [the kiln](kiln.md) we keep gas.\n\nIt is dry.", "By [the kiln](kiln.md) we keep gas."],
    ["**DECIDED**: Burn propane in both kilns.", "Burn propane in both kilns."],
    ["Propane", "Fuel: Propane"],
    ["The fuel plan is accepted.\n\nKilns burn gas.", "The fuel plan is accepted. Kilns burn gas."],
    ["The fuel plan is accepted.\n\nIt is cheap.", "The fuel plan is accepted."],
    ["The fuel plan is accepted.\n\n### Costs\n\nGas is dear.", "The fuel plan is accepted."],
    ["The fuel plan is accepted.\n\n**Retired:** 2026-03-02 by Al: Sold.", "The fuel plan is accepted."],
    ["**Big kiln.** It burns only gas.\n\n**Seen 2026-03-02:** It all went well.", "**Big kiln.** It burns only gas."],
    ["A kiln passes two tests.\n\n- No leak.\n- No smoke.", "A kiln passes two tests. No leak. No smoke."],
    ["### Kilns\n\nGas.\n\n### Why not oil?\n\nSmoke.\n\n### Stoves\n\nWood.", "Kilns. Gas. Stoves. Wood."],
    ["Kilns run clean.\n\nThis means:\n\n- No wood.", "Kilns run clean. This means: No wood."],
    ["Kilns burn gas.\n\nAlternatives considered and rejected:\n\n- Burn wood.", "Kilns burn gas."],
    ["Enforce the ban in two places.\n\nAt gate and kiln.", "Enforce the ban in two places. At gate and kiln."],
    ["Option **(1)**.\n\n## Options\n\n1. **Gas:** clean.\n2. **Oil:** cheap.", "Option **(1)** (Gas)."],
    ["Kilns burn gas.\n\n- Good: less ash\n- Bad: a tank", "Kilns burn gas."],
    [
      "### 1. Fuel\n\nThere are two.\n\nA kiln MUST burn gas.\n\n### 2. Ash\n\n**By day**\n\nSieve it.",
      "(1) Fuel. A kiln MUST burn gas. (2) Ash. Sieve it.",
    ],
    ["Kilns burn gas.\n\nThe yard has room for a tank.", "Kilns burn gas."],
    [
      "**Big kiln.** It burns only gas.\n\nThat is cheap.\n\n**Small kiln.** It burns only oil.",
      "**Big kiln.** It burns only gas. **Small kiln.** It burns only oil.",
    ],
    ["- Burn gas in a new **tall kiln**:\n  - by night", "Burn gas in a new **tall kiln**: by night"],
    [
      "- **Choice**: Burn gas.\n- **Rationale**: Cheap.\n  - Very.\n- **Consequences**: Less ash.\n- **Scope**: All.",
      "**Choice**: Burn gas. **Scope**: All.",
    ],
    ["Burn gas.\n\n### Why gas beats the wood\n\nCost.\n\n### Why oil would not do\n\nSmoke.", "Burn gas."],
    ["Go ahead as proposed.", null],
    ["What is the change that we're proposing?", null],
    ["Go ahead as proposed.\n\n## Proposal\n\nBurn gas.", "Burn gas."],
  ])("of %j", (text, rule) => expect(deciding(text).rule).toBe(rule));

  test("is a title that makes a claim, in place of a sign-off", () =>
    expect(deciding("Go ahead as proposed.", "Use gas in every kiln").rule).toBe("Use gas in every kiln"));

  test.each(["결론", "結論", "Принятое решение", "Decisión tomada", "Décision retenue"])(
    "may stand under %s",
    (label) => expect(adrOf(`Wood got dear.\n\n## ${label}\n\nBurn gas.`).labelledRule).toBe("Burn gas."),
  );

  test("in front matter outranks the text", () => {
    const text = "---\nrule: Burn gas.\n---\n\n# Fuel\n\n## Decision\n\nWe talked.\n";
    expect(parse(text, { file: "adr/0001-a.md" }).entries[0].rule).toBe("Burn gas.");
  });

  test.each([
    ["sentences", "We fire the big kiln slowly. ".repeat(40), /slowly\. …$/],
    ["words", `We fire ${"very ".repeat(200)}slowly.`, /very …$/],
    ["code spans", `We run ${"`fire --slow now` ".repeat(60)}`, /now` …$/],
    ["bold text", `**We fire ${"very ".repeat(200)}slowly.**`, /very\*\* …$/],
    ["characters, where there are no spaces", "烧".repeat(900), /烧 …$/],
  ])("that is long is cut between %s", (_, text, ending) => {
    const { rule } = deciding(text);
    expect(rule).toMatch(ending);
    expect(rule.length).toBeLessThanOrEqual(600);
  });

  test("is not cut inside the bold that opens a sentence, in a script without spaces", () =>
    expect(deciding(`${"烧".repeat(300)}。**禁止**${"柴".repeat(400)}。`).rule).toBe(`${"烧".repeat(300)}。 …`));

  test("names every part, where their texts do not fit", () => {
    const parts = [1, 2, 3, 4, 5].map((n) => `### ${n}. Kiln ${n} is fired by gas\n\n${"It is so. ".repeat(30)}`);
    expect(deciding(parts.join("\n\n")).rule).toMatch(/^\(1\) Kiln 1 .*\(5\) Kiln 5 is fired by gas\. It is so\. …$/);
  });

  test.each([
    ["parts", (n) => `${n}. Kiln ${n} is fired by gas. It takes ${n} hours.`],
    ["a list", (n) => `- **Kiln ${n} is fired by gas.** It takes ${n} hours.`],
  ])("spends its room on the second sentence of each item of %s", (_, item) => {
    const items = [1, 2, 3].map((n) => `${item(n)} ${"It is so. ".repeat(40)}`);
    const { rule } = deciding(items.join("\n"));
    expect(rule).toMatch(/Kiln 1 .* 1 hours\. .*Kiln 3 .* 3 hours\. …$/);
    expect(rule).not.toMatch(/It is so|;/);
  });

  test.each([
    ["Fuel", "- **Big kiln:** gas\n- **Small kiln:** oil", "**Big kiln:** gas; **Small kiln:** oil"],
    ["Fuel", "**Before**\n\nThe kiln burns wood.", null],
    ["Fuel", "The kiln burns gas.\n\nIt is cheap.", "The kiln burns gas."],
    ["Fuel", "Wood got dear.\n\nWe will burn gas.", "We will burn gas."],
    ["Fuel", "Because wood got dear.", null],
    ["Fuel", "Al Potter <al@example.com>", null],
    ["Fuel", "We need a fuel. So we burn gas.", "So we burn gas."],
    ["Fuel", "We need a fuel. We tried oil. Gas was selected.", "Gas was selected."],
    ["Fuel", "The yard is small. We burn gas.", "The yard is small. We burn gas."],
    ["Fuel", "Kilns burn gas.\n\nStoves burn oil.", "Kilns burn gas. Stoves burn oil."],
    ["Fuel", "**Owner:** Al\n\n**Big kiln:** burns gas.\n\n**Why:** Cheap.\n\nVery.", "**Big kiln:** burns gas."],
    ["Fuel", "**Root cause:** Wet wood.\n\n**What we built:** A gas line.", "A gas line."],
    ["Fuel", "**Why this choice:** Cheap.\n\n**Our final choice:** Burn gas.", "Burn gas."],
    ["Fuel", "**Decision criteria:** Cost.\n\nKilns burn gas.", "Kilns burn gas."],
    ["Fuel", "**Old approach**\n\n- Wood.\n\n**New approach**\n\n- Gas.", "Gas."],
    ["Fuel", "**可选方案**：\n1. 木柴\n2. 煤气\n\n**最终选择**：烧煤气。", "烧煤气。"],
    ["Fuel", "### Context & decision\n\nWood got dear. We burn gas.", "We burn gas."],
    ["Fuel", "### Decision and reasons\n\nBurn gas.", "Burn gas."],
    ["Fuel", "### Context\n\nWood is dear. This ADR proposes gas.", "This ADR proposes gas."],
    ["Fuel", "### Big\n\nGas.\n\n### Small\n\nOil.\n\n### Seen 2026-03-02\n\nFine.", "Big: Gas. Small: Oil."],
    ["Fuel", "| Kiln | Burns | Why |\n| - | - | - |\n| Big | Gas | Cheap |", "Fuel: Big, Gas"],
    ["Fuel", "| No | Date | Note |\n| - | - | - |\n| 1 | 2026-03-02 | First |", null],
    ["Fuel", "**Purpose:** To pick one.\n\n### Options\n\n- Wood.\n- Burn gas. *(chosen)*", "Burn gas."],
    [
      "Fuel",
      "### Options\n\n| Option | Cost | Verdict |\n| - | - | - |\n| Oil | 9 | No |\n| Gas | 2 | ✅ Chosen |",
      "Fuel: Gas",
    ],
    ["Fuel", "### Options\n\n- Wood (chosen)\n- Gas (chosen)", null],
    [
      "Kilns are gas-fired",
      "Wood was dear.\n\n**One tank feeds both.** By pipe.\n\n**The flue stays tall.** Chosen for draught.",
      "Kilns are gas-fired. **One tank feeds both.** By pipe. **The flue stays tall.** Chosen for draught.",
    ],
    ["Gas vs the wood pile", "**Why:** Cheap.", null],
    ["Fuel store", "**Why:** Cheap.", null],
    ["Fuel = gas", "- Tanks cost little", "Fuel = gas"],
    ["Kilns are gas-fired", "Both kilns draw on one tank.", "Kilns are gas-fired. Both kilns draw on one tank."],
    ["Kilns are gas-fired", "The kilns were fed with wood.", "Kilns are gas-fired"],
    ["Kilns are gas-fired", "Kilns are gas-fired from May.", "Kilns are gas-fired from May."],
    ["Kilns are gas-fired", "Wood is dear. We lay a line.", "Kilns are gas-fired. We lay a line."],
    ["Use gas in the kiln", "Prices rose all year.", "Use gas in the kiln"],
  ])("of an entry on %j with no label, in %j", (title, text, rule) => {
    const [entry] = entriesIn(`## D-1: ${title}\n\n${text}\n\n## D-2: Ash\n`);
    expect([entry.rule, entry.labelledRule]).toEqual([rule, null]);
  });
});

test.each([
  ["**Decisao:** Queimar gás.", "Queimar gás."],
  ["**Decided:** Burn gas in both kilns.", "Burn gas in both kilns."],
  ["**Decided:** on the evening of 2026-03-02", null],
  ["**Decision:**\n- Burn gas.\n**Status:** Accepted", "Burn gas."],
])("the labelled rule of %j", (text, rule) =>
  expect(entriesIn(`## D-1: Fuel\n\n${text}\n\n## D-2: Ash\n`)[0].labelledRule).toBe(rule),
);

test("what follows a labelled line may add to the rule, and leaves its protected core as it is", () =>
  expect(entriesIn("## D-1: Fuel\n\n**Decision:** Two changes.\n\n- Burn gas.\n\n## D-2: Ash\n")[0]).toMatchObject({
    rule: "Two changes. Burn gas.",
    labelledRule: "Two changes.",
  }));

test.each([
  ["- **D-1: Fuel.** Gas, from May. **Why:** Cheap.", "**Fuel.** Gas, from May."],
  ["- D-1: Burn gas. Supersedes D-0.\n  - in both kilns", "Burn gas. in both kilns"],
  ["- D-1: Log the town and\n  **state**) of each buyer.", "Log the town and **state**) of each buyer."],
  ["- **D-1: Fuel.**\n  - Option A (chosen): Gas.\n  - Option B: Oil.", "**Fuel.** Option A: Gas."],
  ["Decision 1: Burn gas.\nDecision 3: Sell wood.", "Burn gas."],
])("an item's rule is its own words, in %j", (item, rule) =>
  expect(entriesIn(`# Decisions\n\n${item}\n- D-2: Keep ash.\n`)[0].rule).toBe(rule),
);

test.each([
  ["D-1: Burn gas", "Burn gas. One tank feeds both.", "One tank feeds both."],
  ["D-1: Fuel", "Fuel: Propane", "Propane"],
  ["Fuel.", "**Fuel.** Gas.", "Gas."],
  ["D-1: Burn gas", "Burn gas.", ""],
  ["Burn gas", "Burn gas only by night.", "Burn gas only by night."],
])("after the title %j, %j leaves %j", (title, rule, rest) => expect(ruleAfterTitle({ title, rule })).toBe(rest));

describe("a part", () => {
  const record = adrOf("## Decision 1: burn gas\n\nIt is clean.\n\n## Decision 2: keep ash\n\n**Rule:** Sieve it.");

  test("has its label, title, rule and line", () =>
    expect(record.parts).toEqual([
      { label: "1", title: "burn gas", rule: "burn gas. It is clean.", line: 5 },
      { label: "2", title: "keep ash", rule: "Sieve it.", line: 9 },
    ]));

  test.each([" D2", " §2", " decision 2", " (§Decision 2)", "'s D2b", "](a.md) §2.1"])("is cited by %j", (text) =>
    expect(citedPart(record, text, 0)?.label).toBe("2"),
  );

  test.each([" D7", " Phase 2", " and 2 more", " D2x4"])("is not cited by %j", (text) =>
    expect(citedPart(record, text, 0)).toBeUndefined(),
  );
});

describe("updates", () => {
  const DECISION = "## Decision\n\nBurn gas.\n\n";

  test.each([
    [`${DECISION}## Amendment (2026-03-02)\n\nBurn oil.`, ["2026-03-02 Amendment (2026-03-02). Burn oil."]],
    [`${DECISION}**Update:** we now burn oil.`, ["null **Update:** we now burn oil."]],
    [
      `${DECISION}## Amendments\n\n- 2026-03-02: Oil.\n- 2026-04-01: Coal.`,
      ["2026-03-02 2026-03-02: Oil.", "2026-04-01 2026-04-01: Coal."],
    ],
    [`> [!WARNING]\n> Ask before you rely on it.\n\n${DECISION}`, ["null Warning: Ask before you rely on it."]],
    [`## Context\n\n> **Note:** this no longer holds.\n\n${DECISION}`, ["null **Note:** this no longer holds."]],
    [`${DECISION}**Note:** the flue gets hot at times.`, []],
    [`${DECISION}- Update \`kiln.md\` with the new fuel.`, []],
    [`${DECISION}Update the gauge once a week.`, []],
    [`**Updated:** 2026-03-02\n\n${DECISION}`, []],
    [`${DECISION}## Alternatives\n\n**Update:** we could burn oil.`, []],
  ])("in %j", (text, expected) =>
    expect(adrOf(text).updates.map(({ date, text: words }) => `${date} ${words}`)).toEqual(expected),
  );
});

describe("what repeats in a log is its form", () => {
  const titlesIn = (text) => entriesIn(text).map(({ title }) => title);
  const five = [1, 2, 3, 4, 5].map((n) => `## D-${n}: Kiln\n\nDecision: So.\n\n`).join("");

  test("dated lines, under headings or not", () => {
    const lines = (day) => `2026-03-0${day} · Gas is bought monthly\n2026-03-0${day} · Wood is sold off\n`;
    expect(
      entriesIn(`# Log\n\n${lines(1)}\n## Later on\n\n${lines(2)}`).map(({ line, since }) => [line, since]),
    ).toEqual([
      [3, "2026-03-01"],
      [4, "2026-03-01"],
      [8, "2026-03-02"],
      [9, "2026-03-02"],
    ]);
  });

  test("but a dated byline is none", () =>
    expect(titlesIn("## Gas\n\n2026-03-01 · Accepted\n\nSo.\n\n## Ash\n\n2026-03-02 · Accepted\n\nSo.\n")).toEqual([
      "Gas",
      "Ash",
    ]));

  test("a bare Decision over each dated line", () => {
    const entry = (n) => `### Decision (Code)\n[2026-03-0${n}] - Kiln ${n} burns only gas\n\n**Rationale:** Clean.\n\n`;
    expect(entriesIn(`# Log\n\n${entry(1)}${entry(2)}`).map(({ line, endLine }) => [line, endLine])).toEqual([
      [4, 6],
      [9, 11],
    ]);
  });

  test("the decisions of each review", () => {
    const review = (day) =>
      `## 2026-03-0${day} Review\n\nWe met.\n\n### Decisions\n\n- Gas ${day}\n- Ash ${day}\n\n### Notes\n\nTea.\n\n`;
    expect(titlesIn(review(1) + review(2))).toEqual(["Gas 1", "Ash 1", "Gas 2", "Ash 2"]);
  });

  test("labels on lines of their own", () => {
    const entry = (n, status) => `# D-${n}\n\nTitle\n\nGas\n\nStatus\n${status}\n\nDecision\n\nBurn it.\n\n`;
    expect(entriesIn(entry(1, "Rejected") + entry(2, "Accepted"))).toMatchObject([
      { title: "D-1: Gas", declaredStatus: "rejected", rule: "Burn it." },
      { title: "D-2: Gas", declaredStatus: "active" },
    ]);
  });

  test("a heading that recurs is a label", () => {
    const entry = (n) => `## D-${n}: Kiln\n\nDecision: So.\n\n## Firing schedule\n\nSlow.\n\n`;
    expect(titlesIn(entry(1) + entry(2) + entry(3))).toHaveLength(3);
  });

  test("dated top headings, each with its sections", () => {
    const entry = (day) => `# 2026-03-0${day} Gas\n\n## Context\n\nDear.\n\n## Decision\n\nSo.\n\n`;
    expect(entriesIn(entry(1) + entry(2)).map(({ kind, since }) => `${kind} ${since}`)).toEqual([
      "section 2026-03-01",
      "section 2026-03-02",
    ]);
  });

  test.each([
    ["## Kiln room\n\nIt has two doors.\n", 5],
    ["## Kiln room\n\nWe lock it at night.\n", 6],
    ["## Keep the room locked\n\nAt night.\n", 6],
  ])("after five entries with ids, %j leaves %i", (last, count) => expect(entriesIn(five + last)).toHaveLength(count));

  test("a surplus of one shape is counted", () => {
    const text = `## D-1: Kiln\n\n${"**Decision:** So.\n\n".repeat(12)}## D-2: Ash\n`;
    expect(surplusIn(parse(text))).toEqual({ shape: '"Decision" label', count: 12 });
    expect(surplusIn(parse(five))).toBeUndefined();
  });

  test("a numbered page with a table of old decisions is a log", () => {
    const text = "# Before ADRs\n\n| Date | Decision |\n| - | - |\n| 2020-01-02 | Gas |\n| 2020-02-03 | Ash |\n";
    expect(parse(text, { file: "adr/0000-older.md" }).entries.map(({ kind }) => kind)).toEqual(["row", "row"]);
  });
});

test.each([
  ["ARCH-002-vans.md", "Vans", "ARCH-002", "ADR-0002"],
  ["arch-002-vans.md", "ARCH-002: Vans", "ARCH-002", "ADR-0002"],
  ["2026-03-01-vans.md", "ADR-041: Vans", "ADR-0041", "2026-03-01-vans"],
  ["vans.md", "OPS-7: Vans", "OPS-7", "vans"],
  ["ADR-7e55c9d0-vans.md", "Vans", "ADR-7e55c9d0", "ADR-7e55c9d0-vans"],
])("%s, titled %j, is %s, and is still found as %s", (name, title, id, formerId) => {
  const log = link([parse(`# ${title}\n\n## Decision\n\nSo.\n`, { file: `adr/${name}` })]);
  expect(lookUp(log, formerId).map((record) => record.id)).toEqual([id]);
});

test("a heading that is only an id takes its words from a sub-heading right below, unless that names a section", () => {
  const entries = entriesIn("## D-1\n### Burn gas\n\nIt is cheap.\n\n## D-2\n### Context\n\nAsh piles up.\n");
  expect(entries.map(({ title }) => title)).toEqual(["D-1: Burn gas", "D-2"]);
  expect(entriesIn("## D-1\n### Fuel\n\nKilns burn gas.\n\n## D-2\n")[0].rule).toBe("Kilns burn gas.");
});

test("a heading's id may be a word, and its anchor still names it", () => {
  const log = link([parse("## D-FUEL: Gas\n\nSuperseded by D-ASH\n\n## D-ASH: Ash\n\nSo.\n")]);
  expect(log.records.map(({ id, status }) => `${id} ${status}`)).toEqual([
    "D-FUEL superseded",
    "D-ASH legacy-unmigrated",
  ]);
  expect(lookUp(log, "d-fuel-gas").map(({ id }) => id)).toEqual(["D-FUEL"]);
});

test("front matter of other tools is read", () => {
  const fields = `files: ["jobs/**", "@scope/x"]\naffects:\n  - { type: path, pattern: "web/**" }\n  - { type: package, pattern: react }\ntags: [gas, "#ash"]\nsummary: On fuel.\nreviewBy: 2027-01-02\nreviewed: 2026-01-02`;
  expect(parse(`---\n${fields}\n---\n\n# Fuel\n`, { file: "adr/0001-a.md" }).entries[0]).toMatchObject({
    paths: ["jobs/**", "web/**"],
    tags: ["gas", "ash"],
    summary: "On fuel.",
    reviewBy: "2027-01-02",
    reviewed: "2026-01-02",
  });
});

test("a Title field is no part of the rule", () =>
  expect(entriesIn("## D-1\n\n**Title:** Fuel\n\nKilns burn gas.\n\n## D-2\n")[0].rule).toBe("Kilns burn gas."));
