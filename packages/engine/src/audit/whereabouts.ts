// Where the log was in each commit. A replay runs backwards, so it starts from today's places and learns earlier ones.
import { posix } from "node:path";
import { markupOf } from "@decisions/markdown";
import { firstOfEach } from "@decisions/parser/internal";
import type { FileChange, Replay, Step, Tree } from "@decisions/repo";
import { attempt, CONFIG_FILE, type Config, DEFAULTS, Refusal, type Source } from "@decisions/schema";
import { asSource, isInside, seenFromFolder } from "@decisions/schema/internal";
import { readConfig } from "../config.ts";
import { isFrontPage } from "../discovery/names.ts";
import { searchForPastLogs } from "../discovery/search.ts";
import type { Project } from "../project.ts";
import { loadSnapshot, type Parse, type Snapshot } from "../snapshot.ts";
import { recentParses } from "./recent-parses.ts";

/** How the log is read over a stretch of commits. */
export interface Whereabouts {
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

export const touchesLog = ({ watched }: Whereabouts, { path }: FileChange): boolean =>
  watched.some((place) => path === place || (isInside(path, place) && isDocument(path)));

export const deletesDocument = ({ path, after }: FileChange): boolean => after === undefined && isDocument(path);

/** The first setting of each path holds. */
export const union = (...lists: (readonly Source[])[]): Source[] =>
  firstOfEach(lists.flat(), ({ path, match }) => `${path}\n${match}`);

export class LogTracker {
  /** Known once `atHead` has run. */
  hasLogAtHead = false;
  private readonly project: Project;
  private readonly replay: Replay;
  private readonly parse: Parse = recentParses();

  constructor(project: Project, replay: Replay) {
    this.project = project;
    this.replay = replay;
  }

  /** The working tree's config stands in for one that is not yet committed. */
  atHead(): Whereabouts {
    const { project, replay } = this;
    const { prefix } = project.repository;
    const tree = replay.headTree(prefix);
    const today = attempt(() => project.config());
    const config = today instanceof Refusal ? {} : today;
    const sources =
      project.givenSources.length > 0
        ? loadSnapshot(tree, config, project.givenSources, this.parse).sources
        : (config.sources?.map(asSource) ?? []);
    const place = this.surveyed(tree, { root: prefix, config, sources });
    this.hasLogAtHead = this.holdsLog(tree, place);
    return place;
  }

  /** Gives `later` itself where the step did nothing to the log's places or its config, as nearly every step does. */
  before(step: Step, later: Whereabouts): Whereabouts {
    const configFile = posix.join(later.root, CONFIG_FILE);
    const configChange = step.changes.find(({ path }) => path === configFile);
    const root = configChange && !configChange.before ? this.earlierRoot(step, later.root) : later.root;
    const tree = this.replay.tree(step, "before", root);
    const arrived = step.changes.some(({ before }) => !before) ? this.arrivedSources(step, later, tree) : [];
    const mayDiffer = configChange || arrived.length > 0 || this.deletesAnotherLog(step, later);
    if (!mayDiffer) return later;
    const origins = arrived.flatMap((source) => this.originsOf(step, source, later.root, root));
    return this.surveyed(tree, { root, config: later.config, sources: union(later.sources, origins) });
  }

  holdsLog(tree: Tree, { sources }: Whereabouts): boolean {
    return sources.some(({ path }) => tree.kind(path));
  }

  load(tree: Tree, config: Config): Snapshot {
    return loadSnapshot(tree, config, [], this.parse);
  }

  private surveyed(tree: Tree, later: Pick<Whereabouts, "root" | "config" | "sources">): Whereabouts {
    const own = tree.kind(CONFIG_FILE) ? attempt(() => readConfig(tree, later.root)) : undefined;
    const config = own === undefined || own instanceof Refusal ? later.config : own;
    const isGiven = this.project.givenSources.length > 0;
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
    if (!this.hasLogAtHead || found.foundBy !== "search") return found;
    const logs = searchForPastLogs({ tree, config, parse: this.parse });
    return this.load(tree, { ...config, sources: logs.map(({ source }) => source) });
  }

  /** A package that was moved takes its log's history along. */
  private earlierRoot(step: Step, root: string): string {
    const [from] = [...this.replay.renames(step)].find(([, now]) => now === posix.join(root, CONFIG_FILE)) ?? [];
    return from && posix.basename(from) === CONFIG_FILE ? posix.dirname(from).replace(/^\.$/, "") : root;
  }

  private arrivedSources(step: Step, { sources, root }: Whereabouts, before: Tree): Source[] {
    const after = this.replay.tree(step, "after", root);
    return sources.filter(({ path }) => after.kind(path) && !before.kind(path));
  }

  /** A look at the deleted files alone spares a search of the whole commit. */
  private deletesAnotherLog(step: Step, later: Whereabouts): boolean {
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
    const isIndex = (file: string): boolean => posix.dirname(file) === place && isFrontPage(file);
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
