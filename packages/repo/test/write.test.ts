import { execFile } from "node:child_process";
import { existsSync, rmSync, statSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { fix, list } from "@decisions/engine";
import { asSoleWriter, Repository } from "@decisions/repo";
import { BINS, file, LOG, record, Sandbox } from "@decisions/tooling/testing";
import { expect, test } from "vitest";

const TEXT = ["--title", "Gas", "--rule", "Burn gas."];
const rules = (repo) => new Set(list(repo.project(), { all: true }).records.map(({ rule }) => rule));

/** Supersedes two records, with each step in turn cut short, until a run gets through. */
function* interrupted(how) {
  for (let step = 0; ; step++) {
    const repo = new Sandbox({
      [LOG]: file(record("a.b", { body: "[it](x.md)" }), record("c.d", { body: "[it](#about-ab)" })),
      "docs/decisions/e.f.md": record("e.f"),
    });
    repo.cli("catalog");
    const args = [
      "--require",
      fileURLToPath(new URL("interrupt.cjs", import.meta.url)),
      BINS.cli,
      "supersede",
      "a.b",
      "e.f",
      "--key",
      "a.b",
      ...TEXT,
    ];
    const run = repo.branch().exec(process.execPath, args, { env: { AT_STEP: String(step), HOW: how } });
    if (run.status === 0) return expect(step).toBeGreaterThan(5);
    yield { repo, run };
  }
}

test("a write that fails at any step changes nothing", () => {
  for (const { repo, run } of interrupted("fail")) {
    expect([run.status, run.stderr]).toEqual([2, expect.stringMatching(/no space left.*nothing was changed/)]);
    expect(repo.git("status", "--porcelain")).toBe("");
  }
});

test.each([
  ["with its journal", false],
  ["even without its journal", true],
])("a write that is killed at any step loses no record, and fix finishes it %s", async (_, losesJournal) => {
  for (const { repo, run } of interrupted("kill")) {
    expect(run.signal).toBe("SIGKILL");
    expect([...rules(repo)]).toEqual(expect.arrayContaining(["Follow a.b.", "Follow c.d.", "Follow e.f."]));
    if (losesJournal) rmSync(join(repo.dir, ".git/decisions.journal"), { force: true });
    // The dead process's lock, as it would be some seconds on.
    utimesSync(join(repo.dir, ".git/decisions.lock"), 0, 0);
    await fix(repo.project());
    expect(repo.verdict({ base: "main" })).toEqual([]);
    if (!losesJournal) expect(repo.git("status", "--porcelain", "--untracked-files=all")).not.toMatch(/\.md\.\d+/);
  }
});

test("writers at once all land", async () => {
  const repo = new Sandbox({ [LOG]: "" });
  const add = (key) =>
    promisify(execFile)(process.execPath, [BINS.cli, "add", key, "--file", LOG, "--title", key, "--rule", key], {
      cwd: repo.dir,
    });
  await Promise.all(["a.a", "a.b", "a.c", "a.d"].map(add));
  expect([rules(repo).size, repo.verdict()]).toEqual([4, []]);
});

test("a file that changed since it was planned for is left alone, and earlier steps are undone", async () => {
  const repo = new Sandbox({ b: "theirs" });
  const edits = [
    { file: "a", before: null, after: "new" },
    { file: "b", before: "old", after: "new" },
  ];
  await expect(asSoleWriter(new Repository(repo.dir), (writer) => writer.apply(edits))).rejects.toThrow(
    /b changed meanwhile/,
  );
  expect([repo.text("a"), repo.text("b")]).toEqual([null, "theirs"]);
});

test("a write goes through a link inside the repository, and through none that leaves it", async () => {
  const repo = new Sandbox({ real: "old" });
  symlinkSync("real", join(repo.dir, "inside"));
  symlinkSync(repo.outside, join(repo.dir, "out"));
  const apply = (edit) => asSoleWriter(new Repository(repo.dir), (writer) => writer.apply([edit]));
  const { mode } = statSync(join(repo.dir, "real"));
  await apply({ file: "inside", before: "old", after: "new" });
  await expect(apply({ file: "out/x", before: null, after: "new" })).rejects.toThrow(/leads out/);
  expect([repo.text("real"), statSync(join(repo.dir, "real")).mode, existsSync(join(repo.outside, "x"))]).toEqual([
    "new",
    mode,
    false,
  ]);
});
