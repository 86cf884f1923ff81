// The one log that a question is answered from: ours, joined with all the others in sight.
import type { Log } from "@decisions/parser";
import { asOneLog } from "@decisions/parser/internal";
import { Refusal } from "@decisions/schema";
import { withClosedEntries } from "../finding/ledger-archive.ts";
import type { Project } from "../project.ts";
import type { Snapshot } from "../snapshot.ts";
import { assertAnswerable, joinedWith, neighboursOf, relatives } from "./around.ts";
import { withoutRepeats } from "./imports.ts";
import type { Neighbour } from "./neighbour.ts";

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
  const neighbours = withoutRepeats(project, neighboursOf(project, snapshot, paths));

  const hasOthers = (): boolean =>
    neighbours.length > 0 || (paths !== undefined && relatives(project, snapshot).length > 0);
  assertAnswerable(snapshot, hasOthers);
  const gaps = neighbours.flatMap((neighbour) => neighbour.gaps);
  const places = paths ?? ["."];
  const log = asOneLog(joinedWith(project, snapshot.log, neighbours, places));
  if (gaps.length > 0 && log.records.length === 0) throw new Refusal(gaps.join("\n"));
  for (const gap of gaps) project.onWarning?.(`Another log's rules are missing from this answer. ${gap}`);
  return {
    snapshot,
    log,
    gaps,
    withClosedEntries() {
      if (!log.files.some(({ options }) => options.ledger)) return log;
      const others = neighbours.map((neighbour) => withClosedEntriesOf(project, neighbour, at));
      return asOneLog(joinedWith(project, withClosedEntries(project, snapshot.log, at), others, places));
    },
  };
}
