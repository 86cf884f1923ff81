// Reads and parses the files of a log. One that cannot be read is kept apart with its cause, and never taken as empty.

import { isCatalog } from "@decisions/catalog";
import type { LogFile, ReadOptions } from "@decisions/parser";
import { type Entry, fileNames, layoutOf } from "@decisions/parser";
import type { Tree } from "@decisions/repo";
import { attempt, type Config, Refusal } from "@decisions/schema";
import { foldersAbove, groupBy, posix } from "@decisions/schema/internal";
import { partition } from "es-toolkit/array";
import { declares, isWholeFile, statesStatus } from "./signs.ts";
import type { SourceFile, SourceFiles } from "./source-files.ts";

export type Parse = (text: string, options: ReadOptions & { file: string }) => LogFile;

/** What every step of loading a log is given. */
export interface Loader {
  tree: Tree;
  config: Config;
  parse: Parse;
  onProgress?: ((done: number, total: number) => void) | undefined;
}

export interface FilesRead {
  parsed: LogFile[];
  /** Each file that could not be read, with a sentence that names it and the cause. */
  unreadable: Map<string, string>;
  /** Documents that are no part of the log at all, each with the reason. */
  unopened: Map<string, string>;
}

const ATTACHMENT = { kind: "guide", reason: "it lies in one ADR's folder, and states no status or decision" } as const;
const FRONT_PAGE = { kind: "index", reason: "it is the front page of a folder of ADRs" } as const;
const UNLIKE = { kind: "guide", reason: "it has none of the marks of the ADRs beside it" } as const;

function parseFile({ config, parse }: Loader, file: string, text: string, settings: SourceFile): LogFile {
  const { records, ledger, leftOut, isNamed } = settings;
  const options = { file, records, ledger, isNamed, skipHeadings: config.skipHeadings, statuses: config.statuses };
  if (leftOut?.kind === "template") {
    // A family of keys may be called `template`.
    const asLog = parse(text, options);
    if (asLog.problems.length === 0 && asLog.entries.some(({ key }) => key !== null)) return asLog;
  }
  return parse(text, { ...options, leftOut });
}

/** Notes and trials beside an ADR's own README are its attachments, and their sections no records. */
function attachmentsAmong(parsed: readonly LogFile[]): LogFile[] {
  const adrs = parsed.filter((each) => isWholeFile(each) && fileNames.isFrontPage(each.file));
  const adrFolders = new Set(adrs.map(({ file }) => posix.dirname(file)));
  if (adrFolders.size === 0) return [];
  return parsed.filter(({ file }) => {
    const mayBeRecord = fileNames.isFrontPage(file) || fileNames.seriesPrefixOf(posix.basename(file)) === "";
    return !mayBeRecord && foldersAbove(file).some((folder) => folder !== "." && adrFolders.has(folder));
  });
}

/** The front pages of the folders that hold several ADRs, such as one for each year or version. */
function frontPagesAmong(parsed: readonly LogFile[]): LogFile[] {
  const [pages, others] = partition(parsed, ({ file }) => fileNames.isFrontPage(file));
  const adrsIn = groupBy(
    pages.length > 0 ? others.filter((each) => isWholeFile(each) && each.entries.every(statesStatus)) : [],
    ({ file }) => posix.dirname(file),
  );
  return pages.filter(({ file }) => (adrsIn.get(posix.dirname(file))?.length ?? 0) > 1);
}

/** In a folder of ADRs that state a status, the pages with no number of their own and no ADR's sections. */
function strangersAmong(parsed: readonly LogFile[]): LogFile[] {
  return [...groupBy(parsed, ({ file }) => fileNames.homeOf(file)).values()].flatMap((siblings) => {
    const [adrs, others] = partition(
      siblings.filter(({ entries }) => entries.length > 0),
      (each) => isWholeFile(each) && each.entries.every(statesStatus),
    );
    const ids = new Set(adrs.map(({ entries }) => entries[0]?.ownId));
    const areNumbered = !ids.has(null);
    if (adrs.length < 2 || (!areNumbered && adrs.length < others.length * 2)) return [];
    const hasMark = (entry: Entry): boolean => {
      const { ownId, since, kind } = entry;
      if (kind !== "adr") return since !== null || /\p{L}/u.test(ownId ?? "");
      const hasOwnNumber = ownId !== null && !ids.has(ownId) && /[1-9]/.test(ownId);
      const isDated = !areNumbered && since !== null;
      return hasOwnNumber || isDated || layoutOf(entry).sections.some(({ name }) => name === "reason");
    };
    return others.filter(
      ({ file, entries }) => !fileNames.holdsLogWord(fileNames.baseOf(file)) && !entries.some(hasMark),
    );
  });
}

/** Leaves out the pages that declare nothing, where the files around them show that they are no records. */
function judgedBySiblings(loader: Loader, parsed: LogFile[], { files }: SourceFiles): LogFile[] {
  const reasons = new Map<LogFile, ReadOptions["leftOut"]>([
    ...strangersAmong(parsed).map((each) => [each, UNLIKE] as const),
    ...attachmentsAmong(parsed).map((each) => [each, ATTACHMENT] as const),
    ...frontPagesAmong(parsed).map((each) => [each, FRONT_PAGE] as const),
  ]);
  return parsed.map((each) => {
    const { file, source, options, entries, unreadBlocks } = each;
    const leftOut = reasons.get(each);
    const stays = !leftOut || files.get(file)?.isNamed || entries.length + unreadBlocks === 0 || declares(each);
    return stays ? each : loader.parse(source, { ...options, file, leftOut });
  });
}

export function readFiles(loader: Loader, found: SourceFiles): FilesRead {
  const { tree, onProgress } = loader;
  const unreadable = new Map<string, string>();
  const unopened = new Map(found.unopened);
  const parsed: LogFile[] = [];
  for (const [file, text] of tree.read([...found.files.keys()].sort())) {
    if (typeof text === "string" && isCatalog(text)) {
      unopened.set(file, "it is the generated catalog");
      continue;
    }
    const settings = found.files.get(file) as SourceFile;
    const result = text instanceof Refusal ? text : attempt(() => parseFile(loader, file, text, settings));
    if (result instanceof Refusal) {
      const cause = result === text ? result.message : `${file}: ${result.message}`;
      (settings.leftOut ? unopened : unreadable).set(file, cause);
    } else parsed.push(result);
    onProgress?.(parsed.length, found.files.size);
  }
  return { parsed: judgedBySiblings(loader, parsed, found), unreadable, unopened };
}

/** Every document that a reading has met, whatever came of it. */
export const filesKnownTo = ({ parsed, unreadable, unopened }: FilesRead): Set<string> =>
  new Set([...parsed.map(({ file }) => file), ...unreadable.keys(), ...unopened.keys()]);
