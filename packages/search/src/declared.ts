// The records that declare a path, in `paths:` or in a Forbids, which matches some files.

import type { Decision } from "@decisions/parser";
import { groupBy, leadsUp } from "@decisions/schema/internal";
import { pathPattern } from "@decisions/workspace";
import { declaredPaths, fileFinder } from "@decisions/workspace/internal";

export interface Declaration {
  record: Decision;
  /** As the record writes it. */
  path: string;
  /** Higher for a path that covers less. */
  closeness: number;
}

/** Above the depth of any folder. */
const THE_FILE_ITSELF = 1_000;
const INSIDE_AN_ASKED_FOLDER = -1;

const depthOf = (path: string): number => path.split("/").filter((name) => name !== "" && name !== ".").length;

/** Gives how closely a declared path fits any of the files, or undefined where it fits none. */
function fitter(files: readonly string[]): (path: string) => number | undefined {
  const names = files.map((file) => file.normalize("NFC").replace(/\/$/, ""));
  const exact = new Set(names);
  const find = fileFinder(names);
  return (path) => {
    const pattern = pathPattern(path);
    const folders = pattern.base.split("/").filter(Boolean);
    if (!pattern.isGlob && exact.has(pattern.base)) return THE_FILE_ITSELF + folders.length;
    // Within one depth, a glob that asks for more letters covers less.
    if (!find(pattern).next().done) return folders.length + 1 - (pattern.isGlob ? 1 / path.length : 1);
    const isInside = exact.has(".") || folders.some((_, at) => exact.has(folders.slice(0, at + 1).join("/")));
    return isInside ? INSIDE_AN_ASKED_FOLDER : undefined;
  };
}

/** Each record's closest match, the most specific first. */
export function declarations(records: readonly Decision[], files: readonly string[]): Declaration[] {
  const best = new Map<Decision, Declaration>();
  for (const [scope, inScope] of groupBy(records, (record) => record.scope)) {
    const fit = fitter(files.flatMap((file) => scope.pathOf(file) ?? []));
    // A package's paths start in its folder, and so cover less than they seem to.
    const head = leadsUp(scope.folder) ? -depthOf(scope.folder) : depthOf(scope.folder);
    // Many records declare the same paths.
    const known = new Map<string, number | undefined>();
    for (const record of inScope) {
      for (const path of declaredPaths(record)) {
        if (!known.has(path)) known.set(path, fit(path));
        const fits = known.get(path);
        if (fits === undefined || fits + head <= (best.get(record)?.closeness ?? Number.NEGATIVE_INFINITY)) continue;
        best.set(record, { record, path, closeness: fits + head });
      }
    }
  }
  return [...best.values()].sort((a, b) => b.closeness - a.closeness);
}
