// What git remembers of one file.

import { posix } from "node:path";
import { shortCommit } from "@decisions/schema/internal";
import type { Git } from "./git.ts";
import { fetchBlobs, readBlobs } from "./git-store.ts";
import type { Repository } from "./repository.ts";
import { DEFAULT_BRANCHES } from "./repository.ts";

/** The blobs of a file up to a commit, newest first, through renames. The path is from the top. */
function versionsOf(git: Git, path: string, tip: string): { commit: string; blob: string }[] {
  const raw = git.text("log", "--follow", "--raw", "--no-abbrev", "--format=%H", tip, "--", path);
  const rows = raw.matchAll(/^([0-9a-f]+)\n+:\d+ \d+ [0-9a-f]+ ([0-9a-f]*[1-9a-f][0-9a-f]*) /gm);
  return [...rows].map(([, commit = "", blob = ""]) => ({ commit, blob }));
}

const blobsOf = (versions: readonly { blob: string }[]): string[] => versions.map(({ blob }) => blob);

/** Each committed text of a file up to `commit`, newest first, through renames. */
export function pastVersions(
  repository: Repository,
  file: string,
  commit = "HEAD",
): { commit: string; text: string }[] {
  const tip = repository.isGit && repository.findCommit(commit);
  if (!tip) return [];
  const { git, blobs, prefix } = repository;
  const versions = versionsOf(git, posix.join(prefix, file), tip);
  readBlobs(git, blobsOf(versions), blobs);
  return versions.flatMap((version) => {
    const text = blobs.get(version.blob);
    return typeof text === "string" ? { commit: shortCommit(version.commit), text } : [];
  });
}

/** The day that each line was committed, by line number. A line that git cannot date truly has none. */
export function lineDates(repository: Repository, file: string): Map<number, string> {
  const dates = new Map<number, string>();
  if (!repository.isGit) return dates;
  const { git, prefix } = repository;
  const path = posix.join(prefix, file);
  if (git.isPartial) fetchBlobs(git, blobsOf(versionsOf(git, path, "HEAD")));
  // No setting can take back a person's list of ignored revisions, or a text conversion.
  const blame = git.ask(
    "blame",
    "--no-ignore-revs-file",
    "--no-textconv",
    "--line-porcelain",
    "--root",
    "-w",
    "-M",
    "--",
    path,
  );
  if (!blame) return dates;
  // At the edge of a shallow clone, every older line is blamed on the oldest commit there is.
  const edges = repository.isShallow() ? git.text("rev-list", "--max-parents=0", "HEAD") : "";
  for (const [, id = "", line, time, zone = ""] of blame.matchAll(
    /^([0-9a-f]{40,}) \d+ (\d+).*\n.*\n.*\nauthor-time (\d+)\nauthor-tz (\S+)/gm,
  )) {
    const offset = Number(`${zone[0]}1`) * (Number(zone.slice(1, 3)) * 3600 + Number(zone.slice(3)) * 60);
    if (/[^0]/.test(id) && !edges.includes(id))
      dates.set(Number(line), new Date((Number(time) + offset) * 1000).toISOString().slice(0, 10));
  }
  return dates;
}

/** The names that a folder has ever held, on this branch or the default one. */
export function namesEverIn(repository: Repository, folder: string): string[] {
  if (!repository.isGit) return [];
  const path = posix.join(repository.prefix, folder);
  const options = ["--ignore-missing", "-z", "--format=", "--name-only", "--no-renames", "--diff-filter=A"];
  const added = repository.git.ask("log", ...options, "HEAD", ...DEFAULT_BRANCHES, "--", path) ?? "";
  return added
    .split("\0")
    .filter(Boolean)
    .map((file) => posix.relative(path, file).split("/", 1).join());
}
