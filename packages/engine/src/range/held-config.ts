// A range cannot loosen its own gate: the settings that decide what is protected stay as the base has them.

import type { Hiding } from "@decisions/history";
import { constraintsOf, type Decision, isCurrent } from "@decisions/parser";
import type { Config } from "@decisions/schema";
import { asSource, isInside, posix } from "@decisions/schema/internal";
import { pathPattern } from "@decisions/workspace";
import { configIn, disownedBy } from "../discovery/others.ts";
import type { Snapshot } from "../snapshot.ts";
import { nestedFolders } from "../workspace/nested.ts";

type HeadSide = Pick<Snapshot, "config" | "tree">;

/** The files of the base's log, and the configs of its nested logs. */
function ourLogFiles({ tree, config, log }: Snapshot): string[] {
  const nested = nestedFolders({ tree, config, prefix: String(tree.resolve(".")) });
  return [...log.files.map(({ file }) => file), ...nested.map(configIn)];
}

/** A file of the base in a folder, that a ban of the base binds. */
function bannedFileIn({ tree, log }: Snapshot, imported: readonly Decision[], folder: string): string | undefined {
  const bans = [...log.records, ...imported].filter(isCurrent).flatMap(constraintsOf);
  const patterns = bans.flatMap(({ globs }) => globs.map((glob) => pathPattern(glob)));
  if (patterns.length === 0) return undefined;
  return tree.tracked().find((file) => isInside(file, folder) && patterns.some(({ matches }) => matches(file)));
}

/** The entries of the head's config that would put files of the base out of sight. `imported` binds the base's code. */
export function hidingsOf(
  base: Snapshot,
  { ignore = [], imports = {} }: Config,
  imported: readonly Decision[] = [],
): Hiding[] {
  const globs = ignore.filter((glob) => !base.config.ignore?.includes(glob));
  const folders = Object.values(imports).filter((folder) => !Object.values(base.config.imports ?? {}).includes(folder));
  if (globs.length + folders.length === 0) return [];
  const files = ourLogFiles(base);
  const hiding = (setting: Hiding["setting"], entry: string, hides: (file: string) => boolean): Hiding[] => {
    const file = files.find(hides);
    return file === undefined ? [] : [{ setting, entry, file }];
  };
  return [
    ...globs.flatMap((glob) =>
      hiding("ignore", glob, (file) => [file, posix.dirname(file)].some(disownedBy({ ignore: [glob] }))),
    ),
    ...folders.flatMap((folder): Hiding[] => {
      const logs = hiding("imports", folder, (file) => isInside(file, folder));
      const file = logs.length > 0 ? undefined : bannedFileIn(base, imported, folder);
      return file === undefined ? logs : [{ setting: "imports", entry: folder, file, isCode: true }];
    }),
  ];
}

/** A source that the base reads keeps the base's `ledger` flag. A new one has its own. */
function heldSources(base: Snapshot, sources: Config["sources"]): Config["sources"] {
  return sources?.map((each) => {
    const source = asSource(each);
    const files = base.log.files.filter(({ file }) => isInside(file, source.path));
    const wasLedger = files.every(({ options }) => options.ledger);
    return files.length === 0 || wasLedger === Boolean(source.ledger) ? each : { ...source, ledger: wasLedger };
  });
}

/** The head's config as this range is judged by it. */
export function heldConfig(base: Snapshot, { config, tree }: HeadSide, hidings = hidingsOf(base, config)): Config {
  const hidden = new Set(hidings.map(({ entry }) => entry));
  const ignore = [...(base.config.ignore ?? []), ...(config.ignore ?? []).filter((glob) => !hidden.has(glob))];
  const imports = [
    ...Object.entries(config.imports ?? {}).filter(([, folder]) => !hidden.has(folder)),
    // An import whose folder is gone cannot be read, and the range that removes it must be able to pass.
    ...Object.entries(base.config.imports ?? {}).filter(([, folder]) => tree.kind(folder)),
  ];
  return {
    ...config,
    sources: heldSources(base, config.sources),
    statuses: base.config.statuses,
    ignore: ignore.length > 0 ? [...new Set(ignore)] : undefined,
    imports: imports.length > 0 ? Object.fromEntries(imports) : undefined,
  };
}

/** Whether two configs read the same records from one tree. */
export function readAlike(one: Config, other: Config): boolean {
  const settings = ({ sources, statuses = {}, ignore = [], imports = {} }: Config): string =>
    JSON.stringify([sources, statuses, ignore, imports]);
  return settings(one) === settings(other);
}
