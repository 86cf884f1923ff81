import { lineAt } from "@decisions/markdown";
import type { Decision, Statement } from "@decisions/parser";
import { titleMarks } from "@decisions/parser";
import type { Files, Rule, Status, Violation } from "@decisions/schema";
import { partition } from "es-toolkit/array";
import type { RuleInput } from "../input.ts";
import { atTitle } from "../input.ts";

const adr = (title: string): Files => ({
  "docs/adr/0001-store.md": `# ${title}\n\n## Decision\n\nStore orders in PostgreSQL.\n`,
});

/** Superseded and deprecated are one to most teams. */
const standingOf = ({ means }: Statement): Status | undefined => (means === "retired" ? "superseded" : means);

/** One place may tell a history, as in "Proposed, then accepted". Two places disagree where they share no status. */
function twoStatuses({ id, file, statements, document }: Decision): Violation | undefined {
  const stated = statements.filter(
    ({ kind, means, isPast, place }) => kind === "status" && means && !isPast && place !== "prose",
  );
  const [above, below] = partition(stated, ({ place }) => place === "front-matter" || place === "title");
  const [one, other] = [above.at(-1), below.at(-1)];
  if (!one || !other || above.some((each) => below.map(standingOf).includes(standingOf(each)))) return undefined;
  const wordOf = ({ value }: Statement): string => document.text.slice(value.from, value.to);
  return {
    file,
    line: lineAt(document, other.value.from),
    id,
    message: `${id} is "${wordOf(other)}" here, and "${wordOf(one)}" in its ${one.place === "title" ? "title" : "front matter"}.`,
    remedy: "Give it the same status in both places.",
  };
}

function twoNumbers(record: Decision): Violation | undefined {
  const { id, kind, ownId, title } = record;
  const [inTitle, inName] = [titleMarks(title).id, ownId].map((name) => /^\D*(\d+)\.?$/.exec(name ?? "")?.[1]);
  if (kind !== "adr" || !inTitle || !inName || Number(inTitle) === Number(inName)) return undefined;
  return {
    ...atTitle(record),
    id,
    message: `${id} has the number ${inName} in its file's name, and ${inTitle} in its title.`,
    remedy: "Give its title the number of its file.",
  };
}

export const inconsistentRecord: Rule<RuleInput> = {
  id: "inconsistent-record",
  check: "records",
  level: "warning",
  summary:
    "A record disagrees with itself: its front matter or title gives another status than its text, or its title another number than its file's name.",
  example: { failing: adr("7. Store"), passing: adr("1. Store") },
  run: ({ log }) =>
    log.records.flatMap((record) => (record.block ? [] : [twoStatuses(record) ?? [], twoNumbers(record) ?? []].flat())),
};
