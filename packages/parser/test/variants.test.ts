// Kinds of log that are easy to misread.
import { parse } from "@decisions/parser";
import { logOf } from "@decisions/tooling/testing";
import { expect, test } from "vitest";

const recordsOf = (text, file = "LOG.md") => logOf({ [file]: text }).records;
const RULE = "Decision: Burn it.";

/** "status since successor" of D-1, in a log where D-2 follows it. */
function first({ title = "Gas", body = RULE, nextTitle = "Wood", next = RULE }) {
  const [{ status, since, supersededBy }] = recordsOf(
    `# Log\n\n## D-1 — ${title}\n\n${body}\n\n## D-2 — ${nextTitle}\n\n${next}\n`,
  );
  return `${status} ${since} ${supersededBy.map(({ id }) => id)}`.trim();
}

test.each([
  { title: "Gas (superseded by D-2)" },
  { title: "Gas - SUPERSEDED by D-2" },
  { title: "Gas · superseded by D-2" },
  { title: "Gas **SUPERSEDED by D-2**" },
  { title: "~~Gas~~ → superseded by D-2" },
  { title: "Gas — superseded — see D-2" },
  { title: "SUPERSEDED by D-2 — Gas" },
  { nextTitle: "Wood (supersedes D-1)" },
  { nextTitle: "Wood, supersedes D-1" },
  { nextTitle: "Wood (by vote, supersedes D-1) [ACCEPTED]" },
  { body: "Status: ~~Accepted~~ Superseded (D-2)" },
  { body: "状态：已被 D-2 取代" },
  { body: "상태: D-2로 대체됨" },
  { body: "Статус: заменено D-2" },
  { next: "Decision: Burn wood, superseding D-1." },
  { next: "D-2 supersedes D-1." },
  { next: "D-1 is superseded, and the tank goes." },
])("D-1 is replaced where the log has %j", (log) => expect(first(log)).toBe("superseded null D-2"));

test.each([
  { title: "Gas · rejected: oil · it is clean" },
  { title: "Gas (valve 3, denied)" },
  { body: "**Proposal**\n\nBurn it." },
  { body: "**Open** kilns lose heat." },
  { body: "2026-01-02 was the coldest night." },
  { next: "It builds on D-7 (supersedes D-1)." },
  { next: "D-7 supersedes D-1." },
  { next: "This replaces 1 burner." },
  { next: "Supersedes: decision 1 of ADR-9" },
])("nothing is said of D-1 where the log has %j", (log) => expect(first(log)).toBe("legacy-unmigrated null"));

test.each([
  [{ title: "Gas (2026-01-02, accepted)" }, "active 2026-01-02"],
  [{ title: "Gas — accepted 2026-01-02" }, "active 2026-01-02"],
  [{ title: "Gas (superseded 2026-01-02)" }, "superseded null"],
  [{ body: "*2026-01-02 · Proposed*\n\nBurn it." }, "proposed 2026-01-02"],
  [{ body: "**Accepted 2026-01-02.** Burn it." }, "active 2026-01-02"],
  [{ body: "~~Burn it.~~ *Superseded 2026-01-02.* It smelt." }, "superseded null"],
  [{ body: "Date: 2026-01-02. Status: vorläufig." }, "proposed 2026-01-02"],
  [{ body: "**Decision (2026-01-02):** Burn it." }, "legacy-unmigrated 2026-01-02"],
  [{ body: "Status: Accepted 2026-01-02; superseded by D-2 on 2026-03-04" }, "superseded 2026-01-02 D-2"],
])("%j declares %s", (log, expected) => expect(first(log)).toBe(expected));

const two = (level) => `${level} Gas\n\n${RULE}\n\n${level} Wood\n\n${RULE}\n\n`;

test.each([
  ["H1 entries", `# Log\n\n# Format\n\nDate:\n\nDecision:\n\n${two("#")}`, ["Gas", "Wood"]],
  ["unknown column names", "| Kode | Valg |\n| - | - |\n| D1 | Gas |\n| D2 | Wood |\n", ["Gas", "Wood"]],
  ["bullets under Confirmed", "# Log\n\n## Confirmed\n\n- Gas\n- Wood\n", ["Gas", "Wood"]],
  ["a bare list", "# Log\n\n- Gas\n- Wood\n- Salt\n", ["Gas", "Wood", "Salt"]],
  ["only its rules", "# Log\n\nWhen you write here:\n\n- Be brief\n- Give a date\n- Say why\n", []],
  ["days with no year", "# Log\n\n## Fuel\n\n- 03-07: Gas\n- 03-09: Wood\n", ["03-07: Gas", "03-09: Wood"]],
  ["house rules", `## Decisions\n\n${two("###")}## Governance\n\n- Log each decision\n`, ["Gas", "Wood"]],
  [
    "a rule under a subject's name",
    `${two("##")}## Conventions\n\nCones are Orton's.\n`,
    ["Gas", "Wood", "Conventions"],
  ],
  ["its scope above its entries", `## Scope\n\nThe big kiln.\n\n${two("##")}`, ["Gas", "Wood"]],
  [
    "an unnumbered rule first",
    "## Salt\n\nWe add it.\n\n## D-1: Gas\n\n## D-2: Wood\n",
    ["Salt", "D-1: Gas", "D-2: Wood"],
  ],
  ["a named template", `${two("##")}## Short entry template\n\nCopy this.\n`, ["Gas", "Wood"]],
  ["open choices", `${two("##")}## Open glaze decisions\n\n- Colour\n`, ["Gas", "Wood"]],
  ["a reference table", `${two("##")}## Cones\n\n| Cone | Heat |\n| - | - |\n| 6 | 1220 |\n`, ["Gas", "Wood"]],
  ["a prose entry among labelled ones", `${two("##")}## Salt\n\nWe add it.\n`, ["Gas", "Wood", "Salt"]],
  [
    "decisions under an aside's name",
    `## D-1: Salt\n\n## Resolved questions\n\n${two("###")}`,
    ["D-1: Salt", "Gas", "Wood"],
  ],
  ["items filed under Scope", "## Fuel\n\n- **D-1: Gas**\n\n## Scope\n\n- **D-2: Mugs**\n", ["D-1: Gas", "D-2: Mugs"]],
  [
    "parts with names of their own",
    `# Log\n\n## Gas\n\n### In short\n\n${RULE}\n\n### Context\n\nCold.\n\n### Options\n\nFew.\n`,
    ["Gas"],
  ],
])("a log with %s", (_, text, titles) => expect(recordsOf(text).map(({ title }) => title)).toEqual(titles));

test("a group named for a status gives it to records that state none", () => {
  const records = recordsOf(
    `## Deprecated decisions\n\n${two("###")}Status: Rejected\n\n## Decisions\n\n### Salt\n\n${RULE}\n`,
  );
  expect(records.map(({ status }) => status)).toEqual(["retired", "rejected", "legacy-unmigrated"]);
});

test("a README's plain sections are records only where it is a source by itself", () => {
  const count = (isNamed) =>
    parse("# Decisions\n\n## Gas\n\nWe burn it.\n", { file: "a/README.md", isNamed }).entries.length;
  expect([count(true), count(false)]).toEqual([1, 0]);
});
