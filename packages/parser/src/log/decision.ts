import { oneLine } from "@decisions/markdown";
import { withoutToolComments } from "@decisions/markdown/internal";
import type { DecisionRecord, Status } from "@decisions/schema";
import { posix } from "@decisions/schema/internal";
import { Entry } from "../entry.ts";
import { AT_ROOT, type Scope } from "./scope.ts";

/** A record in its log, with its id, status and links settled. */
export class Decision extends Entry {
  id!: string;
  /** Its id without the name of its log, as that log's own files and commands take it. */
  localId!: string;
  /** The name of the log that it is from, where that is not the root's. */
  log: string | null = null;
  scope: Scope = AT_ROOT.scope;
  status!: Status;
  /** It stands in the archive folder. */
  archived!: boolean;
  supersedes: Decision[] = [];
  supersededBy: Decision[] = [];
  amends: Decision[] = [];
  amendedBy: Decision[] = [];
  /** The proposals that would replace it, and those that would amend it. */
  proposedSuccessors: Decision[] = [];
  proposedAmendments: Decision[] = [];
}

export const unlinked = (entry: Entry, id: string, archived: boolean): Decision =>
  Object.assign(new Decision(), entry, {
    id,
    localId: id,
    status: entry.declaredStatus ?? "legacy-unmigrated",
    archived,
  });

export const isCurrent = ({ status }: Decision): boolean => status === "active" || status === "legacy-unmigrated";

/** Superseded or retired: once in force, and no longer. */
export const isClosed = ({ status }: Decision): boolean => status === "superseded" || status === "retired";

/** The record as the published JSON Schema has it. */
export function toRecord(decision: Decision, { full = false } = {}): DecisionRecord {
  const { id, key, ownId, title, status, since, rule, format, file, line, anchor } = decision;
  const { paths, forbids, constraints, decidedBy, reviewBy, block } = decision;
  const { folder } = decision.scope;
  const fromOurRoot = (path: string): string => (folder === "." ? path : posix.join(folder, path));
  const ids = (records: Decision[]): string[] => records.map((record) => record.id);
  return {
    id,
    ...(decision.log !== null && { log: decision.log }),
    key,
    ownId,
    title,
    status,
    current: isCurrent(decision),
    since,
    rule,
    parts: decision.parts,
    updates: decision.updates,
    tags: decision.tags,
    ...(decision.summary && { summary: decision.summary }),
    shape: format.shape,
    file,
    line,
    anchor,
    supersedes: ids(decision.supersedes),
    supersededBy: ids(decision.supersededBy),
    amends: ids(decision.amends),
    amendedBy: ids(decision.amendedBy),
    paths: paths.map(fromOurRoot),
    forbids: forbids.map((ban) => ({ ...ban, globs: ban.globs.map(fromOurRoot) })),
    ...(constraints.length > 0 && {
      constraints: constraints.map((each) => ({
        ...each,
        globs: each.globs.map(fromOurRoot),
        except: each.except.map(fromOurRoot),
      })),
    }),
    decidedBy,
    reviewBy,
    ...(decision.reviewed && { reviewed: decision.reviewed }),
    ...(decision.statusText && { statusText: decision.statusText }),
    ...(decision.commit && { commit: decision.commit }),
    ...(block?.retired && { retired: block.retired }),
    ...(block?.rejected && { rejected: block.rejected }),
    ...(full && block?.signals && { signals: oneLine(block.signals) }),
    ...(full && block?.mechanics && { mechanics: oneLine(block.mechanics) }),
    ...(full && {
      prose: withoutToolComments(decision.body).replace(/^\n+/, "").trimEnd(),
      wing: isCurrent(decision) ? "active" : "archive",
    }),
  };
}
