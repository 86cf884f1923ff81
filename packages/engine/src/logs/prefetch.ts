import { posix } from "node:path";
import { isMarkdownFile } from "@decisions/markdown";
import type { Tree } from "@decisions/repo";
import { attempt, DEFAULTS, Refusal } from "@decisions/schema";
import { asSource } from "@decisions/schema/internal";
import type { Project } from "../project.ts";

/** Asks git once for the files that some logs are about to read, where each would otherwise start git by itself. */
export function fetchTogether(project: Project, tree: Tree, folders: readonly string[]): void {
  if (folders.length < 2) return;
  const likelyFiles = (folder: string): string[] => {
    const config = attempt(() => project.rootedAt(folder).config(tree.under(folder)));
    if (config instanceof Refusal) return [];
    const { sources = ["."], archive = DEFAULTS.archive, catalog = DEFAULTS.catalog } = config;
    const places = [...sources.map((each) => asSource(each).path), archive, catalog || []];
    // Start-up docs stand at the top of the folder.
    const atTop = tree.children(folder).map((name) => posix.join(folder, name));
    return [...atTop, ...places.flat().flatMap((place) => tree.walk(posix.join(folder, place)))];
  };
  tree.prefetch(() => folders.flatMap(likelyFiles).filter(isMarkdownFile));
}
