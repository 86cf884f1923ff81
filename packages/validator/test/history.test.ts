import { link, parse } from "@decisions/parser";
import { ARCHIVE, adr, file, LOG, logOf, record, SEED } from "@decisions/tooling/testing";
import { compareLogs, rules, runRules } from "@decisions/validator";
import fc from "fast-check";
import { format } from "prettier";
import { describe, expect, test } from "vitest";

const asFiles = (side) => (typeof side === "string" ? { [LOG]: file(side) } : side);

function findings(before, after, { message = "", tip, ...more } = {}) {
  const head = logOf(asFiles(after));
  const history = compareLogs({
    base: logOf(asFiles(before)),
    head,
    tip: tip && logOf(asFiles(tip)),
    messages: () => [message],
    ...more,
  });
  const verdict = runRules(
    rules.filter(({ check }) => check === "history"),
    { log: head, history },
  );
  return [
    ...verdict.findings.map(({ rule, message }) => `${rule}: ${message}`),
    ...verdict.gaps.map((gap) => `gap: ${gap}`),
  ];
}

const one = (fields = {}) => record("a.b", { body: "It is cheap.", ...fields });
const body = (text) => one({ body: text });
const retired = (reason) => ({
  [ARCHIVE]: one({ status: "retired" }).replace("a.b.\n", `a.b.\n**Retired:** ${reason}\n`),
});
const legacy = (status, title = "D-1: Gas", prose = "It is clean.") =>
  `## ${title}\n\n**Status:** ${status}\n\n${prose}\n`;
const withText = (files, change) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name, change(text)]));
const table = (status, text = "Burn gas") => ({
  [LOG]: `# Log\n\n| ID | Decision | Status |\n|-|-|-|\n| D-1 | ${text} | ${status} |\n`,
});
const dated = (day) => `## ${day}\n\n### Gas\n\nDecision: Burn it.\n`;

const LIST = "- **D-1:** Burn it.\n- **D-2:** Stack it.\n";
const BOLD = "- **Gas:** Burn it.\n- **Wood:** Stack it.\n";
const REMARK = "after the night shift had tried it for a month and asked to keep it.";
const untitled = (title, day) => ({
  "doc/adr/0001-a.md": `---\ntitle: ${title}\ndate: 2024-01-${day}\n---\n\n## Decision\n\nBurn it.\n`,
});

