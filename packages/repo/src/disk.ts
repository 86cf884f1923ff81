// Single files on disk, by their paths from the root.
import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { Refusal } from "@decisions/schema";
import { writeAtomically } from "./files.lazy.ts";
import type { Repository } from "./repository.ts";
import { Unreadable } from "./store.ts";

export const textAt = (path: string): string | null => (existsSync(path) ? readFileSync(path, "utf8") : null);

/** Git's pre-commit hook, relative to the root. Throws a `Refusal` where other repositories share that folder. */
export function preCommitHook(repository: Repository): { file: string; text: string | null } {
  const { git, top, root } = repository;
  const [folder = "", common = ""] = git
    .text("rev-parse", "--git-path", "hooks", "--git-common-dir")
    .trim()
    .split("\n")
    .map((path) => resolve(top, path));
  if ([top, common].every((home) => relative(home, folder).startsWith(".."))) {
    throw new Refusal(
      `core.hooksPath is ${folder}, outside this repository. Call \`decisions hook pre-commit\` from the hook there.`,
    );
  }
  const path = join(folder, "pre-commit");
  return { file: relative(root, path).replaceAll(sep, "/"), text: textAt(path) };
}

export function locate(repository: Repository, file: string): string {
  const real = repository.workingTree().resolve(file);
  if (!(real instanceof Unreadable)) return join(repository.top, real);
  if (repository.isGit && file.endsWith("/pre-commit") && file === preCommitHook(repository).file)
    return join(repository.root, file);
  throw real.about(file);
}

export function put(path: string, text: string | null, executable?: boolean): void {
  if (text === null) {
    rmSync(path, { force: true });
    return;
  }
  mkdirSync(dirname(path), { recursive: true });
  writeAtomically(path, text, executable ? 0o755 : undefined);
}

/** Saves a generated file that is no part of the log. It may be anywhere, but no link leads it out of the repository. */
export function saveArtifact(repository: Repository, file: string, text: string): "created" | "changed" {
  const path = repository.holds(file) ? locate(repository, file) : join(repository.root, file);
  const existed = existsSync(path);
  try {
    put(path, text);
  } catch (error) {
    throw new Refusal(`${file} cannot be written: ${(error as Error).message}`);
  }
  return existed ? "changed" : "created";
}
