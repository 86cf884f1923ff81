import type { RuleOver } from "../input.ts";
import { ARCHIVE, LOG, SUCCESSOR, SUPERSEDED } from "./examples.ts";

export const linkDate: RuleOver<"log"> = {
  id: "link-date",
  check: "records",
  level: "warning",
  summary: "A reference resolves by its key, but gives another date than that record has.",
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
