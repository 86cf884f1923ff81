// Installs the three commands in each way that the manual gives, and uses them.
import { join } from "node:path";
import { Sandbox } from "@decisions/tooling/testing";
import { beforeAll, describe, expect, test } from "vitest";
import { client, GIT_URL, pack, run, SLOW, sharedFolder, shell, TOOLS, toolFolder } from "./machine.ts";

/** Uses every command, every kind of chunk, and the copy that `init --vendor` makes. `prefix` starts a command. */
async function firstSteps(repo, options, prefix = "") {
  const output = await run(
    repo.dir,
    `${prefix} decisions init --vendor
    git add --all && git commit --quiet --message Base && git switch --quiet --create work
    ${prefix} decisions add kiln.fuel --title Gas --rule "Burn [gas](a.md)." --paths "docs/*.md"
    ${prefix} decisions-ci --base main --schema-version 1
    ${prefix} decisions-mcp --help
    node .decisions/decisions.cjs site --out ../page.html`,
    options,
  );
  expect(output).toMatch(/✓ history.*kiln\.fuel.*stdio/s);
  expect(repo.text("../page.html")).toContain("kiln.fuel");
}

const project = () =>
  new Sandbox({ "package.json": { name: "app", private: true }, ".gitignore": "node_modules\n.yarn\n" });

/** Where each package manager keeps its global packages and its cache, so that the machine's own are left alone. */
function ownHome({ outside }) {
  const at = (name) => join(outside, name);
  const env = {
    npm_config_prefix: at("global"),
    PREFIX: at("global"),
    BUN_INSTALL: at("global"),
    PNPM_HOME: at("global"),
    XDG_DATA_HOME: at("data"),
    XDG_CACHE_HOME: at("cache"),
    XDG_STATE_HOME: at("state"),
    YARN_GLOBAL_FOLDER: at("yarn"),
    YARN_ENABLE_TELEMETRY: "0",
    DO_NOT_TRACK: "1",
  };
  return { env, path: [at("global"), at("global/bin")] };
}

describe.runIf(TOOLS)("the commands", SLOW, () => {
  const folder = sharedFolder();
  const tarball = join(folder, "decisions.tgz");
  beforeAll(() => pack("apps/cli", tarball));

  async function using(name, repo) {
    const { env, path } = ownHome(repo);
    return { env, path: [...path, ...(await client(name, folder))] };
  }

  test("the tarball has no dependency, and no script that an install runs", async () => {
    const manifest = JSON.parse(await run(folder, "tar -xOf decisions.tgz package/package.json"));
    expect(Object.keys(manifest).filter((key) => /dependencies/i.test(key))).toEqual(["devDependencies"]);
    expect(Object.keys(manifest.scripts)).toEqual(["build"]);
  });

  test.each([
    ["npm-10", "npm install --save-dev", "npx --no --"],
    ["npm-11", "npm install --save-dev", "npx --no --"],
    ["npm-12", "npm install --save-dev", "npx --no --"],
    ["pnpm-10", "pnpm add --save-dev", "pnpm exec"],
    ["pnpm-12", "pnpm add --save-dev", "pnpm exec"],
    ["yarn-1", "yarn add --dev", "yarn run"],
    ["yarn-4", "yarn add --dev", "yarn run"],
    ["bun", "bun add --dev", "bun run"],
  ])("%s installs the tarball as a dev dependency", async (name, install, prefix) => {
    const repo = project();
    const options = await using(name, repo);
    await run(repo.dir, `cp "${tarball}" . && ${install} ./decisions.tgz`, options);
    await firstSteps(repo, options, prefix);
  });

  // Yarn has had no global installs since release 2.
  test.each([
    ["npm-10", "npm install --global"],
    ["npm-11", "npm install --global"],
    ["npm-12", "npm install --global"],
    ["pnpm-10", "pnpm add --global"],
    ["pnpm-12", "pnpm add --global"],
    ["yarn-1", "yarn global add"],
    ["bun", "bun add --global"],
  ])("%s installs it globally", async (name, install) => {
    const repo = new Sandbox();
    const options = await using(name, repo);
    await run(repo.dir, `${install} "${tarball}"`, options);
    await firstSteps(repo, options);
    expect(repo.text("package.json")).toBeNull();
  });

  test.each([
    ["oldest-node", /^v20\.19\./],
    ["newest-node", /^v26\./],
  ])("the one build runs on the %s, with a cold and a warm compile cache", async (name, version) => {
    const repo = new Sandbox();
    const { env, path } = ownHome(repo);
    await run(repo.dir, `npm install --global "${tarball}"`, { env });
    const options = { env: { TMPDIR: repo.outside }, path: [...path, toolFolder(name)] };
    expect(await run(repo.dir, "node --version", options)).toMatch(version);
    await firstSteps(repo, options);
  });

  test.each([
    ["npm-11", "npm install --save-dev", "npx --no --"],
    ["npm-10", "npm install --global", ""],
    ["npm-12", "npm install --global --allow-git=root", ""],
  ])("%s builds them from git: %s", async (name, install, prefix) => {
    const repo = project();
    const { env, path } = await using(name, repo);
    // The build's own pnpm keeps the machine's store.
    const options = { env: { npm_config_prefix: env.npm_config_prefix }, path };
    await run(repo.dir, `${install} "${GIT_URL}"`, options);
    await firstSteps(repo, options, prefix);
  });

  test("`npm exec` from git ends", async () => {
    const line = `npm exec --yes --package "${GIT_URL}" -- decisions-ci --version`;
    const env = { npm_config_cache: join(folder, "npm-cache") };
    expect(await run(new Sandbox().dir, line, { env, path: await client("npm-11", folder) })).toMatch(
      /^\d+\.\d+\.\d+$/m,
    );
  });

  test.each([
    ["npm-12", "npm install --allow-git=root --ignore-scripts"],
    ["bun", "bun add"],
  ])("where %s skips the build, the command says what to do", async (name, install) => {
    const repo = project();
    const options = await using(name, repo);
    await run(repo.dir, `${install} "${GIT_URL}"`, options);
    expect(await shell(repo.dir, "node_modules/.bin/decisions check", options)).toEqual({
      status: 2,
      output: expect.stringMatching(/not built.*tarball/s),
    });
  });
});
