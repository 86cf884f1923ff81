import { isCurrent } from "@decisions/parser";
import type { Files, Rule } from "@decisions/schema";
import type { RuleInput } from "../input.ts";
import { atTitle, whyNoReview } from "../input.ts";

const adr = (decision: string): Files => ({
  "docs/adr/0001-store.md": `# 1. Store\n\nStatus: Accepted\n\n## Decision\n\n${decision}\n`,
});

export const weakRule: Rule<RuleInput> = {
  id: "weak-rule",
  check: "records",
  level: "notice",
  summary:
    "No rule that can stand alone was found in a record in force, and its title only names a topic. Only `review` reports it.",
  example: { failing: adr("TBD"), passing: adr("Store orders in PostgreSQL.") },
  outOfScope: whyNoReview,
  run: ({ log }) =>
    log.records
      .filter((record) => isCurrent(record) && !record.block && record.rule === null)
      .map((record) => ({
        ...atTitle(record),
        id: record.id,
        message: `${record.id} gives an agent nothing but its title.`,
        remedy: "Add a line `**Rule:** …` that says what was decided.",
      })),
};
