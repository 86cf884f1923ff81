// What the latest commits said, and which files they changed.
import { posix } from "node:path";
import type { Repository } from "./repository.ts";

/** How far back to look. It bounds the work in a repository of any age. */
const MOST_COMMITS = 2_000;
/** Of those, how many are read for each folder that is asked about. A busy folder's older commits tell little. */
const COMMITS_A_FOLDER = 200;

export interface RecentCommit {
  /** Abbreviated. */
  id: string;
  message: string;
  /** All that it changed, relative to the root. */
  files: string[];
}

/** Where to look for commits about some files, from the top. A file at the top has no folder but the whole. */
function placesOf({ prefix }: Repository, files: readonly string[]): string[] {
  const places = files.map((file) => {
    const path = posix.join(prefix, file);
    return path.includes("/") ? posix.dirname(path) : path;
  });
  return [...new Set(places)];
}

/**
 * The latest commits up to `tip` about some files or their folders, newest first, in one call of git. A merge is left
 * out, and so is a first commit, which is also how the edge of a shallow clone looks: it seems to add every file.
 */
export function recentCommits(repository: Repository, files: readonly string[], tip = "HEAD"): RecentCommit[] {
  if (!repository.isGit || files.length === 0) return [];
  const places = placesOf(repository, files);
  const most = Math.min(places.length * COMMITS_A_FOLDER, MOST_COMMITS);
  const which = [
    "--min-parents=1",
    "--no-merges",
    "--full-history",
    `--max-count=${most}`,
    "--ignore-missing",
    tip,
    `^${tip}~${MOST_COMMITS}`,
  ];
  const format = ["-z", "--full-diff", "--name-only", "--no-renames", "--abbrev", "--format=%x00%h%x00%B"];
  // So many places could use every commit, and might not fit on a command line.
  const output = repository.git
    .bytes(["log", ...format, ...which, "--", ...(most < MOST_COMMITS ? places : [])])
    .toString();
  // A commit opens with an empty field and its id. An empty message is followed by a line end, and so opens none.
  return output
    .split(/(?:^|\0)\0(?=[0-9a-f]+\0)/)
    .slice(1)
    .map((commit) => {
      const [id = "", message = "", ...names] = commit.split("\0");
      const paths = names.map((name, index) => (index === 0 ? name.replace(/^\n/, "") : name));
      return { id, message, files: paths.filter(Boolean).map((path) => repository.fromTop(path)) };
    });
}
