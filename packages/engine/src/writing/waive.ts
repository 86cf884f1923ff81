// `waive`, for a project: finds the changes that need a token, and makes sure that the comments written do allow them.
import * as plan from "@decisions/lifecycle";
import { lookUp } from "@decisions/parser";
import { splitsOf } from "@decisions/parser/internal";
import { attempt, Refusal, type Written } from "@decisions/schema";
import { type Change, isRemoval, isRewrite } from "@decisions/validator";
import { recordsNamed, type Waivable, Waivers } from "@decisions/validator/internal";
import type { Comparison } from "../comparing/comparison.ts";
import { compareRange } from "../comparing/diff.ts";
import { aboutLog } from "../logs/neighbour.ts";
import { idFromRoot, mergeWritten, tokenFromRoot } from "../logs/reroot.ts";
import type { Project } from "../project.ts";
import { referenceFromRoot } from "../reference.ts";
import { withSharedSources } from "../snapshot.ts";
import { type WriteOptions, write } from "./write.ts";

export interface WaiveOptions extends WriteOptions {
  /** The changes are those since this ref's merge base. */
  base: string;
  reason: string;
}

const kindOf = (change: Change): Waivable => (isRemoval(change) ? "remove" : "edit");

const needingToken = ({ history }: Comparison): Change[] =>
  history.changes.filter((change) => isRemoval(change) || isRewrite(change));

/** The changes that would be stopped if every commit message of the range were lost. */
function withoutComment(comparison: Comparison): Change[] {
  const { base, head, project, commentsAbove } = comparison;
  const comments = new Waivers(base.log, head.log, [], project.repository.prefix, commentsAbove);
  return needingToken(comparison).filter((change) => !comments.allows(kindOf(change), change.before, change.after));
}

/** A reference means what it would in a token: a record of the merge base, else one of the working tree. */
function changesNamed(comparison: Comparison, reference: string): Change[] {
  const { project, base, head } = comparison;
  const [inBase = [], inHead = []] = [base, head].map(({ log }) =>
    recordsNamed(log, referenceFromRoot(project, log, reference)),
  );
  // A line number is that of the file as it is now, and as the report gives it.
  const named = /:\d+$/.test(reference) ? [inHead, inBase] : [inBase.length > 0 ? inBase : inHead];
  const candidates = needingToken(comparison);
  for (const records of named) {
    const changes = candidates.filter(({ before, after }) => records.some((each) => each === before || each === after));
    if (changes.length > 0) return changes;
  }
  const [record] = named.flat();
  if (record) throw new Refusal(`${record.id} was neither removed nor rewritten in this range, so it needs no token.`);
  const fitting = lookUp(base.log, reference).map(({ id }) => id);
  throw new Refusal(
    fitting.length > 1
      ? `"${reference}" fits ${fitting.length} records, such as ${fitting.slice(0, 5).join(", ")}. Give one id.`
      : `No record is named "${reference}". \`decisions check --base REF\` shows the ids of those that changed.`,
  );
}

function assertAllowed(
  project: Project,
  { base, head }: Comparison,
  changes: readonly Change[],
  { edits }: plan.Plan,
): void {
  const [, written] = withSharedSources(base, project.load(project.repository.workingTree(edits), head.config));
  const comments = new Waivers(base.log, written.log, []);
  const left = changes.find((change) => !comments.allows(kindOf(change), change.before, undefined));
  if (left) throw new Refusal(`A comment for ${left.before.id} would not be read as its token.`);
}

