// Which records govern some files.
import { type Decision, isCurrent, type Log, toRecord } from "@decisions/parser";
import { fileFinder, namedPaths, pathPattern } from "@decisions/parser/internal";
import { type Results, SCHEMA_VERSION } from "@decisions/schema";

export interface Tie {
  record: Decision;
  path: string;
  declared: boolean;
  /** Higher for a path that covers less. */
  closeness: number;
}

/** Gives how closely a record's path fits any of the files, or undefined where it fits none. */
function fitter(files: readonly string[]): (path: string, declared: boolean) => number | undefined {
  const names = files.map((file) => file.normalize("NFC").replace(/\/$/, ""));
  const exact = new Set(names);
  const endings = new Set(names.flatMap((name) => name.split("/").map((_, at, all) => all.slice(at).join("/"))));
  const find = fileFinder(names);
  return (path, declared) => {
    const pattern = pathPattern(path);
    const folders = pattern.base.split("/").filter(Boolean);
    if (!pattern.isGlob && exact.has(pattern.base)) return 1_000 + folders.length;
    // Within one depth, a glob that asks for more letters covers less.
    if (!find(pattern).next().done) return folders.length + 1 - (pattern.isGlob ? 1 / path.length : 1);
    // Prose names a file by as much of its path as the reader needs.
    if (!declared && !pattern.isGlob && endings.has(pattern.base)) return folders.length;
    const isUnderAskedFolder = exact.has(".") || folders.some((_, at) => exact.has(folders.slice(0, at + 1).join("/")));
    return isUnderAskedFolder ? -1 : undefined;
  };
}

const byFit = (a: Tie, b: Tie): number => Number(b.declared) - Number(a.declared) || b.closeness - a.closeness;

export function tiesTo(records: readonly Decision[], files: readonly string[]): Tie[] {
  const fit = fitter(files);
  // Many records name the same paths.
  const known = { declared: new Map<string, number | undefined>(), named: new Map<string, number | undefined>() };
  const ties = new Map<Decision, Tie>();
  function consider(record: Decision, path: string, declared: boolean): void {
    const fits = declared ? known.declared : known.named;
    if (!fits.has(path)) fits.set(path, fit(path, declared));
    const closeness = fits.get(path);
    if (closeness === undefined) return;
    const [tie, best] = [{ record, path, declared, closeness }, ties.get(record)];
    if (!best || byFit(tie, best) < 0) ties.set(record, tie);
  }

  for (const record of records) {
    const { paths, forbids, title, block, body } = record;
    for (const path of paths) consider(record, path, true);
    for (const { globs } of forbids) for (const glob of globs) consider(record, glob, true);
    if (paths.length > 0) continue;
    for (const path of namedPaths(`${title}\n${block?.labels ?? ""}\n${body}`)) consider(record, path, false);
  }
  return [...ties.values()].sort(byFit);
}

/**
 * The current records that govern some files or folders, given relative to the root. Declared paths come first, the
 * most specific first. A record that declares none is tied by the paths that its text names.
 */
export function governing(log: Log, files: readonly string[], { history = false } = {}): Results {
  const ties = tiesTo(history ? log.records : log.records.filter(isCurrent), files);
  return {
    schemaVersion: SCHEMA_VERSION,
    results: ties.map(({ record, path, declared }) => ({ ...toRecord(record), via: [], match: { path, declared } })),
  };
}
