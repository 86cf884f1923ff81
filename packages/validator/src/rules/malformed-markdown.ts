import type { RuleOver } from "../input.ts";
import { CURRENT, LOG } from "./examples.ts";

/** Less text than this, in a file with no record, is taken for a preamble. */
const PREAMBLE_BLOCKS = 8;

export const malformedMarkdown: RuleOver<"log"> = {
  id: "malformed-markdown",
  check: "records",
  level: "error",
  summary:
    "Conflict markers are left in a log, or an unclosed fence or comment swallows records. A file with much text and no record is a warning.",
  example: { failing: { [LOG]: `~~~sh\nmake\n\n${CURRENT}` }, passing: { [LOG]: `~~~sh\nmake\n~~~\n\n${CURRENT}` } },
  *run({ log }) {
    for (const { file, problems, unreadBlocks } of log.files) {
      for (const { kind, line, message, remedy } of problems)
        if (kind === "malformed-markdown") yield { file, line, message, remedy };
      if (unreadBlocks < PREAMBLE_BLOCKS || log.records.length === 0) continue;
      const remedy =
        'Give each decision a heading, set "records" for this source, or take the file out of the sources.';
      yield {
        file,
        line: 1,
        mild: true,
        message: "This file holds text but no record, so nothing in it is protected.",
        remedy,
      };
    }
  },
};
