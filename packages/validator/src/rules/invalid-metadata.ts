import type { Rule } from "@decisions/schema";
import { CURRENT, LOG } from "../examples.ts";
import type { RuleInput } from "../input.ts";

export const invalidMetadata: Rule<RuleInput> = {
  id: "invalid-metadata",
  check: "records",
  level: "error",
  summary:
    "A field is missing, unknown, repeated or malformed, or a metadata line is not right under its heading. A Forbids that cannot be read is a warning in an ADR.",
  example: { failing: { [LOG]: CURRENT.replace("2026-01-10", "2026-02-30") }, passing: { [LOG]: CURRENT } },
  run: ({ log }) =>
    log.files.flatMap(({ file, problems }) =>
      problems
        .filter(({ kind }) => kind === "invalid-metadata")
        .map(({ line, message, remedy, mild }) => ({ file, line, message, remedy, mild })),
    ),
};
