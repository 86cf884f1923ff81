import type { Rule } from "@decisions/schema";
import { CURRENT, LOG } from "../examples.ts";
import type { RuleInput } from "../input.ts";

export const unreadLog: Rule<RuleInput> = {
  id: "unread-log",
  check: "records",
  level: "notice",
  summary:
    "`sources` is not set, and a file or folder that looks like a log is not read. Or a config lies in a folder that is passed over as a fixture, or a source is read as far fewer records than what repeats in it. It is a warning if a source has text but no record, or if a record is in a markup that cannot be read, such as `.org`.",
  example: {
    given: { [LOG]: CURRENT },
    failing: { "billing/DECISIONS.md": "## D-1: Invoices\n\n**Decision:** Invoices go out monthly.\n" },
    passing: { "billing/NOTES.md": "## Invoices\n\nThey go out monthly.\n" },
  },
  *run({ unread }) {
    for (const { file, message, remedy, isSource } of unread())
      yield { file, line: 1, message, remedy, mild: isSource };
  },
};
