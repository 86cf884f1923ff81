// The one place that changes files. A plan's steps come in an order that never drops a record, each step is atomic,
// a failure undoes the steps before it, and a journal lets the next writer finish what a kill cut short.
import { existsSync, readdirSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type FileEdit, Refusal } from "@decisions/schema";
import { locate, put, textAt } from "./disk.ts";
import { acquireLock, writeAtomically } from "./files.lazy.ts";
import type { Repository } from "./repository.ts";

/** An atomic write that is killed leaves its temporary file, which is named as its target with a number after it. */
function removeTemporaries(path: string): void {
  for (const name of existsSync(dirname(path)) ? readdirSync(dirname(path)) : []) {
    if (name.replace(/\.\d{5,10}$/, "") === basename(path) && name !== basename(path))
      rmSync(join(dirname(path), name));
  }
}

export class Writer {
  /** Whether an interrupted write was finished first. */
  resumed = false;
  private readonly repository: Repository;
  private readonly journal: string;

  constructor(repository: Repository, journal: string) {
    this.repository = repository;
    this.journal = journal;
  }

  /** All or nothing. */
  apply(edits: readonly FileEdit[]): void {
    const steps = edits.map((edit) => ({ ...edit, path: locate(this.repository, edit.file) }));
    const done: typeof steps = [];
    try {
      if (steps.length > 0) writeAtomically(this.journal, JSON.stringify(edits));
      for (const step of steps) {
        if (textAt(step.path) !== step.before) throw new Error(`${step.file} changed meanwhile`);
        put(step.path, step.after, step.executable);
        done.push(step);
      }
    } catch (error) {
      const cause = (error as Error).message;
      try {
        for (const step of done.reverse()) put(step.path, step.before);
      } catch {
        throw new Refusal(
          `The write failed halfway (${cause}). No record is lost: remove the cause, and run \`decisions fix\`.`,
        );
      }
      this.closeJournal();
      throw new Refusal(`The write failed (${cause}), and nothing was changed. Remove the cause, and try again.`);
    }
    this.closeJournal();
  }

  private closeJournal(): void {
    try {
      rmSync(this.journal, { force: true });
    } catch {
      // The next writer finds every step of it done, or none.
    }
  }

  /** Goes on from the last step that the files show as done. Files that were edited since are left as they are. */
  resume(): void {
    const journal = textAt(this.journal);
    if (journal === null) return;
    const edits = JSON.parse(journal) as FileEdit[];
    const now = new Map(edits.map(({ file }) => [file, textAt(locate(this.repository, file))]));
    for (const file of now.keys()) removeTemporaries(locate(this.repository, file));
    const expected = new Map(edits.toReversed().map(({ file, before }) => [file, before]));
    let differing = [...now].filter(([file, text]) => expected.get(file) !== text).length;
    const last = edits.findIndex(({ file, before, after }) => {
      differing += Number(now.get(file) !== after) - Number(now.get(file) !== before);
      return differing === 0;
    });
    this.resumed = last >= 0 && last < edits.length - 1;
    this.apply(this.resumed ? edits.slice(last + 1) : []);
  }
}

/** Runs `work` as the only writer in this working tree. It should read the tree afresh, plan, and apply. */
export async function asSoleWriter<Result>(repository: Repository, work: (writer: Writer) => Result): Promise<Result> {
  const { isGit, top, prefix } = repository;
  const home = isGit
    ? join(repository.git.text("rev-parse", "--absolute-git-dir").trim(), "decisions")
    : join(top, ".decisions");
  const release = await acquireLock(`${home}.lock`).catch((error: NodeJS.ErrnoException) => {
    throw new Refusal(
      error.code === "ELOCKED"
        ? "Another `decisions` command is writing here. Try again when it is done."
        : `Cannot write here: ${error.message}`,
    );
  });
  try {
    const writer = new Writer(repository, `${home}${prefix && `-${encodeURIComponent(prefix)}`}.journal`);
    writer.resume();
    return work(writer);
  } finally {
    await release().catch(() => {});
  }
}
