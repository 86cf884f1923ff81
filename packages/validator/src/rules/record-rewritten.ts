import { atTitle, type RuleOver } from "../input.ts";
import { ARCHIVE, CURRENT, LOG, SUCCESSOR, SUPERSEDED } from "./examples.ts";

export const recordRewritten: RuleOver<"history"> = {
  id: "record-rewritten",
  check: "history",
  level: "error",
  summary:
    "A record's prose, Rule, Forbids, title, key, date, decider or retirement reason changed; it lost its block; it came back from the archive; or, once in force, it became proposed or rejected.",
  example: {
    given: { [LOG]: CURRENT },
    failing: { [LOG]: CURRENT.replace("in MongoDB", "in PostgreSQL") },
    passing: { [LOG]: SUCCESSOR, [ARCHIVE]: SUPERSEDED },
  },
  *run({ history }) {
    for (const change of history?.changes ?? []) {
      const { before, after, rewrites, couldNotCompare } = change;
      if (!after || (rewrites.length === 0 && !couldNotCompare) || history?.allows("edit", change)) continue;
      const token = `[decisions-edit: ${before.id}]`;
      if (couldNotCompare)
        yield {
          couldNotCheck: `${after.file}:${after.line} changed and cannot be compared: ${couldNotCompare} Or allow it with ${token}.`,
        };
      if (rewrites.length === 0) continue;
      yield {
        ...atTitle(after),
        message: `${before.id} was rewritten: ${rewrites.join("; ")}.`,
        remedy: `Undo that, and supersede the record if the decision changed. For a correction, put ${token} in a commit message.`,
        token,
        id: before.id,
      };
    }
  },
};
