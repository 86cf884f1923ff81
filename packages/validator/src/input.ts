// What every rule is given, and the few questions that many rules ask of it.

import type { ComparedLog, History, Range } from "@decisions/history";
import { type Decision, isCurrent, type Log, link } from "@decisions/parser";
import { type FileReader, type Gap, type Place, Refusal, type Rule } from "@decisions/schema";
import type { Catalog, Member } from "@decisions/workspace";
import type { Earlier, Past } from "./past.ts";

export interface Match {
  from: number;
  to: number;
}

/** One log of a workspace, and all that is known around it. Paths and ids are as the root names them. */
export interface RuleInput extends Member {
  /** The root, from the top of the repository. */
  root: string;
  /** `YYYY-MM-DD`. Undefined where the caller gave no date. */
  today: string | undefined;
  /** The records are those of one text, and the rest of their log is not known. */
  isExcerpt: boolean;
  /** With a base: this log at both ends, with its configs and files. A `Refusal` says why it could not be compared. */
  comparison: ComparedLog | Refusal | undefined;
  /** What the range did to this log's records. Most rules of history need no more. */
  history: History | undefined;
  /** What all the logs share: the commits, and the files that changed. */
  range: Range | undefined;
  /** Undefined before the first commit, and outside git. */
  earlier(): Earlier | undefined;
  /** The only files that bans are searched in, as for a hook. By default, every tracked file. */
  searched: readonly string[] | undefined;
  /** Set in a review, where the rules that speak only of a range's news look at everything. */
  past: (() => Past) | undefined;
  /** Every rule that is being run. */
  rules: readonly Rule<RuleInput>[];
  /** A command for a remedy, such as `fix`, as a code span that runs in this log from where the user stands. */
  command(words: string): string;
  /** Where a user's regular expression matches in each text. It may throw a `Refusal` for one that runs away. */
  findMatches(pattern: RegExp, texts: readonly string[]): Match[][];
  /** The records of every log at a commit. Throws a `Refusal` where there is no such commit. */
  logAt(ref: string): Log;
}

function matchesInOne(pattern: RegExp, text: string): Match[] {
  if (text.search(pattern) < 0) return [];
  const matches = Array.from(text.matchAll(pattern), ({ index, 0: found }) => ({
    from: index,
    to: index + found.length,
  }));
  return matches.filter(({ from, to }) => to > from);
}

/** `findMatches` with no time limit. */
export const matchesIn: RuleInput["findMatches"] = (pattern, texts) => texts.map((text) => matchesInOne(pattern, text));

const notGiven = (what: string) => (): never => {
  throw new Refusal(`A rule needs ${what}, and none was given.`);
};

function noFiles(): FileReader {
  const refuse = notGiven("a reader of the files");
  return { list: refuse, tracked: refuse, kind: refuse, isLink: refuse, children: refuse, walk: refuse, read: refuse };
}

/** Fills in what a caller left out. A rule that needs the files or the past then says that it could not check. */
export function completeInput(given: Partial<RuleInput>): RuleInput {
  return {
    role: "own",
    log: link([]),
    config: {},
    files: noFiles(),
    isRead: true,
    isMissing: false,
    gaps: [],
    otherGaps: [],
    unreadable: [],
    unread: () => [],
    catalogFile: undefined,
    catalog: undefined,
    imports: [],
    root: "",
    today: undefined,
    isExcerpt: false,
    comparison: undefined,
    history: undefined,
    range: undefined,
    earlier: () => undefined,
    searched: undefined,
    past: undefined,
    rules: [],
    command: (words) => `\`decisions ${words}\``,
    findMatches: matchesIn,
    logAt: notGiven("a past commit's log"),
    ...given,
  };
}

/** The log whose rules bind the code. A range cannot lift a ban by teaching a status, or by calling code an import. */
export const bindingLog = (input: RuleInput): Member =>
  input.comparison === undefined || input.comparison instanceof Refusal ? input : input.comparison.head;

/** The records that bind a log's files. */
export const withImported = ({ records, imported }: Log): Decision[] => [...records, ...imported];

/** For the rules of the code check. */
export function whyNoCodeIsBound(input: RuleInput): string | false {
  const { log, gaps, otherGaps } = bindingLog(input);
  const binds = withImported(log).some(
    (record) => isCurrent(record) && record.paths.length + record.forbids.length + record.constraints.length > 0,
  );
  return !binds && gaps.length + otherGaps.length === 0 && "no active record has paths or Forbids";
}

/** The catalog check alone reports one that cannot be read. */
export const catalogOf = ({ catalog }: Member): Catalog | undefined =>
  catalog instanceof Refusal ? undefined : catalog;

export const whyLogIsNotWhole = ({ isExcerpt }: RuleInput): string | false => isExcerpt && "only one text was given";

/** For the rules that speak only of what a range brings in, and in a review of everything. */
export const whyNoNews = ({ comparison, past }: RuleInput): string | false =>
  !comparison && !past && "no --base was given";

export const whyNoReview = ({ past }: RuleInput): string | false => !past && "only `decisions review` runs it";

/** The range of such a rule, or undefined in a review. */
export function rangeOf({ comparison, past }: RuleInput): ComparedLog | undefined {
  if (comparison instanceof Refusal) throw comparison;
  return past ? undefined : comparison;
}

export const asGaps = (reasons: readonly string[]): Gap[] => reasons.map((reason) => ({ couldNotCheck: reason }));

export const atTitle = ({ file, line }: Decision): Place => ({ file, line });

/** A keyed record's metadata line, and any other's title. */
export const atMetadata = ({ file, line, block }: Decision): Place => ({ file, line: block?.line ?? line });

export const where = ({ file, line }: Decision): string => `${file}:${line}`;
