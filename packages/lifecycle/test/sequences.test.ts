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

const SECTIONS = (number) => `## Context\n\nMark old${number}.\n\n## Decision\n\nFire batch ${number} slowly.\n`;
const folderOf = (page) =>
  Object.fromEntries(
    [1, 2, 3].map((number) => [`docs/adr/000${number}-batch.md`, `${page(number)}\n\n${SECTIONS(number)}`]),
  );

const ADR_COMMANDS = ["add", "amend", "supersede", "merge", "supersedeBy", "accept", "reject", "retire", "fix"];
const LOGS = [
  ["a keyed log", { [LOG]: OLD_LOG }, [...ADR_COMMANDS, "migrate", "init"]],
  [
    "ADRs with a Status section",
    folderOf((n) => `# ${n}. Batch\n\nDate: 2024-03-01\n\n## Status\n\nAccepted`),
    ADR_COMMANDS,
  ],
  ["ADRs with front matter", folderOf(() => "---\nstatus: accepted\ndate: 2024-03-01\n---\n\n# Batch"), ADR_COMMANDS],
  [
    "ADRs with a table",
    folderOf((n) => `# ADR-${n}: Batch\n\n| Field | Value |\n|---|---|\n| Status | Accepted |`),
    ADR_COMMANDS,
  ],
];

/** What a command may answer to a random request. Any other refusal is a write that went wrong. */
const FAIR_REFUSAL =
  /already (has an active|retired|superseded|rejected)|No record is named|in force|is a proposal|key of its own|itself|only proposes|no block to state/;

const stepOf = (command) =>
  fc.record({
    command: fc.constant(command),
    proposed: fc.boolean(),
    key: fc.constantFrom("a.b", "a.c", "d.e", "d.f"),
    pick: fc.nat(9),
    since: fc.constantFrom("2026-01-10", "2026-01-11", "2026-01", "unknown"),
  });

/** Every command, in any order. A log needs proposals, for `accept` and `reject` to have something to settle. */
function sequenceOf(commands) {
  const all = [...commands, "add", "supersede", "accept", "reject"];
  return fc.shuffledSubarray(all, { minLength: all.length }).chain((order) => fc.tuple(...order.map(stepOf)));
}

function run(project, { command, proposed, key, pick, since }, mark) {
  const pickFrom = (records, at) => records[at % records.length] ?? { id: "none.such" };
  const proposals = engine.list(project, { status: ["proposed"] }).records;
  const open = [...engine.list(project).records, ...proposals];
  const [one, other, proposal] = [pickFrom(open, pick), pickFrom(open, pick + 1), pickFrom(proposals, pick)];
  const body = `Mark ${mark}, after [it](/${one.file}#${one.anchor}).`;
  const text = { title: "Again", rule: `Take ${mark} as it is.`, since, body, proposed };
  const commands = {
    add: () => engine.add(project, { ...text, key }),
    amend: () => engine.amend(project, one.id, { ...text, key }),
    supersede: () => engine.supersede(project, [one.id], { ...text, key: one.key ?? key }),
    merge: () => engine.supersede(project, [one.id, other.id], { ...text, key }),
    supersedeBy: () => engine.supersedeBy(project, [one.id], other.id),
    accept: () => engine.accept(project, proposal.id),
    reject: () => engine.reject(project, proposal.id, { reason: "Too dear." }),
    retire: () => engine.retire(project, one.id, { reason: "Gone." }),
    fix: () => engine.fix(project, { ratchet: true }),
    migrate: () => engine.planMigration(project).then(() => engine.applyMigration(project, { batch: 1 + (pick % 2) })),
    init: () => engine.init(project),
  };
  return commands[command]();
}

const rulesInForce = (repo) => engine.list(repo.project()).records.map(({ rule }) => rule);
const faultsSince = (repo, base) =>
  repo.verdict({ base, only: ["records", "catalog", "history"] }).filter((each) => !each.includes("notice"));

test.each(LOGS)(
  "after any sequence of commands in %s the gate is green, and every record is still there",
  async (_, files, commands) => {
    const done = new Set();
    const property = fc.asyncProperty(
      sequenceOf(commands),
      fc.constantFrom(undefined, ...(LOG in files ? [LOG, "docs/decisions/{family}.md"] : [])),
      fc.constantFrom("\n", "\r\n"),
      async (steps, newRecords, lineEnd) => {
        const saved = Object.entries(files).map(([name, text]) => [name, text.replaceAll("\n", lineEnd)]);
        const repo = new Sandbox({ [CONFIG]: { newRecords }, ...Object.fromEntries(saved) }).branch();
        const marks = ["old1", "old2", "old3"];
        for (const [index, step] of steps.entries()) {
          const { command, proposed } = step;
          const before = rulesInForce(repo);
          const outcome = await run(repo.project(), step, `new${index}`).catch((error) => error);
          if (outcome instanceof Error) {
            expect(outcome instanceof Refusal && outcome.message, outcome.stack).toMatch(FAIR_REFUSAL);
            expect(repo.git("status", "--porcelain")).toBe("");
            continue;
          }
          done.add(command);
          const adds = ["add", "amend", "supersede", "merge"].includes(command);
          if (adds) marks.push(`new${index}`);
          if ((adds && proposed) || command === "reject") expect(rulesInForce(repo)).toEqual(before);

          expect(faultsSince(repo, "HEAD")).toEqual([]);
          const { records } = engine.list(repo.commit().project(), { all: true, full: true });
          expect(records.map(({ prose }) => /Mark (\w+)/.exec(prose)[1]).sort()).toEqual(marks.toSorted());
        }
        expect(faultsSince(repo, "main")).toEqual([]);
      },
    );
    const numRuns = Number(process.env.RUNS ?? 3);
    await fc.assert(property, { seed: SEED, endOnFailure: true, includeErrorInReport: true, numRuns });
    expect([...done].sort()).toEqual(commands.toSorted());
  },
);
