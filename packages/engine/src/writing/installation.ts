// How this tool is installed in a repository, and what its hook and its CI job have to reach.
import { join, posix } from "node:path";
import type { InitOptions } from "@decisions/lifecycle";
import { holdsPassword } from "@decisions/lifecycle/internal";
import { preCommitHook, textAt } from "@decisions/repo/internal";
import { attempt, Refusal } from "@decisions/schema";
import { foldersAbove, VENDORED } from "@decisions/schema/internal";
import { neighboursOf } from "../logs/around.ts";
import type { Project } from "../project.ts";
import type { Snapshot } from "../snapshot.ts";

type GitHook = NonNullable<InitOptions["hook"]>;

export function gitHookOf({ repository }: Project, kind: GitHook["kind"], script: string | undefined): GitHook {
  const { file, place } = preCommitHook(repository);
  return {
    kind,
    file,
    text: place === "outside" ? null : textAt(join(repository.root, file)),
    isShared: place === "outside",
    fallback: place === "git" ? script : undefined,
  };
}

/**
 * The folders below the top whose `node_modules` may hold this tool: the log's, and any on the way to the current folder
 * or to the running script that holds it now.
 */
export function packagesWithTool({ repository }: Project, { tree }: Snapshot, script: string | undefined): string[] {
  const starts = [".", script ?? "."].map((path) => repository.fromCwd(path)).filter((path) => repository.holds(path));
  const onTheWay = starts
    .map((path) => posix.join(repository.prefix, path))
    .flatMap((path) => [path, ...foldersAbove(path)]);
  const holdsTool = (folder: string): boolean =>
    tree.children(repository.fromTop(`${folder}/node_modules/.bin`)).includes("decisions");
  return [...new Set([repository.prefix, ...onTheWay.filter(holdsTool)])].filter(
    (folder) => !["", "."].includes(folder),
  );
}

const DEPENDENCY_URL = /"(?:decisions|@decisions\/cli)"\s*:\s*"((?:git\+(?:https?|ssh)|https?|github|gitlab):[^"\\]+)"/;

/** Where a package.json gets the tool from, unless that is a place on this machine, or a vendored copy is there. */
export function urlInManifest({ repository }: Project, { tree }: Snapshot, packages: string[]): string | undefined {
  if (tree.kind(repository.fromTop(VENDORED.ci))) return undefined;
  const manifests = [...packages, "."].map((folder) =>
    attempt(() => tree.text(repository.fromTop(posix.join(folder, "package.json")))),
  );
  const url = DEPENDENCY_URL.exec(manifests.join("\n"))?.[1];
  return url && !holdsPassword(url) ? url : undefined;
}

/** One job at the top serves every nested log. A log that the top leaves out gets a job of its own. */
export function checkedInCi(project: Project, snapshot: Snapshot): InitOptions["checked"] {
  const { prefix } = project.repository;
  const top = project.rootedAt(project.repository.fromTop(".") || ".");
  const atTop = attempt(() => top.load());
  if (!(atTop instanceof Refusal)) {
    const seen = neighboursOf(top, atTop);
    const imports = seen.filter(({ isImport }) => isImport).map(({ folder }) => folder);
    if (prefix === "" || seen.some(({ folder, isImport }) => folder === prefix && !isImport))
      return { folder: "", imports };
  }
  const seen = neighboursOf(project, snapshot);
  return {
    folder: prefix,
    imports: seen.filter(({ isImport }) => isImport).map(({ folder }) => posix.join(prefix, folder)),
  };
}
