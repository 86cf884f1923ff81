import { type Decision, declaredId, follow, groupBy, isClosed, type Log, link, markdown } from "@decisions/parser";
import { LinkFields, setField } from "./blocks.ts";
import { Draft } from "./draft.ts";
import { finish } from "./finish.ts";
import { archiveFileFor, cutRecord, liveFileFor, moveRecord } from "./places.ts";
import type { Plan, State } from "./plan.ts";

/** Whether an archived record holds all that a live one does, so that deleting the live one loses no word. */
function isCopyOf(live: Decision, archived: Decision): boolean {
  const whole = ({ title, rule, block, forbids, body, document }: Decision): markdown.Prose => ({
    text: [title, rule, block?.signals, block?.mechanics, JSON.stringify(forbids), body].join("\n\n"),
    definitions: document.definitions,
  });
  const sameTarget = (liveUrl: string, archivedUrl: string): boolean => {
    const [one, other] = [markdown.resolveLink(liveUrl, live.file), markdown.resolveLink(archivedUrl, archived.file)];
    return (
      liveUrl === archivedUrl || (one !== undefined && (one.file === other?.file || other?.file === archived.file))
    );
  };
  return markdown.compareMeaning(whole(live), whole(archived), sameTarget) === "same";
}

/** The live records that a move to the archive, cut short, left behind, each with its archived copy. */
function leftBehind({ records }: Log): [live: Decision, archived: Decision][] {
  return [...groupBy(records, (record) => record.key && declaredId(record)).values()].flatMap((twins) => {
    const archived = twins.find((each) => each.archived && isClosed(each));
    const copies = archived ? twins.filter((each) => !each.archived && isCopyOf(each, archived)) : [];
    return copies.map((live): [Decision, Decision] => [live, archived as Decision]);
  });
}

function without(log: Log, dropped: readonly Decision[]): Log {
  const isDropped = ({ file, line }: { file: string; line: number }): boolean =>
    dropped.some((each) => each.file === file && each.line === line);
  const files = log.files.map((file) => ({ ...file, entries: file.entries.filter((entry) => !isDropped(entry)) }));
  return dropped.length === 0 ? log : link(files, { archive: log.archive });
}

/** Completes one-way links, corrects link dates, and moves each keyed record to its side of the archive's boundary. */
export function fix(given: State): Plan {
  const draft = new Draft(given.files);
  const twins = leftBehind(given.log);
  const dropped = twins.map(([live]) => live);
  const notes = dropped.map(
    ({ file, line, key }) => `Deleted the copy of ${key} at ${file}:${line}: the archive has it.`,
  );
  for (const record of dropped) cutRecord(draft, record);

  const state = { ...given, log: without(given.log, dropped) };
  const { log } = state;
  const links = new LinkFields(draft, log);
  const misdated = new Set(log.links.filter(({ dateDiffers }) => dateDiffers).map(({ from }) => from));
  const stated = new Set(log.links.map(({ from, to, relation }) => `${relation} ${from.id} ${to?.id}`));
  const seen = new Set<Decision>();
  // In a loop, marking each record superseded would leave no rule in force. That is for a person to settle.
  const hasLoop = log.records.some((each) =>
    follow(each, seen).some(({ record }) => record.block && record.supersededBy.length > 0),
  );
  const ids: string[] = [];

  for (const record of log.records) {
    const { id, key, block, status } = record;
    if (!block || !key || status === "invalid") continue;
    for (const side of ["supersedes", "supersededBy"] as const) {
      const lacking = record[side].filter((other) => other.block && !stated.has(`${side} ${id} ${other.id}`));
      const isDue = (lacking.length > 0 && !hasLoop) || misdated.has(record);
      if (isDue && links.write(record, side, hasLoop ? [] : lacking.map((other) => other.id)))
        notes.push(`Completed the links of ${id}.`);
    }
    const isReplaced =
      !hasLoop && record.supersededBy.some((next) => next.status !== "proposed" && next.status !== "rejected");
    if (isReplaced && status !== "superseded") setField(draft, record, "status", "superseded");
    const belongsInArchive = isReplaced || isClosed(record);
    if (belongsInArchive !== record.archived) {
      moveRecord(draft, record, belongsInArchive ? archiveFileFor(state, record, key, id) : liveFileFor(state, key));
    }
    if (belongsInArchive !== record.archived || (isReplaced && status !== "superseded")) ids.push(id);
  }
  return {
    ...finish(state, draft, ids, [...new Set(notes)]),
    twins: twins.flat().map(({ file, line }) => ({ file, line })),
  };
}
