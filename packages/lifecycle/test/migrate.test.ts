import { applyMigration, list, planMigration } from "@decisions/engine";
import { LOG, Sandbox } from "@decisions/tooling/testing";
import { expect, test } from "vitest";

const MAP = "docs/decisions/migration-map.md";
const PROSE = [
  "**Status:** Superseded by D-3\n\nWood is  *cheap*. \n",
  "**Decision:** Cool the kiln slowly.\nFans are no longer used.\n",
  "**Date:** 2025-03-03\n\nGas | clean.\n",
  "Thin.\n",
  "Thick.\n",
];
const TITLES = ["D-1 — Wood for the kiln", "D-2 — Kiln cooling", "D-3 — Gas | kiln", "Glaze coat", "Glaze coat"];
const OLD = `# Log\n\n${TITLES.map((title, index) => `## ${title}\n\n${PROSE[index]}`).join("\n")}`;

async function planned(text = OLD) {
  const repo = new Sandbox({ [LOG]: text });
  repo.git("add", "--all");
  repo.git("commit", "--quiet", "--message=Base", "--date=2024-05-06T23:30:00-05:00");
  repo.git("switch", "--quiet", "--create", "work");
  await planMigration(repo.project());
  return repo;
}
const editMap = (repo, change) => repo.put({ [MAP]: change(repo.text(MAP)) });
const summary = (repo) =>
  list(repo.project(), { all: true }).records.map(({ id, status, rule }) => `${id} ${status} ${rule}`);
/** A Rule that is given on migration is noted, which is no fault. */
const gate = (repo) => repo.verdict({ base: "main", rules: { unmigrated: "error", "waived-change": "off" } });

const MIGRATED = [
  "kiln.cooling@2024-05-06 active Cool the kiln slowly. Fans are no longer used.",
  "kiln.gas@2025-03-03 active Gas | kiln",
  "glaze.coat@2024-05-06 active Glaze coat",
  "glaze.coat-2@2024-05-06 active Glaze coat",
  "kiln.wood@2024-05-06 superseded Wood for the kiln",
];

test("keys share a family, dates come from the entry or git, reversals are linked, and prose keeps its bytes", async () => {
  const repo = await planned();
  expect(repo.text(MAP)).toMatch(/^- `docs\/decisions\.md:12` \(`kiln\.cooling`\): .*no longer/m);
  await applyMigration(repo.project());
  expect([summary(repo), gate(repo)]).toEqual([MIGRATED, []]);
  for (const prose of PROSE)
    expect(repo.text(LOG) + repo.text("docs/decisions/archive/kiln.wood.md")).toContain(`\n\n${prose}`);
});

test("batches come to the same end, and planning again keeps edits", async () => {
  const repo = editMap(await planned(), (map) => map.replace("kiln.cooling", "kiln.cool"));
  for (let batch = 0; batch < 4; batch++) {
    await applyMigration(repo.project(), { batch: 1 });
    expect(repo.verdict({ base: "main" }).filter((each) => !each.includes("notice"))).toEqual([]);
    if (batch === 0) await planMigration(repo.project());
  }
  expect(summary(repo)).toEqual(MIGRATED.map((each) => each.replace("cooling", "cool")));
});

test("an edited map settles a reversal, moves an entry, and leaves one for later", async () => {
  const repo = editMap(await planned(), (map) =>
    map
      .replace("kiln.cooling | active", "kiln.cooling | superseded by kiln.gas")
      .replace("kiln.gas | active | docs/decisions.md", "`kiln.gas` | Active | docs/decisions/kiln.md")
      .replace(/.*\| glaze\.coat \|.*\n/, ""),
  );
  await applyMigration(repo.project());
  const { records } = list(repo.project(), { full: true });
  expect(records.map(({ key, file, supersedes, prose }) => [key, file, supersedes.length, prose.slice(0, 5)])).toEqual([
    [null, LOG, 0, "Thin."],
    ["glaze.coat-2", LOG, 0, "Thick"],
    ["kiln.gas", "docs/decisions/kiln.md", 2, "**Dat"],
  ]);
});

test.each([
  ["kiln.cooling", "Kiln", /:\d+: "Kiln" is no key/],
  ["kiln.cooling", "kiln.gas", /two active records/],
  ["kiln.cooling | active", "kiln.cooling | done", /no status/],
  ["kiln.cooling | active", "kiln.cooling | superseded", /successor/],
  ["Kiln cooling", "Kiln warming", /no entry has this heading/],
  ["Kiln cooling", "Kiln | cooling", /7 cells/],
])("a map with %s as %s is refused", async (from, to, cause) => {
  const repo = editMap(await planned(), (map) => map.replace(from, to));
  await expect(applyMigration(repo.project())).rejects.toThrow(cause);
  expect(repo.text(LOG)).toBe(OLD);
});

test.each([
  [
    "H3",
    "# Log\n\n## 2026-01-10\n\n### Gas\nDecision: Burn gas.\n\n### Wood\n\nDecision: Stack wood.\n\n## 2026-01-11\n\n### Salt (deprecated)\n\nDecision: Add salt.\n",
  ],
  [
    "mixed",
    "# Log\n\n## D-1: Gas\n\nBurn it.\n\n## Decisions table\n\n| ID | Decision |\n| - | - |\n| D-2 | Stack wood |\n| D-3 | Add salt |\n\nA footnote to the table.\n",
  ],
])("a %s log migrates whole", async (_, text) => {
  const repo = await planned(text);
  await applyMigration(repo.project());
  expect([summary(repo).length, gate(repo)]).toEqual([3, []]);
});

test("a table log is read-only", async () => {
  await expect(planned("| ID | Decision |\n| - | - |\n| D-2 | Stack wood |\n")).rejects.toThrow(/read-only/);
});
