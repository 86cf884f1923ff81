import type { Change, History } from "@decisions/history";
import { isRemoval } from "@decisions/history";
import { editsInWords } from "@decisions/history/internal";
import type { Rule, Violation } from "@decisions/schema";
import { groupBy } from "@decisions/schema/internal";
import { partition } from "es-toolkit/array";
import { CURRENT, LOG } from "../examples.ts";
import { atTitle, type RuleInput } from "../input.ts";
import { isOutsideChange } from "./outside-change.ts";

const remedy = "Review the change.";

/** All of one record's changes that pass. */
function noticeOf(change: Change, history: History): Violation | undefined {
  const { id } = change.before;
  const needsLook = isRemoval(change) || change.edits.some(({ digest }) => digest);
  const isWaived = needsLook && history.allows(change);
  const reason = isWaived ? history.reasonFor(change) : undefined;
  const why = reason ? ` The reason: ${reason}` : "";
  if (isRemoval(change))
    return isWaived
      ? { ...atTitle(change.before), message: `${id} was removed, and a token allows that.${why}`, remedy, id, reason }
      : undefined;
  const [waived, noted] = partition(change.edits, ({ digest }) => digest !== undefined);
  const edits = isWaived ? [...waived, ...noted] : noted;
  const opening = isWaived
    ? `${id} was ${waived.every(({ edited }) => edited) ? "edited" : "rewritten"}, and a token allows that`
    : id;
  const [first] = edits;
  return (
    first && {
      file: first.file,
      line: first.line,
      message: `${opening}: ${editsInWords(edits)}.${why}`,
      remedy,
      id,
      edits,
      reason,
    }
  );
}

export const waivedChange: Rule<RuleInput> = {
  id: "waived-change",
  check: "history",
  level: "notice",
  summary:
    "A change passes, but a reviewer should see it. Either a token allowed it, or it is of a kind that is only noted. A record gets one such notice.",
  example: {
    given: { [LOG]: CURRENT.replace("orders", "odrers") },
    failing: { [LOG]: `${CURRENT}\n<!-- [decisions-edit: db.engine] typo -->\n` },
    passing: {},
  },
  *run({ history }) {
    if (!history) return;
    yield* history.changes.flatMap((change) => noticeOf(change, history) ?? []);
    const noted = history.outside().filter((edit) => !isOutsideChange(edit));
    for (const [file, edits] of groupBy(noted, (edit) => edit.file))
      yield { file, line: edits[0]?.line ?? 1, message: `In no record: ${editsInWords(edits)}.`, remedy, edits };
  },
};
