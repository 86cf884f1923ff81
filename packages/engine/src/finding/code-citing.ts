import { indexesOf } from "@decisions/catalog";
import type { Log } from "@decisions/parser";
import { DEFAULTS, type Place } from "@decisions/schema";
import { fileSpelledAsIn } from "@decisions/schema/internal";
import { CitationMatcher } from "@decisions/workspace";
import { citingLines, ownCodeTest } from "@decisions/workspace/internal";
import type { Project } from "../project.ts";

/** Each line of the repository's own files that cites one of some records of a log. */
export function codeCiting(project: Project, log: Log, ids: readonly string[]): (Place & { id: string })[] {
  const tree = project.repository.workingTree();
  const config = project.config(tree);
  const keptByOthers = [...(log.keptByOthers ?? []), ...Object.values(config.imports ?? {})];
  const isOwnCode = ownCodeTest({ ...log, keptByOthers }, fileSpelledAsIn(tree, config.catalog || DEFAULTS.catalog));
  const wanted = new Set(ids);
  const indexes = new Set(indexesOf(log, tree).map(({ file }) => file));
  const citing = citingLines(
    new CitationMatcher(log),
    tree,
    tree.list().filter((file) => isOwnCode(file) && !indexes.has(file)),
  );
  return citing.lines.flatMap(({ file, line, records }) =>
    records.filter(({ id }) => wanted.has(id)).map(({ id }) => ({ file, line, id })),
  );
}
