import type { Rule } from "@decisions/schema";
import { CURRENT, exampleRecord, LOG, MONGO } from "../examples.ts";
import { atMetadata, type RuleInput } from "../input.ts";

export const missingRule: Rule<RuleInput> = {
  id: "missing-rule",
  check: "records",
  level: "error",
  summary: "An active keyed record has no Rule in its block.",
  example: {
    failing: { [LOG]: exampleRecord("db.engine", { ...MONGO, rule: undefined }) },
    passing: { [LOG]: CURRENT },
  },
  run: ({ log }) =>
    log.records
      .filter((record) => record.block && record.status === "active" && record.rule === null)
      .map((record) => ({
        ...atMetadata(record),
        message: `${record.id} is active and has no Rule.`,
        remedy: "Add a line `**Rule:** …` right under the metadata line, with no prose between.",
      })),
};
