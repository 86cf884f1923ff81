import { isCurrent } from "@decisions/parser";
import { exampleRecord, groupBy, isClosed, liveSuccessors, shortName } from "@decisions/parser/internal";
import type { Rule } from "@decisions/schema";
import { citationsIn } from "../citations.ts";
import { archivalLines } from "../exemptions.ts";
import type { GuardInput } from "../input.ts";
import { isActivePlan } from "../plan.ts";

export const staleCitation: Rule<Pick<GuardInput, "log" | "startupDocs" | "plans">> = {
  id: "stale-citation",
  check: "kickoff",
  level: "error",
  summary:
    "A start-up doc or an active plan cites a record that is not current, by id, key or link, and does not name its live successor on that line. It is only a warning if the record was never in force.",
  example: {
    given: {
      "docs/decisions.md": exampleRecord("queue.live", { supersedes: ["queue.tracker@2026-01-10"] }),
      "docs/decisions/archive/queue.md": exampleRecord("queue.tracker", {
        status: "superseded",
        supersededBy: ["queue.live@2026-01-10"],
      }),
    },
    failing: { "AGENTS.md": "Follow `queue.tracker`.\n" },
    passing: { "AGENTS.md": "Follow `queue.live`, which replaced `queue.tracker`.\n" },
  },
  *run({ log, startupDocs, plans }) {
    for (const doc of [...startupDocs, ...plans.filter(isActivePlan)]) {
      const isArchival = archivalLines(doc);
      for (const [line, citations] of groupBy(citationsIn(doc, log), (citation) => citation.line)) {
        const cited = new Set(citations.map(({ record }) => record));
        for (const record of isArchival(line) ? [] : cited) {
          const successors = isCurrent(record) ? [record] : liveSuccessors(record);
          if (successors.some((successor) => cited.has(successor))) continue;
          const names = successors.map(shortName).join(" or ");
          yield {
            file: doc.file,
            line,
            message: `This cites ${record.id}, which is ${record.status}.`,
            remedy: `${names ? `Cite ${names} instead, or beside it` : "Remove the citation"}. If it is history, mark the line as archival.`,
            mild: !isClosed(record),
          };
        }
      }
    }
  },
};
