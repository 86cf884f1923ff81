// What the install tests share. They need the registry, and the programs that .ci/run puts in the folder INSTALL_TOOLS:
// oldest-node/, newest-node/ and programs/, each with a bin/.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "@decisions/tooling/testing";
import { afterAll, beforeAll, expect } from "vitest";

export const TOOLS = process.env.INSTALL_TOOLS;
export const SLOW = { timeout: 900_000 };
/** Git clones the last commit, so these tests do not see uncommitted work. */
export const GIT_URL = `git+${pathToFileURL(ROOT).href.replace(/\/$/, "")}`;
const TIME_LIMIT_MS = 300_000;

export const toolFolder = (name) => join(TOOLS, name, "bin");
export const devTool = (name) => join(ROOT, "node_modules/.bin", name);

// npm passes its own settings to the scripts that it runs, and they would point a new install back at this checkout.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^npm_(?!config_(registry|cache|userconfig))/i.test(name),
);
const systemPath = process.env.PATH.split(delimiter).filter((folder) => !folder.startsWith(ROOT));
const QUIET = { npm_config_audit: "false", npm_config_fund: "false", npm_config_update_notifier: "false" };

/** Runs a line of shell in a process group of its own, all of which ends at the time limit. `path` goes before PATH. */
export async function shell(cwd, line, { path = [], env = {} } = {}) {
  const child = spawn("bash", ["-eo", "pipefail", "-c", `exec 2>&1\n${line}`], {
    cwd,
    env: { ...Object.fromEntries(inherited), ...QUIET, ...env, PATH: [...path, ...systemPath].join(delimiter) },
    stdio: ["ignore", "pipe", "ignore"],
    detached: true,
  });
  const limit = setTimeout(() => process.kill(-child.pid, "SIGKILL"), TIME_LIMIT_MS);
  const [chunks, [status]] = await Promise.all([child.stdout.toArray(), once(child, "close")]);
  clearTimeout(limit);
  return { status, output: Buffer.concat(chunks).toString() };
}

/** The output of a line that must succeed. */
export async function run(cwd, line, options) {
  const { status, output } = await shell(cwd, line, options);
  expect(status, `${line}\n${output}`).toBe(0);
  return output;
}

/** Packs a built package, such as `apps/cli`, as a release does. */
export async function pack(packageFolder, tarball) {
  await run(join(ROOT, packageFolder), `"${devTool("pnpm")}" pack --out "${tarball}"`);
  return tarball;
}

const CLIENTS = {
  "npm-10": "npm@10.9.11",
  "npm-11": "npm@11.19.1",
  "npm-12": "npm@12.2.3",
  "pnpm-10": "pnpm@10.34.10",
  "pnpm-12": "pnpm@12.31.0",
  "yarn-1": "yarn@1.22.22",
  "yarn-4": "@yarnpkg/cli-dist@4.19.0",
  bun: "bun@1.5.0",
  husky: "husky@9.1.7",
};

/** The folders for PATH that give one release of a package manager, on a Node that it supports. */
export async function client(name, home) {
  const folder = join(home, name);
  if (!existsSync(folder)) await run(home, `npm install --prefix "${folder}" ${CLIENTS[name]}`);
  return [join(folder, "node_modules/.bin"), ...(name === "npm-12" ? [toolFolder("newest-node")] : [])];
}

/** A folder for all the tests of a suite. */
export function sharedFolder() {
  const folder = join(realpathSync(tmpdir()), `decisions-install-${randomUUID()}`);
  beforeAll(() => mkdirSync(folder));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
