import { editedIn, editsInWords } from "@decisions/history/internal";
import type { Rule } from "@decisions/schema";
import type { RuleInput } from "../input.ts";

const ADR = "docs/adr/0001-store.md";
const adr = (status: string): string =>
  `# 1. Store\n\nStatus: ${status}\n\n## Decision\n\nStore orders in PostgreSQL.\n`;

const REMEDIES: Partial<Record<string, string>> = {
  closed: "Say why beside its status, or name the record that replaces it.",
  reopened: "Check that it is meant to hold again.",
  "announced-change": "If the decision changed, supersede or amend the record, so that every answer shows it.",
};

export const recordEdited: Rule<RuleInput> = {
  id: "record-edited",
  check: "history",
  level: "warning",
  summary:
    "A change that a reviewer should see, and that needs no token: a small edit to an ADR, a note that may reverse a decision, or a change to what is in force that gives no reason. As an error, it is allowed by the same tokens as a rewrite.",
  example: {
    given: { [ADR]: adr("Accepted") },
    failing: { [ADR]: adr("Deprecated") },
    passing: { [ADR]: adr("Deprecated, since the shop is closed") },
  },
  *run({ history }) {
    for (const change of history?.changes ?? []) {
      const edits = editedIn(change);
      const [first] = edits;
      if (!first || history?.allows(change)) continue;
      const { id } = change.before;
      yield {
        file: first.file,
        line: first.line,
        message: `${id} was edited: ${editsInWords(edits)}.`,
        remedy: REMEDIES[first.what] ?? "Check that it still says what was decided.",
        ...(first.verdict === "rewrite" && { token: `[decisions-edit: ${id}]` }),
        id,
        edits,
      };
    }
  },
};
