import { Refusal } from "@decisions/schema";
import { FETCH_ADVICE, type Repository } from "./repository.ts";

/** The commits from a merge base to a head. With no head, it ends at the working tree or the index. */
export class CommitRange {
  readonly mergeBase: string;
  /** The commit that the base names. */
  readonly tip: string;
  /** The commit that the head names, where one was given. */
  readonly head: string | undefined;
  private readonly ends: string[];
  private readonly repository: Repository;
  private knownRenames: Map<string, string> | undefined;

  /** `direct` starts at the base itself, as after a force push, where what the base alone had is lost. */
  constructor(repository: Repository, base: string, head?: string, direct = false) {
    this.repository = repository;
    const { git } = repository;
    // In the middle of a merge, the files already hold what the other side brings.
    const merging = head === undefined ? repository.findCommit("MERGE_HEAD") : undefined;
    const isPlain = !merging && [base, head ?? "HEAD"].every((ref) => /^\w[\w/~^@{}-]*(?:\.[\w/~^@{}-]+)*$/.test(ref));
    // One call gives both ends and their merge base. Only where it fails is each asked for, to say which is at fault.
    const [end, tip, shared] =
      (isPlain && git.ask("rev-parse", `${base}^{commit}...${head ?? "HEAD"}^{commit}`, "--")?.split("\n")) || [];
    const isAnswered = end && tip && shared?.startsWith("^");
    this.tip = isAnswered ? tip : repository.commitId(base);
    this.ends = isAnswered ? [end] : [repository.commitId(head ?? "HEAD"), ...(merging ? [merging] : [])];
    this.head = head === undefined ? undefined : this.ends[0];
    const mergeBase = direct ? this.tip : isAnswered ? shared?.slice(1) : git.ask("merge-base", this.tip, ...this.ends);
    if (!mergeBase) {
      const cause = repository.isShallow()
        ? `this clone is too shallow to hold it. Run \`git fetch --unshallow\`. ${FETCH_ADVICE}`
        : "they share no history. Give another base.";
      throw new Refusal(`There is no merge base of ${base} and ${head ?? "HEAD"}: ${cause}`);
    }
    this.mergeBase = mergeBase;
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
    const added = this.head ? [] : repository.git.fields("ls-files", "-z", "--others", "--exclude-standard");
    return [...this.diff("--name-only", "--no-renames"), ...added].map((path) => repository.fromTop(path));
  }

  /** Each renamed file's new path by its old one, both relative to the root. */
  renames(): ReadonlyMap<string, string> {
    if (!this.knownRenames) {
      const fields = this.diff("--name-status", "--find-renames", "--diff-filter=R").map((path) =>
        this.repository.fromTop(path),
      );
      this.knownRenames = new Map(
        fields.flatMap((from, index) => (index % 3 === 1 ? [[from, fields[index + 1] ?? ""]] : [])),
      );
    }
    return this.knownRenames;
  }

  private diff(...options: string[]): string[] {
    return this.repository.git.fields(
      "diff",
      "-z",
      "--no-relative",
      ...options,
      this.mergeBase,
      ...(this.head ? [this.head] : []),
      "--",
    );
  }
}
