// Carries a plan out as the only writer, or shows what it would change.

import { asSoleWriter, type Writer } from "@decisions/repo";
import { hasUnfinishedWrite } from "@decisions/repo/internal";
import { attempt, type FileEdit, Refusal, SCHEMA_VERSION, type Written } from "@decisions/schema";
import type { Project } from "../project.ts";
import { patchOf } from "./patch.lazy.ts";
import { type Planner, type Prepared, prepare } from "./prepare.ts";

export interface WriteOptions {
  /** Gives the patch, and writes nothing. */
  dryRun?: boolean | undefined;
}

/** Each file once, from its first text to its last. */
function netEffect(edits: readonly FileEdit[]): FileEdit[] {
  const byFile = new Map<string, FileEdit>();
  for (const edit of edits) byFile.set(edit.file, { ...edit, before: (byFile.get(edit.file) ?? edit).before });
  return [...byFile.values()].filter(({ before, after }) => before !== after);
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

function actionOf({ before, after }: FileEdit): "created" | "changed" | "deleted" {
  if (before === null) return "created";
  return after === null ? "deleted" : "changed";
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
    changes: net.map((edit) => ({ file: edit.file, action: actionOf(edit) })),
    notes,
    records,
    ...(dryRun && { patch: net.map(({ file, before, after }) => patchOf(file, before, after)).join("") }),
  };
}
