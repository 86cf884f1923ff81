// Compares the logs of two trees record by record. A record that leaves one log for another is compared there.

import * as markdown from "@decisions/markdown";
import type { Log } from "@decisions/parser";
import { type Decision, titleKey, withRecords } from "@decisions/parser";
import type { Edit } from "@decisions/schema";
import { groupBy } from "@decisions/schema/internal";
import { once } from "es-toolkit/function";
import { type Change, isRemoval, type LogPair, sourceOf, type Way } from "./change.ts";
import { RecordJudge } from "./judge.ts";
import { outsideEdits } from "./outside.ts";
import { placeOf, retryInOwnShape } from "./own-shape.ts";
import { pairRecords } from "./pair.ts";
import { Waivers } from "./waivers.ts";

export interface History extends Pick<LogPair, "base" | "head" | "tip"> {
  /** One for each record of the base. */
  changes: Change[];
  added: Decision[];
  /** What changed in the text that lies in no record. It is compared when first asked for. */
  outside(): Edit[];
  /** Whether a token allows a change. */
  allows(change: Change): boolean;
  /** Why, as that token's comment or commit message says. */
  reasonFor(change: Change): string | undefined;
  /** Whether a token in a comment allows it, which outlives the commit messages. */
  hasComment(change: Change): boolean;
}

type Compared = Pick<History, "changes" | "added" | "outside">;

/** A file that is one record is still that record where git sees it renamed, whatever else has changed in it. */
function pairRenamedFiles({ base, head, renamedTo }: LogPair & Way, pairs: Map<Decision, Decision>): void {
  const paired = new Set(pairs.values());
  if (paired.size === head.records.length) return;
  for (const before of base.records) {
    if (pairs.has(before) || before.kind !== "adr") continue;
    const [after] = head.directory.by("file", renamedTo?.(before.file) ?? "");
    if (after?.kind === "adr" && !paired.has(after)) pairs.set(before, after);
  }
}

/** Nothing is lost with a record whose exact copy stands as it stood. */
function excuseCopies(changes: readonly Change[], head: Log): void {
  const removed = changes.filter(isRemoval);
  const copies = groupBy(removed.length > 0 ? head.records : [], (record) => sourceOf(record).trim());
  for (const change of removed)
    change.after = copies.get(sourceOf(change.before).trim())?.find(({ status }) => status === change.before.status);
}

/** `arrivals` are records of other logs that this one's may have become. */
function compareOne(logs: LogPair, way: Way, arrivals: readonly Decision[] = []): Compared {
  const range = { ...way, ...logs, head: withRecords(logs.head, arrivals) };
  const pairs = pairRecords(range.base.records, range.head.records);
  pairRenamedFiles(range, pairs);
  const judge = new RecordJudge(range, pairs);
  const known = range.base.records.filter((record) => pairs.has(record) || !range.unreadable?.includes(record.file));
  const changes = known.map((before, index) => {
    way.onProgress?.(index, known.length);
    return judge.changeOf(before, pairs.get(before));
  });
  const reread = retryInOwnShape(changes, logs.head, judge);
  excuseCopies(changes, logs.head);
  const paired = new Set(pairs.values());
  const added = logs.head.records.filter((record) => !paired.has(record) && !reread.has(placeOf(record)));
  return { changes, added, outside: once(() => outsideEdits(range, changes, added, judge)) };
}

/** Each log numbers its own records, so only a title or a text shows that one has moved between two. */
const signsOf = ({ title, body }: Decision): string[] => [titleKey(title), markdown.fold(body)].filter(Boolean);

/** The records that other logs gained, and that look like one which a log lost. */
function arrivalsFor(source: LogPair, lost: readonly Change[], all: ReadonlyMap<LogPair, Compared>): Decision[] {
  const signs = new Set(lost.flatMap(({ before }) => signsOf(before)));
  const gained = [...all].flatMap(([logs, { added }]) => {
    if (logs === source) return [];
    return logs.gainsOrLosesConfig ? logs.head.records : added;
  });
  return gained.filter((record) => signsOf(record).some((sign) => signs.has(sign)));
}

/** One history for each log, in the order given. */
export function compareAll(judged: readonly LogPair[], way: Way): History[] {
  const alone = new Map(judged.map((logs) => [logs, compareOne(logs, way)]));
  const others = once(() => way.otherLogs?.() ?? []);
  const everywhere = once(() => new Map([...alone, ...others().map((logs) => [logs, compareOne(logs, way)] as const)]));
  const followed = [...alone].map(([logs, compared]) => {
    const lost = compared.changes.filter(isRemoval);
    const arrivals = lost.length > 0 ? arrivalsFor(logs, lost, everywhere()) : [];
    return { logs, ...(arrivals.length > 0 ? compareOne(logs, way, arrivals) : compared) };
  });
  const hasMoved = new Set(
    followed.flatMap(({ logs, changes }) =>
      changes.flatMap(({ after }) => (after && after.log !== logs.head.name ? after : [])),
    ),
  );
  return followed.map(({ logs, changes, added, outside }) => {
    const waivers = once(() => new Waivers(logs, [...judged, ...others()], way));
    const comments = once(() => new Waivers(logs, [...judged, ...others()], { root: way.root }));
    const { base, head, tip } = logs;
    return {
      base,
      head,
      tip,
      changes,
      outside,
      added: added.filter((record) => !hasMoved.has(record)),
      allows: (change) => waivers().tokenFor(change) !== undefined,
      reasonFor: (change) => waivers().tokenFor(change)?.reason || undefined,
      hasComment: (change) => comments().tokenFor(change) !== undefined,
    };
  });
}

/** Compares one log at two commits. */
export const compareLogs = (range: LogPair & Way): History => compareAll([range], range)[0] as History;
