import type { RuleOver } from "../input.ts";
import { ARCHIVE, LOG, SUCCESSOR, SUPERSEDED } from "./examples.ts";

export const linkDate: RuleOver<"log"> = {
  id: "link-date",
  check: "records",
  level: "warning",
  summary: "A reference's key fits one record, but its date is not that record's date.",
  example: {
    given: { [ARCHIVE]: SUPERSEDED },
    failing: { [LOG]: SUCCESSOR.replace("@2026-01-10", "@2025-12-31") },
    passing: { [LOG]: SUCCESSOR },
  },
  run: ({ log }) =>
    log.links
      .filter(({ dateDiffers }) => dateDiffers)
      .map(({ from, to, line, name }) => ({
        file: from.file,
        line,
        message: `"${name}" is taken to mean ${to?.id}.`,
        remedy: "Run `decisions fix` to correct the date.",
      })),
};
