// The audit of a root's log and of each log that is nested in it today, as one.
import { posix } from "node:path";
import { type Audit, attempt, Refusal } from "@decisions/schema";
import { type AuditOptions, audit } from "../audit/audit.ts";
import type { Project } from "../project.ts";
import { foldersIn } from "./members.ts";
import { aboutLog } from "./neighbour.ts";
import { editFromRoot, idFromRoot } from "./reroot.ts";

function auditFromRoot(folder: string, { changes, unread, ...rest }: Audit): Audit {
  return {
    ...rest,
    changes: changes.map((change) => ({
      ...change,
      id: idFromRoot(folder, change.id),
      file: posix.join(folder, change.file),
      edits: change.edits.map((edit) => editFromRoot(folder, edit)),
    })),
    unread: unread.map(({ commit, reason }) => ({ commit, reason: aboutLog(folder, reason) })),
  };
}

/** Throws a `Refusal` for a ref that names no commit, and where the branch never had a log. */
export function auditAll(project: Project, options: AuditOptions = {}): Audit {
  const own = attempt(() => audit(project, options));
  const { repository } = project;
  const head = project.givenSources.length === 0 ? repository.findCommit("HEAD") : undefined;
  const folders = head ? foldersIn(project, repository.commit(head)) : [];
  const nested = folders.map((folder) => {
    const result = attempt(() => audit(project.rootedAt(folder), options));
    return result instanceof Refusal ? aboutLog(folder, result.message) : auditFromRoot(folder, result);
  });
  // A root may have only nested logs.
  const audits = [own, ...nested].filter(
    (each): each is Audit => typeof each === "object" && !(each instanceof Refusal),
  );
  const [first] = audits;
  if (!first) throw own;
  if (nested.length === 0) return first;
  const refused = nested.filter((each) => typeof each === "string").map((reason) => ({ commit: head ?? "", reason }));
  return {
    ...first,
    changes: audits.flatMap(({ changes }) => changes).sort((a, b) => b.date.localeCompare(a.date)),
    unread: [...audits.flatMap(({ unread }) => unread), ...refused],
  };
}
