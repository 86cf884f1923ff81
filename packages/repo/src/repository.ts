import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, posix, relative, resolve, sep } from "node:path";
import { CONFIG_FILE, type FileEdit, Refusal } from "@decisions/schema";
import { leadsUp, shortCommit } from "@decisions/schema/internal";
import { DiskStore } from "./disk-store.ts";
import { DraftStore } from "./draft-store.ts";
import { Git } from "./git.ts";
import { type Blobs, GitStore } from "./git-store.ts";
import { mayBeSparse, SparseStore } from "./sparse-store.ts";
import type { Store } from "./store.ts";
import { Tree, type TreePlace } from "./tree.ts";

export const FETCH_ADVICE =
  "In CI, fetch the full history: `fetch-depth: 0` for actions/checkout, `GIT_DEPTH: 0` on GitLab.";

/** Where the default branch may be found, the likeliest first. */
export const DEFAULT_BRANCHES = ["origin/HEAD", "origin/main", "origin/master", "main", "master"];

/** The nearest folder at or above `start` that holds a name, looking no higher than `ceiling`. */
export function nearest(start: string, name: string, ceiling?: string): string | undefined {
  if (existsSync(join(start, name))) return start;
  return start === ceiling || dirname(start) === start ? undefined : nearest(dirname(start), name, ceiling);
}

/** A path with its links followed, as far as it exists. */
function realPathOf(path: string): string {
  const folder = dirname(path);
  return existsSync(path) || folder === path ? realpathSync(path) : join(realPathOf(folder), basename(path));
}

function locate(start: string): Pick<Repository, "cwd" | "root" | "top" | "isGit"> {
  if (!existsSync(start) || !statSync(start).isDirectory()) throw new Refusal(`${start} is not a folder.`);
  const cwd = realpathSync(start);
  const top = nearest(cwd, ".git");
  const root = nearest(cwd, CONFIG_FILE, top) ?? top ?? cwd;
  return { cwd, root, top: top ?? root, isGit: top !== undefined };
}

/** What the views of one repository share, so that a hundred logs cost no more git calls than one. */
interface Memory {
  git: Git;
  disk: Store;
  /** By commit id. The index has none. */
  stores: Map<string | undefined, GitStore>;
}

interface View {
  of: Repository;
  root: string;
  memory: Memory | undefined;
}

/** A root and the git repository around it, if there is one. */
export class Repository implements TreePlace {
  /** Absolute paths. */
  readonly cwd: string;
  readonly root: string;
  readonly top: string;
  readonly prefix: string;
  readonly isGit: boolean;
  readonly blobs: Blobs;
  private readonly memory: Memory | undefined;
  private readonly plainGit: Git;

  /** The root is the nearest folder with a config, else the top of the git repository, else `cwd` itself. */
  constructor(cwd: string, view?: View) {
    const { top, root, isGit, ...place } = view ? { ...view.of, root: view.root } : locate(cwd);
    this.cwd = place.cwd;
    this.root = root;
    this.top = top;
    this.isGit = isGit;
    this.prefix = relative(top, root).replaceAll(sep, "/");
    this.blobs = view?.of.blobs ?? new Map();
    this.memory = view?.memory;
    this.plainGit = view?.of.plainGit ?? new Git(top);
  }

  /** The same repository with another folder as its root. That folder need not exist today. */
  rootedAt(folder: string): Repository {
    return new Repository(this.cwd, { of: this, root: resolve(this.root, folder), memory: this.memory });
  }

  /** A view for one command that only reads. It, and all views made from it, ask git and the disk each thing once. */
  remembering(): Repository {
    if (this.memory) return this;
    const git = this.plainGit.remembering();
    const disk = this.checkout(git);
    return new Repository(this.cwd, { of: this, root: this.root, memory: { git, disk, stores: new Map() } });
  }

  get git(): Git {
    if (!this.isGit)
      throw new Refusal(
        `${this.root} is not in a git repository, so it has no history or index. Run \`git init\` there.`,
      );
    return this.memory?.git ?? this.plainGit;
  }

  /** Set once git could not get an object that was read, as in a partial clone that is offline. No history is whole then. */
  get unfetched(): Refusal | undefined {
    return this.plainGit.unfetched;
  }

