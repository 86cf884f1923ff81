// Where the log was in each commit. A replay runs backwards, so it starts from today's places and learns earlier ones.

import { markupOf } from "@decisions/markdown";
import { fileNames, type LogFile, parse } from "@decisions/parser";
import type { FileChange, Replay, Step, Tree } from "@decisions/repo";
import { attempt, CONFIG_FILE, type Config, DEFAULTS, Refusal, type Source } from "@decisions/schema";
import { asSource, isInside, posix, seenFromFolder } from "@decisions/schema/internal";
import { uniqBy } from "es-toolkit/array";
import { readConfig } from "../config.ts";
import { configIn } from "../discovery/others.ts";
import { searchForPastLogs } from "../discovery/search.ts";
import type { Project } from "../project.ts";
import { heldConfig } from "../range/held-config.ts";
import { packageMoves } from "../range/moves.ts";
import { loadSnapshot, type Parse, type Snapshot } from "../snapshot.ts";
import { standsAlone } from "../workspace/load.ts";
import { surveyOf } from "../workspace/nested.ts";
import { onlyInsertsRecords } from "./insertion.ts";

/** How the log is read over a stretch of commits. */
export interface LogPlace {
  /** The root, from the top of the repository. */
  root: string;
  /** The config as it then was. Where there was none, or a broken one, the next that could be read. */
  config: Config;
  /** Why the config of that time cannot be read. */
  configFault?: string | undefined;
  /** Whether the config of that time names the sources. If not, they are all that were found then or later. */
  isNamed: boolean;
  sources: readonly Source[];
  /** The real paths, from the top, under which a change may change a record. */
  watched: readonly string[];
}

const isDocument = (path: string): boolean => markupOf(path) !== undefined;

export const touchesLog = ({ watched }: LogPlace, { path }: FileChange): boolean =>
  watched.some((place) => path === place || (isInside(path, place) && isDocument(path)));

export const deletesDocument = ({ path, after }: FileChange): boolean => after === undefined && isDocument(path);

/** The first setting of each path holds. */
const union = (...lists: (readonly Source[])[]): Source[] =>
  uniqBy(lists.flat(), ({ path, match }) => `${path}\n${match}`);

/** Both sides of a commit, and both sides of a commit that it merges. */
const VERSIONS_KEPT = 4;

/** Parses each text once while a replay is near it, and forgets it afterwards, so memory does not grow with the past. */
function recentParses(): Parse {
  const byFile = new Map<string, LogFile[]>();
  return (text, options) => {
    const name = JSON.stringify(options);
    const versions = byFile.get(name) ?? [];
    if (versions[0]?.source === text) return versions[0];
    const file = versions.find(({ source }) => source === text) ?? parse(text, options);
    byFile.set(name, [file, ...versions.filter((other) => other !== file)].slice(0, VERSIONS_KEPT));
    return file;
  };
}

/** Follows one log back through the commits. */
export class LogTracker {
  /** The log's folder from the root: today's, or the last that it had. */
  readonly folder: string;
  /** How the log is read after the step that is replayed next. */
  place: LogPlace;
  /** Whether any commit so far had the log. */
  hadLog = false;
  private readonly hasLogToday: boolean = false;
  /** `mark` holds the objects that it was read from. While they are the very same, so is the log. */
  private lastRead: { snapshot: Snapshot; mark: unknown[] } | undefined;
  private readonly project: Project;
  private readonly replay: Replay;
  private readonly parse: Parse = recentParses();

  /** `tree` is the log's folder in the latest commit. The working tree's config stands in for one that is not committed. */
  constructor(project: Project, replay: Replay, folder: string, tree: Tree) {
    this.project = project.rootedAt(folder);
    this.replay = replay;
    this.folder = folder;
    const { givenSources } = this.project;
    const { config } = surveyOf(this.project, this.project.repository.workingTree());
    const sources = standsAlone(this.project)
      ? loadSnapshot(tree, config, givenSources, this.parse).sources
      : (config.sources?.map(asSource) ?? []);
    this.place = this.surveyed(tree, { root: String(tree.resolve(".")), config, sources });
    this.hasLogToday = this.holdsLog(tree, this.place);
    this.hadLog = this.hasLogToday;
  }

  /** Most commits change nothing in a log's folder, and cost it nothing. */
  isNear({ changes }: Step): boolean {
    const { root, watched } = this.place;
    return (
      root === "" || changes.some(({ path }) => isInside(path, root) || watched.some((place) => isInside(path, place)))
    );
  }

  /** Gives `later` itself where the step did nothing to the log's places or its config, as nearly every step does. */
  before(step: Step, later: LogPlace): LogPlace {
    const configFile = configIn(later.root);
    const configChange = step.changes.find(({ path }) => path === configFile);
    const root = configChange && !configChange.before ? this.earlierRoot(step, later.root) : later.root;
    const tree = this.replay.tree(step, "before", root);
    const arrived = step.changes.some(({ before }) => !before) ? this.arrivedSources(step, later, tree) : [];
    const mayDiffer = configChange || arrived.length > 0 || this.deletesAnotherLog(step, later);
    if (!mayDiffer) return later;
    const origins = arrived.flatMap((source) => this.originsOf(step, source, later.root, root));
    return this.surveyed(tree, { root, config: later.config, sources: union(later.sources, origins) });
  }

  holdsLog(tree: Tree, { sources }: LogPlace): boolean {
    return sources.some(({ path }) => tree.kind(path));
  }

