import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ARCHIVE, BINS, file, LOG, ROOT, record, Sandbox } from "@decisions/tooling/testing";
import Ajv from "ajv";
import { expect, test } from "vitest";

const TEXT = ["--title", "Gas", "--rule", "Burn gas."];

function studio() {
  const repo = new Sandbox({
    [LOG]: file(
      record("kiln.fuel", {
        supersedes: ["kiln.wood"],
        rule: "Burn gas.",
        signals: "paths: `src/`",
        body: "It is clean.",
      }),
      record("c.d"),
    ),
    [ARCHIVE]: record("kiln.wood", { status: "superseded", supersededBy: ["kiln.fuel"], rule: "Burn spruce." }),
    "docs/decisions/retrieval-eval.md": 'Q1. "spruce"\nExpected key: kiln.fuel\n\nQ2. "payroll"\nExpected key: c.d\n',
    "src/a.ts": "",
  });
  repo.cli("catalog");
  return repo.branch();
}
const edit = (repo, from, to) => repo.put({ [LOG]: repo.text(LOG).replace(from, to) });

test("every command's JSON is what its published schema says", () => {
  const repo = edit(studio(), "clean", "dear");
  const commands = {
    report: [
      ["check", "--base", "main"],
      ["catalog", "--check"],
      ["hook", "pre-commit"],
    ],
    list: [["list", "--all", "--full"]],
    results: [
      ["get", "kiln.wood"],
      ["get", "nope"],
      ["search", "spruce"],
      ["for", "src/a.ts"],
    ],
    brief: [["brief", "gas"]],
    eval: [["eval"]],
    diff: [["diff", "--base", "main"]],
    start: [["start"]],
    written: [
      ["init"],
      ["add", "e.f", ...TEXT, "--dry-run"],
      ["supersede", "c.d", ...TEXT],
      ["retire", "c.d", "--reason", "x"],
      ["fix"],
      ["catalog"],
      ["migrate", "--plan"],
      ["site"],
    ],
  };
  for (const [name, runs] of Object.entries(commands)) {
    const validate = new Ajv({ allowUnionTypes: true }).compile(
      JSON.parse(readFileSync(join(ROOT, `packages/schema/schemas/v1/${name}.json`), "utf8")),
    );
    for (const args of runs)
      expect(validate(JSON.parse(repo.cli(...args, "--json").stdout)) || validate.errors, args.join(" ")).toBe(true);
  }
});

test("a report reads well, with places that open from the current folder", () => {
  const repo = edit(edit(studio(), "clean", "dear"), record("c.d"), "");
  const { status, stdout } = repo.exec(process.execPath, [BINS.cli, "check", "--base", "main"], {
    cwd: join(repo.dir, "src"),
  });
  expect(status).toBe(1);
  expect(stdout.replace(/[\da-f]{12}/g, "SHA")).toMatchInlineSnapshot(`
    "../docs/decisions.md:9  error  record-rewritten
      kiln.fuel@2026-01-10 was rewritten: its prose changed ("clean" → "dear").
        9 - It is clean.
        9 + It is dear.
      → Undo that, and supersede or amend the record if the decision changed. For a correction, run \`decisions waive\`.
    ../docs/decisions.md:11  error  record-removed
      c.d@2026-01-10 ("About c.d") stood here at the merge base, and is gone.
      → Put it back, and retire or supersede it if it no longer holds. If it must go, run \`decisions waive\`.

    ../docs/decisions/README.md:11  error  stale-catalog
      The catalog does not match the records.
      → Run \`decisions catalog\`, and commit the result.

    If these changes are meant, say why in the log, and commit that:
      decisions waive kiln.fuel@2026-01-10 c.d@2026-01-10 --base SHA --reason "…"
    Or put this in a commit message of the range. A squash that drops the message drops it too:
      [decisions-edit: kiln.fuel@2026-01-10] [decisions-remove: c.d@2026-01-10]

    Judged the working tree, against the merge base SHA.
    ✓ records  clean
    ✓ budget   clean
    ✗ catalog  1 error
    ✗ history  2 errors
    ✓ kickoff  clean
    ✓ code     clean
    "
  `);
});

test("a result says where it is, what it replaced and what matched", () => {
  expect(studio().cli("search", "spruce").stdout).toMatchInlineSnapshot(`
    "kiln.fuel@2026-01-10  active  docs/decisions.md:3
      About kiln.fuel
      Rule: Burn gas.
      Replaces: kiln.wood@2026-01-10 → kiln.fuel@2026-01-10
      Matched at docs/decisions/archive/old.md:4: **Rule:** Burn spruce.
    "
  `);
});

test("a closing record holds what git knows", () => {
  const repo = studio().put({ "src/a.ts": "x" });
  repo.cli("add", "e.f", ...TEXT, "--since", "2026-02-02");
  const { stdout } = repo
    .commit("Vent <it>\n\nAs c.d says.")
    .cli("diff", "--base", "main", "--format", "closing-record");
  expect(stdout.replace(/- [\da-f]{7,}/, "- SHA")).toMatchInlineSnapshot(`
    "## Closing record

    ### Outcome

    - SHA Vent \\<it\\>

    <!-- What is true now that was not? -->

    ### Decisions made

    - added \`e.f@2026-02-02\` **Gas**: Burn gas.

    ### Decisions followed

    - \`c.d@2026-01-10\` **About c.d**: Follow c.d. (\`docs/decisions.md:11\`)
    - \`kiln.fuel@2026-01-10\` **About kiln.fuel**: Burn gas. (\`docs/decisions.md:3\`)

    ### Verification

    - \`decisions check\`: records clean; budget clean; catalog clean; history clean; kickoff clean; code clean

    <!-- Which tests and trials were run, and with what result? -->

    ### Follow-ups

    <!-- Which issues were opened for what is left? -->
    "
  `);
});

