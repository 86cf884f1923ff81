// What to do about a write that was killed: finish it where its files are just as it left them, else drop it.
import { attempt, type FileEdit, Refusal } from "@decisions/schema";
import { textAt } from "./disk.ts";
import type { Journal } from "./journal.ts";
import { CommitRange } from "./range.ts";
import type { Repository } from "./repository.ts";
import { type Step, wasTaken } from "./steps.ts";

export type Remedy =
  | { action: "finish"; pending: Step[] }
  /** `undo` takes back what is left of the write. */
  | { action: "drop"; undo: FileEdit[]; note: string };

const MOST_NAMED = 5;

export function filesInWords(edits: readonly FileEdit[]): string {
  const files = [...new Set(edits.map(({ file }) => file))];
  const rest = files.length - MOST_NAMED;
  return files.slice(0, MOST_NAMED).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}

export function checkoutOf(repository: Repository): string | undefined {
  if (!repository.isGit) return undefined;
  return repository.git.ask("symbolic-ref", "--quiet", "HEAD") ?? repository.findCommit("HEAD");
}

/** Each file's text once so many steps are taken. */
function textsAfter(steps: readonly Step[], taken: number): Map<string, string | null> {
  const texts = new Map(steps.toReversed().map(({ file, before }) => [file, before]));
  for (const { file, after } of steps.slice(0, taken)) texts.set(file, after);
  return texts;
}

/** The edits that undo a write, or undefined where a person has since edited or committed one of its files. */
function undoOf(
  repository: Repository,
  steps: readonly Step[],
  now: ReadonlyMap<string, string | null>,
): FileEdit[] | undefined {
  const original = textsAfter(steps, 0);
  const traces = steps.filter(({ file, after }) => now.get(file) === after && after !== original.get(file));
  const traced = new Map(traces.toReversed().map(({ file, after }) => [file, after]));
  if ([...now].some(([file, text]) => text !== original.get(file) && !traced.has(file))) return undefined;
  const undo = [...traced].map(([file, text]) => ({ file, before: text, after: original.get(file) ?? null }));

  const changed = attempt(() => new CommitRange(repository, "HEAD").changedFiles());
  if (changed instanceof Refusal) return undo;
  const uncommitted = new Set(changed);
  return undo.every(({ file }) => uncommitted.has(file)) ? undo : undefined;
}

export function remedyFor(repository: Repository, journal: Journal, steps: readonly Step[]): Remedy {
  const now = new Map(steps.map(({ file, path }) => [file, textAt(path)]));
  const standsAfter = (taken: number): boolean =>
    [...textsAfter(steps, taken)].every(([file, text]) => now.get(file) === text);
  if (standsAfter(steps.length)) return { action: "finish", pending: [] };
  if (standsAfter(0))
    return { action: "drop", undo: [], note: "Dropped a write that had been cut short. No file holds any of it." };

  const next = steps.findIndex((step) => !wasTaken(step));
  const pending = steps.slice(next);
  const isSameCheckout = journal.checkout === checkoutOf(repository);
  const isStaged = pending.every(({ temporary, after }) => textAt(temporary) === after);
  if (isSameCheckout && next > 0 && standsAfter(next) && isStaged) return { action: "finish", pending };

  const cause = isSameCheckout ? "its files have changed since" : "it began on another branch";
  const undo = undoOf(repository, steps, now);
  const outcome = undo
    ? `Took back its part of ${filesInWords(undo)}.`
    : `Left ${filesInWords(steps)} as found. If \`decisions check\` fails, run \`decisions fix\`.`;
  return {
    action: "drop",
    undo: undo ?? [],
    note: `Dropped a write that had been cut short, because ${cause}. ${outcome}`,
  };
}