  /** Whether all that a step does to the log's files is to add whole records, which a later reading has seen. */
  onlyAdds(step: Step, place: LogPlace): boolean {
    const [before, after] = [this.replay.tree(step, "before", ""), this.replay.tree(step, "after", "")];
    return step.changes.every((change) => {
      if (!change.before || !touchesLog(place, change)) return true;
      const { path } = change;
      const later = this.lastRead?.snapshot.log.files.find(({ file }) => posix.join(place.root, file) === path);
      if (!later || !change.after || later.entries.length === 0 || later.entries[0]?.kind === "adr") return false;
      const [old, now] = [before, after].map((tree) => tree.read([path]).get(path));
      return typeof old === "string" && typeof now === "string" && onlyInsertsRecords(old, now, later);
    });
  }

  /** Both sides of a step. With the sources given, no commit is searched for its log. */
  read(step: Step, before: LogPlace, after: LogPlace): [base: Snapshot, head: Snapshot] {
    const baseConfig = { ...before.config, sources: [...before.sources] };
    if (before === after) {
      const head = this.readSide(step, "after", after, baseConfig);
      return [this.readSide(step, "before", before, baseConfig), head];
    }
    const base = this.readSide(step, "before", before, baseConfig);
    // As over any range, a side with no `sources` reads what either side finds.
    const sources = after.isNamed ? [...after.sources] : union(after.sources, before.sources);
    const tree = this.replay.tree(step, "after", after.root);
    return [base, this.load(tree, heldConfig(base, { tree, config: { ...after.config, sources } }))];
  }

  /** A commit mostly leaves the log as the next one that was judged found it, so that reading serves twice. */
  private readSide(step: Step, side: "before" | "after", place: LogPlace, config: Config): Snapshot {
    const tree = this.replay.tree(step, side, place.root);
    const mark = [place, ...this.replay.contentsAt(step, side, place.watched)];
    if (this.lastRead?.mark.every((part, index) => part === mark[index])) return { ...this.lastRead.snapshot, tree };
    this.lastRead = { snapshot: this.load(tree, config), mark };
    return this.lastRead.snapshot;
  }

  private load(tree: Tree, config: Config): Snapshot {
    return loadSnapshot(tree, config, [], this.parse);
  }

  private surveyed(tree: Tree, later: Pick<LogPlace, "root" | "config" | "sources">): LogPlace {
    const own = tree.kind(CONFIG_FILE) ? attempt(() => readConfig(tree, later.root)) : undefined;
    const config = own === undefined || own instanceof Refusal ? later.config : own;
    const isGiven = standsAlone(this.project);
    const named = config === own && !isGiven ? config.sources?.map(asSource) : undefined;
    const sources = named ?? union(later.sources, isGiven ? [] : this.discover(tree, config).sources);
    const places = [...sources.map(({ path }) => path), config.archive ?? DEFAULTS.archive];
    return {
      root: later.root,
      config,
      configFault: own instanceof Refusal ? own.message : undefined,
      isNamed: named !== undefined || isGiven,
      sources,
      watched: places.flatMap((path) => {
        const real = tree.resolve(path);
        return [posix.join(later.root, path), ...(typeof real === "string" ? [real || "."] : [])];
      }),
    };
  }

  private discover(tree: Tree, config: Config): Snapshot {
    const found = this.load(tree, { ...config, sources: undefined });
    if (!this.hasLogToday || found.foundBy !== "search") return found;
    const logs = searchForPastLogs({ tree, config, parse: this.parse });
    return this.load(tree, { ...config, sources: logs.map(({ source }) => source) });
  }

  /** A package that was moved takes its log's history along. */
  private earlierRoot(step: Step, root: string): string {
    const { replay } = this;
    const from = packageMoves(
      replay.renames(step),
      replay.tree(step, "before", ""),
      replay.tree(step, "after", ""),
    ).get(root || ".");
    return from === "." ? "" : (from ?? root);
  }

  private arrivedSources(step: Step, { sources, root }: LogPlace, before: Tree): Source[] {
    const after = this.replay.tree(step, "after", root);
    return sources.filter(({ path }) => after.kind(path) && !before.kind(path));
  }

  /** A look at the deleted files alone spares a search of the whole commit. */
  private deletesAnotherLog(step: Step, later: LogPlace): boolean {
    if (later.isNamed) return false;
    const deleted = step.changes.filter((change) => deletesDocument(change) && !touchesLog(later, change));
    if (deleted.length === 0) return false;
    return this.discover(this.replay.partBefore(step, deleted, later.root), later.config).log.records.length > 0;
  }

  /** Where a source's files came from: a folder that gave up most of its documents, else each file by itself. */
  private originsOf(step: Step, source: Source, laterRoot: string, root: string): Source[] {
    const place = posix.join(laterRoot, source.path);
    const renames = [...this.replay.renames(step)];
    // A folder's README is no record, but would be read as one if it were named as a source.
    const isIndex = (file: string): boolean => posix.dirname(file) === place && fileNames.isFrontPage(file);
    const moved = renames.flatMap(([old, now]) =>
      isDocument(old) && isInside(now, place) && !isIndex(now) ? old : [],
    );
    const isFile = renames.some(([, now]) => now === place);
    const tree = this.replay.tree(step, "before", "");
    const origins = [...new Set(moved.map(posix.dirname))].flatMap((folder) => {
      const fromHere = moved.filter((file) => isInside(file, folder));
      const isWhole = !isFile && folder !== "." && fromHere.length * 2 > tree.walk(folder).filter(isDocument).length;
      return isWhole ? [folder] : fromHere.filter((file) => posix.dirname(file) === folder);
    });
    return origins.map((path) => ({ ...source, path: seenFromFolder(root, path) }));
  }
}
