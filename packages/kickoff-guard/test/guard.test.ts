import { ARCHIVE, CONFIG, LOG, record, Sandbox } from "@decisions/tooling/testing";
import { expect, test } from "vitest";

const GIVEN = {
  [CONFIG]: { kickoff: { closedTrackers: [12], forbid: ["ask (on )?the board"] }, plans: ["plans/*.md"] },
  [LOG]: record("kiln.gas", { supersedes: ["kiln.wood"] }),
  [ARCHIVE]: record("kiln.wood", { status: "superseded", supersededBy: ["kiln.gas"] }),
};
const found = (files, only = ["kickoff"]) =>
  new Sandbox({ ...GIVEN, ...files }, { git: false })
    .check({ only })
    .findings.map(({ rule, line }) => `${rule} ${line}`);

test.each([
  ["Start here.\n\nThen READ\n**[#12](https://a.example/archive/12)**.", ["forbidden-phrase 3"]],
  ["Use #12's body.", ["forbidden-phrase 1"]],
  ["Ask on\nthe *board*.", ["forbidden-phrase 1"]],
  ["Do not forget to read #12.", ["forbidden-phrase 1"]],
  ["<!-- read #12 -->", ["forbidden-phrase 1"]],
  ["Never read #12. Read #120.", []],
  ["We archived tracker #12.", []],
  ["## Archive\n\n### Old\n\nread #12\n\n## Now\n\nread #12", ["forbidden-phrase 9"]],
  ["═══ SUPERSEDED BELOW ═══\n\nread #12, follow kiln.wood", []],
  ["Follow kiln.wood.", ["stale-citation 1"]],
  ["Follow [this](docs/decisions/archive/old.md#about-kilnwood).", ["stale-citation 1"]],
  ["Follow kiln.gas, once kiln.wood.", []],
  ["Follow kiln.gas.\nOnce kiln.wood.", ["stale-citation 2"]],
  ["Edit lib/kiln.wood.ts.", []],
  [
    "[a](gone.md) [b](docs/decisions.md#gone)\n[c](docs/decisions.md#about-kilngas) [d](https://a.example) [e](docs)",
    ["broken-link 1", "broken-link 1"],
  ],
])("%j", (text, expected) => expect(found({ "AGENTS.md": text })).toEqual(expected));

const HEADER = 'plan: move\nstatus: done\nupdated: 2026-01-01\npinned:\n  main: abc\nbinds: "a #1"\nprevents: b';
const plan = (header, body = "") => ({ "plans/move.md": `---\n${header}\n---\n\n${body}\n` });

test.each([
  ["a whole header", HEADER, []],
  ["another name", HEADER.replace("move", "stay"), ["plan-header 2"]],
  ["no pin", HEADER.replace("  main: abc\n", ""), ["plan-header 1"]],
  ["a cut value", HEADER.replace("prevents: b", "prevents: PR #7"), ["plan-header 8"]],
  ["a # in a block of text", HEADER.replace("prevents: b", "prevents: |\n  PR #7"), []],
])("a plan with %s", (_, header, expected) => expect(found(plan(header), ["plans"])).toEqual(expected));

test("only an active plan may not cite a closed record", () => {
  expect(found(plan(HEADER, "kiln.wood"))).toEqual([]);
  expect(found(plan(HEADER.replace("done", "active"), "kiln.wood"))).toEqual(["stale-citation 11"]);
});

test("a pin that names no commit is not clean", () => {
  const repo = new Sandbox({ ...GIVEN, ...plan(HEADER.replace("done", "active"), "kiln.gas") }).commit();
  expect(repo.verdict({ only: ["plans"] })).toEqual(["plans could-not-check"]);
});
