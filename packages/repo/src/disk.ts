// Single files on disk, by their paths from the root.
import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { Refusal } from "@decisions/schema";
import { preCommitHook } from "./clone.ts";
import type { Repository } from "./repository.ts";
import { Unreadable } from "./store.ts";
import { writeAtomically } from "./whole-file.ts";

export const textAt = (path: string): string | null => (existsSync(path) ? readFileSync(path, "utf8") : null);

/** Where a file is on disk. Git's hook is the one file outside the working tree that may be written. */
export function locate(repository: Repository, file: string): string {
  const real = repository.workingTree().resolve(file);
  if (!(real instanceof Unreadable)) return join(repository.top, real);
  const hook = repository.isGit ? preCommitHook(repository) : undefined;
  if (hook?.place === "git" && hook.file === file) return join(repository.root, file);
  throw real.about(file);
}

function put(path: string, text: string | Buffer | null, executable?: boolean): void {
  if (text === null) {
    rmSync(path, { force: true });
    return;
  }
  mkdirSync(dirname(path), { recursive: true });
  writeAtomically(path, text, executable ? 0o755 : undefined);
}

/** Saves a generated file that is no part of the log. It may be anywhere, but no link leads it out of the repository. */
export function saveArtifact(repository: Repository, file: string, text: string | Buffer): "created" | "changed" {
  const path = repository.holds(file) ? locate(repository, file) : join(repository.root, file);
  const existed = existsSync(path);
  try {
    put(path, text);
  } catch (error) {
    throw new Refusal(`${file} cannot be written: ${(error as Error).message}`);
  }
  return existed ? "changed" : "created";
}
