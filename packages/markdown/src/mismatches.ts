import { diffSequences } from "./sequence-diff.lazy.ts";

/** The items from `start` up to `end`, which is not among them. */
export interface Stretch {
  start: number;
  end: number;
}

export interface Mismatch {
  before: Stretch;
  after: Stretch;
}

/** The stretches in which two sequences differ, in order. All between them is equal. */
export function mismatches(before: readonly string[], after: readonly string[]): Mismatch[] {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const [old, now] = [before.slice(head, before.length - tail), after.slice(head, after.length - tail)];
  if (old.length + now.length === 0) return [];

  const isObvious = old.length === 0 || now.length === 0 || old.length + now.length === 2;
  const steps = isObvious ? undefined : diffSequences(old, now);
  if (!steps)
    return [{ before: { start: head, end: head + old.length }, after: { start: head, end: head + now.length } }];

  const found: Mismatch[] = [];
  let [oldAt, nowAt] = [head, head];
  let open: Mismatch | undefined;
  for (const { added, removed, count } of steps) {
    if (!added && !removed) open = undefined;
    else if (!open) {
      open = { before: { start: oldAt, end: oldAt }, after: { start: nowAt, end: nowAt } };
      found.push(open);
    }
    if (!added) oldAt += count;
    if (!removed) nowAt += count;
    if (open) [open.before.end, open.after.end] = [oldAt, nowAt];
  }
  return found;
}
