// Reads many commits with one git process.
import type { Git } from "../git.ts";
import { type Folder, type Leaf, NO_FILES, type Placing, withLeaves } from "./folder.ts";

/** The path is from the top of the repository. A side is undefined where the file is not there. */
export interface FileChange {
  path: string;
  before: Leaf | undefined;
  after: Leaf | undefined;
}

export interface PastCommit {
  id: string;
  /** The author's day, as `YYYY-MM-DD`. */
  date: string;
  author: string;
  message: string;
  changes: FileChange[];
}

const leafOf = (mode = "", id = ""): Leaf | undefined => (/^0+$/.test(mode) ? undefined : { mode, id });

/** Each commit, with its changes from the commit that is given beside it. */
export function readCommits(git: Git, pairs: readonly (readonly [commit: string, from: string])[]): PastCommit[] {
  if (pairs.length === 0) return [];
  const options = ["--always", "--root", "-r", "--raw", "-z", "--no-renames", "--no-abbrev", "--date=short"];
  const input = pairs.map((pair) => `${pair.join(" ").trimEnd()}\n`).join("");
  const output = git.bytes(["diff-tree", "--stdin", ...options, "--format=%H%x00%ad%x00%an%x00%B"], input);
  const fields = output.toString().split("\0").slice(0, -1).values();
  const next = (): string => fields.next().value ?? "";

  const commits: PastCommit[] = [];
  for (const field of fields) {
    const opening = field.trimStart();
    if (opening.startsWith(":")) {
      const [oldMode, newMode, oldId, newId] = opening.slice(1).split(" ");
      commits.at(-1)?.changes.push({ path: next(), before: leafOf(oldMode, oldId), after: leafOf(newMode, newId) });
    } else commits.push({ id: opening, date: next(), author: next(), message: next().trim(), changes: [] });
  }
  return commits;
}

export function filesOf(git: Git, commit: string): Folder {
  const placements = git.fields("ls-tree", "-r", "-z", commit).map((row): Placing => {
    const tab = row.indexOf("\t");
    const [mode, , id] = row.slice(0, tab).split(" ");
    return [row.slice(tab + 1), leafOf(mode, id)];
  });
  return withLeaves(NO_FILES, placements);
}

/** The files with one side of each change put in. */
export const withSide = (files: Folder, changes: readonly FileChange[], side: "before" | "after"): Folder =>
  withLeaves(
    files,
    changes.map((change) => [change.path, change[side]]),
  );