test("GitHub's and GitLab's formats give paths from the top of the repository", () => {
  const repo = new Sandbox({ "a,b/decisions.config.json": { catalog: false }, [`a,b/${LOG}`]: record("100%") });
  expect(repo.cli("-C", "a,b", "check", "--format", "github").stdout).toMatch(
    /^::error file=a%2Cb\/docs\/decisions\.md,line=3,title=invalid-metadata::"100%25" is no valid key/,
  );
  expect(JSON.parse(repo.cli("check", "-C", "a,b", "--format", "gitlab", "--base", "nope").stdout)).toMatchObject([
    { check_name: "could-not-check", severity: "blocker" },
    { check_name: "invalid-metadata", severity: "major", location: { path: `a,b/${LOG}`, lines: { begin: 3 } } },
  ]);
});

test.each([
  [["--help"], 0, ""],
  [["eval", "--min", "50"], 0, ""],
  [["eval", "--min", "0.6"], 1, "under 60%"],
  [["get", "kiln.feul"], 1, "Did you mean kiln.fuel?"],
  [["check", "--budget", "3", "--base", "nope"], 1, "names no commit"],
  [["check", "--base", "nope"], 2, "names no commit"],
  [[], 2, "Usage"],
  [["chek"], 2, "Did you mean check?"],
  [["check", "--rule", "nope=off"], 2, "The rules are"],
  [["check", "--budget", "many"], 2, "whole number"],
  [["check", "--staged", "--head", "HEAD"], 2, "cannot be used with"],
  [["search", " "], 2, "Give some words"],
  [["search", "hook", "claude", "--at", "nope"], 2, "names no commit"],
  [["for"], 2, "give a path"],
  [["list", "--at", "nope"], 2, "names no commit"],
  [["list", "-C", "nope"], 2, "is not a folder"],
  [["list", "--source", ".."], 2, "outside"],
  [["add", "e.f", ...TEXT, "--body-file", "nope"], 2, "nope cannot be read"],
  [["site", "--out", LOG], 2, "ends in .html"],
  [["hook", "claude", "--nope"], 1, "unknown option"],
])("%j exits %i", (args, status, trouble) => {
  expect(studio().cli(...args)).toMatchObject({ status, stderr: trouble && expect.stringContaining(trouble) });
});

test("without git, the working tree is still checked, and history says why it is not", () => {
  const repo = studio();
  const run = (...args) => repo.exec(process.execPath, [BINS.cli, "check", ...args], { env: { PATH: repo.outside } });
  expect([run().status, run("--base", "main").status]).toEqual([0, 2]);
  expect(run("--base", "main").stderr).toContain("Install git");
});

test("a crash is exit 2", () => {
  const repo = studio().put({ "break.cjs": 'Array.prototype.every = () => { throw new TypeError("broken"); };' });
  expect(repo.exec(process.execPath, ["--require", "./break.cjs", BINS.cli, "check"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("This is a bug"),
  });
});

test("an answer from a damaged log says so", () => {
  expect(edit(studio(), "## About c.d", "##\u00a0About c.d").cli("list").stderr).toMatch(
    /may be missing.*decisions\.md:\d+: A non-breaking/,
  );
});

test("no record or file name can drive the terminal", () => {
  const wild = "a\u001b[2J\u009b\u202e";
  const repo = new Sandbox({ [LOG]: "" }).branch().put({
    [`docs/decisions/${wild}.md`]: record("a.b", {
      title: wild,
      rule: wild,
      body: wild,
      signals: `${wild} · paths: \`${wild}\``,
    }),
  });
  for (const args of [
    ["list", "--full"],
    ["list", "--json"],
    ["get", "a.b"],
    ["search", "2J"],
    ["brief"],
    ["check"],
    ["start"],
    ["diff", "--base", "main"],
    ["retire", "a.b", "--reason", "x", "--dry-run"],
  ]) {
    const { stdout, stderr } = repo.cli(...args);
    expect(stdout).toContain("2J");
    expect(stdout + stderr, args.join(" ")).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  }
});

test("long output survives a slow reader, and a closed pipe keeps the verdict", () => {
  const repo = new Sandbox({
    [LOG]: file(...Array.from({ length: 2_000 }, (_, n) => record(`a.k${n}`, { rule: undefined }))),
  });
  const piped = (command, reader) =>
    repo.exec("bash", ["-c", `set -o pipefail; "$0" "$1" ${command} | ${reader}`, process.execPath, BINS.cli]);
  expect(JSON.parse(piped("list --json", "(sleep 0.5; cat)").stdout).records).toHaveLength(2_000);
  expect(piped("check", "head -c 1")).toMatchObject({ status: 1, stderr: "" });
});

test("a body comes from standard input, and may start like an option", () => {
  const repo = studio();
  repo.exec(process.execPath, [BINS.cli, "add", "e.f", "--title", "-Cool", "--rule", "--json", "--body-file", "-"], {
    input: "\uFEFFOne.\r\nTwo.\r\n",
  });
  expect(JSON.parse(repo.cli("get", "e.f", "--json").stdout).results).toMatchObject([
    { title: "-Cool", rule: "--json", prose: "One.\nTwo." },
  ]);
});

test("the page links back to the log from where it is written", () => {
  const repo = studio();
  repo.cli("site", "--out", "public/a/index.html");
  expect(repo.text("public/a/index.html")).toContain("../../docs/decisions.md");
});
