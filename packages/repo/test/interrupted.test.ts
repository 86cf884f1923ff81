import { list } from "@decisions/engine";
import { asSoleWriter, Repository } from "@decisions/repo";
import { adr, file, LOG, record, Sandbox } from "@decisions/tooling/testing";
import { describe, expect, test } from "vitest";
import { contents, copyOf, cutShort } from "./cut-short.ts";

const TEXT = ["--title", "Gas", "--rule", "Burn gas."];
const KEYED = {
  [LOG]: file(record("a.b", { body: "[it](x.md)" }), record("c.d", { body: "[it](#about-ab)" })),
  "docs/decisions/e.f.md": record("e.f"),
};
const UNKEYED = {
  [LOG]: file("## 2026-01-10 — Wood kiln (retired)\n\nCheap.\n", "## 2026-02-10 — Gas kiln\n\nClean.\n"),
};

const adrWith = (header) => ({ "docs/adr/0001-wood.md": `${header}\n\n## Decision\n\nThe kiln burns wood.\n` });
const PROPOSE = ["supersede", "a.b", ...TEXT, "--proposed"];
const PROPOSE_ADR = ["supersede", "1", ...TEXT, "--proposed"];

/** One row for each command that writes. `first` are commands that run before the commit that it starts from. */
const WRITES = [
  { name: "add", files: KEYED, args: ["add", "kiln.fuel", ...TEXT] },
  { name: "supersede", files: KEYED, args: ["supersede", "a.b", "e.f", "--key", "a.b", ...TEXT] },
  { name: "supersede an ADR", files: { ...adr(1), ...adr(2) }, args: ["supersede", "1", ...TEXT] },
  { name: "propose", files: KEYED, args: PROPOSE },
  { name: "accept", files: KEYED, first: [PROPOSE], args: ["accept", "a.b"] },
  { name: "reject", files: KEYED, first: [PROPOSE], args: ["reject", "a.b", "--reason", "Too dear."] },
  { name: "amend", files: KEYED, args: ["amend", "a.b", "--key", "a.c", ...TEXT] },
  { name: "supersede --by", files: KEYED, args: ["supersede", "a.b", "--by", "e.f"] },
  { name: "accept an ADR with a Status section", files: adr(1), first: [PROPOSE_ADR], args: ["accept", "2"] },
  {
    name: "amend an ADR with front matter",
    files: adrWith("---\nstatus: accepted\n---\n\n# Wood"),
    args: ["amend", "1", ...TEXT],
  },
  {
    name: "accept an ADR with a table",
    files: adrWith("# Wood\n\n| Field | Value |\n|---|---|\n| Status | Accepted |"),
    first: [PROPOSE_ADR],
    args: ["accept", "2"],
  },
  { name: "retire", files: KEYED, args: ["retire", "a.b", "--reason", "Gone."] },
  { name: "migrate", files: UNKEYED, first: [["migrate", "--plan"]], args: ["migrate", "--apply", "--batch", "1"] },
];

const titles = (repo) => list(repo.project(), { all: true }).records.map(({ title }) => title);

describe.each(WRITES)("$name", ({ files, first = [], args }) => {
  function prepared() {
    const start = new Sandbox(files);
    for (const command of [["catalog"], ...first]) expect(start.cli(...command).status).toBe(0);
    const whole = copyOf(start.commit());
    expect(whole.cli(...args)).toMatchObject({ status: 0 });
    return { start, before: contents(start), after: contents(whole) };
  }

  test("that fails at any step changes nothing, and says so", () => {
    const { start, before } = prepared();
    let steps = 0;
    for (const { repo, run } of cutShort(start, args, "fail")) {
      expect([run.status, run.stderr]).toEqual([2, expect.stringMatching(/no space left.*nothing was changed/)]);
      expect(contents(repo)).toEqual(before);
      steps++;
    }
    expect(steps).toBeGreaterThan(2);
  });

  test("that is killed at any step loses no record, ends whole or undone, and is done once when retried", async () => {
    const { start, before, after } = prepared();
    let steps = 0;
    for (const { repo } of cutShort(start, args, "kill")) {
      expect(titles(repo)).toEqual(expect.arrayContaining(titles(start)));
      const retried = copyOf(repo);
      expect(retried.cli(...args)).toMatchObject({ status: 0, stdout: expect.stringContaining("cut short") });
      expect(contents(retried)).toEqual(after);

      const { note } = await asSoleWriter(new Repository(repo.dir), ({ recovery }) => recovery);
      expect(contents(repo)).toEqual(note.startsWith("Finished") ? after : before);
      steps++;
    }
    expect(steps).toBeGreaterThan(3);
  });
});
