import { parse } from "@decisions/parser";
import { adr, logOf } from "@decisions/tooling/testing";
import { describe, expect, test } from "vitest";

/** "id status since rule" for each record. */
const read = (files) => logOf(files).records.map(({ id, status, since, rule }) => `${id} ${status} ${since} ${rule}`);

const LOGS = [
  [
    "h2",
    "# Log\n\n## How to use this log\n\nAppend.\n\n## D-1 — Gas\n\n**Status:** Superseded by D-2\n**Date:** Jan 29, 2021\n\n**Decision:** Burn gas.\n\n## D-2 — Wood\n\n- Status: RATIFIED\n- Date: 21.07.2022\n- Decision: Burn wood.\n\n## Open questions\n\nNone.\n",
    ["D-1 superseded 2021-01-29 Burn gas.", "D-2 active 2022-07-21 Burn wood."],
  ],
  [
    "h3",
    "# Log\n\n## 2026-01-10\n\n### Gas\n\nDecision: Burn gas.\n\n### Wood\n\nDecision: Stack wood.\n\n## 2026-02-01\n\n### Salt [DEPRECATED]\n\nDecision: Add salt.\n",
    [
      "gas legacy-unmigrated 2026-01-10 Burn gas.",
      "wood legacy-unmigrated 2026-01-10 Stack wood.",
      "salt-deprecated retired 2026-02-01 Add salt.",
    ],
  ],
  [
    "mixed",
    "# Log\n\n## D-1: Gas\n\nDecision: Burn gas.\n\n## Phase 2\n\n### D-2: Wood\n\nDecision: Stack wood.\n\nStatus: pending\n",
    ["D-1 legacy-unmigrated null Burn gas.", "D-2 proposed null Stack wood."],
  ],
  [
    "list",
    "# Log\n\n- **D-01:** Burn gas.\n- **D-02 — Wood.** Supersedes D-01.\n",
    ["D-01 superseded null Burn gas.", "D-02 legacy-unmigrated null **Wood.**"],
  ],
  [
    "table",
    "# Log\n\n| ID | Date | Decision | Status |\n| - | - | - | - |\n| D-1 | 03/04/2026 | Burn gas | abgelehnt |\n| D-2 | 2026-05-01 | Burn wood | akzeptiert |\n",
    ["D-1 rejected null Burn gas", "D-2 active 2026-05-01 Burn wood"],
  ],
];

describe.each(LOGS)("a %s log", (format, text, records) => {
  test("is told from the others", () => expect(parse(text, { file: "LOG.md" }).format).toBe(format));

  test.each([
    ["as it is", text],
    ["with CRLF and a BOM", `\uFEFF${text.replaceAll("\n", "\r\n")}`],
    ["with trailing spaces", text.replaceAll("\n", " \n")],
    ["with labels in capitals", text.replace(/Status|Decision|Date/g, (label) => label.toUpperCase())],
    ["under a title", `# Studio\n\n${text}`],
  ])("is read %s", (_, variant) => expect(read({ "LOG.md": variant })).toEqual(records));
});

test("`records` overrides the reading", () => {
  expect(parse(LOGS[1][1], { records: "h2" }).entries.map(({ title }) => title)).toEqual(["2026-01-10", "2026-02-01"]);
});

test.each([
  ["adr-tools", "0007-a.md", Object.values(adr(7))[0], "ADR-0007 active 2024-03-07 Fire batch 7 slowly."],
  [
    "adr-tools under a site's title",
    "0007-a.md",
    `# Studio\n\n${Object.values(adr(7))[0]}`,
    "ADR-0007 active 2024-03-07 Fire batch 7 slowly.",
  ],
  [
    "MADR 2",
    "0002-a.md",
    "# Gas\n\n* Status: proposed\n* Date: 2020-01-02\n\n## Decision Outcome\n\nChosen option: gas, because:\n\n* it is clean\n* it is near\n",
    "ADR-0002 proposed 2020-01-02 Chosen option: gas, because: it is clean; it is near",
  ],
  [
    "MADR 4",
    "0010-a.md",
    "---\nstatus: deprecated\ndate: 2024-01-01\n---\n\n# Gas\n\n## Decision Outcome\n\n### Fuel\n\nBurn gas.\n",
    "ADR-0010 retired 2024-01-01 Burn gas.",
  ],
  [
    "log4brains",
    "20240506-gas.md",
    "# Gas\n\n- Status: accepted\n\n## Decision\n\nBurn gas.\n",
    "20240506-gas active 2024-05-06 Burn gas.",
  ],
  ["a bare", "gas.md", "# Gas\n\nWe burn it.\n", "gas legacy-unmigrated null We burn it."],
])("%s ADR is one record", (_, name, text, expected) =>
  expect(read({ [`docs/adr/${name}`]: text })).toEqual([expected]),
);

test.each([
  ["said by the older", "Superceded by [2. Topic 2](0002-topic.md)", "Accepted", "superseded", []],
  ["said by the newer", "Accepted", "Accepted. Supersedes ADR-1.", "superseded", []],
  ["by title", "Accepted", 'Accepted\n\nReplaces "Topic 1"', "superseded", []],
  ["by a proposal", "Accepted", "Proposed\n\nSupersedes ADR-0001", "active", []],
  ["in part", "Accepted", "Accepted\n\nSupersedes the cooling part of ADR-0001", "active", ["ADR-0002"]],
  ["only mentioned", "Accepted", "Accepted. Like ADR-0001, it superseded nothing.", "active", []],
])("a supersession %s", (_, older, newer, status, amendedBy) => {
  const [first] = logOf({ ...adr(1, older), ...adr(2, newer) }).records;
  expect([first.status, first.amendedBy.map(({ id }) => id)]).toEqual([status, amendedBy]);
});

test("a ledger entry's tag is its decider", () => {
  const [entry] = parse("## 2026-05-04 [SELF] Ask the OWNER?\n\n- Decision: No.\n- Reversibility: IRREVERSIBLE\n", {
    ledger: true,
  }).entries;
  expect(entry).toMatchObject({
    format: { shape: "ledger" },
    decidedBy: "SELF",
    rule: "No.",
    ledger: { byOwner: false, irreversible: true },
  });
});

test.each([
  ["Template for emails is MJML", 1],
  ["Format of dates", 1],
  ["What to log in production", 1],
  ["Template for new entries", 0],
  ["How to add a decision", 0],
])("the heading %s opens %i records", (title, count) => {
  expect(parse(`## Use gas\n\nSo.\n\n## ${title}\n\nThus.\n`).entries).toHaveLength(1 + count);
});

test.each([
  "- 2020-01-01 proposed\n- 2020-02-01 accepted",
  "- 2020-02-01 accepted\n- 2020-01-01 proposed",
  "Proposed 2020-01-01\nAccepted 2020-02-01",
])("of the statuses %j the latest holds", (status) => expect(logOf(adr(1, status)).records[0].status).toBe("active"));
