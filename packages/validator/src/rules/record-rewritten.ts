import { editsInWords, rewritesIn } from "@decisions/history/internal";
import type { Rule } from "@decisions/schema";
import { ARCHIVE, CURRENT, LOG, SUCCESSOR, SUPERSEDED } from "../examples.ts";
import type { RuleInput } from "../input.ts";

const UNDO = "Undo that, and supersede or amend the record if the decision changed.";

const REMEDIES: Partial<Record<string, string>> = {
  "stranded-link": "Write the link so that it reaches its target from the record's new file.",
  revived: "Leave it closed, and add a new record that says the same.",
  demoted: "Give it its status back, and retire it if it no longer holds.",
};

export const recordRewritten: Rule<RuleInput> = {
  id: "record-rewritten",
  check: "history",
  level: "error",
  summary:
    "A record changed in a way that no [kind of change](changes.md) allows: its Decision, Rule, bans, title, number, date or decider, more than a few words of an ADR, or any word of another record. So did one that came back from the archive or, once in force, became proposed or rejected.",
  example: {
    given: { [LOG]: CURRENT },
    failing: { [LOG]: CURRENT.replace("in MongoDB", "in PostgreSQL") },
    passing: { [LOG]: SUCCESSOR, [ARCHIVE]: SUPERSEDED },
  },
  *run({ history }) {
    for (const change of history?.changes ?? []) {
      const edits = rewritesIn(change).filter(({ edited }) => !edited);
      const [first] = edits;
      if (!first || history?.allows(change)) continue;
      const { id } = change.before;
      yield {
        file: first.file,
        line: first.line,
        message: `${id} was rewritten: ${editsInWords(edits)}.`,
        remedy: `${REMEDIES[first.what] ?? UNDO} For a correction, run \`decisions waive\`.`,
        token: `[decisions-edit: ${id}]`,
        id,
        edits,
      };
    }
  },
};
