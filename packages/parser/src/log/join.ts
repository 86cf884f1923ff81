// Sets other logs beside ours: nested ones, those of the folders above, and imports.
import { posix } from "node:path";
import { wayBetween } from "@decisions/schema/internal";
import { RELATIONS } from "../relations.ts";
import { type Decision, isCurrent } from "./decision.ts";
import { Directory } from "./directory.ts";
import { follow, lookUpIn, splitsOf } from "./follow.ts";
import { type Log, link, takesEffect } from "./link.ts";
import { type Link, targetOf } from "./resolve.ts";
import { scopeOf, without } from "./scope.ts";

export interface OtherLog {
  /** What we call it. An import that is reached in several ways has several names, and the first opens its ids. */
  names: readonly [string, ...string[]];
  /** Where its files are, from our root. */
  folder: string;
  /** The folder whose files it governs: its own, or that of the log which imports it. */
  governs: string;
  isImport: boolean;
  /** Its catalog, from its own folder. */
  catalog?: string | undefined;
  /** Undefined where it could not be read. A link into it is then not known to dangle. */
  log: Log | undefined;
}

export interface Standpoint {
  /** Our root, from the top of the repository. */
  root: string;
  /** The files or folders that are asked about. A rule that is lifted in all of them counts as superseded. */
  places: readonly string[];
  /** For checks and writes: our records keep the status that our files give them, and only lose files to govern. */
  keepsOurStatuses?: boolean;
}

/** The name of the log that holds each file, by its path from our root. */
type Holders = ReadonlyMap<string, string>;

const fromRoot = (root: string, folder: string, file: string): string =>
  wayBetween(root, ".", posix.join(folder, file));

const isHeldByOther = (holders: Holders, file: string, name: string): boolean => (holders.get(file) ?? name) !== name;

function holdersOf(root: string, ours: Log, others: readonly OtherLog[]): Holders {
  const holders = new Map<string, string>();
  // Only a link asks, and most logs have none.
  if (![ours, ...others.map(({ log }) => log)].some((log) => log && filesLinkedBy(log).length > 0)) return holders;
  for (const { names, folder, log } of others)
    for (const { file } of log?.files ?? []) holders.set(fromRoot(root, folder, file), names[0]);
  for (const { file } of ours.files) holders.set(file, ".");
  return holders;
}

/** A fresh copy of another log, with its ids and files as we name them. */
function seenFrom(root: string, other: OtherLog, { files, archive }: Log, holders: Holders): Log {
  const {
    names: [name],
    folder,
    governs,
  } = other;
  const fromOurRoot = (file: string): string => fromRoot(root, folder, file);
  const { records, links } = link(files, {
    archive,
    isElsewhere: (file) => isHeldByOther(holders, fromOurRoot(file), name),
  });
  const scope = scopeOf(root, governs);
  for (const record of records)
    Object.assign(record, { id: `${name}:${record.id}`, log: name, file: fromOurRoot(record.file), scope });
  return {
    files: files.map((file) => ({ ...file, file: fromOurRoot(file.file) })),
    records,
    links,
    directory: new Directory(records),
    archive: fromOurRoot(archive),
    others: new Map(),
    imported: [],
  };
}

/** Only the newer record states such a link, since the other log is not ours to write. */
function connectAcross(newer: Decision, older: Decision, closes: boolean, standpoint: Standpoint): void {
  const { places, keepsOurStatuses } = standpoint;
  newer[closes ? "supersedes" : "amends"].push(older);
  if (newer.declaredStatus === "proposed") older[closes ? "proposedSuccessors" : "proposedAmendments"].push(newer);
  // The other log still holds its rule, so that binds again once the exception to it is retired.
  if (!takesEffect(newer) || !follow(newer).some(({ record }) => isCurrent(record))) return;
  const covers = (path: string): boolean => newer.scope.pathOf(path) !== undefined;
  const keepsStatus = keepsOurStatuses && older.log === null;
  if (closes && !keepsStatus && (covers(older.scope.folder) || places.every(covers))) {
    older.supersededBy.push(newer);
    older.status = "superseded";
    return;
  }
  older.amendedBy.push(newer);
  // A package lifts a wider rule in its own folder alone.
  if (closes) older.scope = without(older.scope, newer.scope);
}

/** As within one log, a date that differs still names the only record of that key. */
function resolveIn(log: Log, name: string, from: Decision): Pick<Link, "to" | "ambiguous" | "dateDiffers"> {
  const exact = lookUpIn(log, name).filter((record) => record !== from);
  const [key = "", date] = name.split("@");
  const [to, rival] = exact.length > 0 || date === undefined ? exact : log.directory.by("key", key);
  if (!to || rival) return { to: undefined, ambiguous: rival !== undefined, dateDiffers: false };
  return { to, ambiguous: false, dateDiffers: exact.length === 0 };
}

