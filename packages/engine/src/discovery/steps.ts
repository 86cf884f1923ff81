// The steps of the search, from the plainest name to content alone. The weaker a name, the more its files must show.
import { posix } from "node:path";
import type { LogFile } from "@decisions/parser";
import type { Candidate, Candidates } from "./candidates.ts";
import { holdsLogWord, isLogName, mainNameOf, stemOf } from "./names.ts";
import type { Loader } from "./read-files.ts";
import { type Sample, samplesOf } from "./samples.ts";
import { atLeastHalf, declares, hasMarks, isAdr, isKeyedLog, isLog, isMostlyMarked, isWholeFile } from "./signs.ts";

const FILES_OF_A_SAMPLE = 6;
/** In a folder that is judged by content alone, any one file may be a log. */
const FILES_OF_A_FOLDER = 50;

export type Step = (loader: Loader, all: Candidates) => Candidate[];

const passing = (loader: Loader, candidates: Candidate[], test: (sample: Sample) => boolean): Candidate[] =>
  samplesOf(loader, candidates, FILES_OF_A_SAMPLE).flatMap((sample) => (test(sample) ? sample.candidate : []));

/** A page called `adr.md` mostly explains the practice. */
const isLogFileName = (stem: string): boolean =>
  isLogName(stem) && !/^m?adr$|decision(?: record)?$/.test(mainNameOf(stem));

const plainlyNamed = (all: Candidates): Candidate[] => [
  ...all.foldersNamed(isLogName),
  ...all.filesNamed(isLogFileName),
];

/** The same for a log and its companions. */
const familyOf = ({ source: { path } }: Candidate): string => `${posix.dirname(path)}/${mainNameOf(stemOf(path))}`;

/** A chapter such as `09-decisions.md` has a number too, which makes no record of it. */
const showsRecords = (file: LogFile): boolean => (isWholeFile(file) ? declares(file) : hasMarks(file));

/** With such a name, what cannot be read or was not opened is taken for a log, so that it is not missed. */
export const byName: Step = (loader, all) => {
  const named = plainlyNamed(all);
  const logs = passing(loader, named, ({ candidate: { source, files }, parsed }) => {
    const isOneFile = source.path === files[0];
    return parsed.length === 0 || parsed.some(isOneFile ? showsRecords : hasMarks);
  });
  const families = new Set(logs.map(familyOf));
  return [
    ...named.filter((candidate) => families.has(familyOf(candidate))),
    // A report may be named after the ADR that it tests, and says nothing of a status or a decision.
    ...passing(loader, all.adrSeries(), ({ parsed }) => parsed.length === 0 || atLeastHalf(parsed, declares)),
  ];
};

const byWordInName: Step = (loader, all) => [
  ...passing(loader, all.foldersNamed(holdsLogWord), ({ parsed }) => atLeastHalf(parsed, isMostlyMarked)),
  ...passing(loader, all.filesNamed(holdsLogWord), ({ parsed }) =>
    parsed.some((file) => file.entries.length > 1 && isMostlyMarked(file)),
  ),
];

const byNumberAndContent: Step = (loader, all) =>
  passing(loader, all.numberedSeries(), ({ parsed }) => atLeastHalf(parsed, isAdr));

/** One design note with a Decision section makes no log. */
function isFolderOfAdrs({ parsed }: Sample): boolean {
  const adrs = parsed.filter(isAdr).length;
  return adrs > 1 && adrs * 3 >= parsed.length * 2;
}

const byContentAlone: Step = (loader, all) =>
  samplesOf(loader, all.folders(), FILES_OF_A_SAMPLE).flatMap((sample) =>
    isFolderOfAdrs(sample) ? sample.candidate : sample.parsed.filter(isKeyedLog).map(({ file }) => all.single(file)),
  );

/** Where no name is plain, a team may file its records by topic, so that each folder is told in another way. */
export const byContent: Step = (loader, all) =>
  [byWordInName, byNumberAndContent, byContentAlone].flatMap((step) => step(loader, all));

/** Plans and notes state decisions too, so they count only where nothing else does. */
export const byAnyDecisions: Step = (loader, all) =>
  samplesOf(loader, all.folders(), FILES_OF_A_FOLDER).flatMap((sample) => {
    if (isFolderOfAdrs(sample)) return sample.candidate;
    const adrs = sample.parsed.filter(isAdr);
    return [...(adrs.length > 1 ? adrs : []), ...sample.parsed.filter(isLog)].map(({ file }) => all.single(file));
  });

/** Records in plain prose show nothing but their names. */
export const byNameAlone: Step = (loader, all) => {
  const named = [...plainlyNamed(all), ...all.adrSeries().filter(({ files }) => files.length > 1)];
  return passing(loader, named, ({ parsed }) => parsed.some(({ entries }) => entries.length > 0));
};
