// A record with no block is read by guesswork, so what is written in one is read again before it counts.

import { type Decision, type Log, link, parse, RELATIONS, takesEffect } from "@decisions/parser";
import { Refusal } from "@decisions/schema";
import type { Draft } from "../editing/draft.ts";
import { missesConstraint, missingFrom, type NewRecord, readsAs, squeezed } from "./new-record.ts";
import type { Tie, Update } from "./update.ts";

/** What one record must say once it is written. */
export interface Expected extends Update {
  file: string;
  /** Tells an entry of a log from the others in its file. */
  title?: string;
  /** Set where the record is new. */
  given?: NewRecord;
  /** The records that it superseded already. */
  superseded?: readonly Decision[];
}

function logAfter(log: Log, draft: Draft): Log {
  const sample = log.files.find(({ entries }) => entries[0]?.kind === "adr")?.options;
  const written = [...draft.open.values()].flatMap((each) => {
    const [, text] = each.versions();
    const options = log.files.find(({ file }) => file === each.file)?.options ?? { ...sample, file: each.file };
    return text === null ? [] : parse(text, options);
  });
  return link([...log.files.filter(({ file }) => !draft.open.has(file)), ...written], { archive: log.archive });
}

function states(log: Log, record: Decision, { relation, to }: Tie): boolean {
  return log.links.some(
    (each) =>
      each.from === record &&
      each.relation === relation &&
      // A keyed record may be on its way to the archive, and an imported one is not in this log.
      (each.to?.file === to.file || each.to?.id === to.id || each.to?.title === to.title || each.name === to.id),
  );
}

function misreadOfNew(record: Decision, given: NewRecord): string | undefined {
  const { title, labelledRule: rule, paths, since } = record;
  if (!squeezed(title).endsWith(squeezed(given.title))) return `its title would be "${title}"`;
  if (!given.isDraft && !readsAs(rule, given.rule))
    return `its rule would be ${rule === null ? "missed" : `"${rule}"`}. Word it as a sentence that can stand alone`;
  const lostLine = missingFrom(record, [given.body]);
  if (lostLine) return `the line "${lostLine.slice(0, 80)}" would be lost`;
  const lostPath = given.paths?.find((path) => !paths.includes(path));
  if (lostPath) return `the path ${lostPath} would be missed`;
  if (missesConstraint(record, given)) return "a ban would be missed. Give each as '`text` in `glob`'";
  if (given.since && given.since !== "unknown" && since !== given.since)
    return `its date would be ${since ?? "missed"}`;
  return undefined;
}

/** A body or a reason may read as a link, and so close a record that nobody named. */
function supersededUnasked(
  log: Log,
  record: Decision,
  { ties = [], superseded = [], given }: Expected,
): Decision | undefined {
  const asked = [...superseded, ...ties.map(({ to }) => to)];
  const isAsked = ({ file, title, kind }: Decision): boolean =>
    asked.some((each) => each.title === title || (kind === "adr" && each.file === file));
  // For a log's entry, the command may have stated the link in the older record alone.
  const isItsOwn = (to: Decision): boolean =>
    given !== undefined || states(log, record, { relation: "supersedes", to });
  return record.supersedes.find((older) => !isAsked(older) && isItsOwn(older));
}

function misread(log: Log, record: Decision, expected: Expected): string | undefined {
  const { status, ties = [], decidedBy, given } = expected;
  // Its own word counts here. Whether a successor is in force is that record's word.
  const declared = status === "superseded" && takesEffect(record) ? record.status : record.declaredStatus;
  if (status && declared !== status) return `it would be ${declared ?? "without a status"}, not ${status}`;
  const lost = ties.find((tie) => !states(log, record, tie));
  if (lost) return `"${RELATIONS[lost.relation].label} ${lost.to.id}" would be missed`;
  if (decidedBy && !readsAs(record.decidedBy, decidedBy)) return "its decider would be missed";
  const unasked = supersededUnasked(log, record, expected);
  if (unasked) return `its words would supersede ${unasked.id}. Run \`decisions supersede\` for that, or reword them`;
  return given && misreadOfNew(record, given);
}

/** Gives each record as it will be. Throws where one would not say what was asked. */
export function readBack(log: Log, draft: Draft, expected: readonly Expected[]): Decision[] {
  if (expected.length === 0) return [];
  const after = logAfter(log, draft);
  return expected.map((each) => {
    const inFile = after.directory.by("file", each.file);
    const record = inFile.find(({ kind, title }) => kind === "adr" || title === each.title);
    const cause = record ? misread(after, record, each) : "it would not be read as one record";
    if (record && !cause) return record;
    const remedy = each.given ? "" : " It can also be changed by hand.";
    throw new Refusal(`Nothing was written, because ${each.file} would not read back as asked: ${cause}.${remedy}`);
  });
}
