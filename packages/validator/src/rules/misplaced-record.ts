import { isMisplaced } from "@decisions/parser/internal";
import { atMetadata, type RuleOver } from "../input.ts";
import { ARCHIVE, LOG, SUCCESSOR, SUPERSEDED } from "./examples.ts";

export const misplacedRecord: RuleOver<"log"> = {
  id: "misplaced-record",
  check: "records",
  level: "error",
  summary: "A superseded or retired keyed record is outside the archive, or any other keyed record is inside it.",
  example: { failing: { [LOG]: `${SUPERSEDED}\n${SUCCESSOR}` }, passing: { [LOG]: SUCCESSOR, [ARCHIVE]: SUPERSEDED } },
  run: ({ log }) =>
    log.records.filter(isMisplaced).map((record) => ({
      ...atMetadata(record),
      message: `${record.id} is ${record.status}, and belongs ${record.archived ? "outside" : "under"} ${log.archive}/.`,
      remedy: "Run `decisions fix` to move it.",
    })),
};
