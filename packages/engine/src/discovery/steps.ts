// The steps of the search, from the plainest name to content alone. The weaker a name, the more its files must show.
import { fileNames } from "@decisions/parser";
import { posix } from "@decisions/schema/internal";
import type { Candidates, LikelyLog } from "./candidates.ts";
import type { Loader } from "./read-files.ts";
import { type Sample, type Sampling, samplesOf } from "./samples.ts";
import {
  atLeastHalf,
  declares,
  hasMarks,
  isAdr,
  isKeyedLog,
  isLog,
  isMostlyMarked,
  isWholeFile,
  mayDecide,
} from "./signs.ts";

const OF_A_NAMED_PLACE: Sampling = { mostEach: 6 };
const OF_ANY_PLACE: Sampling = { mostEach: 6, isWorthParsing: mayDecide, needsMost: true };
/** Where any one file may be a log. */
const OF_ANY_FILE: Sampling = { mostEach: 50, isWorthParsing: mayDecide };

export type Tactic = (loader: Loader, all: Candidates) => LikelyLog[];

/** A chapter such as `09-decisions.md` has a number too, which makes no record of it. */
const isMerePage = ({ candidate: { source, files }, parsed }: Sample): boolean =>
  source.path === files[0] && parsed.some((file) => isWholeFile(file) && !declares(file));

const passing = (loader: Loader, candidates: LikelyLog[], test: (sample: Sample) => boolean): LikelyLog[] =>
  samplesOf(loader, candidates, OF_A_NAMED_PLACE).flatMap((sample) =>
    test(sample) && !isMerePage(sample) ? sample.candidate : [],
  );

/** A page called `adr.md` mostly explains the practice. */
const isLogFileName = (stem: string): boolean =>
  fileNames.isLogName(stem) && !/^m?adr$|decision(?: record)?$/.test(fileNames.mainNameOf(stem));

const plainlyNamed = (all: Candidates): LikelyLog[] => [
  ...all.foldersNamed(fileNames.isLogName),
  ...all.filesNamed(isLogFileName),
];

/** The same for a log and its companions. */
const familyOf = ({ source: { path } }: LikelyLog): string =>
  `${posix.dirname(path)}/${fileNames.mainNameOf(fileNames.baseOf(path))}`;

/** With such a name, what cannot be read or was not opened is taken for a log, so that it is not missed. */
export const byName: Tactic = (loader, all) => {
  const named = plainlyNamed(all);
  const logs = passing(loader, named, ({ parsed }) => parsed.length === 0 || parsed.some(hasMarks));
  const families = new Set(logs.map(familyOf));
  return [
    ...named.filter((candidate) => families.has(familyOf(candidate))),
    // A report may be named after the ADR that it tests, and says nothing of a status or a decision.
    ...passing(loader, all.adrSeries(), ({ parsed }) => parsed.length === 0 || atLeastHalf(parsed, declares)),
  ];
};

const byWordInName: Tactic = (loader, all) => [
  ...passing(loader, all.foldersNamed(fileNames.holdsLogWord), ({ parsed }) => atLeastHalf(parsed, isMostlyMarked)),
  ...passing(loader, all.filesNamed(fileNames.holdsLogWord), ({ parsed }) =>
    parsed.some((file) => file.entries.length > 1 && isMostlyMarked(file)),
  ),
];

const byNumberAndContent: Tactic = (loader, all) =>
  samplesOf(loader, all.numberedSeries(), OF_ANY_PLACE).flatMap(({ candidate, parsed }) =>
    atLeastHalf(parsed, isAdr) ? candidate : [],
  );

/** One design note with a Decision section makes no log. Three that also state a status do, among as many other pages. */
function isFolderOfAdrs({ parsed }: Sample): boolean {
  const adrs = parsed.filter(isAdr);
  const withStatus = adrs.filter(({ entries }) => entries.every(({ declaredStatus }) => declaredStatus)).length;
  return (
    (adrs.length > 1 && adrs.length * 3 >= parsed.length * 2) || (withStatus > 2 && withStatus * 2 >= parsed.length)
  );
}

const byContentAlone: Tactic = (loader, all) =>
  samplesOf(loader, all.folders(), OF_ANY_PLACE).flatMap((sample) =>
    isFolderOfAdrs(sample) ? sample.candidate : sample.parsed.filter(isKeyedLog).map(({ file }) => all.single(file)),
  );

/** Where no name is plain, a team may file its records by topic, so that each folder is told in another way. */
export const byContent: Tactic = (loader, all) =>
  [byWordInName, byNumberAndContent, byContentAlone].flatMap((step) => step(loader, all));

/** Plans and notes state decisions too, so they count only where nothing else does. */
export const byAnyDecisions: Tactic = (loader, all) =>
  samplesOf(loader, all.folders(), OF_ANY_FILE).flatMap((sample) => {
    if (isFolderOfAdrs(sample)) return sample.candidate;
    const adrs = sample.parsed.filter(isAdr);
    return [...(adrs.length > 1 ? adrs : []), ...sample.parsed.filter(isLog)].map(({ file }) => all.single(file));
  });

/** Records in plain prose show nothing but their names. */
export const byNameAlone: Tactic = (loader, all) => {
  const named = [...plainlyNamed(all), ...all.adrSeries().filter(({ files }) => files.length > 1)];
  return passing(loader, named, ({ parsed }) => parsed.some(({ entries }) => entries.length > 0));
};
