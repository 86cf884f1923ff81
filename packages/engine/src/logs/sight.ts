// The logs in sight from a folder: its own, the nested ones, those above it, and what they all import.
import type { Log } from "@decisions/parser";
import { asOneLog, joinLogs } from "@decisions/parser/internal";
import { attempt, Refusal } from "@decisions/schema";
import { leadsUp } from "@decisions/schema/internal";
import { withClosedEntries } from "../finding/ledger-archive.ts";
import type { Project } from "../project.ts";
import { type Snapshot, whole } from "../snapshot.ts";
import { importsOf, withoutRepeats } from "./imports.ts";
import { aboutLog, type Neighbour } from "./neighbour.ts";
import { enclosingFolders, foldersOver, nestedFolders, type Survey } from "./nested.ts";
import { fetchTogether } from "./prefetch.ts";

/** The log of another folder, and its imports. */
function logsAt(project: Project, { tree }: Snapshot, folder: string): Neighbour[] {
  const known = { names: [folder] as [string], folder, governs: folder, isImport: false };
  const snapshot = attempt(() => project.rootedAt(folder).loadOnce(tree.under(folder)));
  if (snapshot instanceof Refusal)
    return [{ ...known, snapshot: undefined, gaps: [aboutLog(folder, snapshot.message)] }];
  const { imports } = snapshot.config;
  const imported = importsOf(project, tree, { name: folder, folder, governs: folder, imports }, snapshot);
  if (snapshot.isMissing) return imported;
  const gaps = snapshot.gaps.map((gap) => aboutLog(folder, gap));
  return [{ ...known, snapshot, catalog: snapshot.catalogFile, gaps }, ...imported];
}

export function ownImports(project: Project, own: Snapshot): Neighbour[] {
  const importer = { name: undefined, folder: ".", governs: ".", imports: own.config.imports };
  const imports = importsOf(project, own.tree, importer, own);
  for (const {
    names: [name],
    gaps,
  } of imports) {
    if (!foldersOver([name], surveyOf(project, own)).includes(name)) continue;
    gaps.push(`The import ${name} has the name of the log in ${name}/, so their ids clash. Rename it in "imports".`);
  }
  return imports;
}

export const surveyOf = ({ repository }: Project, { tree, config }: Pick<Snapshot, "tree" | "config">): Survey => ({
  tree,
  config,
  prefix: repository.prefix,
});

/** The logs of some other folders, with their imports. */
export function logsIn(project: Project, own: Snapshot, folders: readonly string[]): Neighbour[] {
  // `--source` names the one log that is meant.
  if (project.givenSources.length > 0) return [];
  fetchTogether(
    project,
    own.tree,
    folders.filter((folder) => !leadsUp(folder)),
  );
  return folders.flatMap((folder) => logsAt(project, own, folder));
}

/** The nested logs, and then those above. With `files`, only those that may govern one of them. */
export function relatives(project: Project, own: Snapshot, files?: readonly string[]): Neighbour[] {
  const survey = surveyOf(project, own);
  // A folder that is asked about may hold whole logs.
  const areFiles = files?.every((file) => own.tree.kind(file) !== "folder");
  const below = new Set([...(areFiles ? [] : nestedFolders(survey)), ...foldersOver(files ?? [], survey)]);
  return logsIn(project, own, [...below, ...enclosingFolders(survey)]);
}

/** Our log with its links into others resolved. A question names the `places` that it asks about. A check names none. */
export function joined(project: Project, log: Log, neighbours: readonly Neighbour[], places?: readonly string[]): Log {
  if (neighbours.length === 0) return log;
  const others = neighbours.map((neighbour) => ({ ...neighbour, log: neighbour.snapshot?.log }));
  return joinLogs(log, others, { root: project.repository.prefix, places: places ?? ["."], keepsOurStatuses: !places });
}

/** An import's past is not in our commits. */
function withClosedEntriesOf(project: Project, neighbour: Neighbour, at: string | undefined): Neighbour {
  const { snapshot, folder, isImport } = neighbour;
  if (!snapshot || isImport) return neighbour;
  const log = withClosedEntries(project.rootedAt(folder), snapshot.log, at);
  return { ...neighbour, snapshot: { config: snapshot.config, log } };
}

export interface Sight {
  /** Ours alone. */
  snapshot: Snapshot;
  /** The records of every log in sight, ours first. */
  log: Log;
  /** Why another log's records may be missing from it. */
  gaps: string[];
  /** The same records with the closed entries of every ledger of this repository. Asking reads those from git. */
  withClosedEntries(): Log;
}

export interface Question {
  /** A commit to answer from. By default the working tree. */
  at?: string | undefined;
  /** Files from the root, where only the logs that govern them matter. */
  paths?: readonly string[] | undefined;
}

/** What a finding command answers from. Trouble in another log is a warning, so that it hides no rule of the rest. */
export function logInSight(asked: Project, { at, paths }: Question = {}): Sight {
  const project = asked.remembering();
  const snapshot = project.at(at);
  const neighbours = withoutRepeats(project, [
    ...ownImports(project, snapshot),
    ...relatives(project, snapshot, paths),
  ]);
  // A root may have only nested logs.
  const hasOthers = (): boolean =>
    neighbours.length > 0 || (paths !== undefined && relatives(project, snapshot).length > 0);
  if (!snapshot.isMissing || !hasOthers()) whole(snapshot);
  const gaps = neighbours.flatMap((neighbour) => neighbour.gaps);
  const log = asOneLog(joined(project, snapshot.log, neighbours, paths ?? ["."]));
  if (gaps.length > 0 && log.records.length === 0) throw new Refusal(gaps.join("\n"));
  for (const gap of gaps) project.onWarning?.(`Another log's rules are missing from this answer. ${gap}`);
  return {
    snapshot,
    log,
    gaps,
    withClosedEntries() {
      if (!log.files.some(({ options }) => options.ledger)) return log;
      const others = neighbours.map((neighbour) => withClosedEntriesOf(project, neighbour, at));
      return asOneLog(joined(project, withClosedEntries(project, snapshot.log, at), others, paths ?? ["."]));
    },
  };
}
