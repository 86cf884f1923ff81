// The names by which the records of one log are cited.

import type { Target } from "@decisions/markdown";
import { type Decision, holderOf, type Log, type Scope } from "@decisions/parser";
import { groupBy, posix } from "@decisions/schema/internal";
import type { NumberedMention } from "./mentions.ts";

/** The letters and the number of an own id, such as `ADR-0012`, `D7` or `Decision 3`. */
const OWN_ID = /^(\p{L}+(?:[-_.]\p{L}[\p{L}\d]*)*?)([-_‑. #]*)(\d[\d.-]*[a-z]?)$/u;
/** A series this short is also a variable or a product, so it counts only as the log itself writes it. */
const SHORT_SERIES = 2;

const EXAMPLE_NUMBER = /^(?:0+|1234?5?|9{3,})$/;

const numberKey = (series: string, number: string): string =>
  `${series.toLowerCase()} ${number.replace(/(?<!\d)0+(?=\d)/g, "")}`;

/** An id of two plain words, such as `read-only`, is also just English, and one with no letter is just a number. */
const isDistinctive = (id: string): boolean => /\p{L}/u.test(id) && /[.\d]|-.*-|^[A-Z]+-[A-Z]+$/.test(id);

interface Numbered {
  record: Decision;
  series: string;
  separator: string;
  number: string;
}

function numbered(record: Decision): Numbered[] {
  const ownId = record.ownId ?? "";
  // A bare number cites nothing. A record that has no more is cited as an ADR.
  if (/^\d+$/.test(ownId)) return [{ record, series: "ADR", separator: "-", number: ownId }];
  const [, series, separator = "", number = ""] = OWN_ID.exec(ownId) ?? [];
  return series === undefined ? [] : [{ record, series, separator, number }];
}

export class LogNames {
  /** Null for our own log. */
  readonly name: string | null;
  /** The folder whose files it governs. */
  readonly folder: string;
  readonly series: string[];
  private readonly log: Log;
  private readonly scopes: Scope[];
  private readonly byNumber: Map<string, Numbered[]>;

  constructor(log: Log) {
    const { records } = log;
    this.log = log;
    this.name = log.name;
    this.scopes = [...new Set(records.map(({ scope }) => scope))];
    this.folder = this.scopes[0]?.folder ?? ".";
    const withNumbers = records.flatMap(numbered);
    this.byNumber = groupBy(withNumbers, ({ series, number }) => numberKey(series, number));
    this.series = [...new Set(withNumbers.map(({ series }) => series))];
  }

  /** A nested log, and one above, is named for its folder. Any other is an import. */
  get isImport(): boolean {
    return this.name !== null && this.name !== this.folder;
  }

  governs(file: string): boolean {
    return this.scopes.some((scope) => scope.pathOf(file) !== undefined);
  }

  byOwnId({ series, separator, number }: NumberedMention): Decision[] {
    const found = this.byNumber.get(numberKey(series, number)) ?? [];
    const isLoose = series.length > SHORT_SERIES;
    return found
      .filter((own) => isLoose || (own.series === series && own.separator === separator))
      .map(({ record }) => record);
  }

  /** It has the letters of this log's ids and a plain number. A short series is also a variable, so it needs its dash. */
  couldHave({ series, separator, number }: NumberedMention): boolean {
    const isSpelledSo =
      this.series.includes(series) && (separator === "-" || (separator === " " && series.length > SHORT_SERIES));
    return isSpelledSo && /^\d{1,5}$/.test(number) && !EXAMPLE_NUMBER.test(number);
  }

  /** By key, by `key@date`, or by an id that was made from a file's name or a heading. */
  byName(name: string): readonly Decision[] {
    const { directory } = this.log;
    const [withId] = directory.by("id", this.name === null ? name : `${this.name}:${name}`);
    const isNumbered = withId?.ownId === name && OWN_ID.test(name);
    if (withId && !isNumbered && isDistinctive(name)) return [withId];
    if (name.includes("@")) return directory.by("key", name);
    const holder = holderOf(this.log, name);
    return holder ? [holder] : [];
  }

  /** By the name of a file that is one record, with or without its folders and extension. */
  byStem(path: string): readonly Decision[] {
    const stem = posix.basename(path).replace(/\.\w+$/, "");
    const found = this.log.directory.by("stem", stem.toLowerCase());
    const inFolder = found.filter(({ file }) => file.includes(path.replace(/^(?:\.{0,2}\/)+/, "")));
    // A name with a number and words is the record's wherever it has moved. `testing.md` could be any file.
    const isDistinct = /\d.*\p{L}{3}/u.test(stem);
    if (isDistinct) return inFolder.length > 0 ? inFolder : found;
    return path.includes("/") ? inFolder : [];
  }

  /** The record that a link lands on. A file of the archive with one record stands for that record. */
  at(target: Target): Decision | undefined {
    const { directory } = this.log;
    const [first, second] = target.anchor === null ? directory.by("file", target.file) : [];
    return directory.at(target) ?? (first?.archived && !second ? first : undefined);
  }
}
