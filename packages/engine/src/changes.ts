// The writing commands, for a project: each gathers what git and the disk know, and hands it to a lifecycle planner.
import { renderCatalog } from "@decisions/catalog";
import * as plan from "@decisions/lifecycle";
import * as markdown from "@decisions/markdown";
import { type Decision, isCurrent, lookUp } from "@decisions/parser";
import { lineDates, pastVersions } from "@decisions/repo";
import { Refusal, type Written } from "@decisions/schema";
import { search } from "@decisions/search";
import { budgetedLines } from "@decisions/validator";
import type { Project } from "./project.ts";
import { asTyped } from "./reference.ts";
import { type Snapshot, whole } from "./snapshot.ts";
import { type Planner, type WriteOptions, write } from "./write.ts";

const CLOSEST_SHOWN = 3;

/** Records are changed only where all of the log is seen, and none of it is in conflict or hidden. */
function change(project: Project, options: WriteOptions, planner: Planner): Promise<Written> {
  const guarded: Planner = (state, snapshot) => {
    for (const { file, problems } of whole(snapshot).log.files) {
      const damage = problems.find(({ kind }) => kind === "malformed-markdown");
      const isError = (state.config.rules?.["malformed-markdown"] ?? "error") === "error";
      if (damage && isError) throw new Refusal(`${file}:${damage.line}: ${damage.message} ${damage.remedy}`);
    }
    return planner(state, snapshot);
  };
  return write(project, guarded, options);
}

/** `paths` and `file` are given from the current folder. */
function fromCwd({ repository }: Project, record: plan.NewRecord): plan.NewRecord {
  const path = (typed: string): string => {
    const resolved = repository.fromCwd(typed);
    if (!repository.holds(resolved)) throw new Refusal(`${typed} is outside the repository.`);
    return resolved;
  };
  const paths = record.paths?.map((each) => path(each) + (each.endsWith("/") ? "/" : ""));
  return { ...record, paths, file: record.file && path(record.file) };
}

/** So that one topic does not get two keys. */
function closestTo({ log }: Snapshot, { key = "", title, rule }: plan.NewRecord): string[] {
  const { results, weak } = search(log, `${key} ${title} ${rule}`, { limit: CLOSEST_SHOWN });
  const current = results.filter(({ id }) => log.directory.by("id", id).some(isCurrent));
  if (current.length === 0) return [];
  const lines = current.map(
    (each) => `  ${each.id}: ${(each.rule ?? each.title).slice(0, 160)} (${each.file}:${each.line})`,
  );
  return [
    `The closest current records${weak ? ", none of them close" : ". If one is the same topic, supersede it instead"}:`,
    ...lines,
  ];
}

export const add = (project: Project, record: plan.NewRecord, options: WriteOptions = {}): Promise<Written> =>
  change(project, options, (state, snapshot) => {
    const planned = plan.add(state, fromCwd(project, record));
    return { ...planned, notes: [...planned.notes, ...closestTo(snapshot, record)] };
  });

export const supersede = (
  project: Project,
  references: readonly string[],
  record: plan.NewRecord,
  options: WriteOptions = {},
): Promise<Written> =>
  change(project, options, (state) =>
    plan.supersede(
      state,
      references.map((each) => asTyped(project, state.log, each)),
      fromCwd(project, record),
    ),
  );

function assertCommitted({ repository }: Project, { id, file, document, line, endLine }: Decision): void {
  const text = markdown.linesOf(document, line, endLine);
  if (pastVersions(repository, file).some((past) => markdown.normalize(past.text).includes(text))) return;
  throw new Refusal(`${id} is in no commit as it now reads, so deleting it would lose it. Commit ${file} first.`);
}

export const retire = (
  project: Project,
  reference: string,
  options: WriteOptions & { reason: string; by?: string },
): Promise<Written> =>
  change(project, options, (state) => {
    const name = asTyped(project, state.log, reference);
    const planned = plan.retire(state, name, { reason: options.reason, by: options.by ?? project.repository.author() });
    for (const record of lookUp(state.log, name)) if (record.shape === "ledger") assertCommitted(project, record);
    return planned;
  });

/** The lines that count against the budget, with the catalog as it should be. */
export function sizeOf(snapshot: Snapshot, withCatalog = snapshot.catalog() !== undefined): number {
  const { log, catalogFile: file } = snapshot;
  return budgetedLines({ log, catalog: file && withCatalog ? { file, text: renderCatalog(log, file) } : undefined })
    .total;
}

export const fix = (project: Project, options: WriteOptions & { ratchet?: boolean } = {}): Promise<Written> =>
  change(project, options, (state, snapshot) => {
    const fixed = plan.fix(state);
    if (!options.ratchet) return fixed;
    const lowered = plan.ratchet(
      state,
      sizeOf(fixed.edits.length > 0 ? project.load(project.repository.workingTree(fixed.edits)) : snapshot),
    );
    return { ...fixed, edits: [...fixed.edits, ...lowered.edits], notes: [...fixed.notes, ...lowered.notes] };
  });

export const planMigration = (project: Project, options: WriteOptions = {}): Promise<Written> =>
  change(project, options, plan.planMigration);

export function applyMigration(project: Project, options: WriteOptions & { batch?: number } = {}): Promise<Written> {
  const dates = new Map<string, Map<number, string>>();
  const dateOf = ({ file, line }: Decision): string | undefined => {
    if (!dates.has(file)) dates.set(file, lineDates(project.repository, file));
    return dates.get(file)?.get(line);
  };
  return change(project, options, (state) => plan.applyMigration(state, { batch: options.batch, dateOf }));
}

export const writeCatalog = (project: Project, options: WriteOptions = {}): Promise<Written> =>
  write(
    project,
    (_, snapshot) => {
      const { catalogFile, config } = whole(snapshot);
      if (!catalogFile && config.catalog !== false)
        throw new Refusal("--source leaves out some of the records that the catalog is of. Run this without it.");
      return {
        edits: [],
        ids: [],
        notes: catalogFile ? [] : ['No catalog is kept: "catalog" is false.'],
        catalog: "always",
      };
    },
    options,
  );
