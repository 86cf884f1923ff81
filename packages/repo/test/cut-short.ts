// Runs the built command with one of its changes to the disk cut short.
import { cpSync, existsSync, readdirSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { BINS, Sandbox } from "@decisions/tooling/testing";

const PRELOAD = fileURLToPath(new URL("interrupt.cjs", import.meta.url));

/** A dead process's lock, as it would be some seconds on. */
function withOldLock(repo) {
  const lock = join(repo.dir, ".git/decisions.lock");
  if (existsSync(lock)) utimesSync(lock, 0, 0);
  return repo;
}

export function copyOf(original) {
  const copy = new Sandbox({}, { git: false });
  cpSync(original.dir, copy.dir, { recursive: true });
  return withOldLock(copy);
}

/** Every file with its text, and every folder, but for git's own. */
export function contents(repo) {
  const paths = readdirSync(repo.dir, { recursive: true }).filter((path) => !/^\.git(\/|$)/.test(path));
  const isFile = (path) => statSync(join(repo.dir, path)).isFile();
  return Object.fromEntries(paths.map((path) => [path, isFile(path) ? repo.text(path) : "a folder"]));
}

/** Gives a fresh copy for each step in turn, with the command cut short there, until a run gets through. */
export function* cutShort(original, args, how) {
  for (let step = 0; ; step++) {
    const repo = copyOf(original);
    const env = { AT_STEP: String(step), HOW: how };
    const run = repo.exec(process.execPath, ["--require", PRELOAD, BINS.cli, ...args], { env });
    if (run.status === 0) return;
    yield { repo: withOldLock(repo), run };
    if (run.signal === null && how === "kill") throw new Error(`The command failed unkilled: ${run.stderr}`);
  }
}