/** Our log, with its `NAME:ID` references resolved and the other logs at hand. Its `records` stay ours alone. */
export function joinLogs(ours: Log, others: readonly OtherLog[], standpoint: Standpoint): Log {
  const { root } = standpoint;
  const holders = holdersOf(root, ours, others);
  const own = link(ours.files, { archive: ours.archive, isElsewhere: (file) => isHeldByOther(holders, file, ".") });
  const parts = others.map((other) => ({ ...other, log: other.log && seenFrom(root, other, other.log, holders) }));
  const byName = new Map(parts.flatMap(({ names, log }) => names.map((name) => [name, log] as const)));
  byName.set(".", own);

  /** What we call the log that another one calls `name`: one of its imports, or a folder from its own. */
  function ourNameFor(name: string, speaker: Pick<OtherLog, "names" | "folder">): string | undefined {
    const [first = "", ...rest] = name.split(":");
    const asFolder = [wayBetween(root, ".", posix.join(speaker.folder, first)), ...rest].join(":").replace(/^\.:/, "");
    return [`${speaker.names[0]}:${name}`, asFolder].find((each) => byName.has(each));
  }

  function resolveAcross(stated: Link, speaker: Pick<OtherLog, "names" | "folder">): Link {
    if (stated.to || RELATIONS[stated.relation].statedBy === "older") return stated;
    const place = targetOf(stated, stated.from);
    const isAcross = place && isHeldByOther(holders, place.file, speaker.names[0]);
    const linked = isAcross ? byName.get(holders.get(place.file) ?? "")?.directory.at(place) : undefined;
    if (linked) return { ...stated, to: linked };
    for (const [logName, rest] of splitsOf(stated.name)) {
      const name = ourNameFor(logName, speaker);
      if (name === undefined) continue;
      const target = byName.get(name);
      if (!target) return { ...stated, explicit: false };
      return { ...stated, ...resolveIn(target, rest, stated.from) };
    }
    return stated;
  }

  const importNames = new Set(others.flatMap(({ isImport, names }) => (isImport ? names : [])));
  function linkAcross(stated: Link, speaker: Pick<OtherLog, "names" | "folder" | "isImport">): Link {
    const resolved = resolveAcross(stated, speaker);
    const { from, to, relation } = resolved;
    // An import has a say only in what it imports: its update must not lift a rule of ours.
    if (to && !stated.to && (!speaker.isImport || importNames.has(to.log ?? "")))
      connectAcross(from, to, RELATIONS[relation].closes, standpoint);
    return resolved;
  }

  const links = own.links.map((stated) => linkAcross(stated, { names: ["."], folder: ".", isImport: false }));
  for (const part of parts) for (const stated of part.log?.links ?? []) linkAcross(stated, part);
  return {
    ...own,
    links,
    keptByOthers: others.flatMap(({ isImport, folder, catalog }) => {
      if (isImport) return folder;
      return catalog ? posix.join(folder, catalog) : [];
    }),
    others: new Map(parts.flatMap(({ names, log }) => (log ? names.map((name) => [name, log] as const) : []))),
    imported: parts.flatMap(({ isImport, governs, log }) => (isImport && governs === "." ? (log?.records ?? []) : [])),
  };
}

/** One log that holds the records of all, ours first. */
export function asOneLog(ours: Log): Log {
  if (ours.others.size === 0) return ours;
  const logs = [ours, ...new Set(ours.others.values())];
  const records = logs.flatMap((log) => log.records);
  return { ...ours, files: logs.flatMap((log) => log.files), records, directory: new Directory(records), ours };
}

/** The names that a log's unresolved references may give to other logs. */
export const logsNamedBy = ({ links }: Log): Set<string> =>
  new Set(links.flatMap(({ to, name }) => (to ? [] : splitsOf(name).map(([logName]) => logName))));

/** The files outside a log that its references link to. */
export function filesLinkedBy({ links, directory }: Log): string[] {
  const files = links.flatMap((stated) => targetOf(stated, stated.from)?.file ?? []);
  return files.filter((file) => directory.by("file", file).length === 0);
}

/** A log with some records of others among its own. */
export function withRecords(log: Log, more: readonly Decision[]): Log {
  if (more.length === 0) return log;
  const records = [...log.records, ...more];
  return { ...log, records, directory: new Directory(records) };
}
