import { exampleRecord } from "@decisions/parser/internal";
import { atMetadata, type RuleOver } from "../input.ts";
import { CURRENT, LOG, MONGO } from "./examples.ts";

export const missingRule: RuleOver<"log"> = {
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
      .filter(({ block, status, rule }) => block && status === "active" && rule === null)
      .map((record) => ({
        ...atMetadata(record),
        message: `${record.id} is active and has no Rule.`,
        remedy: "Add a line `**Rule:** …` right under the metadata line, with no prose between.",
      })),
};
