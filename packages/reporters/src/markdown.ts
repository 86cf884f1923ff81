// A range in Markdown: for a pull request, a job's summary and the end of a task.

import { clauseOf } from "@decisions/history";
import { shortened } from "@decisions/history/internal";
import { linkTexts } from "@decisions/markdown";
import { literal } from "@decisions/markdown/internal";
import { makesClaim, ruleAfterTitle, titleMarks } from "@decisions/parser";
import type { ChangedRecord, DecisionRecord, Diff, Edit, Finding, Related, Report, Result } from "@decisions/schema";
import { capitalized, clipped, counted, groupBy, latestUpdates, someOf } from "@decisions/schema/internal";
import { partition } from "es-toolkit/array";
import { EDITS_SHOWN } from "./edits.ts";
import { citedParts } from "./records.ts";
import { lines, safeLine } from "./terminal.ts";
import { newsIn, oldInWords, outcomeInWords, reasonsOf } from "./text.ts";
import { waiveCommand, waiverLine } from "./waivers.ts";

// Puts a record's words into Markdown that a forge will show, where they stay text and stay short.

/** GitHub drops a summary over 1 MiB. These keep all its lists together under that. */
const MOST_ITEMS = 100;
const LONGEST_ITEM = 500;
const LONGEST_LIST = 60_000;

export const asCodeSpan = (text: string): string => `\`${safeLine(text).replaceAll("`", "'")}\``;