function waiveIn(
  root: Project,
  folder: string,
  isLogGone: boolean,
  now: () => Comparison,
  references: readonly string[],
  options: WaiveOptions,
): Promise<Written> {
  const project = folder === "." || isLogGone ? root : root.rootedAt(folder);
  const fromRoot = ({ before }: Change): plan.Waiver => ({
    before: { ...before, id: idFromRoot(folder, before.id) },
    after: undefined,
  });
  return write(
    project,
    (state) => {
      const comparison = now();
      const named = new Set(references.flatMap((reference) => changesNamed(comparison, reference)));
      const isWanted = (change: Change): boolean =>
        references.length > 0 ? named.has(change) : !comparison.history.allows(kindOf(change), change);
      const open = withoutComment(comparison);
      const changes = open.filter(isWanted);

      const planned = attempt(() => {
        if (isLogGone) return plan.waive(state, changes.map(fromRoot), options.reason);
        const comments = plan.waive({ ...state, log: comparison.head.log }, changes, options.reason);
        if (changes.length > 0) assertAllowed(project, comparison, changes, comments);
        return comments;
      });
      if (planned instanceof Refusal) {
        const tokens = changes.map((change) => tokenFromRoot(folder, plan.tokenFor(change))).join(" ");
        const cause = folder === "." ? planned.message : aboutLog(folder, planned.message);
        throw new Refusal(`${cause} Put this in a commit message, and keep it in a squash:\n${tokens}`);
      }
      const inMessages = references.length > 0 ? [] : open.filter((change) => !isWanted(change));
      const warnings = inMessages.map(
        ({ before }) => `Only a commit message allows the change to ${before.id}. Name it here to write a comment too.`,
      );
      return { ...planned, notes: [...planned.notes, ...warnings] };
    },
    options,
  );
}

/** A reference with no log's name means our record where that changed, else that of the one nested log where it did. */
function logOf(root: Comparison, reference: string): string {
  const fits = (comparison: Comparison): boolean =>
    !(attempt(() => changesNamed(comparison, reference)) instanceof Refusal);
  const folders = fits(root) ? [] : [...root.nested].flatMap(([folder, nested]) => (fits(nested) ? folder : []));
  if (folders.length > 1)
    throw new Refusal(
      `"${reference}" changed in ${folders.join(" and ")}. Name one, as in ${folders[0]}:${reference}.`,
    );
  return folders[0] ?? ".";
}

/** Each log's folder with the references that are meant for it. With none given, each log that `check` would stop. */
function byLog(root: Comparison, references: readonly string[]): Map<string, string[]> {
  const isStopped = (comparison: Comparison): boolean =>
    needingToken(comparison).some((change) => !comparison.history.allows(kindOf(change), change));
  if (references.length === 0) {
    const stopped = [[".", root] as const, ...root.nested].filter(([, comparison]) => isStopped(comparison));
    return new Map(stopped.length > 0 ? stopped.map(([folder]) => [folder, []]) : [[".", []]]);
  }
  const meant = new Map<string, string[]>();
  for (const reference of references) {
    const [folder, name] = splitsOf(reference).find(([log]) => root.nested.has(log)) ?? [
      logOf(root, reference),
      reference,
    ];
    meant.set(folder, [...(meant.get(folder) ?? []), name]);
  }
  return meant;
}

/** Allows the changes to the named records, or with none named, all that `check` would stop. */
export async function waive(project: Project, references: readonly string[], options: WaiveOptions): Promise<Written> {
  if (options.reason.trim() === "") throw new Refusal("Say why the change is meant: the reason may not be empty.");
  const compareNow = (): Comparison => compareRange(project, { base: options.base });
  const atFirst = compareNow();
  const logs = byLog(atFirst, references);
  const waiveEach = async (dryRun: boolean | undefined): Promise<Written> => {
    const written: [string, Written][] = [];
    for (const [folder, names] of logs) {
      const own = (root = compareNow()): Comparison => root.nested.get(folder) ?? root;
      // A deleted package has no file left for a comment, so that goes into the root's log.
      const nested = atFirst.nested.get(folder);
      const isLogGone = nested?.head.log.files.length === 0 && !nested.history.changes.some(isRewrite);
      const done = await waiveIn(project, folder, isLogGone, own, names, { ...options, dryRun });
      written.push([isLogGone ? "." : folder, done]);
    }
    return mergeWritten(written);
  };
  // So that a refusal in one log leaves the others unwritten.
  if (logs.size > 1 && !options.dryRun) await waiveEach(true);
  return waiveEach(options.dryRun);
}
