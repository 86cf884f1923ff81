import { posix } from "node:path";
import type { Tree } from "@decisions/repo";
import { bytesOf } from "@decisions/repo/internal";
import { groupBy } from "@decisions/schema/internal";
import { once } from "es-toolkit/function";
import type { Project } from "../project.ts";

/** Gives a reader of the pictures that git lists, by their paths from the root or from a site's own folder. */
export function picturesOf(
  { repository }: Project,
  tree: Tree,
  at: string | undefined,
): (path: string) => Uint8Array | undefined {
  const byName = once(() => groupBy(tree.list(), (file) => posix.basename(file)));
  return (path) => {
    const named = byName().get(posix.basename(path)) ?? [];
    const [served, rival] = named.filter((file) => file.endsWith(`/${path}`));
    const file = named.includes(path) ? path : !rival && served;
    return file ? bytesOf(repository, tree, file, at && repository.commitId(at)) : undefined;
  };
}
