import { isCurrent } from "@decisions/parser";
import { exampleRecord } from "@decisions/parser/internal";
import { atMetadata, type RuleOver } from "../input.ts";
import { LOG, MONGO } from "./examples.ts";

export const reviewOverdue: RuleOver<"log" | "today"> = {
  id: "review-overdue",
  check: "records",
  level: "warning",
  summary: "A current or proposed record's `review-by` date has passed.",
  example: {
    failing: { [LOG]: exampleRecord("db.engine", { ...MONGO, reviewBy: "2026-02-01" }) },
    passing: { [LOG]: exampleRecord("db.engine", { ...MONGO, reviewBy: "2999-02-01" }) },
  },
  run: ({ log, today }) =>
    log.records
      .filter(({ reviewBy }) => reviewBy !== null && reviewBy < today.slice(0, reviewBy.length))
      .filter((record) => isCurrent(record) || record.status === "proposed")
      .map((record) => ({
        ...atMetadata(record),
        message: `${record.id} was due for review by ${record.reviewBy}.`,
        remedy: "If it still holds, move `review-by`. If not, supersede or retire it.",
      })),
};
