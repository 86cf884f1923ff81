// A branch's own line of commits with all that each changed, in two git calls however long it is.

import type { Blobs } from "../git-store.ts";
import { readBlobs } from "../git-store.ts";
import type { Repository } from "../repository.ts";
import type { PastCommit } from "./commits.ts";
import { readCommits } from "./commits.ts";

export interface Line {
  /** Newest first. A merge is one commit, and the oldest adds every file. */
  commits: PastCommit[];
  /** Set where a shallow clone ends the line early. */
  shallow: { commit: string; date: string } | undefined;
}

export function lineTo(repository: Repository, head: string): Line {
  const { git } = repository;
  const ids = git.text("rev-list", "--first-parent", head, "--").trim().split("\n");
  const commits = readCommits(
    git,
    ids.map((id, at) => [id, ids[at + 1] ?? ""]),
  );
  const oldest = commits.at(-1);
  return { commits, shallow: oldest && repository.isShallow() ? { commit: oldest.id, date: oldest.date } : undefined };
}

/** For each of some commits, its renamed files' new paths by their old ones, in one git call. Paths are from the top. */
export function renamesIn({ git }: Repository, commits: readonly string[]): Map<string, Map<string, string>> {
  const renames = new Map(commits.map((id) => [id, new Map<string, string>()]));
  if (commits.length === 0) return renames;
  const options = [
    "--no-walk=unsorted",
    "--first-parent",
    "-m",
    "-z",
    "--name-status",
    "--find-renames",
    "--diff-filter=R",
    "--format=%H",
  ];
  const output = git.bytes(["log", "--stdin", ...options], `${commits.join("\n")}\n`).toString();
  let found: Map<string, string> | undefined;
  for (const [, old = "", now = "", id] of output.matchAll(/R\d+\0([^\0]*)\0([^\0]*)\0|([\da-f]{40,})\0/g)) {
    if (id) found = renames.get(id);
    else found?.set(old, now);
  }
  return renames;
}

/** The texts of some blobs. One that is binary or too large is left out. */
export function textsOf({ git }: Repository, ids: readonly string[]): Map<string, string> {
  const blobs: Blobs = new Map();
  readBlobs(git, ids, blobs, true);
  return new Map(
    [...blobs].flatMap(([id, text]) => (typeof text === "string" && !text.includes("\0") ? [[id, text]] : [])),
  );
}
