import type { Decision } from "@decisions/parser";
import { isClosed } from "@decisions/parser";
import type { Rule, Violation } from "@decisions/schema";
import { type CitingLine, liveSuccessors } from "@decisions/workspace/internal";
import { addedAmong } from "../added-lines.ts";
import { citationsInCode, closedBy } from "../code-files.ts";
import { ARCHIVE, LOG, SUCCESSOR, SUPERSEDED } from "../examples.ts";
import { bindingLog, type RuleInput, rangeOf, where, whyNoNews, withImported } from "../input.ts";

/** The closed records of a line that names no successor of theirs beside them. */
const staleOn = ({ records }: CitingLine, closed: ReadonlySet<Decision>): Decision[] =>
  records.filter((record) => closed.has(record) && !liveSuccessors(record).some((next) => records.includes(next)));

function violation({ file, line }: CitingLine, record: Decision): Violation {
  const successors = liveSuccessors(record).map((next) => `${next.id} (${where(next)})`);
  return {
    file,
    line,
    id: record.id,
    message: `This cites ${record.id}, which is ${record.status}.`,
    remedy:
      successors.length > 0
        ? `Check the code against ${successors.join(" and ")}, and cite that instead, or beside it.`
        : `Check that the code is still needed (${where(record)}), and remove the citation.`,
  };
}

export const staleCodeCitation: Rule<RuleInput> = {
  id: "stale-code-citation",
  check: "code",
  level: "warning",
  summary:
    "Code outside tests cites a closed or rejected record. `check` reports it only if the range adds the citation or closes the record. A line that also cites the successor passes.",
  example: {
    given: { [LOG]: SUCCESSOR, [ARCHIVE]: SUPERSEDED },
    failing: { "src/store.js": "// One collection an order, per db.engine@2026-01-10.\n" },
    passing: { "src/store.js": "// One row an order, per db.engine.\n" },
  },
  outOfScope: whyNoNews,
  *run(input) {
    const range = rangeOf(input);
    // A nested log's records are left to its own check.
    const closed = new Set(
      withImported(bindingLog(input).log).filter((record) => isClosed(record) || record.status === "rejected"),
    );
    if (closed.size === 0) return;
    const { lines, unreadable, changed } = citationsInCode(input);
    // As could-not-check, one such file would fail every range that closes a record, for the sake of a warning.
    for (const { file, reason } of unreadable)
      yield {
        file,
        line: 1,
        message: `This was not searched for citations. ${reason}`,
        remedy: "Search it by hand.",
        mild: true,
      };
    const stale = lines.filter((line) => staleOn(line, closed).length > 0);
    const justClosed = range && closedBy(range);
    const added =
      range &&
      addedAmong(
        stale.filter(({ file }) => changed.includes(file)),
        range.base.files,
        changed,
      );
    for (const line of stale) {
      for (const record of staleOn(line, closed))
        if (!range || added?.has(line) || justClosed?.has(record.id)) yield violation(line, record);
    }
  },
};