  /** A path as typed in `cwd`, relative to the root. */
  fromCwd(path: string): string {
    const absolute = resolve(this.cwd, path);

    // An absolute path may reach the repository through a link, as /tmp does on macOS.
    const inside = relative(this.top, absolute).startsWith("..") ? realPathOf(absolute) : absolute;
    return relative(this.root, inside).replaceAll(sep, "/") || ".";
  }

  /** Whether a path from the root stays inside the repository, links aside. */
  holds(path: string): boolean {
    return !leadsUp(posix.join(this.prefix, path));
  }

  /** A path as git gives it, relative to the root. */
  fromTop(path: string): string {
    return this.prefix === "" ? path : relative(this.root, join(this.top, path)).replaceAll(sep, "/");
  }

  /** With edits, the working tree as it would be after them. */
  workingTree(edits: readonly FileEdit[] = []): Tree {
    const disk = this.memory?.disk ?? this.checkout(this.plainGit);
    const tree = new Tree("the working tree", disk, this);
    if (edits.length === 0) return tree;
    const texts = new Map(edits.map(({ file, after }) => [tree.resolve(file), after]));
    return new Tree(tree.label, new DraftStore(disk, texts), this);
  }

  index(): Tree {
    return new Tree("the index", this.store(), this);
  }

  /** `id` is a full object id, from `commitId` or a range. `root` is where the root was then, from where it is now. */
  commit(id: string, root = "."): Tree {
    const place = { top: this.top, prefix: posix.join(this.prefix, root).replace(/^\.\/?$/, "") };
    return new Tree(`commit ${shortCommit(id)}`, this.store(id), place);
  }

  private checkout(git: Git): Store {
    const disk = new DiskStore(this.top, this.isGit ? git : undefined);
    return this.isGit && mayBeSparse(this.top) ? new SparseStore(disk, git, this.blobs) : disk;
  }

  private store(commit?: string): GitStore {
    const store = this.memory?.stores.get(commit) ?? new GitStore(this.git, this.blobs, commit);
    this.memory?.stores.set(commit, store);
    return store;
  }

  findCommit(ref: string): string | undefined {
    if (ref.startsWith("-") || /\p{Cc}/u.test(ref)) return undefined;
    const id = this.git.ask("rev-parse", "--verify", "--quiet", `${ref}^{commit}`);
    return id !== undefined && /^[0-9a-f]+$/.test(id) ? id : undefined;
  }

  commitId(ref: string): string {
    const id = this.findCommit(ref);
    if (id) return id;
    if (!this.findCommit("HEAD") && !this.git.ask("for-each-ref", "--count=1"))
      throw new Refusal(`"${ref}" names no commit: the repository has none yet. Commit first.`);
    const usual = DEFAULT_BRANCHES.find((branch) => this.findCommit(branch));
    const name = usual && this.git.ask("rev-parse", "--abbrev-ref", usual);
    const hint = name ? ` The default branch seems to be ${name}.` : "";
    throw new Refusal(
      `"${ref}" names no commit in this ${this.isShallow() ? "shallow " : ""}clone.${hint} Check the name, or fetch it. ${FETCH_ADVICE}`,
    );
  }

  /** The commit of the default branch, as far as this clone knows it. */
  defaultBranch(): string | undefined {
    return (
      this.git
        .ask("rev-list", "--ignore-missing", "--no-walk=unsorted", ...DEFAULT_BRANCHES, "--")
        ?.split("\n", 1)[0] || undefined
    );
  }

  /** The latest commit that one ref shares with the others. Undefined where there is none. */
  mergeBase(one: string, ...others: string[]): string | undefined {
    return this.git.ask("merge-base", one, ...others);
  }

  isShallow(): boolean {
    return this.git.ask("rev-parse", "--is-shallow-repository") === "true";
  }

  /** The URL of `origin`, or of the only remote there is. */
  remoteUrl(): string | undefined {
    const names = (this.isGit && this.git.ask("remote")?.split("\n").filter(Boolean)) || [];
    const name = names.includes("origin") ? "origin" : names[0];
    return name && this.git.ask("remote", "get-url", "--", name);
  }

  /** Who git would name as the author of a commit. */
  author(): string | undefined {
    return this.isGit ? this.git.ask("var", "GIT_AUTHOR_IDENT")?.split(" <", 1)[0] : undefined;
  }
}
