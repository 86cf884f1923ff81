import type { QueueItem } from "@decisions/schema";
import { plainLine, shorten } from "./text.ts";

const MAX_LINE = 200;
const MARKS = [
  { field: "claim", mark: "CLAIM?", meaning: "Someone may be on it. Check before you start." },
  { field: "umbrella", mark: "UMBRELLA?", meaning: "It lists other issues. The work may be in one of them." },
] as const;

/** The queue as terminal text, with no final newline. */
export function formatQueue({ issues, open }: { issues: readonly QueueItem[]; open: number }): string {
  if (issues.length === 0) return "The queue is empty: no open issue is ready to start.";
  const width = issues.reduce((widest, { number }) => Math.max(widest, `#${number}`.length), 0);
  const legend = MARKS.filter(({ field }) => issues.some((issue) => issue[field]))
    .map(({ mark, meaning }) => `${mark.padEnd(11)}${meaning}`)
    .join("\n");
  return [heading(issues.length, open), ...issues.map((issue) => entry(issue, width)), legend]
    .filter(Boolean)
    .join("\n\n");
}

function heading(shown: number, open: number): string {
  if (shown < open) return `Next ${shown} of ${open} open issues`;
  return shown === 1 ? "1 open issue" : `${shown} open issues`;
}

function entry(issue: QueueItem, width: number): string {
  // Marks come first, where a long title cannot push them out of sight.
  const marks = MARKS.filter(({ field }) => issue[field]).map(({ mark }) => mark);
  const facts = [
    issue.milestone && `milestone ${issue.milestone}`,
    issue.assignees.length > 0 && `assigned to ${issue.assignees.join(", ")}`,
    issue.labels.map((label) => `[${label}]`).join(" "),
  ];
  const [title, ...details] = [[...marks, issue.title].join(" "), facts.filter(Boolean).join(" · ")].map((line) =>
    shorten(plainLine(line), MAX_LINE),
  );
  const below = [...details, plainLine(issue.url)].filter(Boolean).map((line) => `${" ".repeat(width)}  ${line}`);
  return [`${`#${issue.number}`.padStart(width)}  ${title}`, ...below].join("\n");
}
