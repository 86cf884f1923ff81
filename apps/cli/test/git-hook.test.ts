import { chmodSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BINS, CONFIG, LOG, record, Sandbox } from "@decisions/tooling/testing";
import { describe, expect, test } from "vitest";

const BAD = { [LOG]: record("Bad") };

describe("the git hook", () => {
  /** Commits with a PATH that holds git, and only the given other programs. */
  function commit(repo, programs = { node: process.execPath }) {
    const bin = join(repo.outside, `bin-${Math.random()}`);
    mkdirSync(bin);
    for (const [name, target] of Object.entries({ git: repo.exec("which", ["git"]).stdout.trim(), ...programs }))
      symlinkSync(target, join(bin, name));
    repo.git("add", "--all");
    return repo.exec("git", ["commit", "--quiet", "--allow-empty", "--message=x"], { env: { PATH: bin } });
  }
  function script(path, text) {
    writeFileSync(path, text);
    chmodSync(path, 0o755);
    return path;
  }
  const LOUD = { status: 0, stderr: expect.stringContaining("NOT CHECKED") };

  test("lets a good log through in silence, blocks a bad one, and keeps the hook that was there", () => {
    const repo = new Sandbox();
    script(join(repo.dir, ".git/hooks/pre-commit"), "#!/bin/sh\necho theirs\nexit 0\n");
    repo.cli("init", "--hook");
    expect(commit(repo)).toMatchObject({ status: 0, stderr: "theirs\n" });
    expect(commit(repo.put(BAD))).toMatchObject({ status: 1, stderr: expect.stringContaining("invalid-metadata") });
  });

  test("lets the commit through, loudly, with no Node, a command that cannot load, or a broken config", () => {
    const repo = new Sandbox();
    repo.cli("init", "--hook");
    expect(commit(repo.put(BAD), {})).toMatchObject(LOUD);
    const decisions = script(
      join(repo.outside, "crash.cjs"),
      '#!/usr/bin/env node\nthrow new Error("broken install");\n',
    );
    expect(commit(repo, { node: process.execPath, decisions })).toMatchObject(LOUD);
    expect(commit(repo.put({ [CONFIG]: "{" }))).toMatchObject(LOUD);
  });

  test("under Husky, for a package's own log, it holds no path of this machine and survives `sh -e`", () => {
    const repo = new Sandbox({
      ".husky/pre-commit": "echo theirs\n",
      [`it's/${CONFIG}`]: {},
      "node_modules/.bin/.keep": "",
    });
    script(join(repo.dir, ".git/hooks/pre-commit"), "#!/bin/sh\n/bin/sh -e .husky/pre-commit\n");
    repo.cli("init", "--hook", "-C", "it's");
    expect(repo.text(".husky/pre-commit")).not.toContain(BINS.cli);
    expect(commit(repo)).toMatchObject({ status: 0, stderr: expect.stringMatching(/NOT CHECKED.*theirs/s) });
    symlinkSync(BINS.cli, join(repo.dir, "node_modules/.bin/decisions"));
    expect(commit(repo.put({ [`it's/${LOG}`]: BAD[LOG] })).status).toBe(1);
  });

  test("a hook in another language is kept, and nothing is written", () => {
    const repo = new Sandbox({ ".git/hooks/pre-commit": "#!/usr/bin/env python3\n" });
    expect([repo.cli("init", "--hook").status, repo.text(CONFIG)]).toEqual([2, null]);
  });

  test("runs the vendored copy before any other", () => {
    const repo = new Sandbox();
    repo.cli("init", "--hook", "--vendor");
    const decisions = script(join(repo.outside, "other"), "#!/bin/sh\nexit 0\n");
    expect(commit(repo.put(BAD), { node: process.execPath, decisions }).status).toBe(1);
  });

  test("finds the tool in the package of a monorepo that installed it", () => {
    const repo = new Sandbox({
      ".gitignore": "node_modules\n",
      "web/node_modules/.bin/.keep": "",
      ".githooks/.keep": "",
    });
    symlinkSync(BINS.cli, join(repo.dir, "web/node_modules/.bin/decisions"));
    repo.git("config", "core.hooksPath", ".githooks");
    repo.cli("init", "--hook", "-C", "web");
    expect(repo.text(".githooks/pre-commit")).not.toContain(BINS.cli);
    expect(commit(repo.put(BAD)).status).toBe(1);
  });

  test("a hook that links to a committed script gets no path of this machine", () => {
    const repo = new Sandbox({ "scripts/hook.sh": "#!/bin/sh\n" });
    symlinkSync("../../scripts/hook.sh", join(repo.dir, ".git/hooks/pre-commit"));
    repo.cli("init", "--hook");
    expect(repo.text("scripts/hook.sh")).toContain("hook pre-commit");
    expect(repo.text("scripts/hook.sh")).not.toContain(BINS.cli);
  });

  test("a folder of hooks that other repositories share is refused", () => {
    const repo = new Sandbox();
    repo.git("config", "core.hooksPath", join(repo.outside, "hooks"));
    expect([repo.cli("init", "--hook").status, repo.text("../hooks/pre-commit")]).toEqual([2, null]);
  });
});

describe("what the hook says", () => {
  const DEAD = "docs/decisions/dead.md";
  const withOldWarning = () => {
    const repo = new Sandbox({
      [CONFIG]: { catalog: false },
      [DEAD]: record("kiln.door", { signals: "paths: `gone/`" }),
      [LOG]: record("kiln.fuel", { signals: "paths: `gas.txt`" }),
      "gas.txt": "",
    });
    return repo.commit();
  };
  const said = (repo) => {
    repo.git("add", "--all");
    const { stdout, stderr } = repo.cli("hook", "pre-commit");
    return stdout + stderr;
  };

  test("nothing about an old warning in a file that the commit leaves alone", () => {
    expect(said(withOldWarning().put({ "notes.txt": "" }))).toBe("");
  });

  test("nothing of an old warning, in a file that the commit changes too", () => {
    const repo = withOldWarning();
    expect(said(repo.put({ [DEAD]: `${repo.text(DEAD)}\n` }))).toBe("");
  });

  test("a warning that the commit causes in another file, and not the old one beside it", () => {
    const text = said(withOldWarning().put({ "gas.txt": null }));
    expect([text.includes("`gas.txt`"), text.includes("`gone/`")]).toEqual([true, false]);
  });

  test("an old error, with no check called clean that has an old warning", () => {
    const text = said(
      withOldWarning()
        .put({ "docs/decisions/bad.md": record("Bad") })
        .commit(),
    );
    expect(text).toContain("invalid-metadata");
    expect(text).not.toMatch(/✓ code|dead-path/);
  });
});
