import { existsSync, readFileSync, statSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import type { Git } from "./git.ts";
import { type Blobs, GitStore } from "./git-store.ts";
import type { NodeKind, Store, Unreadable } from "./store.ts";

/** Asks the disk and not git, since every command comes this way and few checkouts are sparse. */
export function mayBeSparse(top: string): boolean {
  const dotGit = join(top, ".git");
  // In a linked worktree or a submodule, `.git` is a file that names the folder.
  const isPointer = statSync(dotGit, { throwIfNoEntry: false })?.isFile();
  const folder = isPointer ? resolve(top, readFileSync(dotGit, "utf8").replace("gitdir:", "").trim()) : dotGit;
  return existsSync(join(folder, "info", "sparse-checkout"));
}

/** A sparse checkout as git sees it: a file that is left off the disk is still there, with its text in the index. */
export class SparseStore implements Store {
  private readonly disk: Store;
  private readonly index: Store;
  /** The files that git leaves off the disk, and the folders on the way to them. */
  private readonly skipped = new Set<string>();

  constructor(disk: Store, git: Git, blobs: Blobs) {
    this.disk = disk;
    this.index = new GitStore(git, blobs);
    for (const row of git.fields("ls-files", "-z", "-t")) {
      if (!row.startsWith("S ")) continue;
      for (let path = row.slice(2); path !== "."; path = posix.dirname(path)) this.skipped.add(path);
    }
  }

  private isOffDisk(path: string): boolean {
    return this.skipped.has(path) && this.disk.kind(path) === undefined;
  }

  kind(path: string): NodeKind | undefined {
    return (this.isOffDisk(path) ? this.index : this.disk).kind(path);
  }

  children(folder: string): string[] {
    const onDisk = this.isOffDisk(folder) ? [] : this.disk.children(folder);
    return [...onDisk, ...this.index.children(folder).filter((name) => this.isOffDisk(posix.join(folder, name)))];
  }

  linkTarget(path: string): string {
    return (this.isOffDisk(path) ? this.index : this.disk).linkTarget(path);
  }

  read(paths: readonly string[], lenient: boolean): (string | Unreadable)[] {
    const offDisk = paths.filter((path) => this.isOffDisk(path));
    const fromIndex = new Map(this.index.read(offDisk, lenient).map((text, at) => [offDisk[at], text]));
    return paths.flatMap((path) => fromIndex.get(path) ?? this.disk.read([path], lenient));
  }

  listing(): ReturnType<Store["listing"]> {
    return this.disk.listing();
  }
}
