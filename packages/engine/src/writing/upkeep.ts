// The commands that keep a log in order, for a project: each hands what git and the disk know to a planner.

import { renderCatalog } from "@decisions/catalog";
import * as plan from "@decisions/lifecycle";
import type { Decision } from "@decisions/parser";
import { lineDates } from "@decisions/repo/internal";
import { Refusal, type Written } from "@decisions/schema";
import { leadsUp } from "@decisions/schema/internal";
import { ratchet } from "@decisions/setup";
import { budgetedLines } from "@decisions/validator/internal";
import type { Project } from "../project.ts";
import { keepsNoLog, requireWhole, type Snapshot } from "../snapshot.ts";
import type { Planner } from "./prepare.ts";
import { type WriteOptions, write } from "./write.ts";

/** A write keeps to the nearest log. Where the root has none, the refusal names those that are below it. */
function wholeForWriting(snapshot: Snapshot): Snapshot {
  const { log, gaps } = snapshot;
  const nested = [...log.others].filter(([name, { records }]) => !leadsUp(name) && records[0]?.scope.folder === name);
  if (gaps.length === 0 || !keepsNoLog(snapshot) || nested.length === 0) return requireWhole(snapshot);
  throw new Refusal(
    `This folder keeps no log of its own. Run the command in a folder that does, or give that to -C: ${nested.map(([name]) => name).join(", ")}.`,
  );
}

/** Records are changed only where all of the log is seen, and none of it is in conflict or hidden. */
export function changeRecords(project: Project, options: WriteOptions, planner: Planner): Promise<Written> {
  const guarded: Planner = (state, snapshot) => {
    for (const { file, problems } of wholeForWriting(snapshot).log.files) {
      const damage = problems.find(({ kind }) => kind === "malformed-markdown");
      const isError = (state.config.rules?.["malformed-markdown"] ?? "error") === "error";
      if (damage && isError) throw new Refusal(`${file}:${damage.line}: ${damage.message} ${damage.remedy}`);
    }
    return planner(state, snapshot);
  };
  return write(project, guarded, options);
}

/** The lines that count against the budget, with the catalog as it should be. */
export function budgetedSize(snapshot: Snapshot, withCatalog = snapshot.catalog() !== undefined): number {
  const { log, catalogFile: file } = snapshot;
  return budgetedLines(log, file && withCatalog ? { file, text: renderCatalog(log, file) } : undefined).total;
}

export const fix = (project: Project, options: WriteOptions & { ratchet?: boolean } = {}): Promise<Written> =>
  changeRecords(project, options, (state, snapshot) => {
    const fixed = { ...plan.fix(state), index: "whole" } as const;
    if (!options.ratchet) return fixed;
    const lowered = ratchet(
      state,
      budgetedSize(fixed.edits.length > 0 ? project.load(project.repository.workingTree(fixed.edits)) : snapshot),
    );
    return { ...fixed, edits: [...fixed.edits, ...lowered.edits], notes: [...fixed.notes, ...lowered.notes] };
  });

export const planMigration = (
  project: Project,
  options: WriteOptions & { families?: readonly string[] | undefined } = {},
): Promise<Written> => changeRecords(project, options, (state) => plan.planMigration(state, options));

export function applyMigration(project: Project, options: WriteOptions & { batch?: number } = {}): Promise<Written> {
  const dates = new Map<string, Map<number, string>>();
  const dateOf = ({ file, line }: Decision): string | undefined => {
    if (!dates.has(file)) dates.set(file, lineDates(project.repository, file));
    return dates.get(file)?.get(line);
  };
  return changeRecords(project, options, (state) => plan.applyMigration(state, { batch: options.batch, dateOf }));
}

export const writeCatalog = (project: Project, options: WriteOptions = {}): Promise<Written> =>
  write(
    project,
    (_, snapshot) => {
      const { catalogFile, config } = wholeForWriting(snapshot);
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
