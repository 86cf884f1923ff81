import type { Rule } from "@decisions/schema";
import { atTitle, type RuleInput } from "../input.ts";

const entry = (who: string): string =>
  `## 2026-05-04 [${who}] Drop the old orders table?\n\n- Decision: Drop it.\n- Reversibility: IRREVERSIBLE\n`;

export const ledgerEntry: Rule<RuleInput> = {
  id: "ledger-entry",
  check: "records",
  level: "error",
  summary:
    "A ledger entry is marked `IRREVERSIBLE`, but is not tagged `[OWNER]`. An entry with no Decision field gets a warning.",
  example: {
    given: { "decisions.config.json": '{ "sources": [{ "path": "CONSULT.md", "ledger": true }] }\n' },
    failing: { "CONSULT.md": entry("SELF") },
    passing: { "CONSULT.md": entry("OWNER") },
  },
  *run({ log }) {
    for (const record of log.records) {
      if (record.ledger?.irreversible && !record.ledger.byOwner) {
        const message = `This entry is irreversible, and was decided by ${record.decidedBy ?? "nobody that its heading names"}.`;
        yield {
          ...atTitle(record),
          message,
          remedy: "Escalate it, and tag the heading [OWNER] once the owner has decided.",
        };
      }
      if (record.ledger && record.labelledRule === null) {
        yield {
          ...atTitle(record),
          mild: true,
          message: "This ledger entry has no Decision.",
          remedy: "Add a line `- Decision: …`.",
        };
      }
    }
  },
};