test.each([
  ["a new Signals", one({ signals: "a" }), one({ signals: "b", mechanics: "c" })],
  [
    "an indented label line, rewrapped",
    one({ signals: "gas" }).replace("gas", "gas,\nheat"),
    one({ signals: "gas, heat" }),
  ],
  ["emphasis in a Rule", one({ rule: "Do *so*." }), one({ rule: "Do _so_." })],
  ["supplying a missing key", one().replace("`key: a.b` · ", ""), one()],
  ["a rejected record that is proposed again", one({ status: "rejected" }), one({ status: "proposed" })],
  ["an old entry's status, in the archive", { [ARCHIVE]: legacy("Deprecated") }, { [ARCHIVE]: legacy("Accepted") }],
  ["a marker on a list item", LIST, LIST.replace("Burn it.", "Burn it. (superseded by D-2)")],
  ["a list that gains a section, and so is no longer read as one", BOLD, `${BOLD}\n## Salt\n\nAdd it.\n`],
  ["a date for an entry that had none", "## Gas\n\nBurn it.\n", record("a.b", { title: "Gas", body: "Burn it." })],
  ["a heading of dates above entries that had none", dated("Phase 1"), dated("2026-01-10")],
  ["the same, taken away", dated("2026-01-10"), dated("Phase 1")],
  [
    "a remark that stays beside a new status",
    legacy(`Accepted ${REMARK}`),
    legacy(`Deprecated. Was: accepted ${REMARK}`),
  ],
  [
    "a reformatted note under a status",
    adr(1, `Accepted\n\n${REMARK} [*a*](b.md)`),
    adr(1, `Deprecated\n\n${REMARK} [_a_](./b.md)`),
  ],
  ["the name and date in an ADR's front matter", untitled("A", "01"), untitled("B", "02")],
  ["bold italics as Prettier writes them", body("***So***."), body("**_So_**.")],
  ["a short table row, padded", body("|a|b|\n|-|-|\n|1|"), body("|a|b|\n|-|-|\n|1| |")],
  [
    "a footnote that starts on its next line",
    body("So.[^1]\n\n[^1]: One two."),
    body("So.[^1]\n\n[^1]:\n    One\n    two."),
  ],
  [
    "an image in HTML that follows its record",
    body('<img src="a.png">'),
    { "docs/b/x.md": body('<img src="../a.png">') },
  ],
  ["a status beside a remark", legacy("Accepted. We burn gas."), legacy("Superseded by D-2. We burn gas.")],
  [
    "a status of several sentences",
    adr(2, "Accepted. Supersedes [1. Topic 1](0001-topic.md). Amends ADR-3."),
    adr(2, "Deprecated"),
  ],
  ["a new review date", one({ reviewBy: "2026-01-01" }), one({ reviewBy: "2027-01-01" })],
  ["supplying a missing Rule", one({ rule: undefined }), one()],
  ["correcting a bad date", one({ since: "2026-02-30" }), one({ since: "2026-02-28" })],
  [
    "accepting a reworded proposal",
    one({ status: "proposed" }),
    one({ rule: "Other.", title: "Other", body: "New.", since: "2026-05-05" }),
  ],
  ["rejecting a proposal", one({ status: "proposed" }), one({ status: "rejected" })],
  ["retiring, with a reason", one(), retired("Gone.")],
  ["moving a misplaced record out of the archive", { [ARCHIVE]: one() }, one()],
  ["reordering bans", one({ forbids: ["`a` in `x`", "`b` in `y`"] }), one({ forbids: ["`b` in `y`", "`a` in `x`"] })],
  ["ticking a box", body("- [ ] do it"), body("- [x] do it")],
  ["a separator", one(), `${one()}\n---\n`],
  ["emphasis in a title", one({ title: "A *b*" }), one({ title: "A _b_" })],
  [
    "a reference link made inline",
    `${body("See [it][1].")}\n[1]: https://a.example\n`,
    body("See [it](https://a.example)."),
  ],
  ["decomposed accents", body("Café."), body("Cafe\u0301.")],
  [
    "a link that follows its record",
    [body("See [it](#about-cd)."), record("c.d")].join("\n"),
    { [LOG]: body("See [it](x.md#about-cd)."), "docs/x.md": record("c.d") },
  ],
  [
    "a link to a file whose records moved",
    { [LOG]: body("[it](x.md)"), "docs/x.md": record("c.d") },
    { [LOG]: body("[it](y.md)"), "docs/y.md": record("c.d") },
  ],
  ["a status line", legacy("Accepted"), legacy("Superseded by D-2")],
  ["a marker in a title", legacy("Accepted"), legacy("Accepted", "D-1: Gas (deprecated)")],
  ["a status cell", table("accepted"), table("deprecated")],
  [
    "a block over an old Rule line",
    "## Gas\n\n**Rule:** Burn it.\n\nWhy.\n",
    record("a.b", { title: "Gas", rule: "Burn it.", body: "Why." }),
  ],
  ["an ADR's front matter", adr(1), withText(adr(1), (text) => `---\ntags: [a]\n---\n${text}`)],
  [
    "swapping two namesakes",
    "## Gas\n\nOne *a*.\n\n## Gas\n\nTwo *b*.\n",
    "## Gas\n\nTwo _b_.\n\n## Gas\n\nOne _a_.\n",
  ],
  [
    "new entries that change how a file reads",
    "## Gas\n\nOne.\n\n### Cost\n\nLow.\n",
    "## Gas\n\nOne.\n\n### Cost\n\nLow.\n\n## Phase 2\n\n### D-1: A\n\nDecision: a\n",
  ],
])("free: %s", (_, before, after) => expect(findings(before, after)).toEqual([]));

