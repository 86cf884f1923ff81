// Commits through the real hook managers, after each has written git's hook anew.
import { LOG, record, Sandbox } from "@decisions/tooling/testing";
import { describe, expect, test } from "vitest";
import { client, run, SLOW, sharedFolder, shell, TOOLS, toolFolder } from "./machine.ts";

const PRE_COMMIT = `repos:
  - repo: local
    hooks:
      - { id: theirs, name: theirs, entry: "true", language: system }
`;

describe.runIf(TOOLS)("the git hook", SLOW, () => {
  const folder = sharedFolder();

  test.each([
    ["lefthook install", { "lefthook.yml": "pre-commit:\n  jobs:\n    - run: echo theirs\n" }],
    ["pre-commit install", { ".pre-commit-config.yaml": PRE_COMMIT }],
    ["husky", { ".husky/pre-commit": "echo theirs\n" }],
  ])("outlives `%s`: it blocks an error, and warns where it cannot check", async (install, files) => {
    const repo = new Sandbox({ ...files, [LOG]: record("kiln.fuel") });
    const path = [toolFolder("programs"), ...(await client("husky", folder))];
    const options = { path, env: { PRE_COMMIT_HOME: folder } };
    const commit = () => shell(repo.dir, "git add --all && git commit --quiet --message Change", options);
    repo.cli("init", "--hook", "--vendor");
    await run(repo.dir, install, options);
    expect(await commit()).toEqual({ status: 0, output: expect.stringContaining("theirs") });

    repo.put({ [LOG]: record("Bad") });
    expect(await commit()).toEqual({ status: 1, output: expect.stringContaining("invalid-metadata") });
    repo.put({ ".decisions/chunks": null });
    expect(await commit()).toEqual({ status: 0, output: expect.stringContaining("NOT CHECKED") });
  });
});
