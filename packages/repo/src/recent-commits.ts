// What the latest commits said, and which files they changed.
import { posix } from "node:path";
import type { Repository } from "./repository.ts";

/** How far back to look. It bounds the work in a repository of any age. */
const MOST_COMMITS = 2_000;
/** With more folders than this, git's list of every commit is quicker, and fits any command line. */
const MOST_FOLDERS = 50;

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
 * The commits up to `tip` that changed some files or their folders, newest first, in two calls of git. A merge is left
 * out, and so is a first commit, which is also how the edge of a shallow clone looks: it seems to add every file.
 */
export function recentCommits(repository: Repository, files: readonly string[], tip = "HEAD"): RecentCommit[] {
  if (!repository.isGit || files.length === 0) return [];
  const { git } = repository;
  const ids = git.ask("rev-list", "--no-merges", `--max-count=${MOST_COMMITS}`, tip, "--");
  if (!ids) return [];
  const places = placesOf(repository, files);
  const format = ["-z", "--name-only", "--no-renames", "--abbrev", "--encoding=UTF-8", "--format=%x00%h%x00%B"];
  const limit = places.length <= MOST_FOLDERS ? ["--full-diff", "--", ...places] : [];
  const output = git.bytes(["diff-tree", "--stdin", "-r", ...format, ...limit], `${ids}\n`).toString();
  // A commit opens with an empty field. An empty message is one too, and is told by the line end that follows it.
  return output
    .split(/(?:^|\0)\0(?=[0-9a-f]+\0)/)
    .slice(1)
    .map((commit) => {
      const [id = "", message = "", ...names] = commit.split("\0");
      const paths = names.map((name, index) => (index === 0 ? name.replace(/^\n/, "") : name));
      return { id, message, files: paths.filter(Boolean).map((path) => repository.fromTop(path)) };
    });
}