test.each([
  ["its Rule changed", one(), one({ rule: "Do not." })],
  ...[
    (word) => legacy("Accepted", "D-2: Gas", `Supersedes D-1. We will burn ${word}.`),
    (word) => legacy("Accepted", "D-2: Gas", `Supersedes D-1 because ${word} is dear.`),
    (word) => legacy(`Accepted. We burn ${word}.`),
    (word) => adr(1, `Accepted. Only for ${word} kilns.`),
  ].map((text) => ["its prose changed", text("gas"), text("wood")]),
  ["its prose changed", body("[it](a.md?x=1)"), body("[it](a.md?x=2)")],
  ["its prose changed", body('[it](a.md "good")'), body('[it](a.md "bad")')],
  ["its prose changed", body('<img src="a.png">'), body('<img src="b.png">')],
  ["its prose changed", body("<pre>\n a\n</pre>"), body("<pre>\na\n</pre>")],
  ["its prose changed", body("[it](#a)\n\n### A\n\n### B"), body("[it](#b)\n\n### A\n\n### B")],
  ["it came back from the archive", retired("Gone."), { [LOG]: retired("Gone.")[ARCHIVE] }],
  ["its prose changed", `${body("See [it][1].")}\n[1]: a.md\n`, body("See [it][1].")],
  ["its prose changed", body("See [it][1]."), `${body("See [it][1].")}\n[1]: a.md\n`],
  ["its prose changed", body("[it](a.md)"), body("[it](https://a.example)")],
  ["its prose changed", body("[it](https://a.example)"), body("[it](a.md)")],
  [
    "its prose changed",
    [body("[it](#gone)"), record("c.d")].join("\n"),
    [body("[it](#about-cd)"), record("c.d")].join("\n"),
  ],
  ["its prose changed", body("Status: accepted"), body("Status: deprecated")],
  ["its prose changed", "## Gas\n\nBurn it.\n", record("a.b", { title: "Gas", body: "Do not." })],
  ["its prose changed", BOLD, `${BOLD.replace("Burn", "Sell")}\n## Salt\n\nAdd it.\n`],
  ["its prose changed", legacy("Accepted\n**Date:** 2026-01-10"), legacy("Accepted\n**Date:** 2026-01-11")],
  ["its title changed", "## 2026-01-10 — Gas\n\nBurn it.\n", "## 2026-01-11 — Gas\n\nBurn it.\n"],
  [
    "its Rule changed",
    { [ARCHIVE]: one({ status: "retired", rule: undefined }) },
    { [ARCHIVE]: one({ status: "retired" }) },
  ],
  ["its title changed", one(), one({ title: "Other" })],
  ["its title changed", legacy("Accepted"), legacy("Accepted", "D-1: Wood")],
  ["its title changed", adr(1), adr(1, "Accepted", "Other")],
  ["its key changed", one(), one({ key: "a.c" })],
  ["its date changed", one(), one({ since: "2026-01-11" })],
  ["its date changed", dated("2026-01-10"), dated("2026-01-11")],
  ["its decider changed", one({ decidedBy: "ops" }), one({ decidedBy: "dev" })],
  ["its Forbids changed", one({ forbids: ["`a` in `x`"] }), one({ forbids: ["`a` in `x/y`"] })],
  ["its retirement reason changed", retired("Gone."), retired("Never was.")],
  ["it lost its block", one(), "## About a.b\n\nIt is cheap.\n"],
  ["it was in force, and is now rejected", one(), one({ status: "rejected" })],
  ["it was in force, and is now proposed", legacy("Deprecated"), legacy("Proposed")],
  [
    "it came back from the archive",
    retired("Gone."),
    withText(retired("Gone."), (text) => text.replace("retired", "active")),
  ],
  ["it came back from the archive", { [ARCHIVE]: legacy("Accepted") }, legacy("Accepted")],
  ["text was added to its prose", one(), body("It is cheap.\n\nMostly.")],
  ["its prose changed", one(), body("It is not cheap.")],
  ["its prose changed", one(), body("It is ~~cheap~~.")],
  ["its prose changed", one(), body("<!-- It is cheap. -->")],
  ["its prose changed", body("```\na  b\n```"), body("```\na b\n```")],
  ["its prose changed", body("- a\n- b"), body("- a\n  - b")],
  ["its prose changed", body("[it](a.md)"), body("[it](b.md)")],
  ["its prose changed", body("[it](a.md#one)"), body("[it](a.md#two)")],
  [
    "its prose changed",
    [body("[it](#about-cd)"), record("c.d"), record("e.f")].join("\n"),
    [body("[it](#about-ef)"), record("c.d"), record("e.f")].join("\n"),
  ],
  [
    "its prose changed",
    `${body("See [it][1].")}\n[1]: https://a.example\n`,
    `${body("See [it][1].")}\n[1]: https://b.example\n`,
  ],
  ["its prose changed", `${body("So.[^1]")}\n[^1]: Measured.\n`, `${body("So.[^1]")}\n[^1]: Guessed.\n`],
  ["its prose changed", table("accepted"), table("accepted", "Burn wood")],
  ["its prose changed", adr(1, "Accepted\n\nThe night shift tried it for a month, and asked to keep it."), adr(1)],
  ["its prose changed", adr(1), withText(adr(1), (text) => text.replace("when rushed", "when cold"))],
])("caught: %s", (cause, before, after) => {
  expect(findings(before, after)).toEqual([
    expect.stringMatching(new RegExp(`^record-rewritten: .* was rewritten: ${cause}\\.$`)),
  ]);
});

