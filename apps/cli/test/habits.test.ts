// What a user of adr-tools expects: a new record in an editor, a link between two, and a graph.
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { adr, BINS, file, LOG, record, Sandbox } from "@decisions/tooling/testing";
import { describe, expect, test } from "vitest";

const NEW = "doc/adr/0002-use-gas.md";

describe("new", () => {
  function withEditor() {
    const repo = new Sandbox({
      ...adr(1),
      "my editor": '#!/bin/sh\ntest -t 0 && test -t 1 && echo "Typed $1." >> "$2"\n',
    });
    chmodSync(join(repo.dir, "my editor"), 0o755);
    return repo;
  }
  /** `script` gives the command a real terminal. */
  const onTerminal = (repo, env) =>
    repo.exec("script", ["-qec", `"${process.execPath}" "${BINS.cli}" new Use gas`, "/dev/null"], { env });

  test("opens VISUAL before EDITOR, with its arguments, on the terminal", () => {
    const repo = withEditor();
    expect(onTerminal(repo, { VISUAL: '"./my editor" here', EDITOR: "false" }).status).toBe(0);
    expect(repo.text(NEW)).toMatch(/^# 2\. Use gas\n[\s\S]*Proposed[\s\S]*Typed here\.\n$/);
  });

  test("keeps the proposal where the editor fails", () => {
    const repo = withEditor();
    expect(onTerminal(repo, { VISUAL: "", EDITOR: "false" }).stdout).toContain("The proposal is saved");
    expect(repo.text(NEW)).toContain("Proposed");
  });

  test("opens nothing without a terminal", () => {
    const repo = withEditor();
    const { stdout } = repo.exec(process.execPath, [BINS.cli, "new", "Use gas"], { env: { VISUAL: "touch opened" } });
    expect([stdout.includes(NEW), repo.text("opened")]).toEqual([true, null]);
  });

  test("keeps the template's prompts, and closes nothing until it is accepted", () => {
    const template = "# NUMBER. TITLE\n\nDate: DATE\n\n## Status\n\nSTATUS\n\n## Decision\n\nSay what we will do.\n";
    const repo = new Sandbox({ ...adr(1), "doc/adr/templates/template.md": template }).branch();
    const answer = () => JSON.parse(repo.cli("get", "1", "--json").stdout).results[0].id;
    repo.cli("new", "Use gas", "--supersedes", "1");
    expect([repo.text(NEW).includes("Say what we will do."), answer()]).toEqual([true, "ADR-0001"]);
    repo.put({ [NEW]: repo.text(NEW).replace("Say what we will do.", "Burn gas.") }).cli("accept", "2");
    expect([answer(), repo.verdict({ base: "main" })]).toEqual(["ADR-0002", []]);
  });

  test("starts docs/adr where there is no log, and asks a keyed log for a key", () => {
    const [empty, keyed] = [new Sandbox(), new Sandbox({ [LOG]: file(record("a.b")) })];
    expect(empty.cli("new", "Use gas").stdout).toContain("docs/adr/0001-use-gas.md");
    expect(keyed.cli("new", "Use gas")).toMatchObject({ status: 2, stderr: expect.stringContaining("--key") });
    expect(keyed.cli("new", "Use gas", "--key", "kiln.fuel").stdout).toMatch(/kiln\.fuel@.* proposed/i);
  });
});

test("amend --by links two records, and the graph shows each kind of link", () => {
  const repo = new Sandbox({ ...adr(1), ...adr(2), ...adr(3, "Accepted", 'Say "no" <b>'), ...adr(4) }).branch();
  repo.cli("amend", "1", "--by", "2");
  repo.cli("supersede", "3", "--by", "4");
  expect(repo.verdict({ base: "main" })).toEqual([]);
  expect(repo.cli("list", "--graph").stdout).toMatchInlineSnapshot(`
    "flowchart RL
      r1["ADR-0001: Topic 1"]
      r2["ADR-0002: Topic 2"]
      r3["ADR-0003: Say #34;no#34; #60;b#62; (superseded)"]:::out
      r4["ADR-0004: Topic 4"]
      r2 -. amends .-> r1
      r4 -- supersedes --> r3
      classDef out stroke-dasharray:4,opacity:0.6
    "
  `);
});
