import { isCatalog } from "@decisions/catalog";
import * as markdown from "@decisions/markdown";
import { type Log, type LogFile, link, type ReadOptions } from "@decisions/parser";
import type { Tree } from "@decisions/repo";
import { attempt, type Config, DEFAULTS, Refusal, type Source } from "@decisions/schema";
import { findSources } from "./sources.ts";

/** One tree's config and log. */
export interface Snapshot {
  tree: Tree;
  config: Config;
  sources: Source[];
  log: Log;
  /** Why the log may be incomplete. Empty where it is whole. */
  gaps: string[];
  /** The log files that could not be read, each with its cause. */
  unreadable: Map<string, string>;
  /** No place for records exists. */
  isMissing: boolean;
  /** Where its catalog goes, whether or not there is one yet. Undefined where none may be written. */
  catalogFile: string | undefined;
  /** The catalog as it stands, where the log should have one: it is set, it was generated, or a record has a key. */
  catalog(): Catalog | undefined;
}

export type Parse = (text: string, options: ReadOptions & { file: string }) => LogFile;

/** With less text than this, a log with no record is new and not misread. */
const PLAINLY_CONTENT = 2;

export function loadSnapshot(
  tree: Tree,
  config: Config,
  given: readonly string[],
  parse: Parse,
  onProgress?: (done: number, total: number) => void,
): Snapshot {
  const { sources, files, isWholeLog, gaps } = findSources(tree, config, given);
  const unreadable = new Map<string, string>();
  const parsed: LogFile[] = [];
  for (const [file, text] of tree.read([...files.keys()].sort())) {
    if (typeof text === "string" && isCatalog(text)) continue;
    const { records, ledger } = files.get(file) as Source;
    const options = { file, records, ledger, skipHeadings: config.skipHeadings };
    const result = text instanceof Refusal ? text : attempt(() => parse(text, options));
    if (result instanceof Refusal)
      unreadable.set(file, result === text ? result.message : `${file}: ${result.message}`);
    else parsed.push(result);
    onProgress?.(parsed.length, files.size);
  }

  const log = link(parsed, { archive: config.archive });
  const isMissing = files.size === 0 && !sources.some(({ path }) => tree.walk(path).some(markdown.isMarkdownFile));
  if (isMissing && gaps.length === 0) {
    gaps.push(`There is no decision log in ${tree.label}. Run \`decisions init\`, or name one with --source PATH.`);
  }
  for (const { file, unreadBlocks } of log.records.length === 0 ? parsed : []) {
    if (unreadBlocks < PLAINLY_CONTENT) continue;
    gaps.push(`${file} holds text, and no record was found in it. Give each decision a heading, or set "records".`);
  }
  const catalogFile = (isWholeLog && (config.catalog ?? DEFAULTS.catalog)) || undefined;
  let kept: Catalog | undefined;
  const catalog = (): Catalog | undefined =>
    (kept ??= catalogFile ? readCatalog(tree, config, log, catalogFile) : undefined);
  return {
    tree,
    config,
    sources,
    log,
    gaps: [...unreadable.values(), ...gaps],
    unreadable,
    isMissing,
    catalogFile,
    catalog,
  };
}

type Catalog = { file: string; text: string | null };

function readCatalog(tree: Tree, config: Config, log: Log, file: string): Catalog | undefined {
  const isWanted = config.catalog !== undefined || log.records.some(({ key }) => key !== null);
  const text = isWanted ? tree.text(file) : attempt(() => tree.text(file));
  return !(text instanceof Refusal) && (isWanted || (text !== null && isCatalog(text))) ? { file, text } : undefined;
}

/** For commands that answer from the log: an answer from part of it could be the wrong one. */
export function whole(snapshot: Snapshot): Snapshot {
  if (snapshot.gaps.length > 0) throw new Refusal(snapshot.gaps.join("\n"));
  return snapshot;
}
