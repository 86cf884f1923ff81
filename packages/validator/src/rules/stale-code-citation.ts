import { markupOf } from "@decisions/markdown";
import type { Decision } from "@decisions/parser";
import {
  CitationMatcher,
  type CitingLine,
  citingLines,
  isClosed,
  liveSuccessors,
  ownCodeTest,
} from "@decisions/parser/internal";
import type { Violation } from "@decisions/schema";
import { addedAmong } from "../added-lines.ts";
import { type RuleOver, where } from "../input.ts";
import { ARCHIVE, LOG, SUCCESSOR, SUPERSEDED } from "./examples.ts";

const TEST_FOLDER = /(?:^|\/)(?:_*(?:tests?|mocks|snapshots|fixtures)_*|[\w.-]+[._-]tests?|specs?|e2e|testdata)\//i;
const TEST_FILE = /(?:^|\/)(?:test_|conftest\.|tests?\.)[^/]*$|(?:[._-](?:tests?|spec)|Tests?)\.[^/]+$/;
const CHANGELOG = /(?:^|\/)(?:changelog|changes|history|news)(?:\.txt)?$/i;

/** A test may pin what an old record asked for, and a document may tell of it. */
const isCode = (file: string): boolean =>
  !TEST_FOLDER.test(file) && !TEST_FILE.test(file) && !CHANGELOG.test(file) && markupOf(file) === undefined;

/** The closed records of a line that names no successor of theirs beside them. */
const staleOn = ({ records }: CitingLine, closed: ReadonlySet<Decision>): Decision[] =>
  records.filter((record) => closed.has(record) && !liveSuccessors(record).some((next) => records.includes(next)));

function violation({ file, line }: CitingLine, record: Decision): Violation {
  const successors = liveSuccessors(record).map((next) => `${next.id} (${where(next)})`);
  return {
    file,
    line,
    message: `This cites ${record.id}, which is ${record.status}.`,
    remedy:
      successors.length > 0
        ? `Check the code against ${successors.join(" and ")}, and cite that instead, or beside it.`
        : `Check that the code is still needed (${where(record)}), and remove the citation.`,
  };
}

export const staleCodeCitation: RuleOver<"log" | "config" | "files" | "catalog" | "codeChange"> = {
  id: "stale-code-citation",
  check: "code",
  level: "warning",
  summary:
    "Code outside tests cites a superseded or retired record. It is reported only with `--base`, and only if the range adds the citation or closes the record. A line that also cites the successor passes.",
  example: {
    given: { [LOG]: SUCCESSOR, [ARCHIVE]: SUPERSEDED },
    failing: { "src/store.js": "// One collection an order, per db.engine@2026-01-10.\n" },
    passing: { "src/store.js": "// One row an order, per db.engine.\n" },
  },
  *run({ log, config, files, catalog, codeChange }) {
    // A nested log's records are left to its own check.
    const closed = new Set([...log.records, ...log.imported].filter(isClosed));
    if (!codeChange || closed.size === 0) return;
    const justClosed = new Set(codeChange.closedIds);
    const isOwnCode = ownCodeTest(log, config, catalog?.file);
    const changed = new Set(codeChange.changedFiles().filter((file) => isOwnCode(file) && isCode(file)));
    // Only a record that the range closes makes it worth reading the files that did not change.
    const candidates =
      justClosed.size > 0 ? files.list().filter((file) => isOwnCode(file) && isCode(file)) : [...changed];
    const searched = candidates.filter((file) => files.kind(file) === "file");
    const { lines, unreadable } = citingLines(new CitationMatcher(log), files, searched);
    // As could-not-check, one such file would fail every range that closes a record, for the sake of a warning.
    for (const { file, reason } of unreadable) {
      yield {
        file,
        line: 1,
        message: `This was not searched for citations. ${reason}`,
        remedy: "Search it by hand.",
        mild: true,
      };
    }

    const stale = lines.filter((line) => staleOn(line, closed).length > 0);
    const inChanged = stale.filter(({ file }) => changed.has(file));
    const added = addedAmong(inChanged, codeChange.baseFiles, [...changed]);
    for (const line of stale) {
      for (const record of staleOn(line, closed))
        if (added.has(line) || justClosed.has(record.id)) yield violation(line, record);
    }
  },
};
