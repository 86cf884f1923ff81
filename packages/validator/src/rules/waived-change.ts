import { isRemoval } from "../history/change.ts";
import { atTitle, type RuleOver } from "../input.ts";
import { CURRENT, LOG } from "./examples.ts";

export const waivedChange: RuleOver<"history"> = {
  id: "waived-change",
  check: "history",
  level: "notice",
  summary:
    "A change that a reviewer should see: one that a token allowed, text added at the end of an ADR, or whole lines lost from Signals or Mechanics.",
  example: {
    given: { [LOG]: CURRENT.replace("orders", "odrers") },
    failing: { [LOG]: `${CURRENT}\n<!-- [decisions-edit: db.engine] typo -->\n` },
    passing: {},
  },
  *run({ history }) {
    for (const change of history?.changes ?? []) {
      const { before, after, rewrites, remarks, couldNotCompare } = change;
      const said = [...remarks];
      if (isRemoval(change) && history?.allows("remove", change)) said.push("a token allows its removal");
      if ((rewrites.length > 0 || couldNotCompare) && history?.allows("edit", change)) {
        said.push(`a token allows that ${rewrites.join("; ") || "its text changed"}`);
      }
      for (const remark of said)
        yield { ...atTitle(after ?? before), message: `${before.id}: ${remark}.`, remedy: "Review the change." };
    }
  },
};
