// How plainly a parsed file shows that it holds decisions. Any page with headings parses, so records alone say little.

import type { Entry, LogFile } from "@decisions/parser";
import { hasLabel } from "@decisions/parser";

/** A page that has only a Solution or a Proposal may be about anything. */
export const mayDecide = (text: string): boolean =>
  mayBeKeyed(text) ||
  hasLabel(text, ["decision"]) ||
  (hasLabel(text, ["proposal", "choice"]) && hasLabel(text, ["status"]));

export const mayBeKeyed = (text: string): boolean => /`key:/i.test(text);

export const statesStatus = ({ declaredStatus, statusText }: Entry): boolean =>
  declaredStatus !== null || statusText !== null;

/** It has a key, or says what was decided. */
const decides = ({ key, labelledRule }: Entry): boolean => key !== null || labelledRule !== null;

/** It has what records have and the sections of other pages lack. */
const isMarked = (entry: Entry): boolean =>
  decides(entry) ||
  statesStatus(entry) ||
  entry.since !== null ||
  (entry.ownId !== null && !/^[\d.]+$/.test(entry.ownId));

export const isWholeFile = ({ entries }: LogFile): boolean => entries[0]?.kind === "adr";

export const atLeastHalf = <Each>(all: readonly Each[], test: (each: Each) => boolean): boolean =>
  all.length > 0 && all.filter(test).length * 2 >= all.length;

/** Some record in it has a key, a rule, a status, a date or an id. */
export const hasMarks = ({ entries }: LogFile): boolean => entries.some(isMarked);

/** Most records in it do. */
export const isMostlyMarked = ({ entries }: LogFile): boolean => atLeastHalf(entries, isMarked);

/** Some record in it states a status or a decision. */
export const declares = ({ entries }: LogFile): boolean =>
  entries.some((entry) => decides(entry) || statesStatus(entry));

/** It is one record, and says what was decided. */
export const isAdr = (file: LogFile): boolean => isWholeFile(file) && file.entries.every(decides);

export const isKeyedLog = ({ entries, problems }: LogFile): boolean =>
  problems.length === 0 && entries.some(({ key }) => key !== null);

/** It is a log of keyed records, or of several that say what was decided. */
export function isLog(file: LogFile): boolean {
  const { entries, source } = file;
  const mostDecide = entries.filter(decides).length > 1 && atLeastHalf(entries, decides);
  return isKeyedLog(file) || (mostDecide && hasLabel(source, ["decision"]));
}
