import type { RuleOver } from "../input.ts";
import { CURRENT, LOG } from "./examples.ts";

export const unreadLog: RuleOver<"unread"> = {
  id: "unread-log",
  check: "records",
  level: "notice",
  summary:
    "With no `sources` set, a file or folder looks like a log and is not read. A source that holds text and no record, or a record in a markup that is not read, is a warning.",
  example: {
    given: { [LOG]: CURRENT },
    failing: { "billing/DECISIONS.md": "## D-1: Invoices\n\n**Decision:** Invoices go out monthly.\n" },
    passing: { "billing/NOTES.md": "## Invoices\n\nThey go out monthly.\n" },
  },
  *run({ unread = [] }) {
    for (const { file, message, remedy, isSource } of unread) yield { file, line: 1, message, remedy, mild: isSource };
  },
};
