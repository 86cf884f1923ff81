import * as engine from "@decisions/engine";
import { Refusal } from "@decisions/schema";
import { CONFIG, LOG, Sandbox, SEED } from "@decisions/tooling/testing";
import fc from "fast-check";
import { expect, test } from "vitest";

const OLD_LOG = `# Log

## D-1 — Wood firing

Status: superseded by D-2

Mark old1, see [gas](#d-2--gas-firing) and [this][r].

---

## D-2 — Gas firing

**Decision:** Mark old2, after [wood](#d-1--wood-firing).

## 2025-02-02 — Glaze

Mark old3.

[r]: notes.md
`;

const key = fc.constantFrom("a.b", "a.c", "d.e");
const step = fc.record({
  command: fc.constantFrom("add", "add", "supersede", "supersede", "merge", "retire", "fix", "migrate", "init"),
  key,
  pick: fc.nat(9),
  since: fc.constantFrom("2026-01-10", "2026-01-11", "2026-01", "unknown"),
});

test("after any sequence of commands the gate is green, and every record is still there", async () => {
  const done = new Set();
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 4, maxLength: 9 }),
    fc.constantFrom(undefined, LOG, "docs/decisions/{family}.md"),
    fc.boolean(),
    async (steps, newRecords, crlf) => {
      const repo = new Sandbox({
        [CONFIG]: { newRecords },
        [LOG]: crlf ? OLD_LOG.replaceAll("\n", "\r\n") : OLD_LOG,
      }).branch();
      const marks = ["old1", "old2", "old3"];
      for (const [index, { command, key, pick, since }] of steps.entries()) {
        const project = repo.project();
        const current = engine.list(project).records;
        const [one, other] = [pick, pick + 1].map((at) => current[at % current.length]);
        const body = `Mark new${index}, after [it](/${one?.file}#${one?.anchor}).`;
        const text = { title: "Again", rule: "Do so.", since, body };
        const commands = {
          add: () => engine.add(project, { ...text, key }),
          supersede: () => engine.supersede(project, [one?.id ?? key], { ...text, key: one?.key ?? key }),
          merge: () => engine.supersede(project, [one?.id ?? key, other?.id ?? key], { ...text, key }),
          retire: () => engine.retire(project, one?.id ?? key, { reason: "Gone." }),
          fix: () => engine.fix(project, { ratchet: true }),
          migrate: () =>
            engine.planMigration(project).then(() => engine.applyMigration(project, { batch: 1 + (pick % 2) })),
          init: () => engine.init(project),
        };
        const outcome = await commands[command]().catch((error) => error);
        if (outcome instanceof Error)
          expect(outcome instanceof Refusal && outcome.message, outcome.stack).toMatch(
            /already (has an active|retired)|No record is named/,
          );
        else done.add(command);
        if (!(outcome instanceof Error) && /add|supersede|merge/.test(command)) marks.push(`new${index}`);

        const only = ["records", "catalog", "history"];
        for (const base of ["main", "HEAD"])
          expect(repo.verdict({ base, only }).filter((each) => !each.includes("notice"))).toEqual([]);
        const { records } = engine.list(repo.commit().project(), { all: true, full: true });
        expect(records.map(({ prose }) => /Mark (\w+)/.exec(prose)[1]).sort()).toEqual(marks.toSorted());
      }
    },
  );
  await fc.assert(property, {
    seed: SEED,
    endOnFailure: true,
    includeErrorInReport: true,
    numRuns: Number(process.env.RUNS ?? 10),
  });
  expect(done.size).toBe(7);
});
