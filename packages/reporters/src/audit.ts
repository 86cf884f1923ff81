// `audit`: a line for each record, and for the records that were asked about, their whole story.

import { titleMarks } from "@decisions/parser";
import type { Audit, AuditedChange } from "@decisions/schema";
import { clipped, counted, groupBy, shortCommit } from "@decisions/schema/internal";
import { partition } from "es-toolkit/array";
import { editsAsText } from "./edits.ts";
import type { Style } from "./terminal.ts";
import { lines, PLAIN, safeLine } from "./terminal.ts";

/** Worst first. */
const HAPPENED: Partial<Record<string, string>> = {
  "record-removed": "removed",
  "record-rewritten": "rewritten",
  "record-edited": "edited",
};

const MOST_EDITED_LISTED = 15;

const changesDecision = ({ edits }: AuditedChange): boolean =>
  edits.some(({ what, edited }) => what === "rule" && !edited);

/** Lower is worse. A changed decision comes right after a removal. */
const rankOf = (change: AuditedChange): number =>
  Object.keys(HAPPENED).indexOf(change.rule) * 2 - Number(changesDecision(change));

const times = (count: number): string => ["once", "twice"][count - 1] ?? `${count} times`;

function recordAsLine(changes: readonly AuditedChange[], { paint }: Style): string {
  const { id, title, date, commit } = changes[0] as AuditedChange;
  const happened = Object.entries(HAPPENED).flatMap(([rule, word]) => {
    const some = changes.filter((change) => change.rule === rule);
    return some.length === 0
      ? []
      : `${word}${some.length > 1 ? ` ${times(some.length)}` : ""}${some.some(changesDecision) ? " (its decision too)" : ""}`;
  });
  const waived = changes.every((change) => change.waived)
    ? `, with a token${changes[0]?.reason ? `: ${safeLine(clipped(changes[0].reason, 80))}` : ""}`
    : "";
  return `${paint("bold", safeLine(id))}  ${safeLine(clipped(titleMarks(title).words || title, 60))}: ${happened.join(", ")}${waived}  ${paint("dim", `${date} ${commit.slice(0, 7)}`)}`;
}

function overview({ changes }: Audit, style: Style): string {
  const worstOf = (some: readonly AuditedChange[]): number => Math.min(...some.map(rankOf));
  const records = [...groupBy(changes, ({ id }) => id).values()].sort((a, b) => worstOf(a) - worstOf(b));
  const [edited, worse] = partition(records, (some) => some.every(({ rule }) => rule === "record-edited"));
  const unlisted = edited.slice(MOST_EDITED_LISTED).flatMap(([first]) => first?.id ?? []);
  return lines(
    ...[...worse, ...edited.slice(0, MOST_EDITED_LISTED)].map((some) => recordAsLine(some, style)),
    unlisted.length > 0 && safeLine(`Also only edited: ${unlisted.join(", ")}`),
    style.paint("dim", "`decisions audit ID` shows a record's changes, word for word."),
  );
}

function changeAsText(change: AuditedChange, style: Style): string {
  const { paint, path } = style;
  const { commit, date, author, subject, merge, id, rule, title, file, line, waived, reason, edits } = change;
  const by = paint("dim", `(${safeLine(author)}${merge ? `, merged in ${shortCommit(merge)}` : ""})`);
  const verdict = waived ? paint("cyan", `${HAPPENED[rule]}, with a token`) : paint("red", `${HAPPENED[rule]}`);
  return lines(
    `${paint("yellow", shortCommit(commit))}  ${date}  ${safeLine(subject)}  ${by}`,
    `  ${paint("bold", safeLine(id))}  ${verdict}  ${safeLine(path(file))}:${line}`,
    reason && `    The reason: ${safeLine(reason)}`,
    edits.length === 0 && `    ${safeLine(title)}`,
    ...editsAsText(edits, style, edits.length).map((row) => `    ${row}`),
  );
}

function tally({ changes, commits, shallow, unread }: Audit): string {
  const replayed = `Replayed ${counted(commits, "commit")}`;
  const isWhole = shallow === null && unread.length === 0;
  if (changes.length === 0)
    return `${replayed}: no record was removed, rewritten or edited${isWhole ? "" : " in what could be seen"}.`;
  const [removals = [], rewrites = [], edits = []] = Object.keys(HAPPENED).map((rule) =>
    changes.filter((change) => change.rule === rule),
  );
  const unwaived = [...removals, ...rewrites].filter(({ waived }) => !waived).length;
  return `${replayed}: ${counted(removals.length, "removal")} and ${counted(rewrites.length, "rewrite")}, ${unwaived} with no token, and ${counted(edits.length, "edit")}.`;
}

/** With `inFull`, every change with its words, newest first. Then what was and was not seen. */
export function auditAsText(audit: Audit, style: Style = PLAIN, { inFull = false } = {}): string {
  const { changes, shallow, unread } = audit;
  const told =
    inFull || changes.length === 0 ? changes.map((change) => changeAsText(change, style)) : [overview(audit, style)];
  const summary = lines(
    ...unread.map(({ commit, reason }) => `Could not read all of ${shortCommit(commit)}: ${safeLine(reason)}`),
    tally(audit),
    shallow &&
      `This clone is shallow, so the audit saw back only to ${shortCommit(shallow.commit)} (${shallow.date}). Run \`git fetch --unshallow\` to see the rest.`,
  );
  return [...told, summary].join("\n");
}