/** A record's own words, with their code spans kept and all other markup shown as text. */
export function asInlineText(text: string): string {
  const shown = safeLine(text.length > LONGEST_ITEM ? `${text.slice(0, LONGEST_ITEM)}…` : text);
  return shown.replace(/((?<![`\\])`[^`]+`(?!`))|[^`]+|`/g, (part, span?: string) => span ?? literal(part));
}

/** A record's Markdown without its links' addresses and its marks of emphasis. Code spans stay. */
export const withoutMarkup = (text: string): string =>
  linkTexts(text).replace(/(`[^`]+`)|\*\*|(?<![\w*])[*_]{1,2}(?=\w)|(?<=[\w.,:)])[*_]{1,2}(?![\w*])/g, "$1");

export function bullets(items: readonly string[]): string {
  let length = 0;
  const shown = items.slice(0, MOST_ITEMS).filter((item) => {
    length += item.length;
    return length <= LONGEST_LIST;
  });
  const rest = items.length > shown.length ? [`and ${items.length - shown.length} more`] : [];
  return lines(...[...shown, ...rest].map((item) => `- ${item}`));
}

const withSubItems = (item: string, subItems: readonly string[]): string => [item, ...subItems].join("\n  - ");

export interface RangeSummary {
  diff: Diff;
  /** The records that govern the changed files. */
  rules: Result[];
}

const REASONS_SHOWN = 2;

const marked = (marks: readonly (string | false | null | undefined)[]): string =>
  marks.some(Boolean) ? ` (${marks.filter(Boolean).join(", ")})` : "";

const asWritten = (statusText: string | null | undefined): string | undefined =>
  statusText ? `status: ${asInlineText(statusText)}` : undefined;

const LONGEST_IN_NOTES = 160;

const titleOf = (title: string): string => withoutMarkup(titleMarks(title).words || title).trim();

/** A record that is not in force is marked, unless it is listed `under` that very word. */
export function recordItem(record: DecisionRecord, under?: string): string {
  // Release notes are read for what changed, and rules to be obeyed.
  const [isPlaced, longestRule] = under === undefined ? [true, LONGEST_ITEM] : [false, LONGEST_IN_NOTES];
  const { id, title, file, line, status, statusText, supersededBy } = record;
  const rule = ruleAfterTitle(record);
  const isPlain = status === "active" || status === "legacy-unmigrated" || status === under;
  const marks = marked([!isPlain && status, asWritten(statusText)]);
  const by =
    status === "superseded" && supersededBy.length > 0 ? ` Now ${supersededBy.map(asCodeSpan).join(", ")}.` : "";
  const says = rule ? `: ${asInlineText(clipped(withoutMarkup(rule), longestRule))}` : "";
  return `${asCodeSpan(id)} **${asInlineText(titleOf(title))}**${marks}${says}${isPlaced ? ` (${asCodeSpan(`${file}:${line}`)})` : ""}${by}`;
}

const amendmentItem = ({ id, rule, title, file, line, statusText }: Related): string =>
  `Amended in part by ${asCodeSpan(id)}${marked([asWritten(statusText)])}: ${asInlineText(withoutMarkup(rule ?? title))} (${asCodeSpan(`${file}:${line}`)})`;

function ruleItem(result: Result): string {
  const reasons = (result.why ?? []).slice(0, REASONS_SHOWN).map(({ text }) => asInlineText(text));
  if (result.sure === false) return withSubItems(`A guess: ${recordItem({ ...result, rule: null })}`, reasons);
  const rule =
    citedParts(result)
      .map((part) => `Part ${part.label}: ${part.rule}`)
      .join(" ") || result.rule;
  const changes = [
    ...latestUpdates(result.updates).map(withoutMarkup).map(asInlineText),
    ...(result.amendments ?? []).map(amendmentItem),
  ];
  return withSubItems(recordItem({ ...result, rule }), [...changes, ...reasons]);
}

/** Tags mark the change, since `~~` and `**` do not take hold beside punctuation. */
function editItem(edit: Edit): string {
  const text = (part: string): string =>
    literal(safeLine(shortened(part.replace(/^> | <\S+>(?=.)/g, ""), LONGEST_IN_NOTES)));
  const changed = [edit.before && `<del>${text(edit.before)}</del>`, edit.after && `<ins>${text(edit.after)}</ins>`];
  const shown = text(edit.lead) + changed.filter(Boolean).join(" ") + text(edit.trail);
  return `${asCodeSpan(`${edit.file}:${edit.line}`)}, ${clauseOf(edit)}${shown && `: ${shown}`}`;
}

/** The weightiest come first, so that a cut never hides a rewrite behind what is only noted. */
function editItems(edits: readonly Edit[] = []): string[] {
  const weightOf = ({ verdict, edited }: Edit): number => Number(verdict === "rewrite") * 2 + Number(edited === true);
  const weighty = edits.filter((edit) => weightOf(edit) > 0).sort((a, b) => weightOf(b) - weightOf(a));
  const shown = weighty.length > 0 ? weighty.slice(0, EDITS_SHOWN) : edits.slice(0, 1);
  const left = edits.length - shown.length;
  return shown.map(
    (edit, at) =>
      editItem(edit) + (left > 0 && at === shown.length - 1 ? ` (and ${counted(left, "more change")})` : ""),
  );
}

export const KINDS = [
  "added",
  "accepted",
  "rejected",
  "amended",
  "superseded",
  "retired",
  "edited",
  "removed",
] as const;

function changedItem(kind: (typeof KINDS)[number], record: ChangedRecord, editedIds: ReadonlySet<string>): string {
  const closest = (record.closest ?? []).map((other) => {
    return `Close to ${recordItem({ ...other, rule: null }, "added")}`;
  });
  const by = kind === "amended" ? ` Amended by ${record.amendedBy.map(asCodeSpan).join(", ")}.` : "";
  const isShownAsEdited = kind !== "edited" && editedIds.has(record.id);
  // Only what comes into force needs its rule told.
  const told = kind === "added" || kind === "accepted" ? record : { ...record, rule: null };
  const links = [
    ["Supersedes", record.supersedes],
    ["Amends", record.amends],
  ] as const;
  const linked =
    kind === "added"
      ? links.map(([verb, ids]) => (ids.length > 0 ? ` ${verb} ${ids.map(asCodeSpan).join(", ")}.` : "")).join("")
      : "";
  const why = kind === "rejected" || kind === "retired" ? record[kind] : undefined;
  const edits = kind === "edited" ? record.edits : record.edits?.filter(({ digest }) => digest);
  return withSubItems(recordItem(told, kind) + by + linked, [
    ...closest,
    ...(why ? [asInlineText(why)] : []),
    ...(isShownAsEdited
      ? []
      : [...(record.reason ? [`Waived: ${asInlineText(record.reason)}`] : []), ...editItems(edits)]),
  ]);
}

/** In a longer list, a title that says what was decided stands alone, and only a rewrite has its words. */
const MOST_IN_FULL = 10;

const isRewritten = ({ edits = [] }: ChangedRecord): boolean => edits.some(({ verdict }) => verdict === "rewrite");

/** One item for each kind of change, with the records that had it. */
const lesserItems = (records: readonly ChangedRecord[]): string[] =>
  [
    ...groupBy(records, ({ edits = [] }) => clauseOf(edits.find(({ edited }) => edited) ?? edits[0] ?? { what: "" })),
  ].map(
    ([clause, some]) =>
      `${capitalized(clause)}: ${someOf(
        some.map(({ id }) => asCodeSpan(id)),
        MOST_ITEMS,
      )}`,
  );

export function diffAsMarkdown(diff: Diff): string {
  const editedIds = new Set(diff.edited.map(({ id }) => id));
  const lists: [title: string, items: string[]][] = KINDS.map((kind) => {
    const isLong = diff[kind].length > MOST_IN_FULL;
    const [told, lesser] = partition(diff[kind], (record) => !isLong || kind !== "edited" || isRewritten(record));
    const briefly = (record: ChangedRecord): ChangedRecord =>
      isLong && makesClaim(titleOf(record.title)) ? { ...record, rule: null } : record;
    return [
      capitalized(kind),
      [...told.map((record) => changedItem(kind, briefly(record), editedIds)), ...lesserItems(lesser)],
    ];
  });
  lists.push(["Outside the records", [...groupBy(diff.outside, ({ file }) => file).values()].flatMap(editItems)]);
  const sections = lists.flatMap(([title, items]) => (items.length > 0 ? `### ${title}\n\n${bullets(items)}` : []));
  return `## Decisions changed\n\n${sections.join("\n") || "No record changed.\n"}`;
}

const findingItem = ({ severity, rule, file, line, message, remedy }: Finding): string =>
  `**${severity}** ${asCodeSpan(rule)} at ${asCodeSpan(`${file}:${line}`)}: ${asInlineText(message)} ${asInlineText(remedy)}`;

/** A CI job's summary: the verdict, what changed, and the rules that govern the changed files. */
export function summaryAsMarkdown(report: Report, range: RangeSummary | undefined): string {
  const rows = report.checks
    .filter(({ name, outcome }) => outcome !== "out-of-scope" || name === "history")
    .map((check) => `| ${check.name} | ${literal(outcomeInWords(report, check))} |`);
  // The list is cut short, so errors come first.
  const findings = ["error", "warning", "notice"].flatMap((level) =>
    newsIn(report).filter(({ severity }) => severity === level),
  );
  const trouble = [
    ...reasonsOf(report).map((reason) => `**could not check**: ${asInlineText(reason)}`),
    ...findings.map(findingItem),
  ];
  const tokens = waiverLine(report).slice(0, LONGEST_LIST);
  return [
    lines("## Decision log", "", "| Check | Outcome |", "| --- | --- |", ...rows),
    bullets(trouble),
    lines(oldInWords(report)),
    tokens &&
      lines(
        `If these changes are meant, say why in the log, and commit that: ${asCodeSpan(waiveCommand(report))}`,
        "",
        `Or put ${asCodeSpan(tokens)} in a commit message. A squash that drops the message drops it too.`,
      ),
    range && diffAsMarkdown(range.diff),
    range && `## Rules that govern the changed files\n\n${bullets(range.rules.map(ruleItem)) || "None.\n"}`,
  ]
    .filter(Boolean)
    .join("\n");
}
