// Runs a plan: as the only writer, with the catalog refreshed, and only where the result is still a sound log.

import { isCatalog, renderCatalog } from "@decisions/catalog";
import type { Plan, State } from "@decisions/lifecycle";
import * as markdown from "@decisions/markdown";
import { toRecord } from "@decisions/parser";
import { asSoleWriter, type Writer } from "@decisions/repo";
import { hasUnfinishedWrite } from "@decisions/repo/internal";
import { attempt, DEFAULTS, type FileEdit, Refusal, SCHEMA_VERSION, type Written } from "@decisions/schema";
import { budgetedLines } from "@decisions/validator/internal";
import { withLogsInSight } from "../logs/reach.ts";
import type { Project } from "../project.ts";
import type { Snapshot } from "../snapshot.ts";
import { patchOf } from "./patch.lazy.ts";
import { assertHarmless } from "./verify.ts";

export interface WriteOptions {
  /** Gives the patch, and writes nothing. */
  dryRun?: boolean | undefined;
}

/** `always` writes a catalog even where writes leave it alone, or where no record has a key. */
export type Planner = (state: State, snapshot: Snapshot) => Plan & { catalog?: "always" };

function stateOf(project: Project, { log, config, sources, foundBy, tree }: Snapshot): State {
  // A first record in a usual place would hide a log that the search found, so it goes into that log.
  return { log, config, sources: foundBy === "usual" ? undefined : sources, files: tree, today: project.today };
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

/** The search for a log runs only while no usual place holds a record, and a write may put the first one there. */
function assertStillFound(before: Snapshot, after: Snapshot): void {
  if (before.foundBy !== "search" || after.foundBy !== "usual") return;
  throw new Refusal(
    `Nothing was written: after this write, the log in ${before.sources[0]?.path} would no longer be found. Run \`decisions init\` first, which writes down where it is.`,
  );
}

type Prepared = Pick<Written, "notes" | "records"> & { edits: FileEdit[] };

/** `rewind` plans as on an earlier day, for the files as they are after its edits. */
function prepare(project: Project, planner: Planner, rewind?: { edits: FileEdit[]; today: string }): Prepared {
  const load = (edits: readonly FileEdit[]): Snapshot =>
    withLogsInSight(project, project.load(project.repository.workingTree([...(rewind?.edits ?? []), ...edits])));
  const before = load([]);
  const plan = planner({ ...stateOf(project, before), today: rewind?.today ?? project.today }, before);
  const after = plan.edits.length > 0 ? load(plan.edits) : before;
  assertStillFound(before, after);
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

/** A command is a retry where, given the files that the killed one found, it would make the very same edits. */
function asRetry(project: Project, planner: Planner, { recovery }: Writer): Prepared | undefined {
  if (!recovery?.finished) return undefined;
  const { edits, day = project.today } = recovery.finished;
  const undo = netEffect(edits).map(({ file, before, after }) => ({ file, before: after, after: before }));
  const again = attempt(() => prepare(project, planner, { edits: undo, today: day }));
  if (again instanceof Refusal || JSON.stringify(again.edits) !== JSON.stringify(edits)) return undefined;
  return { ...again, notes: [recovery.note, "It was this very command, so it was not done twice.", ...again.notes] };
}

function carryOut(project: Project, planner: Planner, writer: Writer): Prepared {
  const { edits, notes, records } = prepare(project, planner);
  writer.apply(edits, project.today);
  return { edits, notes: writer.recovery ? [writer.recovery.note, ...notes] : notes, records };
}

/** A real run would first finish or drop a write that was cut short, so a patch of the files as they are would mislead. */
function preview(project: Project, planner: Planner): Prepared {
  if (!hasUnfinishedWrite(project.repository)) return prepare(project, planner);
  throw new Refusal(
    "Another write is under way or was cut short, so what this one would change is not known yet. Run `decisions fix`, which puts that right, and try again.",
  );
}

export async function write(
  project: Project,
  planner: Planner,
  { dryRun = false }: WriteOptions = {},
): Promise<Written> {
  const { edits, notes, records } = dryRun
    ? preview(project, planner)
    : await asSoleWriter(
        project.repository,
        (writer) => asRetry(project, planner, writer) ?? carryOut(project, planner, writer),
      );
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