describe("pairing", () => {
  const entry = (title, prose) => `## ${title}\n\n${prose}\n`;
  const kinds = (before, after) => findings(before, after).map((each) => each.split(":")[0]);

  test.each([
    ["its id, in another file", entry("D-1: Gas", "One."), { "docs/x.md": entry("D-1: Wood", "Two.") }],
    ["its number, in its own file", entry("1. Gas", "One."), entry("1. Wood", "Two.")],
    ["its title", entry("Gas", "One."), entry("Gas", "Two.")],
    ["a title with no letter", entry("???", "One."), entry("???", "Two.")],
    ["its prose", entry("Gas", "One."), entry("Wood", "One.")],
    ["its ADR file", { "doc/adr/a.md": "# Gas\n\nOne.\n" }, { "doc/adr/a.md": "# Wood\n\nTwo.\n" }],
  ])("a rewritten record is found by %s", (_, before, after) =>
    expect(kinds(before, after)).toEqual(["record-rewritten"]),
  );

  test.each([
    ["a number in another file", entry("1. Gas", "One."), { "docs/x.md": entry("1. Wood", "Two.") }],
    ["standing in its place", entry("Gas", "One."), entry("Wood", "Two.")],
    ["having no prose either", entry("Gas", ""), entry("Wood", "")],
    ["its key alone", one(), one({ since: "2026-02-02", title: "New", body: "New." })],
  ])("a stranger is not taken for it by %s", (_, before, after) =>
    expect(kinds(before, after)).toEqual(["record-removed"]),
  );

  test.each([
    ["a later date", { since: "2026-02-02" }],
    ["another key", { key: "a.c" }],
  ])("a twin with %s does not take its place", (_, fields) => {
    expect(kinds(body("*a*"), { [LOG]: one({ body: "*a*", ...fields }), "docs/x.md": body("_a_") })).toEqual([]);
  });
});

test("a link may follow a renamed file", () => {
  const renamedTo = (name) => (name === "docs/a.md" ? "docs/b.md" : undefined);
  expect(findings(body("[it](a.md#x)"), body("[it](b.md#x)"), { renamedTo })).toEqual([]);
  expect(findings(body("[it](a.md#x)"), body("[it](b.md#y)"), { renamedTo })).toHaveLength(1);
});

test("deleting a ledger entry is free, and rewording one is not", () => {
  const ledger = (text) => link([parse(text, { file: "L.md", ledger: true })]);
  const entry = "## 2026-01-10 [SELF] Gas?\n\n- Decision: Yes.\n";
  const verdict = (text) =>
    runRules(
      rules.filter(({ id }) => id.startsWith("record-")),
      { history: compareLogs({ base: ledger(entry), head: ledger(text) }) },
    );
  expect([verdict("").findings, verdict(entry.replace("Yes", "No")).findings.length]).toEqual([[], 1]);
  expect(verdict(entry.replace("SELF", "OWNER")).findings).toHaveLength(1);
});

test("a second reading finds no record in the place of another", () => {
  expect(findings(`${BOLD}- **Wood:** Stack it.\n`, `${BOLD}\n## Salt\n\nAdd it.\n`)).toEqual([
    expect.stringMatching(/^record-removed/),
  ]);
  expect(findings("## A\n\nSame.\n\n## B\n\nSame.\n", "## A\n\nSame.\n")).toEqual([
    expect.stringMatching(/^record-removed: b /),
  ]);
});

test("only what has no counterpart is added", () => {
  const { added } = compareLogs({ base: logOf({ [LOG]: one() }), head: logOf({ [LOG]: file(record("c.d"), one()) }) });
  expect(added.map(({ key }) => key)).toEqual(["c.d"]);
});

