// Makes a plan ready to apply: with the catalog refreshed, and only where the result is still a sound log.

import { isCatalog, keepIndexes, renderCatalog } from "@decisions/catalog";
import type { Plan, State } from "@decisions/lifecycle";
import * as markdown from "@decisions/markdown";
import { toRecord } from "@decisions/parser";
import { namesEverIn } from "@decisions/repo/internal";
import { CONFIG_FILE, DEFAULTS, type FileEdit, Refusal, type Written } from "@decisions/schema";
import { budgetedLines } from "@decisions/validator/internal";
import type { Project } from "../project.ts";
import type { Snapshot } from "../snapshot.ts";
import { keepsNoLog } from "../snapshot.ts";
import { loadWithOthers } from "../workspace/load.ts";
import { assertCommittable, assertHarmless } from "./verify.ts";

/**
 * `always` writes a catalog even where writes leave it alone, or where no record has a key. `whole` mends the team's
 * index for every record, and not only for those that the plan changes.
 */
export type Planner = (state: State, snapshot: Snapshot) => Plan & { catalog?: "always"; index?: "whole" };

function stateOf(project: Project, { log, config, sources, foundBy, tree }: Snapshot): State {
  // A first record in a usual place would hide a log that the search found, so it goes into that log.
  return {
    log,
    config,
    sources: foundBy === "usual" ? undefined : sources,
    files: tree,
    today: project.today,
    namesElsewhere: (folder) => namesEverIn(project.repository, folder),
  };
}

function catalogEdits(snapshot: Snapshot, always: boolean): FileEdit[] {
  const { catalogFile: file, config, tree, log } = snapshot;
  if (!file || (!always && (config.refreshCatalog === false || !snapshot.catalog()))) return [];
  const before = tree.text(file);
  if (before !== null && !isCatalog(before)) {
    throw new Refusal(
      `${file} is not generated, so the catalog cannot go there. Set "catalog" in decisions.config.json to another file, or to false. \`decisions init\` picks CATALOG.md.`,
    );
  }
  const after = markdown.savedLike(renderCatalog(log, file), before);
  return after === before ? [] : [{ file, before, after }];
}

/** The search for a log runs only while no usual place holds a record, and a write may put the first one there. */
function assertStillFound(before: Snapshot, after: Snapshot): void {
  if (before.foundBy !== "search" || after.foundBy !== "usual") return;
  throw new Refusal(
    `Nothing was written: after this write, the log in ${before.sources[0]?.path} would no longer be found. Run \`decisions init\` first, which writes down where it is.`,
  );
}

/** A folder with a config needs no `init` for its first record. */
function loadForWriting(project: Project, edits: readonly FileEdit[]): Snapshot {
  const own = loadWithOthers(project, project.load(project.repository.workingTree(edits)));
  return keepsNoLog(own) && own.tree.kind(CONFIG_FILE) ? { ...own, gaps: [] } : own;
}

export type Prepared = Pick<Written, "notes" | "records"> & { edits: FileEdit[] };

/** `rewind` plans as on an earlier day, for the files as they are after its edits. */
export function prepare(project: Project, planner: Planner, rewind?: { edits: FileEdit[]; today: string }): Prepared {
  const load = (edits: readonly FileEdit[]): Snapshot => loadForWriting(project, [...(rewind?.edits ?? []), ...edits]);
  const before = load([]);
  const plan = planner({ ...stateOf(project, before), today: rewind?.today ?? project.today }, before);
  const after = plan.edits.length > 0 ? load(plan.edits) : before;
  assertStillFound(before, after);
  const errors = assertHarmless(before, after, plan);
  const unsound = errors > 0 ? [`Errors left in the records: ${errors}. Run \`decisions check\`.`] : [];
  const catalog = catalogEdits(after, plan.catalog === "always");
  const index =
    plan.index || plan.ids.length > 0
      ? keepIndexes(before.log, after.log, after.tree, plan.index ? undefined : plan.ids)
      : undefined;
  assertCommittable(project, before, after, [...plan.edits, ...catalog]);
  const budget = after.config.budget ?? DEFAULTS.budget;
  const { total } = budgetedLines(
    after.log,
    catalog[0] ? { file: catalog[0].file, text: catalog[0].after } : after.catalog(),
  );
  const overBudget =
    plan.edits.length > 0 && total > budget ? [`The log now holds ${total} lines, over its budget of ${budget}.`] : [];
  return {
    edits: [...plan.edits, ...(index?.edits ?? []), ...catalog],
    notes: [...plan.notes, ...(index?.notes ?? []), ...overBudget, ...unsound],
    records: plan.ids.flatMap((id) => after.log.directory.by("id", id)).map((record) => toRecord(record)),
  };
}
