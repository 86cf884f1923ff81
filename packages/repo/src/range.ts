import { Refusal } from "@decisions/schema";
import type { Git } from "./git.ts";
import { FETCH_ADVICE, type Repository } from "./repository.ts";

/** With one side, the other is the working tree. */
const diff = (git: Git, sides: readonly string[], ...options: string[]): string[] =>
  git.fields("diff", "-z", ...options, ...sides, "--");

/** Each renamed file's new path by its old one, both from the top of the repository. */
export function renamesBetween(git: Git, sides: readonly string[]): Map<string, string> {
  const fields = diff(git, sides, "--name-status", "--find-renames", "--diff-filter=R");
  const renames = new Map<string, string>();
  for (let row = 0; row < fields.length; row += 3) {
    const [, old = "", now = ""] = fields.slice(row, row + 3);
    renames.set(old, now);
  }
  return renames;
}

/** A ref with nothing in it that could change the meaning of `A...B`. */
const PLAIN_REF = /^\w[\w/~^@{}-]*(?:\.[\w/~^@{}-]+)*$/;

/** Both ends of a range and their merge base. Undefined where git cannot give all three. */
function endsInOneCall(
  git: Git,
  base: string,
  head: string,
): { tip: string; end: string; mergeBase: string } | undefined {
  if (!PLAIN_REF.test(base) || !PLAIN_REF.test(head)) return undefined;
  const [end, tip, excluded] = git.ask("rev-parse", `${base}^{commit}...${head}^{commit}`, "--")?.split("\n") ?? [];
  return end && tip && excluded?.startsWith("^") ? { tip, end, mergeBase: excluded.slice(1) } : undefined;
}

/** The commits from a merge base to a head. With no head, it ends at the working tree or the index. */
export class CommitRange {
  readonly mergeBase: string;
  /** The commit that the base names. */
  readonly tip: string;
  /** The commit that the head names, where one was given. */
  readonly head: string | undefined;
  private readonly ends: string[];
  private readonly repository: Repository;
  private readonly isStaged: boolean;
  private knownRenames: Map<string, string> | undefined;

  /** `direct` starts at the base itself, as after a force push, where what the base alone had is lost. `staged` ends at the index. */
  constructor(repository: Repository, base: string, head?: string, direct = false, staged = false) {
    this.repository = repository;
    this.isStaged = staged;
    // In the middle of a merge, the files already hold what the other side brings.
    const merging = head === undefined ? repository.findCommit("MERGE_HEAD") : undefined;
    const known = merging ? undefined : endsInOneCall(repository.git, base, head ?? "HEAD");
    // Where that gave no answer, each ref is asked for by itself, to say which is at fault.
    this.tip = known?.tip ?? repository.commitId(base);
    const end = known?.end ?? repository.commitId(head ?? "HEAD");
    this.ends = merging ? [end, merging] : [end];
    this.head = head === undefined ? undefined : end;
    const mergeBase = direct ? this.tip : (known?.mergeBase ?? repository.mergeBase(this.tip, ...this.ends));
    if (!mergeBase) {
      const cause = repository.isShallow()
        ? `this clone is too shallow to hold it. Run \`git fetch --unshallow\`. ${FETCH_ADVICE}`
        : "they share no history. Give another base.";
      throw new Refusal(`There is no merge base of ${base} and ${head ?? "HEAD"}: ${cause}`);
    }
    this.mergeBase = mergeBase;
  }

  /** Whether the base is the judged commit itself, and no file differs from it. */
  isEmpty(): boolean {
    if (this.ends.some((end) => end !== this.mergeBase)) return false;
    const isStaged = (): boolean => diff(this.repository.git, [this.mergeBase], "--name-only", "--cached").length > 0;
    return this.head !== undefined || (this.changedFiles().length === 0 && !isStaged());
  }

  /** Oldest first. */
  commits(): { id: string; message: string }[] {
    const rows = this.repository.git.fields(
      "log",
      "-z",
      "--reverse",
      "--format=%h %B",
      ...this.ends,
      `^${this.tip}`,
      "--",
    );
    return rows.map((row) => ({ id: row.slice(0, row.indexOf(" ")), message: row.slice(row.indexOf(" ") + 1).trim() }));
  }

  /** Relative to the root. Without a head, files that are not yet added count too. */
  changedFiles(): string[] {
    const { repository } = this;
    const added =
      this.head || this.isStaged ? [] : repository.git.fields("ls-files", "-z", "--others", "--exclude-standard");
    const changed = diff(repository.git, this.sides(), "--name-only", "--no-renames");
    return [...changed, ...added].map((path) => repository.fromTop(path));
  }

  /** Each renamed file's new path by its old one, both relative to the root. */
  renames(): ReadonlyMap<string, string> {
    const { repository } = this;
    this.knownRenames ??= new Map(
      [...renamesBetween(repository.git, this.sides())].map(([old, now]) => [
        repository.fromTop(old),
        repository.fromTop(now),
      ]),
    );
    return this.knownRenames;
  }

  private sides(): string[] {
    if (this.head) return [this.mergeBase, this.head];
    return this.isStaged ? ["--cached", this.mergeBase] : [this.mergeBase];
  }
}
