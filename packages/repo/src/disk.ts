// Single files on disk, by their paths from the root.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { Refusal } from "@decisions/schema";
import { VENDOR_FOLDER, VENDORED } from "@decisions/schema/internal";
import { preCommitHook } from "./clone.ts";
import type { Repository } from "./repository.ts";
import { Unreadable } from "./store.ts";
import type { Tree } from "./tree.ts";
import type { Content } from "./whole-file.ts";
import { writeAtomically } from "./whole-file.ts";

export const isFileAt = (path: string): boolean => existsSync(path) && statSync(path).isFile();

export const textAt = (path: string): string | null => (existsSync(path) ? readFileSync(path, "utf8") : null);

/** Where a file is on disk. Git's hook is the one file outside the working tree that may be written. */
export function locate(repository: Repository, file: string): string {
  const real = repository.workingTree().resolve(file);
  if (!(real instanceof Unreadable)) return join(repository.top, real);
  const hook = repository.isGit ? preCommitHook(repository) : undefined;
  if (hook?.place === "git" && hook.file === file) return join(repository.root, file);
  throw real.about(file);
}

function put(path: string, text: Content | null, executable?: boolean): void {
  if (text === null) {
    rmSync(path, { force: true });
    return;
  }
  mkdirSync(dirname(path), { recursive: true });
  writeAtomically(path, text, executable ? 0o755 : undefined);
}

/** Saves a generated file that is no part of the log. It may be anywhere, but no link leads it out of the repository. */
export function saveArtifact(repository: Repository, file: string, text: Content): "created" | "changed" {
  const path = repository.holds(file) ? locate(repository, file) : join(repository.root, file);
  const existed = existsSync(path);
  try {
    put(path, text);
  } catch (error) {
    throw new Refusal(`${file} cannot be written: ${(error as Error).message}`);
  }
  return existed ? "changed" : "created";
}

// Files that a person or a CI runner names. They are no part of a log, and may be anywhere.

export const STANDARD_INPUT = 0;

/** Throws Node's own error where the file cannot be read, or is not UTF-8. */
export const readGivenFile = (path: string | typeof STANDARD_INPUT): string =>
  new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));

/** Writes in place and not by a rename, since a runner may have mounted the file, or it may be a device. */
export const writeGivenFile = (path: string, text: string, { append = false } = {}): void =>
  writeFileSync(path, text, { flag: append ? "a" : "w" });

// The files of the running tool itself, for `init --vendor`.

/** An MCP client starts the server from an install of its own, and the page can do without diagrams and colours. Each is as large as all the rest. */
const LEFT_OUT = ["decisions-mcp.chunk", "renderers.chunk"];

/** The texts in the `dist` folder of a built CLI, by the paths from the top that they are vendored at. */
export function readBuiltCopy(folder: string): Map<string, string> {
  const built = (path: string): string => join(folder, posix.relative(VENDOR_FOLDER, path));
  try {
    const chunks = readdirSync(built(VENDORED.chunks))
      .filter((name) => !LEFT_OUT.includes(name))
      .map((name) => `${VENDORED.chunks}/${name}`);
    return new Map([...chunks, VENDORED.ci, VENDORED.cli].map((path) => [path, readFileSync(built(path), "utf8")]));
  } catch (error) {
    throw new Refusal(`${folder} holds no whole build to copy (${(error as Error).message}). Install the tool again.`);
  }
}

/** The bytes of a file that git lists, in a commit or else on disk. Undefined where it cannot be read. */
export function bytesOf(repository: Repository, tree: Tree, file: string, commit?: string): Buffer | undefined {
  const real = tree.resolve(file);
  if (typeof real !== "string" || tree.kind(file) !== "file") return undefined;
  if (commit === undefined) return readFileSync(join(repository.top, real));
  const { code, stdout } = repository.git.run(["cat-file", "blob", `${commit}:${real}`]);
  return code === 0 ? stdout : undefined;
}
