// `waive`, for a project: writes a comment for each change that needs a token, and makes sure that it does allow it.

import { type Change, type ComparedLog, isRewrite } from "@decisions/history";
import { editedIn, marksOf, needsToken, recordsNamed } from "@decisions/history/internal";
import * as plan from "@decisions/lifecycle";
import { lookUp, splitsOf } from "@decisions/parser";
import { attempt, Refusal, type Written } from "@decisions/schema";
import { addTo } from "@decisions/schema/internal";
import type { Member } from "@decisions/workspace";
import { aboutLog } from "@decisions/workspace/internal";
import type { Project } from "../project.ts";
import { referenceFromRoot } from "../project.ts";
import { type Comparison, comparedIn, readJudged, wholeComparison } from "../range/range.ts";
import { type WriteOptions, write } from "./write.ts";

export interface WaiveOptions extends WriteOptions {
  /** The changes are those since this ref's merge base. */
  base: string;
  reason: string;
}

const wholeLogsIn = (comparison: Comparison | Refusal | undefined): ComparedLog[] =>
  comparison && !(comparison instanceof Refusal) ? comparedIn(comparison).filter(({ gaps }) => gaps.length === 0) : [];

/** An edit needs no token. One that is named gets one, which settles its warning. */
const waivable = ({ history }: ComparedLog): Change[] =>
  history.changes.filter((change) => needsToken(change) || editedIn(change).length > 0);

/** A reference means what it would in a token: a record of the merge base, else one of the working tree. */
function changesIn(project: Project, compared: ComparedLog, reference: string): Change[] | Refusal {
  const { base, head } = compared.history;
  const [inBase = [], inHead = []] = [base, head].map((log) =>
    recordsNamed(log, referenceFromRoot(project, log, reference)),
  );
  // A line number is that of the file as it is now, and as the report gives it.
  const named = /:\d+$/.test(reference) ? [inHead, inBase] : [inBase.length > 0 ? inBase : inHead];
  for (const records of named) {
    const changes = waivable(compared).filter(({ before, after }) =>
      records.some((each) => each === before || each === after),
    );
    if (changes.length > 0) return changes;
  }
  const [record] = named.flat();
  if (record)
    return new Refusal(`${record.id} was not removed, rewritten or edited in this range, so it needs no token.`);
  const fitting = lookUp(base, reference).map(({ id }) => id);
  return new Refusal(
    fitting.length > 1
      ? `"${reference}" fits ${fitting.length} records, such as ${fitting.slice(0, 5).join(", ")}. Give one id.`
      : `No record is named "${reference}". \`decisions check --base REF\` shows the ids of those that changed.`,
  );
}

/** A reference with no log's name means our record where that changed, else that of the one nested log where it did. */
function changesNamed(project: Project, logs: readonly ComparedLog[], reference: string): Change[] {
  for (const [name, rest] of splitsOf(reference)) {
    const named = logs.find(({ head }) => head.log.name === name);
    const changes = named && changesIn(project, named, rest);
    if (changes instanceof Refusal) throw changes;
    if (changes) return changes;
  }
  const [own = [], ...nested] = logs.map((compared) => changesIn(project, compared, reference));
  if (!(own instanceof Refusal)) return own;
  const [first, ...rivals] = nested.filter((changes): changes is Change[] => !(changes instanceof Refusal));
  if (!first) throw own;
  if (rivals.length === 0) return first;
  const names = [first, ...rivals].map(([change]) => change?.before.log);
  throw new Refusal(`"${reference}" changed in ${names.join(" and ")}. Name one, as in ${names[0]}:${reference}.`);
}

/** The comments go into the log of their records. A deleted package has no file left, so its go into the root's. */
function commentsFor(
  state: plan.State,
  logs: readonly ComparedLog[],
  changes: ReadonlySet<Change>,
  reason: string,
): plan.Plan {
  const hosted = new Map<Member, plan.Waiver[]>();
  for (const { head, history } of logs) {
    const isDeleted = head.log.files.length === 0 && !history.changes.some(isRewrite);
    const host = isDeleted ? (logs[0]?.head ?? head) : head;
    for (const change of history.changes)
      if (changes.has(change)) addTo(hosted, host, { ...change, marks: marksOf(change) });
  }
  const plans = [...hosted].map(([{ log, config }, waivers]) => {
    const planned = attempt(() => plan.waive({ ...state, log, config }, waivers, reason));
    if (planned instanceof Refusal) throw new Refusal(aboutLog(log.folder, planned.message));
    return planned;
  });
  return {
    edits: plans.flatMap(({ edits }) => edits),
    notes: plans.flatMap(({ notes }) => notes),
    ids: [],
    waives: true,
  };
}

function assertAllowed(project: Project, base: string, changes: ReadonlySet<Change>, { edits }: plan.Plan): void {
  const ids = new Set([...changes].map(({ before }) => before.id));
  const { comparison: written } = readJudged(project, { base }, edits);
  if (!written || written instanceof Refusal) throw written;
  for (const compared of comparedIn(written)) {
    const left = waivable(compared).find((change) => ids.has(change.before.id) && !compared.history.hasComment(change));
    if (left) throw new Refusal(`A comment for ${left.before.id} would not be read as its token.`);
  }
}

/** Trouble in a nested log does not keep another log's records from being named. */
function changesToWaive(
  project: Project,
  references: readonly string[],
  base: string,
): { logs: ComparedLog[]; named: Set<Change> } {
  const { comparison } = readJudged(project, { base });
  const logs = wholeLogsIn(comparison);
  const named = attempt(() => new Set(references.flatMap((reference) => changesNamed(project, logs, reference))));
  if (named instanceof Refusal || references.length === 0 || logs[0]?.head.role !== "own") wholeComparison(comparison);
  if (named instanceof Refusal) throw named;
  return { logs, named };
}

function planWaivers(
  project: Project,
  state: plan.State,
  references: readonly string[],
  { base, reason }: WaiveOptions,
): plan.Plan {
  const { logs, named } = changesToWaive(project, references, base);
  const changes = new Set<Change>();
  const notes: string[] = [];
  for (const compared of logs) {
    for (const change of waivable(compared).filter(
      (each) => !compared.history.hasComment(each) && (needsToken(each) || named.has(each)),
    )) {
      if (references.length > 0 ? named.has(change) : !compared.history.allows(change)) changes.add(change);
      else if (references.length === 0)
        notes.push(
          `Only a commit message allows the change to ${change.before.id}. Name it here to write a comment too.`,
        );
    }
  }
  const planned = attempt(() => {
    const comments = commentsFor(state, logs, changes, reason);
    if (changes.size > 0) assertAllowed(project, base, changes, comments);
    return comments;
  });
  if (!(planned instanceof Refusal)) return { ...planned, notes: [...planned.notes, ...notes] };
  const tokens = [...changes].map((change) => plan.tokenFor(change)).join(" ");
  throw new Refusal(`${planned.message} Put this in a commit message, and keep it in a squash:\n${tokens}`);
}

/** Allows the changes to the named records, or with none named, all that `check` would stop. */
export async function waive(project: Project, references: readonly string[], options: WaiveOptions): Promise<Written> {
  if (!/\p{L}/u.test(options.reason)) throw new Refusal("Say in words why the change is meant.");
  return write(project, (state) => planWaivers(project, state, references, options), options);
}
