import { join } from "node:path";
import { check, list, Project, retire } from "@decisions/engine";
import { adr, Sandbox } from "@decisions/tooling/testing";
import { expect, test } from "vitest";

const FIRST = Object.keys(adr(1))[0];
const committed = () => new Sandbox({ ...adr(1), ...adr(2), "src/a.ts": "" }).branch();

test.each([
  ["all of the log", ["src"]],
  ["all of the log, with a sparse index", ["--sparse-index", "src"]],
  ["one record", ["--no-cone", "/*", `!/${FIRST}`]],
])("a checkout that leaves out %s removes nothing", (_, patterns) => {
  const repo = committed();
  repo.git("sparse-checkout", "set", ...patterns);
  expect(repo.text(FIRST)).toBeNull();
  expect([repo.verdict({ base: "main" }), list(repo.project(), {}).records.length]).toEqual([[], 2]);
});

test("nor does a sparse linked worktree", () => {
  const repo = committed();
  const linked = join(repo.outside, "linked");
  repo.git("worktree", "add", "--detach", linked);
  repo.git("-C", linked, "sparse-checkout", "set", "src");
  expect(check(new Project(linked), { base: "main" }).outcome).toBe("clean");
});

test("a real removal is still found, in the checkout or out of it", () => {
  const [inside, outside] = [committed(), committed()];
  inside.git("sparse-checkout", "set", "doc");
  inside.put({ [FIRST]: null });
  outside
    .put({ [FIRST]: null })
    .commit()
    .git("sparse-checkout", "set", "src");
  for (const repo of [inside, outside])
    expect(repo.verdict({ base: "main" })).toEqual([`record-removed error ${FIRST}:1`]);
});

test("a file that is left out is not written", async () => {
  const repo = committed();
  repo.git("sparse-checkout", "set", "src");
  await expect(retire(repo.project(), "1", { reason: "Gone." })).rejects.toThrow(/outside the sparse checkout/);
  expect(repo.git("status", "--short")).toBe("");
});
