import { exampleRecord, oneWayLinks, RELATIONS } from "@decisions/parser/internal";
import type { RuleOver } from "../input.ts";
import { ARCHIVE, LOG, POSTGRES, SUCCESSOR, SUPERSEDED } from "./examples.ts";

export const oneWayLink: RuleOver<"log"> = {
  id: "one-way-link",
  check: "records",
  level: "error",
  summary:
    "A keyed record links to one that does not link back. No link back is needed to a proposal, or from a record of another log.",
  example: {
    given: { [ARCHIVE]: SUPERSEDED },
    failing: { [LOG]: exampleRecord("db.engine", POSTGRES) },
    passing: { [LOG]: SUCCESSOR },
  },
  run: ({ log }) =>
    oneWayLinks(log).map(({ from, to, line, relation }) => {
      const { label, statedBy, inverse } = RELATIONS[relation];
      const stated = `${statedBy === "older" ? "is " : ""}${label.toLowerCase()}`;
      return {
        file: from.file,
        line,
        message: `${from.id} ${stated} ${to.id}, whose \`${RELATIONS[inverse].field}\` does not say so.`,
        remedy: "Run `decisions fix` to complete the link.",
      };
    }),
};
