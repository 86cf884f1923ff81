import { groupBy } from "@decisions/parser/internal";
import type { Edit, Violation } from "@decisions/schema";
import { isRemoval, rewritesIn } from "../history/change.ts";
import { editsInWords } from "../history/edit.ts";
import { atTitle, type RuleOver } from "../input.ts";
import { CURRENT, LOG } from "./examples.ts";
import { isOutsideChange } from "./outside-change.ts";

const remedy = "Review the change.";

function* shown(opening: string, edits: Edit[], id?: string): Generator<Violation> {
  const [first] = edits;
  if (first)
    yield { file: first.file, line: first.line, message: `${opening}: ${editsInWords(edits)}.`, remedy, id, edits };
}

export const waivedChange: RuleOver<"history"> = {
  id: "waived-change",
  check: "history",
  level: "notice",
  summary:
    "A change passes, but a reviewer should see it. Either a token allowed it, or it is a small change that needs no token.",
  example: {
    given: { [LOG]: CURRENT.replace("orders", "odrers") },
    failing: { [LOG]: `${CURRENT}\n<!-- [decisions-edit: db.engine] typo -->\n` },
    passing: {},
  },
  *run({ history }) {
    if (!history) return;
    for (const change of history.changes) {
      const { id } = change.before;
      if (isRemoval(change) && history.allows("remove", change))
        yield { ...atTitle(change.before), message: `${id} was removed, and a token allows that.`, remedy, id };
      const rewrites = rewritesIn(change);
      if (rewrites.length > 0 && history.allows("edit", change))
        yield* shown(`${id} was rewritten, and a token allows that`, rewrites, id);
      const noted = change.edits.filter(({ verdict }) => verdict === "noted");
      yield* shown(id, noted, id);
    }
    const noted = history.outside().filter((edit) => !isOutsideChange(edit));
    for (const edits of groupBy(noted, ({ file }) => file).values()) yield* shown("In no record", edits);
  },
};
