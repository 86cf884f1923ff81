import { BINS, file, LOG, record, Sandbox } from "@decisions/tooling/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { EXPECTED_TOP, giteaBinary, startGitea } from "../../../packages/queue/test/gitea.ts";

if (!giteaBinary) process.stderr.write("Skipping `queue` and `start` against Gitea: none on PATH, and no GITEA_BIN.\n");

const LARGE = file(
  record("ci.memory", { rule: "Cap the memory of each container." }),
  ...Array.from({ length: 2_000 }, (_, n) => record(`f${n % 200}.k${n}`)),
);

test.each([
  ["no remote", undefined, []],
  ["no remote, and an issue", undefined, ["7"]],
  ["a folder as its remote", "../elsewhere", []],
  ["a forge that is not supported", "git@gitlab.com:octo/app.git", []],
])("with %s, start orients, and selection is out of scope", (_, remote, args) => {
  const repo = new Sandbox({ [LOG]: record("a.b") });
  if (remote) repo.git("remote", "add", "origin", remote);
  expect(repo.cli("start", ...args)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/a\.b.*# Selection\s+Out of scope\..*--forge-url/s),
    stderr: "",
  });
});

test("with no forge, the JSON of start says why nothing was selected, and queue refuses", () => {
  const repo = new Sandbox({ [LOG]: record("a.b") });
  expect(JSON.parse(repo.cli("start", "--json").stdout)).toMatchObject({
    selection: null,
    couldNotCheck: [],
    outOfScope: [{ track: "selection" }],
  });
  expect(repo.cli("queue").status).toBe(2);
});

test("a forge that is half named is a failure, and start still orients", () => {
  expect(new Sandbox({ [LOG]: record("a.b") }).cli("start", "--repo", "octo/app")).toMatchObject({
    status: 2,
    stdout: expect.stringContaining("Follow a.b."),
    stderr: expect.stringContaining("--forge-url"),
  });
});

describe.skipIf(!giteaBinary)("against a real Gitea", () => {
  let gitea: Awaited<ReturnType<typeof startGitea>>;
  beforeAll(async () => {
    gitea = await startGitea();
  });
  afterAll(() => gitea?.stop());

  function run(args, { token = gitea.token, files = { [LOG]: LARGE } } = {}) {
    const repo = new Sandbox(files);
    repo.git("remote", "add", "origin", `${gitea.url}/${gitea.repo}.git`);
    const result = repo.exec(process.execPath, [BINS.cli, ...args], { env: { DECISIONS_TOKEN: token } });
    expect(result.stdout + result.stderr).not.toContain(token);
    return result;
  }

  test("queue finds the forge from the remote, and gives the next issues in order", () => {
    const { issues, open } = JSON.parse(run(["queue", "9", "--json"]).stdout);
    expect([issues.map(({ number }) => number), open > 120]).toEqual([EXPECTED_TOP, true]);
  });

  test("a bad token is exit 2, and never an empty queue", () => {
    expect(run(["queue"], { token: "0123abcd" })).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(/token/i),
    });
  });

  test("start orients and selects in under 10,000 characters, for 2,000 records", () => {
    const { status, stdout } = run(["start"]);
    expect([status, stdout.length < 10_000]).toEqual([0, true]);
    expect(stdout).toMatch(/# Orientation.*When the task touches.*left out.*# Selection.*Next 5 of.*#123/s);
  });

  test("a named issue skips selection, and gets a brief for its text", () => {
    const { orientation, selection } = JSON.parse(run(["start", "#7", "--json"]).stdout);
    expect([/^- `(.*?)`/m.exec(orientation.brief)[1], selection]).toEqual(["ci.memory", null]);
  });

  test("selection survives a missing log", () => {
    expect(run(["start"], { files: {} })).toMatchObject({
      status: 2,
      stdout: expect.stringContaining("#123"),
      stderr: expect.stringContaining("orientation could not"),
    });
  });

  test("orientation survives a stopped forge", async () => {
    await gitea.stop();
    for (const args of [["start"], ["start", "7"]]) {
      expect(run(args)).toMatchObject({
        status: 2,
        stdout: expect.stringMatching(/^- `f\d+\.k\d+`/m),
        stderr: expect.stringContaining("selection could not be checked"),
      });
    }
  });
});