test("a record that left a file that cannot be read is still compared", () => {
  expect(findings(one(), { "docs/x.md": body("Other.") }, { unreadable: [LOG] })).toEqual([
    expect.stringMatching(/^record-rewritten/),
  ]);
});

test("a record in a file that cannot be read is not called removed", () => {
  expect(findings(one(), {}, { unreadable: [LOG] })).toEqual([]);
  expect(findings(one(), {})).toEqual([expect.stringMatching(/^record-removed/)]);
});

test("what cannot be compared is neither clean nor rewritten, unless a token allows it", () => {
  const wild = "*a ".repeat(2_000);
  expect(findings(body(wild), body(`${wild}b`))).toEqual([expect.stringMatching(/^gap: .*cannot be compared/)]);
  expect(findings(body(wild), body(`${wild}b`), { message: "[decisions-edit]" })).toEqual([
    expect.stringMatching(/^waived-change/),
  ]);
});

test.each([
  ["text was added at its end", adr(1), withText(adr(1), (text) => `${text}\n## Later\n\nIt held.\n`)],
  [
    "its Signals lost whole lines",
    one({ signals: "gas" }).replace("gas", "gas\nA reason typed too close."),
    one({ signals: "gas" }),
  ],
  ["its Mechanics lost whole lines", one({ mechanics: "docs/a.md" }), one()],
])("shown to a reviewer: %s", (cause, before, after) => {
  expect(findings(before, after)).toEqual([expect.stringMatching(new RegExp(`^waived-change: .*${cause}`))]);
});

describe("tokens", () => {
  const rulesFor = (after, message, before = one()) =>
    findings(before, after, { message }).map((each) => each.split(":")[0]);
  const edited = body("It is dear.");
  const comment = (token) => `\n<!-- ${token} typo -->\n`;

  test.each([
    ["[DECISIONS-EDIT]", edited, "waived-change"],
    ["[decisions-edit: c.d,\n a.b@2026-01-10]", edited, "waived-change"],
    ["[decisions-edit: About a.b]", edited, "waived-change"],
    ["[decisions-edit: a.c]", one({ key: "a.c" }), "waived-change"],
    ["[decisions-edit: a.bc]", edited, "record-rewritten"],
    ["[decisions-remove: a.b]", edited, "record-rewritten"],
    ["[decisions-remove]", edited, "record-rewritten"],
    ["[decisions-remove: a.b]", "", "waived-change"],
    ["[decisions-remove]", "", "record-removed"],
    ["[decisions-edit]", "", "record-removed"],
    ["[decisions-edit: a.b]", "", "record-removed"],
  ])("%j in a message", (message, after, rule) => expect(rulesFor(after, message)).toEqual([rule]));

  test.each([
    ["that names its record", edited + comment("[decisions-edit: a.b]"), "waived-change"],
    ["that names none", edited + comment("[decisions-edit]"), "record-rewritten"],
    ["in a fence", `${edited}\n\`\`\`${comment("[decisions-edit: a.b]")}\`\`\`\n`, "record-rewritten"],
    ["in a code span", `${edited}\n\`<!-- [decisions-edit: a.b] -->\`\n`, "record-rewritten"],
  ])("a comment %s", (_, after, rule) => expect(rulesFor(after, "")).toEqual([rule]));

  test("an old comment counts only where it is added again", () => {
    const old = comment("[decisions-edit: a.b]");
    expect(rulesFor({ "docs/x.md": edited + old }, "", one() + old)).toEqual(["record-rewritten"]);
    expect(rulesFor(edited + old + old, "", one() + old)).toEqual(["waived-change"]);
  });
});

test.each([
  ["another record", "", one(), one({ since: "2026-02-02" }), 1],
  ["another rule under the same id", "", one(), one({ rule: "Other." }), 1],
  ["the same record, picked across", "", one(), one(), 0],
  ["only a proposal", "", one(), one({ since: "2026-02-02", status: "proposed" }), 0],
  ["a rival to a mere proposal", "", one({ status: "proposed" }), one({ since: "2026-02-02" }), 0],
  ["a successor to what this range left alone", one(), one(), one({ since: "2026-02-02" }), 0],
  ["nothing new under the key", one(), { [LOG]: one({ since: "2026-02-02" }), ...retired("Gone.") }, one(), 0],
])("the base's tip has %s", (_, before, after, tip, count) => {
  expect(findings(before, after, { tip })).toEqual(Array(count).fill(expect.stringMatching(/^key-taken/)));
});

