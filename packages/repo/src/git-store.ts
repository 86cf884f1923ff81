import { join } from "node:path";
import { attempt, Refusal } from "@decisions/schema";
import { Git } from "./git.ts";
import { decode, type NodeKind, type Store, Unreadable } from "./store.ts";

interface GitEntry {
  mode: string;
  /** Undefined for a file in conflict, which has several. */
  id: string | undefined;
  /** Set on a file of a submodule: the repository that holds its text. */
  git?: Git;
}

/** Decoded blobs by object id. The trees of one range share it, so a file that is the same in both is read once. */
export type Blobs = Map<string, string | Unreadable>;

const IN_CONFLICT = new Unreadable("has an unresolved merge conflict. Resolve it, and stage the file.");

const NOT_IN_CLONE = new Unreadable("is missing from this clone. Run `git fsck`, or clone it again.");
const LINK_MODE = "120000";
const SUBMODULE_MODE = "160000";

export function kindOfMode(mode: string): NodeKind {
  if (mode === LINK_MODE) return "link";
  return mode === SUBMODULE_MODE ? "sealed" : "file";
}

const leafOfCommit = ([mode = "", _type, id]: string[]): GitEntry => ({ mode, id });
const leafOfIndex = ([mode = "", id, stage]: string[]): GitEntry => ({ mode, id: stage === "0" ? id : undefined });

/** A commit, or the index where none is given. One git call lists it, and one reads any number of files. */
export class GitStore implements Store {
  readonly keepsWhatItReads = true;
  private readonly git: Git;
  private readonly blobs: Blobs;
  private readonly tracked: string[];
  private readonly leaves = new Map<string, GitEntry>();
  private readonly folders = new Map<string, string[]>([["", []]]);

  constructor(git: Git, blobs: Blobs, commit?: string) {
    this.git = git;
    this.blobs = blobs;
    this.tracked = this.list(git, "", commit);
  }

  /** Takes in the files of a repository that stands at `prefix`, and gives their paths. */
  private list(git: Git, prefix: string, commit: string | undefined): string[] {
    const paths: string[] = [];
    for (const row of commit ? git.fields("ls-tree", "-r", "-z", commit) : git.fields("ls-files", "--stage", "-z")) {
      const tab = row.indexOf("\t");
      const fields = row.slice(0, tab).split(" ");
      const path = prefix + row.slice(tab + 1);
      if (!this.leaves.has(path)) {
        this.enter(path);
        paths.push(path);
      }
      const leaf = commit ? leafOfCommit(fields) : leafOfIndex(fields);
      this.leaves.set(path, prefix === "" ? leaf : { ...leaf, git });
    }
    return paths;
  }

  /** Makes a folder of a submodule, with the files of the commit that is pinned. One that is not fetched stays sealed. */
  private openSubmodule(path: string, leaf: GitEntry): void {
    const { id } = leaf;
    leaf.id = undefined;
    this.folders.set(path, []);
    const git = new Git(join(this.git.top, path), { isSubmodule: true });
    if (!(attempt(() => this.list(git, `${path}/`, id)) instanceof Refusal)) this.leaves.delete(path);
  }

  private enter(path: string): void {
    const slash = path.lastIndexOf("/");
    const folder = path.slice(0, Math.max(slash, 0));
    if (!this.folders.has(folder)) {
      this.folders.set(folder, []);
      this.enter(folder);
    }
    this.folders.get(folder)?.push(path.slice(slash + 1));
  }

  kind(path: string): NodeKind | undefined {
    const leaf = this.leaves.get(path);
    if (leaf?.mode === SUBMODULE_MODE && leaf.id !== undefined) this.openSubmodule(path, leaf);
    const mode = this.leaves.get(path)?.mode;
    if (mode === undefined) return this.folders.has(path) ? "folder" : undefined;
    return kindOfMode(mode);
  }

  children(folder: string): string[] {
    return [...(this.folders.get(folder) ?? [])];
  }

  linkTarget(path: string): string {
    const [target] = this.read([path], true);
    return typeof target === "string" ? target : path;
  }

  read(paths: readonly string[], lenient: boolean): (string | Unreadable)[] {
    const leaves = paths.map((path) => this.leaves.get(path));
    // Code is searched once and dropped, and only logs are worth keeping.
    const blobs: Blobs = lenient ? new Map() : this.blobs;
    for (const git of new Set(leaves.map((leaf) => leaf?.git))) {
      const ids = leaves.flatMap((leaf) => (leaf?.git === git && leaf?.id) || []);
      readBlobs(git ?? this.git, ids, blobs, lenient);
    }
    return leaves.map((leaf) => (leaf?.id === undefined ? IN_CONFLICT : (blobs.get(leaf.id) as string | Unreadable)));
  }

  listing(): ReturnType<Store["listing"]> {
    return { tracked: this.tracked, untracked: [] };
  }
}

/**
 * Has a partial clone fetch those of some blobs that it lacks, with one request. Git's other commands make one for each
 * blob. The pack is thrown away.
 */
export function fetchBlobs(git: Git, ids: readonly string[]): void {
  if (ids.length === 0 || !git.isPartial) return;
  git.bytes(["pack-objects", "--stdout", "--quiet", "--window=0", "--compression=0"], `${ids.join("\n")}\n`);
}

/** Adds the blobs that `into` lacks. Throws a `Refusal` where git cannot get one. */
export function readBlobs(git: Git, ids: readonly string[], into: Blobs, lenient = false): void {
  const wanted = [...new Set(ids)].filter((id) => !into.has(id));
  if (wanted.length === 0) return;
  fetchBlobs(git, wanted);
  const output = git.bytes(["cat-file", "--batch", "--buffer"], `${wanted.join("\n")}\n`);
  let at = 0;
  for (const id of wanted) {
    const start = output.indexOf(10, at) + 1;
    const size = Number(output.toString("latin1", at, start - 1).split(" ")[2]);
    const isMissing = Number.isNaN(size);
    // One file of code that a clone lacks must not end the search of all the others.
    if (isMissing && (!lenient || git.isPartial)) throw git.lacksObject(`the object ${id} is missing`);
    into.set(id, isMissing ? NOT_IN_CLONE : decode(output.subarray(start, start + size), lenient));
    at = isMissing ? start : start + size + 1;
  }
}
