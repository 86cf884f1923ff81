// Which files of a tree hold records.
import { posix } from "node:path";
import * as markdown from "@decisions/markdown";
import { isInside } from "@decisions/parser/internal";
import type { Tree } from "@decisions/repo";
import { type Config, DEFAULTS, type Source } from "@decisions/schema";

/** Looked for in any letter case, in the root and under `docs/` and `doc/`. */
const USUAL_PLACES = [
  "decisions.md",
  "decision-log.md",
  "decision_log.md",
  "decisions",
  "adr",
  "adrs",
  "decision-records",
  "architecture-decisions",
  "architecture/decisions.md",
  "architecture/decisions",
  "architecture/adr",
  "architecture/adrs",
];

const OTHER_MARKUP = /\.(?:rst|adoc|asciidoc|org|txt|html?)$/i;
const FRONT_PAGE =
  /^(?:readme(?:[_-][a-z]{2}(?:[-_][a-z]{2})?|\.(?:[a-z]{2}[-_][a-z]{2}|de|en|es|fr|it|ja|ko|pt|ru|zh))?|_?index|toc|contributing|agents|claude|migration-map|retrieval-eval)$/i;
/** The word among placeholders, and not in a decision's own name such as `0012-email-template`. */
const TEMPLATE =
  /^[_.]?(?:(?:0+|x+|n+|y+|mm|dd|m?adrs?|decisions?|record|entry)[-_ ])*template(?:[-_](?:bare|minimal|short|long|full|light|m?adr))*$/i;

function holdsNoRecords(pathInSource: string): boolean {
  const { name, dir } = posix.parse(pathInSource);
  return FRONT_PAGE.test(name) || TEMPLATE.test(name) || /(?:^|\/)[_.]?templates?(?:\/|$)/i.test(dir);
}

function usualPlaces(tree: Tree): string[] {
  const listings = new Map<string, string[]>();
  const named = (folder: string, name: string): string[] => {
    if (!listings.has(folder)) listings.set(folder, tree.children(folder));
    return (listings.get(folder) ?? []).flatMap((each) =>
      each.toLowerCase() === name ? posix.join(folder, each) : [],
    );
  };
  const places = ["docs/", "doc/", ""].flatMap((parent) =>
    USUAL_PLACES.flatMap((place) =>
      `${parent}${place}`.split("/").reduce((folders, name) => folders.flatMap((each) => named(each, name)), ["."]),
    ),
  );
  // A script may be called `decisions` or `adr`.
  const logs = places.filter(
    (path) => markdown.isMarkdownFile(path) || tree.kind(path) === "folder" || path.includes("/"),
  );
  const adrDir = tree.text(".adr-dir")?.trim();
  return adrDir ? [...logs, posix.normalize(adrDir).replace(/(?<=.)\/$/, "")] : logs;
}

export interface Sources {
  /** The configured or discovered places, without the archive. */
  sources: Source[];
  /** Each file to read, with its settings. */
  files: Map<string, Source>;
  /** False where `--source` leaves out files of the log that the catalog is of. */
  isWholeLog: boolean;
  /** Places that should have been read and could not be. */
  gaps: string[];
}

function filesOf(tree: Tree, sources: readonly Source[]): Map<string, Source> {
  const files = new Map<string, Source>();
  const real = new Map<unknown, string>();
  for (const source of sources) {
    for (const file of tree.walk(source.path)) {
      const where = tree.resolve(file);
      const isNamed = file === source.path;
      // A link or a submodule that cannot be entered may be a folder of records. Reading it says why it cannot.
      const mayHoldRecords = markdown.isMarkdownFile(file) || (typeof where !== "string" && posix.extname(file) === "");
      if (
        !isNamed &&
        (!mayHoldRecords || holdsNoRecords(source.path === "." ? file : file.slice(source.path.length + 1)))
      )
        continue;
      const name = (typeof where === "string" && real.get(where)) || file;
      real.set(where, name);
      files.set(name, isNamed ? { ...files.get(name), ...source } : { ...source, ...files.get(name) });
    }
  }
  return files;
}

/** `given` are the paths of `--source`, relative to the root. */
export function findSources(tree: Tree, config: Config, given: readonly string[]): Sources {
  const archive = config.archive ?? DEFAULTS.archive;
  const own = (config.sources ?? usualPlaces(tree)).map((each) => (typeof each === "string" ? { path: each } : each));
  const settingsOf = (path: string): Source | undefined => own.findLast((source) => isInside(path, source.path));
  const sources = given.length > 0 ? given.map((path) => ({ ...settingsOf(path), path })) : own;

  const ownFiles = given.length > 0 ? [...filesOf(tree, own).keys()].filter((file) => !isInside(file, archive)) : [];
  const covered = ownFiles.filter((file) => given.some((path) => isInside(file, path))).length;
  const isWholeLog = covered === ownFiles.length;
  // The archive is no part of another log that `--source` names.
  const files = filesOf(tree, isWholeLog || covered > 0 ? [...sources, { path: archive }] : sources);

  const gaps = sources.flatMap(({ path }) => {
    // Git keeps no empty folder, and the first record makes this one.
    const isAwaited = given.length === 0 && isInside(config.newRecords ?? DEFAULTS.newRecords, path);
    if (!tree.kind(path) && !isAwaited && (given.length > 0 || config.sources)) {
      return `The source ${path} is not in ${tree.label}. Correct ${given.length > 0 ? "--source" : '"sources"'}.`;
    }
    if ([...files.keys()].some((file) => isInside(file, path))) return [];
    const other = tree.walk(path).find((file) => OTHER_MARKUP.test(file) && !holdsNoRecords(posix.basename(file)));
    return other ? `${other} is not Markdown, so ${path} yields no record. Convert it, or set "sources".` : [];
  });
  return { sources, files, isWholeLog, gaps };
}
