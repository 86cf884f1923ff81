import { add, init, list } from "@decisions/engine";
import { adr, BINS, CATALOG, CONFIG, LOG, record, Sandbox } from "@decisions/tooling/testing";
import { expect, test } from "vitest";

const EVERYTHING = {
  hook: "auto",
  workflows: ["github", "gitea", "gitlab"],
  startupDoc: true,
  agentHooks: ["claude"],
  ledger: "CONSULT.md",
  script: BINS.cli,
};
const configOf = (repo) => JSON.parse(repo.text(CONFIG));

test("all that init writes passes every check, and a second run changes nothing", async () => {
  const repo = new Sandbox({ "docs/decisions/k.md": record("kiln.fuel", { signals: "heat" }) });
  await init(repo.project(), EVERYTHING);
  expect(repo.verdict()).toEqual([]);
  expect(repo.check().checks.find(({ name }) => name === "kickoff").outcome).toBe("clean");
  expect(repo.text("AGENTS.md")).toContain("| heat, fuel | `kiln.*` | 1 |");
  expect(list(repo.project()).files.map(({ format, records }) => `${format} ${records}`)).toEqual(["ledger 0", "h2 1"]);
  expect((await init(repo.project(), EVERYTHING)).changes).toEqual([]);
});

test("what is there is kept", async () => {
  const theirs = {
    [CATALOG]: "Ours.\n",
    "CLAUDE.md": "Ours.\n",
    ".gitlab-ci.yml": "a: b\n",
    ".github/workflows/decisions.yml": "a: b\n",
    [LOG]: record("kiln.fuel"),
  };
  const hook = { hooks: [{ type: "command", command: "make" }] };
  const repo = new Sandbox({ ...theirs, ".claude/settings.json": { model: "m", hooks: { SessionStart: [hook] } } });
  const { notes } = await init(repo.project(), EVERYTHING);
  for (const [name, text] of Object.entries(theirs)) expect(repo.text(name)).toBe(text);
  expect(JSON.parse(repo.text(".claude/settings.json"))).toMatchObject({
    model: "m",
    hooks: { SessionStart: [hook, {}] },
  });
  expect([configOf(repo).catalog, repo.text("AGENTS.md"), repo.verdict()]).toEqual([
    "docs/decisions/CATALOG.md",
    null,
    [],
  ]);
  expect(notes.join("\n")).toMatch(/Link to docs\/handoffs\/start\.md from CLAUDE\.md.*include:/s);
  expect(repo.text(".github/workflows/decisions-2.yml")).toContain("decisions-ci");
  expect((await init(repo.project(), EVERYTHING)).changes).toEqual([]);
});

test("a log named by --source is adopted, with a budget above its size", async () => {
  const repo = new Sandbox({ "notes/LOG.md": `## Gas\n\n${"line\n".repeat(5_100)}` });
  await init(repo.project({ sources: ["notes/LOG.md"] }));
  expect(configOf(repo)).toEqual({ schemaVersion: 1, budget: 5_500, sources: ["notes/LOG.md", "docs/decisions"] });
  await add(repo.project(), { key: "a.b", title: "T", rule: "R." });
  expect([repo.text(LOG), repo.verdict()]).toEqual([null, ["unmigrated notice notes/LOG.md:1"]]);
});

test("a repository of ADRs gets no archive, catalog, budget or second log, and its config names the folder", async () => {
  const repo = new Sandbox({ ...adr(1), ...adr(2) });
  await init(repo.project());
  expect([configOf(repo).sources, repo.text(LOG)]).toEqual([["doc/adr"], null]);
  expect(repo.git("ls-files", "--others", "docs")).toBe("");
  expect(configOf(repo).budget).toBeUndefined();
  expect((await init(repo.project())).changes).toEqual([]);
});

test("nor does one with a plain log beside its ADRs", async () => {
  const repo = new Sandbox({ ...adr(1), "DECISIONS.md": "## D-1: Gas\n\n**Decision:** Burn it.\n" });
  await init(repo.project());
  expect(repo.git("ls-files", "--others", "docs")).toBe("");
});

test("a log that the search found is written down, and one that is not read is named", async () => {
  const at = (folder) =>
    Object.fromEntries([1, 2].map((n) => [`${folder}/000${n}-topic.md`, Object.values(adr(n))[0]]));
  const searched = new Sandbox({ [CONFIG]: {}, ...at("handbook/adl") });
  await init(searched.project());
  expect(configOf(searched).sources).toEqual(["handbook/adl"]);

  const { notes } = await init(new Sandbox({ [LOG]: record("kiln.fuel"), ...at("handbook/adl") }).project());
  expect(notes.join("\n")).toContain("handbook/adl");
});

test("a new log leaves the usual places to be read, also once it has records", async () => {
  const repo = new Sandbox();
  await init(repo.project());
  await add(repo.project(), { key: "a.b", title: "T", rule: "R." });
  expect([(await init(repo.project())).changes, configOf(repo).sources]).toEqual([[], undefined]);
});

test("a ledger joins the configured sources, whatever --source says", async () => {
  const repo = new Sandbox({ [CONFIG]: { sources: ["A.md", "B.md"] }, "A.md": "", "B.md": "" });
  await init(repo.project({ sources: ["A.md"] }), { ledger: "L.md" });
  expect(configOf(repo).sources).toEqual(["A.md", "B.md", { path: "L.md", ledger: true }]);
});