describe("properties", () => {
  const WORDS = ["kiln", "glaze", "clay", "wheel", "ash", "slip"];
  const sentence = fc.array(fc.constantFrom(...WORDS), { minLength: 3, maxLength: 20 }).map((words) => words.join(" "));
  const block = fc
    .tuple(fc.nat(5), sentence)
    .map(
      ([kind, text]) =>
        [
          `${text}.`,
          `So *${text}*.`,
          `* ${text}\n* more`,
          `> ${text}`,
          `|a|b|\n|-|-|\n|${text}|2|`,
          `\`\`\`\n${text}\n\`\`\``,
        ][kind],
    );
  const entries = fc.array(
    fc.record({ keyed: fc.boolean(), rule: sentence, blocks: fc.array(block, { minLength: 1, maxLength: 3 }) }),
    { minLength: 1, maxLength: 5 },
  );
  const fates = fc.array(
    fc.record({
      place: fc.constantFrom(LOG, "docs/decisions/x.md", ARCHIVE),
      signals: fc.option(sentence, { nil: undefined }),
      migrate: fc.boolean(),
    }),
    { minLength: 5, maxLength: 5 },
  );
  const freeChanges = fc.record({
    fates,
    reversed: fc.boolean(),
    wrap: fc.constantFrom(undefined, "always", "never"),
    crlf: fc.boolean(),
    separator: fc.constantFrom("\n", "\n---\n\n"),
  });

  const textOf = ({ keyed, rule, blocks }, index, fate = {}) => {
    const [title, body] = [`D-${index + 1}: Topic ${index}`, blocks.join("\n\n")];
    const status = fate.place === ARCHIVE ? "retired" : "active";
    return keyed || fate.migrate
      ? record(`t.k${index}`, { title, rule, body, status, signals: fate.signals })
      : `## ${title}\n\n${body}\n`;
  };
  const baseOf = (all) => ({ [LOG]: file(...all.map((entry, index) => textOf(entry, index))) });

  async function headOf(all, { fates, reversed, wrap, crlf, separator }) {
    const placed = all.flatMap((entry, index) =>
      entry ? [[fates[index].place, textOf(entry, index, fates[index])]] : [],
    );
    const files = { "docs/decisions/new.md": record("new.topic") };
    for (const [place, text] of reversed ? placed.reverse() : placed)
      files[place] = (files[place] ? files[place] + separator : "# Log\n\n") + text;
    for (const [name, text] of Object.entries(files)) {
      const formatted = wrap ? await format(text, { parser: "markdown", proseWrap: wrap, printWidth: 40 }) : text;
      files[name] = crlf ? formatted.replaceAll("\n", "\r\n") : formatted;
    }
    return files;
  }
  const holds = (...parts) => fc.assert(fc.asyncProperty(...parts), { seed: SEED, numRuns: 80 });

  test("any mix of free changes passes", () =>
    holds(entries, freeChanges, async (all, changes) => {
      expect(findings(baseOf(all), await headOf(all, changes))).toEqual([]);
    }));

  test("one deletion among them is caught", () =>
    holds(entries, freeChanges, fc.nat(), async (all, changes, pick) => {
      const index = pick % all.length;
      const head = await headOf(all.with(index, undefined), changes);
      expect(findings(baseOf(all), head)).toEqual([
        expect.stringMatching(new RegExp(`^record-removed: (t\\.k${index}@|D-${index + 1} )`)),
      ]);
    }));

  test("one reworded word among them is caught", () =>
    holds(entries, freeChanges, fc.nat(), fc.constantFrom("", "not", "kilns"), async (all, changes, pick, word) => {
      const index = pick % all.length;
      const { blocks } = all[index];
      const at = pick % blocks.length;
      const reworded = blocks.with(at, blocks[at].replace(new RegExp(`(?<= )(${WORDS.join("|")})(?= )`), word));
      const head = await headOf(all.with(index, { ...all[index], blocks: reworded }), changes);
      expect(findings(baseOf(all), head)).toEqual([
        expect.stringMatching(new RegExp(`^record-rewritten: (t\\.k${index}@|D-${index + 1} )`)),
      ]);
    }));
});
