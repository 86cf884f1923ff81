import { Refusal } from "@decisions/schema";
import { ARCHIVE, adr, CATALOG, CONFIG, file, LOG, record, Sandbox, TODAY } from "@decisions/tooling/testing";
import { runRules } from "@decisions/validator";
import { expect, test } from "vitest";

const ID = "a.b@2026-01-10";
const NEXT = "a.b@2026-02-02";
const old = (fields) => record("a.b", { status: "superseded", supersededBy: [NEXT], ...fields });
const next = (fields) => record("a.b", { since: "2026-02-02", supersedes: [ID], ...fields });
const ledger = (tag, fields) => ({
  [CONFIG]: { sources: [{ path: "L.md", ledger: true }] },
  "L.md": `## 2026-01-10 [${tag}] Why?\n\n${fields}\n`,
});
const bans = (ban, status) => record("a.b", { status, forbids: [ban] });
const lines = (count) => record("a.b", { body: `${"line\n".repeat(count - 6).trim()}\nend` });

test.each([
  [
    "fields typed as a list",
    { [LOG]: "## A\n\n- key: a.b\n- status: active\n" },
    [`unmigrated notice ${LOG}:1`, `invalid-metadata error ${LOG}:3`],
  ],
  ["an ADR needs no Rule", { "doc/adr/0001-a.md": "# A\n\nStatus: accepted\n" }, []],
  [
    "the archive costs no budget",
    { [CONFIG]: { budget: 1, catalog: false }, [ARCHIVE]: record("a.b", { status: "retired" }) },
    [],
  ],
  [
    "a keyed id holds across folders",
    { [LOG]: record("a.b"), [ARCHIVE]: record("a.b", { status: "retired" }) },
    [`duplicate-id error ${ARCHIVE}:3`],
  ],
  [
    "a ban sees past a BOM",
    { [LOG]: bans("`/^gas/` in `src/`"), "src/x": "\uFEFFgas" },
    ["forbidden-code error src/x:1"],
  ],
  [
    "and cannot see into UTF-16",
    { [LOG]: bans("`gas` in `src/`"), "src/x": Buffer.from("\uFEFFgas", "utf16le") },
    ["code could-not-check"],
  ],
  ["a conflict marker is one finding", { [LOG]: `<<<<<<< a\n${record("a.b")}` }, [`malformed-markdown error ${LOG}:1`]],
  ["the owner may do what cannot be undone", ledger("OWNER", "- Decision: x\n- Reversibility: IRREVERSIBLE"), []],
  ["an overdue review", { [LOG]: record("a.b", { reviewBy: "2026-06-14" }) }, [`review-overdue warning ${LOG}:3`]],
  ["a plain path that is gone", { [LOG]: record("a.b", { signals: "paths: `src/`" }) }, [`dead-path warning ${LOG}:3`]],
  [
    "a bad status beside a successor",
    { [LOG]: next(), [ARCHIVE]: old({ status: "done" }) },
    [`invalid-metadata error ${ARCHIVE}:3`],
  ],
  ["superseded by mere words", adr(1, "Superseded by events"), ["status-mismatch warning doc/adr/0001-topic.md:1"]],
  [
    "an ADR with no status, and a successor",
    { "doc/adr/0001-a.md": "# A\n\nSo.\n", ...adr(2, "Accepted\n\nSupersedes ADR-1") },
    [],
  ],
  ["two ADRs are not one key", { ...adr(1), ...adr(2) }, []],
  ["a proposal needs no Rule", { [LOG]: record("a.b", { status: "proposed", rule: undefined }) }, []],
  ["an active record does", { [LOG]: record("a.b", { rule: undefined }) }, [`missing-rule error ${LOG}:3`]],
  [
    "a bad status is one finding",
    { [ARCHIVE]: old({ status: "done", supersededBy: [] }) },
    [`invalid-metadata error ${ARCHIVE}:3`],
  ],
  [
    "the later of two active records is pointed at",
    { [LOG]: `${next({ supersedes: [] })}\n${record("a.b")}\n${record("c.d")}` },
    [`multiple-active error ${LOG}:3`],
  ],
  ["a whole supersession", { [LOG]: next(), [ARCHIVE]: old() }, []],
  [
    "a reference to one of several",
    { [LOG]: `${next()}\n${record("c.d", { status: "proposed", supersedes: ["a.b"] })}`, [ARCHIVE]: old() },
    [`dangling-link error ${LOG}:8`],
  ],
  [
    "a successor on an active record",
    { [LOG]: `${record("c.d", { supersededBy: [NEXT] })}\n${next({ supersedes: ["c.d"] })}` },
    [`status-mismatch error ${LOG}:3`],
  ],
  ["a dangling successor is not also a mismatch", { [ARCHIVE]: old() }, [`dangling-link error ${ARCHIVE}:3`]],
  [
    "a proposal in the archive",
    { [ARCHIVE]: record("a.b", { status: "proposed" }) },
    [`misplaced-record error ${ARCHIVE}:3`],
  ],
  [
    "a merge of two chains is no loop",
    {
      [LOG]: record("e.f", { supersedes: ["a.b", "c.d"] }),
      [ARCHIVE]: file(
        record("c.d", { status: "superseded", supersededBy: ["e.f", "a.b"] }),
        old({ supersededBy: ["e.f"], supersedes: ["c.d"] }),
      ),
    },
    [],
  ],
  [
    "ADRs in a loop",
    { ...adr(1, "Superseded by ADR-2"), ...adr(2, "Superseded by ADR-1") },
    ["supersession-cycle warning doc/adr/0001-topic.md:1"],
  ],
  ["an ADR's dangling link", adr(1, "Superseded by ADR-9"), ["dangling-link warning doc/adr/0001-topic.md:7"]],
  ["words that only look like a link", adr(1, "Accepted\n\nReplaces the old way."), []],
  [
    "an ADR that still says Accepted",
    { ...adr(1), ...adr(2, "Accepted\n\nSupersedes ADR-1") },
    ["status-mismatch warning doc/adr/0001-topic.md:1"],
  ],
  ["an ADR whose successor names it", { ...adr(1, "Superseded"), ...adr(2, "Accepted\n\nSupersedes ADR-1") }, []],
  [
    "one number twice in a folder",
    { ...adr(1), "doc/adr/0001-z.md": Object.values(adr(1))[0] },
    ["duplicate-id warning doc/adr/0001-z.md:1"],
  ],
  ["one number in two folders", { ...adr(1), "docs/adr/0001-z.md": Object.values(adr(1))[0] }, []],
  [
    "bare numbers that restart",
    { [LOG]: "## 1. A\n\nx\n\n## 2. B\n\nx\n\n## 1. C\n\nx\n" },
    [`unmigrated notice ${LOG}:1`],
  ],
  ["a review due today", { [LOG]: record("a.b", { reviewBy: TODAY }) }, []],
  ["a review due this month", { [LOG]: record("a.b", { reviewBy: TODAY.slice(0, 7) }) }, []],
  [
    "an overdue proposal",
    { [LOG]: record("a.b", { status: "proposed", reviewBy: "2026-06-14" }) },
    [`review-overdue warning ${LOG}:3`],
  ],
  ["an overdue retired record", { [ARCHIVE]: record("a.b", { status: "retired", reviewBy: "2026-01-01" }) }, []],
  ["a ledger entry with no Decision", ledger("SELF", "- Context: x"), ["ledger-entry warning L.md:1"]],
  ["a ledger entry that can be undone", ledger("SELF", "- Decision: x\n- Reversibility: not irreversible"), []],
  [
    "a file of text with no record",
    { [LOG]: record("a.b"), "docs/decisions/x.md": "Some words.\n\n".repeat(8) },
    ["unread-log warning docs/decisions/x.md:1"],
  ],
  ["a short preamble", { [LOG]: "Some words.\n\n".repeat(7), "docs/decisions/x.md": record("a.b") }, []],
  ["a log at its budget", { [CONFIG]: { budget: 20, catalog: false }, [LOG]: lines(20) }, []],
  ["one line over", { [CONFIG]: { budget: 20, catalog: false }, [LOG]: lines(21) }, [`over-budget error ${LOG}:1`]],
  [
    "the catalog counts",
    { [CONFIG]: { budget: 20 }, [LOG]: lines(20), [CATALOG]: "x\n" },
    [`over-budget error ${LOG}:1`],
  ],
  ["ADRs do not", { [CONFIG]: { budget: 20, catalog: false }, [LOG]: lines(20), ...adr(1) }, []],
  ["with no budget set", { [LOG]: lines(4_201) }, [`over-budget warning ${LOG}:1`]],
  [
    "each line that breaks a ban, once",
    { [LOG]: bans("`a.b(` in `src/`"), "src/x": "a.b( a.b(\r\naxb(\r\na.b(" },
    ["forbidden-code error src/x:1", "forbidden-code error src/x:3"],
  ],
  [
    "a pattern to the end of a CRLF line",
    { [LOG]: bans("`/^gas$/` in `src/`"), "src/x": "gas\r\n" },
    ["forbidden-code error src/x:1"],
  ],
  [
    "each ban keeps to its glob",
    {
      [LOG]: `${bans("`gas` in `src/`")}\n${record("c.d", { forbids: ["`wood` in `lib/`"] })}`,
      "src/x": "wood",
      "lib/x": "gas",
    },
    [],
  ],
  ["the log and binary files are not searched", { [LOG]: bans("`gas` in `**`"), "x.bin": "gas\0" }, []],
  [
    "a proposal bans nothing",
    {
      [LOG]: bans("`gas` in `src/`, `gone/`", "proposed") + record("c.d", { signals: "paths: `src/`" }),
      "src/x": "gas",
    },
    [],
  ],
  [
    "a pattern that runs away",
    { [LOG]: bans("`/^(a+)+$/` in `src/`"), "src/x": `${"a".repeat(50)}!` },
    ["code could-not-check"],
  ],
  ["a ban's glob with no file", { [LOG]: bans("`gas` in `src/*.ts`"), "src/x.js": "" }, [`dead-path warning ${LOG}:3`]],
  [
    "a live glob and a live file",
    { [LOG]: record("a.b", { signals: "paths: `**/*.js`, `src/x.js`" }), "src/x.js": "" },
    [],
  ],
  [
    "a level from the config",
    { [CONFIG]: { rules: { "missing-rule": "notice" } }, [LOG]: record("a.b", { rule: undefined }) },
    [`missing-rule notice ${LOG}:3`],
  ],
  [
    "a level for a rule's mild case",
    { [CONFIG]: { rules: { "dangling-link": "error" } }, ...adr(1, "Superseded by ADR-9") },
    ["dangling-link error doc/adr/0001-topic.md:7"],
  ],
  [
    "a rule turned off",
    { [CONFIG]: { rules: { "missing-rule": "off" } }, [LOG]: record("a.b", { rule: undefined }) },
    [],
  ],
  [
    "a link into a file that cannot be read",
    { [LOG]: next(), [ARCHIVE]: Buffer.from(`${old()}é`, "latin1") },
    ["records", "budget", "code"].map((name) => `${name} could-not-check`),
  ],
])("%s", (_, files, expected) => {
  expect(new Sandbox(files, { git: false }).verdict({ only: ["records", "budget", "code"] })).toEqual(expected);
});

test("a file that git does not track breaks no ban", () => {
  const repo = new Sandbox({ [LOG]: bans("`gas` in `src/`"), "src/x": "" }).commit().put({ "src/y": "gas" });
  expect(repo.verdict({ only: ["code"] })).toEqual([]);
});

test("a rule that is refused halfway keeps its findings, and leaves a gap", () => {
  function* run() {
    yield { file: "a", line: 1, message: "m", remedy: "r", token: "t" };
    throw new Refusal("No further.");
  }
  expect(runRules([{ id: "dead-path", level: "warning", run }], {})).toEqual({
    findings: [{ rule: "dead-path", severity: "warning", file: "a", line: 1, message: "m", remedy: "r", token: "t" }],
    gaps: ["No further."],
  });
});
