// What git remembers of one file.
import { posix } from "node:path";
import { leadsUp, shortCommit } from "@decisions/schema/internal";
import { readBlobs } from "./git-store.ts";
import type { Repository } from "./repository.ts";

/** Each committed text of a file up to `commit`, newest first, through renames. */
export function pastVersions(
  repository: Repository,
  file: string,
  commit = "HEAD",
): { commit: string; text: string }[] {
  const tip = repository.isGit && repository.findCommit(commit);
  if (!tip) return [];
  const path = posix.join(repository.prefix, file);
  const raw = repository.git.text("log", "--follow", "--raw", "--no-abbrev", "--format=%h", tip, "--", path);
  const versions = [...raw.matchAll(/^([0-9a-f]+)\n+:\d+ \d+ [0-9a-f]+ ([0-9a-f]*[1-9a-f][0-9a-f]*) /gm)];
  readBlobs(
    repository.git,
    versions.map(([, , blob = ""]) => blob),
    repository.blobs,
  );
  return versions.flatMap(([, id = "", blob = ""]) => {
    const text = repository.blobs.get(blob);
    return typeof text === "string" ? { commit: shortCommit(id), text } : [];
  });
}

/** The day that each line was committed, by line number. A line that git cannot date truly has none. */
export function lineDates(repository: Repository, file: string): Map<number, string> {
  const dates = new Map<number, string>();
  const blame =
    repository.isGit &&
    repository.git.ask("blame", "--line-porcelain", "--root", "-w", "-M", "--", posix.join(repository.prefix, file));
  if (!blame) return dates;
  // At the edge of a shallow clone, every older line is blamed on the oldest commit there is.
  const edges = repository.isShallow() ? repository.git.text("rev-list", "--max-parents=0", "HEAD") : "";
  for (const [, id = "", line, time, zone = ""] of blame.matchAll(
    /^([0-9a-f]{40,}) \d+ (\d+).*\n.*\n.*\nauthor-time (\d+)\nauthor-tz (\S+)/gm,
  )) {
    const offset = Number(`${zone[0]}1`) * (Number(zone.slice(1, 3)) * 3600 + Number(zone.slice(3)) * 60);
    if (/[^0]/.test(id) && !edges.includes(id))
      dates.set(Number(line), new Date((Number(time) + offset) * 1000).toISOString().slice(0, 10));
  }
  return dates;
}

/** Each file of one name below the root that a commit of this branch deleted, from the root. A move is no deletion. */
export function deletionsOf(repository: Repository, name: string, since?: string): { file: string; commit: string }[] {
  const fields = repository.git.fields(
    "--no-literal-pathspecs",
    ...["log", "-z", "--first-parent", "-m", "--find-renames", "--diff-filter=D", "--name-only", "--format=/%H"],
    ...["HEAD", ...(since === undefined ? [] : [`^${repository.commitId(since)}`])],
    ...["--", `:(top,glob)**/${name}`],
  );
  let commit = "";
  return fields.flatMap((field) => {
    // No path opens with a slash. The first path of a commit follows a line end.
    if (field.startsWith("/")) commit = field.slice(1);
    const file = field.startsWith("/") ? undefined : repository.fromTop(field.replace(/^\n/, ""));
    return file === undefined || leadsUp(file) ? [] : { file, commit };
  });
}
