// Runs a plan: as the only writer, with the catalog refreshed, and only where the result is still a sound log.
import { isCatalog, renderCatalog } from "@decisions/catalog";
import type { Plan, State } from "@decisions/lifecycle";
import * as markdown from "@decisions/markdown";
import { toRecord } from "@decisions/parser";
import { asSoleWriter } from "@decisions/repo";
import { DEFAULTS, type FileEdit, Refusal, SCHEMA_VERSION, type Written } from "@decisions/schema";
import { budgetedLines } from "@decisions/validator";
import { patchOf } from "./patch.lazy.ts";
import type { Project } from "./project.ts";
import type { Snapshot } from "./snapshot.ts";
import { assertHarmless } from "./verify.ts";

export interface WriteOptions {
  /** Gives the patch, and writes nothing. */
  dryRun?: boolean | undefined;
}

/** `always` writes a catalog even where writes leave it alone, or where no record has a key. */
export type Planner = (state: State, snapshot: Snapshot) => Plan & { catalog?: "always" };

function stateOf(project: Project, { log, config, sources, tree }: Snapshot): State {
  const isNamed = config.sources !== undefined || project.givenSources.length > 0;
  return { log, config, sources: isNamed ? sources : undefined, files: tree, today: project.today };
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

/** Each file once, from its first text to its last. */
function netEffect(edits: readonly FileEdit[]): FileEdit[] {
  const byFile = new Map<string, FileEdit>();
  for (const edit of edits) byFile.set(edit.file, { ...edit, before: (byFile.get(edit.file) ?? edit).before });
  return [...byFile.values()].filter(({ before, after }) => before !== after);
}

function prepare(
  project: Project,
  planner: Planner,
): { edits: FileEdit[]; notes: string[]; records: Written["records"] } {
  const before = project.load();
  const plan = planner(stateOf(project, before), before);
  const after = plan.edits.length > 0 ? project.load(project.repository.workingTree(plan.edits)) : before;
  const errors = assertHarmless(before, after, plan);
  const unsound = errors > 0 ? [`Errors left in the records: ${errors}. Run \`decisions check\`.`] : [];
  const catalog = catalogEdits(after, plan.catalog === "always");
  const budget = after.config.budget ?? DEFAULTS.budget;
  const { total } = budgetedLines({
    log: after.log,
    catalog: catalog[0] ? { file: catalog[0].file, text: catalog[0].after } : after.catalog(),
  });
  const overBudget =
    plan.edits.length > 0 && total > budget ? [`The log now holds ${total} lines, over its budget of ${budget}.`] : [];
  return {
    edits: [...plan.edits, ...catalog],
    notes: [...plan.notes, ...overBudget, ...unsound],
    records: plan.ids.flatMap((id) => after.log.directory.by("id", id)).map((record) => toRecord(record)),
  };
}

export async function write(
  project: Project,
  planner: Planner,
  { dryRun = false }: WriteOptions = {},
): Promise<Written> {
  const { edits, notes, records } = dryRun
    ? prepare(project, planner)
    : await asSoleWriter(project.repository, (writer) => {
        const prepared = prepare(project, planner);
        writer.apply(prepared.edits);
        if (writer.resumed) prepared.notes.unshift("First finished a write that had been cut short.");
        return prepared;
      });
  const net = netEffect(edits);
  return {
    schemaVersion: SCHEMA_VERSION,
    dryRun,
    changes: net.map(({ file, before, after }) => ({
      file,
      action: before === null ? "created" : after === null ? "deleted" : "changed",
    })),
    notes,
    records,
    ...(dryRun && { patch: net.map(({ file, before, after }) => patchOf(file, before, after)).join("") }),
  };
}
