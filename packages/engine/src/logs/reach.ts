// A log with the others that bear on its verdict. Its records stay its own.
import type { Log } from "@decisions/parser";
import { filesLinkedBy, isClosed, logsNamedBy } from "@decisions/parser/internal";
import { CONFIG_FILE } from "@decisions/schema";
import { leadsUp } from "@decisions/schema/internal";
import type { Project } from "../project.ts";
import { keepsNoLog, type Snapshot } from "../snapshot.ts";
import { joinedWith, logsIn, neighboursOf, ownImports, surveyOf } from "./around.ts";
import type { Neighbour } from "./neighbour.ts";
import { enclosingFolders, nestedFolders } from "./nested.ts";

/** A nested log may lift one of our bans in its folder, and its own records are no stale citations of ours. */
const bearsOnCode = ({ records }: Log): boolean => records.some((each) => each.forbids.length > 0 || isClosed(each));

/** `moreImports` bind as if its config named them. */
export function withOtherLogs(project: Project, own: Snapshot, moreImports: readonly Neighbour[] = []): Snapshot {
  const imports = [...ownImports(project, own), ...moreImports];
  const named = logsNamedBy(own.log);
  const isNamed = ({ names }: Neighbour): boolean => names.some((name) => named.has(name));
  const survey = surveyOf(project, own);
  // Most logs need none of the others, and a hundred packages would each read the root's.
  const linked = filesLinkedBy(own.log);
  const needsBelow = named.size + linked.length > 0 || imports.length > 0 || bearsOnCode(own.log);
  const refersUp = [...named].some((name) => name.startsWith("..")) || linked.some(leadsUp);
  // A log above may lift one of our bans too.
  const needsAbove = refersUp || own.log.records.some(({ forbids }) => forbids.length > 0);
  const others = logsIn(project, own, [
    ...(needsBelow ? nestedFolders(survey) : []),
    ...(needsAbove ? enclosingFolders(survey) : []),
  ]);
  return {
    ...own,
    log: joinedWith(project, own.log, [...imports, ...others]),
    imports,
    otherGaps: [...imports, ...others.filter(isNamed)].flatMap(({ gaps }) => gaps),
  };
}

/** For a write, whose reference may name any log in sight. A folder with a config needs no `init` for its first record. */
export function withLogsInSight(project: Project, own: Snapshot): Snapshot {
  const isAwaited = keepsNoLog(own) && own.tree.kind(CONFIG_FILE) !== undefined;
  const log = joinedWith(project, own.log, neighboursOf(project, own));
  return { ...own, log, gaps: isAwaited ? [] : own.gaps };
}

/** The imports that a range drops, as its base has them. They still bind that range. */
export function droppedImports(base: Snapshot, { config }: Snapshot): Neighbour[] {
  const isKept = (name: string): boolean => Object.hasOwn(config.imports ?? {}, name.split(":", 1)[0] ?? name);
  return base.imports.filter(({ names: [name], gaps }) => gaps.length === 0 && !isKept(name));
}
