import { exampleRecord, oneWayLinks } from "@decisions/parser/internal";
import type { RuleOver } from "../input.ts";
import { ARCHIVE, LOG, POSTGRES, SUCCESSOR, SUPERSEDED } from "./examples.ts";

export const oneWayLink: RuleOver<"log"> = {
  id: "one-way-link",
  check: "records",
  level: "error",
  summary:
    "A keyed record links to one that does not link back. A successor that is only proposed need not be pointed at.",
  example: {
    given: { [ARCHIVE]: SUPERSEDED },
    failing: { [LOG]: exampleRecord("db.engine", POSTGRES) },
    passing: { [LOG]: SUCCESSOR },
  },
  run: ({ log }) =>
    oneWayLinks(log).map(({ from, to, line, relation }) => {
      const [stated, lacking] =
        relation === "supersedes" ? ["supersedes", "superseded-by"] : ["is superseded by", "supersedes"];
      return {
        file: from.file,
        line,
        message: `${from.id} ${stated} ${to.id}, whose \`${lacking}\` does not say so.`,
        remedy: "Run `decisions fix` to complete the link.",
      };
    }),
};
