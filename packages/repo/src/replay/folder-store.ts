import type { Git } from "../git.ts";
import { type Blobs, kindOfMode, readBlobs } from "../git-store.ts";
import type { NodeKind, Store, Unreadable } from "../store.ts";
import { type Folder, isFolder, type Leaf, nodeAt, pathsIn } from "./folder.ts";

const MOST_KEPT = 32 * 2 ** 20;
const MOST_READ_AHEAD = { characters: 8 * 2 ** 20, files: 500 };

/** The texts of a replay. A read that needs git also takes what the next commits will need, and memory is bounded. */
export class ReplayBlobs {
  /** The ids that will be asked for, soonest first. */
  upcoming: () => Iterable<string> = () => [];
  private readonly git: Git;
  private readonly texts: Blobs = new Map();
  private kept = 0;
  private longest = 0;

  constructor(git: Git) {
    this.git = git;
  }

  read(ids: readonly string[], lenient: boolean): (string | Unreadable)[] {
    if (ids.some((id) => !this.texts.has(id))) this.readAhead(ids);
    const texts = ids.map((id) => this.texts.get(id) as string | Unreadable);
    if (!lenient || texts.every((text) => typeof text === "string")) return texts;
    const anyBytes: Blobs = new Map();
    readBlobs(this.git, ids, anyBytes, true);
    return ids.map((id) => anyBytes.get(id) as string | Unreadable);
  }

  private readAhead(ids: readonly string[]): void {
    if (this.kept > MOST_KEPT) {
      const needed = new Set(ids);
      for (const id of this.texts.keys()) if (!needed.has(id)) this.texts.delete(id);
      this.kept = 0;
    }
    const wanted = new Set(ids.filter((id) => !this.texts.has(id)));
    // Until a text has been read, nothing tells how large the others are.
    const ahead = this.longest === 0 ? 0 : Math.min(MOST_READ_AHEAD.files, MOST_READ_AHEAD.characters / this.longest);
    const most = wanted.size + ahead;
    for (const id of this.upcoming()) {
      if (wanted.size >= most) break;
      if (!this.texts.has(id)) wanted.add(id);
    }
    readBlobs(this.git, [...wanted], this.texts);
    for (const id of wanted) {
      const text = this.texts.get(id);
      const length = typeof text === "string" ? text.length : 0;
      this.kept += length;
      this.longest = Math.max(this.longest, length);
    }
  }
}

/** A commit whose files are known without asking git. */
export class FolderStore implements Store {
  private readonly files: Folder;
  private readonly blobs: ReplayBlobs;

  constructor(files: Folder, blobs: ReplayBlobs) {
    this.files = files;
    this.blobs = blobs;
  }

  kind(path: string): NodeKind | undefined {
    const node = nodeAt(this.files, path);
    if (node === undefined) return undefined;
    if (isFolder(node)) return "folder";
    return kindOfMode(node.mode);
  }

  children(folder: string): string[] {
    const node = nodeAt(this.files, folder);
    return isFolder(node) ? [...node.keys()] : [];
  }

  linkTarget(path: string): string {
    const [target] = this.read([path], true);
    return typeof target === "string" ? target : path;
  }

  read(paths: readonly string[], lenient: boolean): (string | Unreadable)[] {
    const ids = paths.map((path) => (nodeAt(this.files, path) as Leaf).id);
    return this.blobs.read(ids, lenient);
  }

  listing(): ReturnType<Store["listing"]> {
    return { tracked: pathsIn(this.files), untracked: [] };
  }
}
