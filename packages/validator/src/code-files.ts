// Which of a repository's files are its working code, and what that code cites.

import type { ComparedLog } from "@decisions/history";
import { markupOf } from "@decisions/markdown";
import type { Decision } from "@decisions/parser";
import { isClosed } from "@decisions/parser";
import { CONFIG_FILE } from "@decisions/schema";
import { groupBy } from "@decisions/schema/internal";
import { CitationMatcher } from "@decisions/workspace";
import { citingLines, ownCodeTest } from "@decisions/workspace/internal";
import { memoize } from "es-toolkit/function";
import type { RuleInput } from "./input.ts";
import { bindingLog, catalogOf, rangeOf, withImported } from "./input.ts";

const TEST_FOLDER = /(?:^|\/)(?:_*(?:tests?|mocks|snapshots|fixtures)_*|[\w.-]+[._-]tests?|specs?|e2e|testdata)\//i;
const TEST_FILE = /(?:^|\/)(?:test_|conftest\.|tests?\.)[^/]*$|(?:[._-](?:tests?|spec)|Tests?)\.[^/]+$/;
const CHANGELOG = /(?:^|\/)(?:changelog|changes|history|news)(?:\.txt)?$/i;

/** Locks, lists of what to ignore, recorded data and pictures. */
const NO_SOURCE =
  /(?:[.-]lock(?:\.\w+)?|ignore|\.(?:sum|snap|map|min\.\w+|jsonl|csv|tsv|log|txt|patch|diff|svg|png|jpe?g|gif|ico|webp|pdf|woff2?|ttf|eot|mp[34]|zip|gz|jar|drawio|excalidraw))$/i;

export const isTest = (file: string): boolean => TEST_FOLDER.test(file) || TEST_FILE.test(file);

/** A test may pin what an old record asked for, and a document may tell of it. */
export const isCode = (file: string): boolean =>
  markupOf(file) === undefined &&
  !isTest(file) &&
  !CHANGELOG.test(file) &&
  (!NO_SOURCE.test(file) || /(?:requirements|CMakeLists)[\w-]*\.txt$/.test(file));

/** Gives a test of whether a file, there or gone, is code that this log governs. */
export function codeTest(input: RuleInput): (file: string) => boolean {
  const { log } = bindingLog(input);
  const isOwnCode = ownCodeTest(log, catalogOf(input)?.file);
  return (file) => {
    const path = log.scope.pathOf(file);
    return path !== undefined && isOwnCode(file) && isCode(path) && !path.endsWith(CONFIG_FILE);
  };
}

/** The rules of one run share their input, and so what is worked out from it. */
export function perInput<Input extends object, Value>(workOut: (input: Input) => Value): (input: Input) => Value {
  return memoize(workOut, { cache: new WeakMap() as Map<Input, Value> });
}

const isOut = (record: Decision): boolean => isClosed(record) || record.status === "rejected";

/** The ids of the records that a range closes, rejects or removes. */
export function closedBy({ base, head }: ComparedLog): Set<string> {
  const open = new Set(withImported(head.log).flatMap((record) => (isOut(record) ? [] : record.id)));
  return new Set(withImported(base.log).flatMap((record) => (isOut(record) || open.has(record.id) ? [] : record.id)));
}

/** Data, a site's own files and its navigation may name any record, and rely on none. So may a file that names very many. */
const ONLY_LISTS = /\.json$|^docs?\/|mkdocs\.ya?ml$|sidebars?\.\w+$|\.vitepress\//;
const MOST_CITED_BY_CODE = 15;

/** The citing lines of all the code in a review. A range needs the files that it leaves alone only if it closes a record. */
export const citationsInCode = perInput((input: RuleInput): ReturnType<typeof citingLines> & { changed: string[] } => {
  const range = rangeOf(input);
  const { log, files } = bindingLog(input);
  const isSearched = codeTest(input);
  const changed = (range && input.range?.changedFiles().filter(isSearched)) || [];
  const candidates = range && closedBy(range).size === 0 ? changed : files.list().filter(isSearched);
  const searched = candidates.filter((file) => files.kind(file) === "file" && !ONLY_LISTS.test(file));
  const { lines, ...rest } = citingLines(new CitationMatcher(log), files, searched);
  const byFile = [...groupBy(lines, ({ file }) => file).values()];
  const relying = byFile.filter(
    (some) =>
      new Set(some.flatMap(({ records }) => records)).size <= Math.max(MOST_CITED_BY_CODE, log.records.length / 4),
  );
  return { ...rest, lines: relying.flat(), changed };
});
