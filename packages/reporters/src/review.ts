// `review`, as Markdown that reads in a terminal and can be pasted into an issue.

import { titleMarks } from "@decisions/parser";
import type { Review } from "@decisions/schema";
import { capitalized, clipped, counted, groupBy, shellWord, shortCommit, someOf } from "@decisions/schema/internal";
import { uniq } from "es-toolkit/array";
import { asCodeSpan, asInlineText } from "./markdown.ts";
import type { Style } from "./terminal.ts";
import { lines, PLAIN, safeLine } from "./terminal.ts";

type Item = Review["findings"][number];

const HEADINGS: Partial<Record<string, string>> = {
  "gone-from-code": "Records that name what the code has lost",
  "stale-code-citation": "Code that cites a record which no longer holds",
  "stale-proposal": "Proposals that were never settled",
  "status-mismatch": "Statuses that the links contradict",
  "inconsistent-record": "Records that disagree with themselves",
  "unknown-citation": "Citations of records that do not exist",
  "stale-index": "The index is out of date",
  "broken-link": "Dead links",
  "duplicate-id": "Ids that two records share",
  "dangling-link": "Links to no record",
  "incomplete-record": "Incomplete records",
  "unknown-status": "Statuses that are not understood",
  "review-overdue": "Reviews that are overdue",
  "weak-rule": "Records with no rule to give",
};

/** These keep the longest review to about two screens. */
const MOST = { commits: 8, recordsInFull: 3, items: 4 };

/** Of such a subject, only the request's number and the branch say anything. */
const MERGE_OPENING = /^Merge pull request (#\d+) from [^/\s]+\//;

const placeOf = ({ file, line }: Item, { path }: Style): string => asCodeSpan(`${path(file)}:${line}`);

function itemAsText(item: Item, style: Style): string {
  const { id, title, message, remedy } = item;
  const titled =
    id && title && message.startsWith(`${id} `)
      ? `${id} "${clipped(titleMarks(title).words || title, 60)}"${message.slice(id.length)}`
      : message;
  return `${asInlineText(titled)} ${placeOf(item, style)}\n  → ${asInlineText(remedy)}`;
}

/** Many records that one commit left behind are one item. */
function manyAsText(items: readonly Item[]): string {
  const commonest = [
    ...groupBy(
      items.flatMap(({ lost = [] }) => lost),
      (name) => name,
    ),
  ].sort((a, b) => b[1].length - a[1].length);
  const ids = items.map(({ id = "" }) => shellWord(id));
  return `${counted(items.length, "record")} name ${someOf(commonest.map(([name]) => asCodeSpan(name)))}.\n  → \`decisions retire ID --reason …\`, or for those that hold ${asCodeSpan(`decisions review --holds ${ids.join(" ")}`)}`;
}

function byCommit(items: readonly Item[], { commits }: Review, style: Style, inFull: boolean): string[] {
  const groups = [...groupBy(items, ({ commit }) => commit ?? "")].sort((a, b) => b[1].length - a[1].length);
  const shown = inFull ? groups : groups.slice(0, MOST.commits);
  const rest = groups.slice(shown.length).flatMap(([, some]) => some);
  const told = shown.map(([id, some]) => {
    const commit = commits.find((each) => each.id === id);
    const listed =
      some.length > MOST.recordsInFull && !inFull ? [manyAsText(some)] : some.map((item) => itemAsText(item, style));
    return lines(
      `${style.paint("yellow", id.slice(0, 9))} ${commit?.date} ${asInlineText(clipped(commit?.subject.replace(MERGE_OPENING, "$1 ") ?? "", 80))}`,
      ...listed.map((item) => `- ${item}`),
    );
  });
  return rest.length > 0
    ? [...told, lines(`In ${counted(groups.length - shown.length, "more commit")}`, `- ${manyAsText(rest)}`)]
    : told;
}

/** The places that say the same are one item. */
function byMessage(items: readonly Item[], style: Style, inFull: boolean): string[] {
  const groups = [...groupBy(items, ({ message }) => message).values()].sort((a, b) => b.length - a.length);
  const shown = inFull ? groups : groups.slice(0, MOST.items);
  const told = shown.map(([first, ...others]) => {
    const elsewhere =
      others.length > 0
        ? `, ${someOf(
            others.map((item) => placeOf(item, style)),
            inFull ? others.length : 1,
          )}`
        : "";
    return `- ${itemAsText(first as Item, style).replace("\n", () => `${elsewhere}\n`)}`;
  });
  const left = groups.slice(shown.length).flat();
  const ids = uniq(left.flatMap(({ id }) => id ?? []));
  return [
    lines(
      ...told,
      left.length > 0 && `- And ${left.length} more${ids.length > 0 ? `: ${asInlineText(someOf(ids, 8))}` : ""}.`,
    ),
  ];
}

/** Worst first, grouped by cause. With `inFull`, nothing is only counted. */
export function reviewAsText(review: Review, style: Style = PLAIN, { inFull = false } = {}): string {
  const { findings, current, shallow, couldNotCheck, tree } = review;
  const sections = [...groupBy(findings, ({ rule }) => rule)].flatMap(([rule, items]) => [
    lines(style.paint("bold", `### ${HEADINGS[rule] ?? capitalized(rule.replaceAll("-", " "))} (${items.length})`)),
    ...(rule === "gone-from-code" ? byCommit(items, review, style, inFull) : byMessage(items, style, inFull)),
  ]);
  const isWhole = shallow === null && couldNotCheck.length === 0;
  const found =
    findings.length > 0
      ? `${counted(findings.length, "finding")}`
      : `nothing to settle${isWhole ? "" : " in what could be seen"}`;
  return [
    lines(
      style.paint("bold", "## Review of the decision log"),
      "",
      `${counted(current, "record")} in force in ${safeLine(tree)}: ${found}.`,
    ),
    ...sections,
    lines(
      ...couldNotCheck.map((reason) => `Could not check: ${asInlineText(reason)}`),
      shallow &&
        `This clone is shallow, so the review saw back only to ${shortCommit(shallow.commit)} (${shallow.date}). Run \`git fetch --unshallow\` to see the rest.`,
      !inFull &&
        findings.length > MOST.items &&
        style.paint("dim", "`decisions review --all` gives each finding in full."),
    ),
  ]
    .filter(Boolean)
    .join("\n");
}
