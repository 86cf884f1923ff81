// States that a repository passes through, and what is then said to its user.
import { add, compareRange, evaluate, fix, governing, summaryAsMarkdown, summaryOf } from "@decisions/engine";
import { adr, file, LOG, record, Sandbox } from "@decisions/tooling/testing";
import { expect, test } from "vitest";
import { idsOf } from "./logs.ts";

const RULE = { [LOG]: file(record("api.paging", { rule: "Lists use cursors.", signals: "paths: `src/`" })) };

test("before the first commit, every file counts as changed", () => {
  const project = new Sandbox({ ...RULE, "src/list.ts": "" }).project();
  expect(idsOf(governing(project, [], { changedSince: "HEAD" }))).toEqual(["api.paging@2026-01-10"]);
});

test("a commit is scored on its own bank where there is none today", () => {
  const bank = "docs/decisions/retrieval-eval.md";
  const repo = new Sandbox({ ...RULE, [bank]: '**Q1.** "Cursors?"\n\n- Expected key: `api.paging`\n' }).commit();
  repo.git("rm", "-q", bank);
  expect(evaluate(repo.project(), undefined, { at: "HEAD" })).toMatchObject({ asked: 1, right: 1 });
});

test("a dry run shows no patch while a write that was cut short waits", async () => {
  const repo = new Sandbox(RULE).commit().put({ ".git/decisions.journal": "" });
  const dryRun = () => add(repo.project(), { key: "api.errors", title: "Errors", rule: "Say why." }, { dryRun: true });
  await expect(dryRun()).rejects.toThrow("Run `decisions fix`");
  await fix(repo.project());
  expect((await dryRun()).patch).toContain("Say why.");
});

test("a job's summary marks a rule that is out of force, not understood, or amended", () => {
  const records = {
    ...adr(1, "Deprecated"),
    ...adr(2, "Simmering"),
    ...adr(3),
    ...adr(4, "Accepted\n\nAmends ADR-0003"),
  };
  const repo = new Sandbox(records).branch().put({ "job.py": "# ADR-1, ADR-2, ADR-3\n" });
  const range = { base: "main" };
  const summary = summaryAsMarkdown(repo.check(range), summaryOf(compareRange(repo.project(), range)));
  for (const line of ["`ADR-0001` (retired):", "`ADR-0002` (status: Simmering):", "Amended in part by `ADR-0004`"])
    expect(summary).toContain(line);
});
