// The commands of a decision's life, for a project: each takes references and paths as a person types them.

import * as plan from "@decisions/lifecycle";
import { linesOf, markupOf, normalize } from "@decisions/markdown";
import { type Decision, fileNames, lookUp } from "@decisions/parser";
import { pastVersions } from "@decisions/repo/internal";
import { Refusal, type Written } from "@decisions/schema";
import { isInside, spelledAsIn } from "@decisions/schema/internal";
import type { Project } from "../project.ts";
import { referenceFromRoot } from "../project.ts";
import { citationsOf, closestTo } from "./advice.ts";
import { changeRecords } from "./upkeep.ts";
import type { WriteOptions } from "./write.ts";
import { write } from "./write.ts";

/** `named` turns a reference as it was typed into one from the root. */
type RecordPlanner = (state: plan.State, named: (reference: string) => string) => plan.Plan;

function decide(
  project: Project,
  options: WriteOptions,
  intent: RecordPlanner,
  added?: plan.NewRecord,
): Promise<Written> {
  return changeRecords(project, options, (state) => {
    const planned = intent(state, (reference) => referenceFromRoot(project, state.log, reference));
    const closest = added ? closestTo(state.log, added, planned) : [];
    return { ...planned, notes: [...planned.notes, ...closest, ...citationsOf(project, state.log, planned)] };
  });
}

/** `paths` and `file` are given from the current folder. */
function fromCwd({ repository }: Project, record: plan.NewRecord): plan.NewRecord {
  const path = (typed: string): string => {
    const resolved = repository.fromCwd(typed);
    if (!repository.holds(resolved)) throw new Refusal(`${typed} is outside the repository.`);
    return resolved;
  };
  const paths = record.paths?.map((each) => path(each) + (each.endsWith("/") ? "/" : ""));
  return { ...record, paths, file: record.file && spelledAsIn(repository.workingTree(), path(record.file)) };
}

export const add = (project: Project, record: plan.NewRecord, options: WriteOptions = {}): Promise<Written> =>
  decide(project, options, (state) => plan.add(state, fromCwd(project, record)), record);

export const amend = (
  project: Project,
  reference: string,
  record: plan.NewRecord,
  options: WriteOptions = {},
): Promise<Written> =>
  decide(project, options, (state, named) => plan.amend(state, named(reference), fromCwd(project, record)), record);

export const amendBy = (
  project: Project,
  reference: string,
  amendment: string,
  options: WriteOptions = {},
): Promise<Written> =>
  decide(project, options, (state, named) => plan.amendBy(state, named(reference), named(amendment)));

export const supersede = (
  project: Project,
  references: readonly string[],
  record: plan.NewRecord,
  options: WriteOptions = {},
): Promise<Written> =>
  decide(
    project,
    options,
    (state, named) => plan.supersede(state, references.map(named), fromCwd(project, record)),
    record,
  );

export const supersedeBy = (
  project: Project,
  references: readonly string[],
  successor: string,
  options: WriteOptions = {},
): Promise<Written> =>
  decide(project, options, (state, named) => plan.supersedeBy(state, references.map(named), named(successor)));

export interface Proposal extends Omit<plan.NewRecord, "proposed"> {
  /** The records that it would replace. */
  supersedes?: readonly string[] | undefined;
  /** The record that it would change a part of. */
  amends?: string | undefined;
}

/** For callers that may suggest and not decide: whatever it is given, it writes a proposal and closes nothing. */
export async function propose(
  project: Project,
  { supersedes = [], amends, ...record }: Proposal,
  options: WriteOptions = {},
): Promise<Written> {
  const proposal = { ...record, proposed: true };
  if (supersedes.length > 0 && amends)
    throw new Refusal("A proposal replaces records or amends one. Give only one of the two.");
  if (supersedes.length > 0) return supersede(project, supersedes, proposal, options);
  return amends ? amend(project, amends, proposal, options) : add(project, proposal, options);
}

const FIRST_FOLDER = "docs/adr";

/** Starts a proposal for a person to write. With no record anywhere, it starts a folder of ADRs. */
export function draft(
  project: Project,
  given: Pick<Proposal, "title" | "key" | "supersedes" | "file">,
  options: WriteOptions = {},
): Promise<Written> {
  const record = { ...given, rule: "", isDraft: true };
  const { log, sources, tree } = project.load();
  const isFirst = log.records.length === 0 && !given.key && !given.file && !given.supersedes?.length;
  if (!isFirst) return propose(project, record, options);
  const folder =
    sources.find(({ path }) => /adr/i.test(path) && !markupOf(path))?.path ??
    sources.find(({ path }) => log.files.some(({ file }) => isInside(file, path) && fileNames.mayBeTemplate(file)))
      ?.path;
  return write(
    project,
    (state) => plan.add(state, { ...record, proposed: true, file: folder ?? spelledAsIn(tree, FIRST_FOLDER) }),
    options,
  );
}

export const accept = (
  project: Project,
  reference: string,
  options: WriteOptions & { decidedBy?: string | undefined } = {},
): Promise<Written> => decide(project, options, (state, named) => plan.accept(state, named(reference), options));

const signed = ({ repository }: Project, { reason, by }: plan.SignedReason): plan.SignedReason => ({
  reason,
  by: by ?? repository.author(),
});

export const reject = (
  project: Project,
  reference: string,
  options: WriteOptions & plan.SignedReason,
): Promise<Written> =>
  decide(project, options, (state, named) => plan.reject(state, named(reference), signed(project, options)));

function assertCommitted({ repository }: Project, { id, file, document, line, endLine }: Decision): void {
  const text = linesOf(document, line, endLine);
  if (pastVersions(repository, file).some((past) => normalize(past.text).includes(text))) return;
  throw new Refusal(`${id} is in no commit as it now reads, so deleting it would lose it. Commit ${file} first.`);
}

export const retire = (
  project: Project,
  reference: string,
  options: WriteOptions & plan.SignedReason,
): Promise<Written> =>
  decide(project, options, (state, named) => {
    const planned = plan.retire(state, named(reference), signed(project, options));
    for (const record of lookUp(state.log, named(reference)))
      if (record.kind === "ledger") assertCommitted(project, record);
    return planned;
  });

/** Says that a person looked at some records today, and that they stand. */
export const holds = (project: Project, references: readonly string[], options: WriteOptions = {}): Promise<Written> =>
  decide(project, options, (state, named) => plan.holds(state, references.map(named)));
