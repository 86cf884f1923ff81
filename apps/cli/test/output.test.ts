import { existsSync } from "node:fs";
import { BINS, CATALOG, file, LOG, record, Sandbox } from "@decisions/tooling/testing";
import { describe, expect, test } from "vitest";

const PROSE = "::error::forged\n\n  ::stop-commands::x\n\nSee ##[error]forged, ##vso[task.complete]it.";
const RULE = "Allow \u202enimda\u202c ##[group] ##teamcity[buildStop] only.";
const ESCAPED = "Allow \\u202enimda\\u202c";

function withOddText() {
  const repo = new Sandbox({ [LOG]: file(record("c.d")), "src/a": "" }).branch();
  const odd = record("a.b", { rule: RULE, body: PROSE, signals: "paths: `src/`" });
  return repo.put({ "docs/decisions/\u202edm.md": odd });
}

describe("a record's text", () => {
  const COMMANDS = [
    ["get", "a.b"],
    ["list", "--full"],
    ["search", "allow"],
    ["for", "src/a"],
    ["brief"],
    ["start"],
    ["diff", "--base", "main"],
    ["retire", "a.b", "--reason", "Gone.", "--dry-run"],
  ];

  test.each(COMMANDS)("commands no CI runner and reorders no terminal, in %s", (...args) => {
    const env = { GITHUB_ACTIONS: "true" };
    const { stdout, stderr } = withOddText().exec(process.execPath, [BINS.cli, ...args], { env });
    expect(stdout).toContain("nimda");
    expect(stdout + stderr).not.toMatch(/^\s*::|##\w*\[|[\u202a-\u202e]/m);
  });

  test.each(["CI", "TF_BUILD", "TEAMCITY_VERSION"])("commands no runner that sets only %s", (name) => {
    const { stdout } = withOddText().exec(process.execPath, [BINS.cli, "get", "a.b"], { env: { [name]: "1" } });
    expect(stdout).toMatch(/## teamcity\[buildStop\].*## vso\[task/s);
  });

  test("is exact in JSON, in a file, and outside CI", () => {
    const repo = withOddText();
    const inCi = (script) =>
      repo.exec("sh", ["-c", script, process.execPath, BINS.cli], { env: { CI: "true" } }).stdout;
    const json = inCi('"$0" "$1" list --full --json');
    expect(json).not.toMatch(/##\w*\[/);
    expect(JSON.parse(json).records.find(({ key }) => key === "a.b")).toMatchObject({ rule: RULE, prose: PROSE });
    expect(inCi('"$0" "$1" get a.b > out; cat out')).toContain("::error::forged");
    expect(inCi('CI= "$0" "$1" get a.b')).toContain("::error::forged");
  });

  test("reorders no row of the catalog, whose link still leads to the file", () => {
    const repo = withOddText();
    repo.cli("catalog");
    expect(repo.text(CATALOG)).not.toMatch(/[\u202a-\u202e]/);
    expect(repo.text(CATALOG)).toContain(ESCAPED);
    expect(repo.text(CATALOG)).toContain("(%E2%80%AEdm.md#");
  });
});

describe.each([
  ["decisions", `${BINS.cli} check`],
  ["decisions-ci", `${BINS.ci} --base HEAD`],
])("the output of %s", (_, command) => {
  /** Several times what a pipe holds, with warnings alone, and the exit code in a file. */
  function piped(reader) {
    const records = Array.from({ length: 1_000 }, (_, n) => record(`k.n${n}`, { reviewBy: "2020-01-01" }));
    const repo = new Sandbox({ "decisions.config.json": { catalog: false, budget: 99_999 }, [LOG]: file() });
    const script = `{ "$0" ${command} 2>&1; echo $? > ../code; } | ${reader}`;
    const { stdout } = repo
      .commit()
      .put({ [LOG]: file(...records) })
      .exec("sh", ["-c", script, process.execPath]);
    return { stdout, code: repo.text("../code") };
  }

  test("survives a reader that leaves", () => expect(piped("true").code).toBe("0\n"));

  test("reaches a slow reader whole", () => {
    const { stdout, code } = piped("{ read -r first; sleep 0.5; cat; }");
    expect([stdout.match(/review-overdue/g).length, code]).toEqual([999, "0\n"]);
    expect(stdout).toContain("Judged the working tree");
  });
});

test.skipIf(!existsSync("/dev/full"))("a write whose output finds no room says that it ran", () => {
  const repo = new Sandbox({ [LOG]: record("a.b") });
  const { status, stderr } = repo.exec("sh", ["-c", '"$0" "$1" catalog > /dev/full', process.execPath, BINS.cli]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^decisions: The command ran to its end.*ENOSPC/)]);
});
