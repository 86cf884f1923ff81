// Turns the differences that were found into edits: published data, with the words cut to a length that is read.

import type { Word } from "@decisions/markdown";
import * as markdown from "@decisions/markdown";
import type { Edit, Place } from "@decisions/schema";
import fnv1a from "@sindresorhus/fnv1a";
import { type Allowance, clauseOf } from "./allowances/table.ts";
import type { Subject } from "./cases.ts";

const CONTEXT_WORDS = 6;
const LONGEST_CONTEXT = 50;
const LONGEST_CHANGE = 240;
const LONGEST_IN_MESSAGE = 80;
/** Two changes of a kind with no more words than this between them read better as one. */
const NEAR = 3;

/** What a change is, and the row of the table that allows it, where one does. */
export interface Ruling {
  subject: Subject;
  allowance: Allowance | undefined;
}

export interface JudgedDifference extends markdown.Difference, Ruling {}

const whatOf = ({ subject, allowance }: Ruling): string =>
  (allowance && "what" in allowance && allowance.what) || subject;

// A cut must not leave half of a surrogate pair.
const startOf = (text: string, length: number): string => text.slice(0, length).replace(/[\ud800-\udbff]$/, "");
const endOf = (text: string, length: number): string => text.slice(-length).replace(/^[\udc00-\udfff]/, "");

/** Leaves out the middle, between words where there are any. */
export function shortened(text: string, longest = LONGEST_IN_MESSAGE): string {
  if (text.length <= longest) return text;
  const start = startOf(text, Math.floor(longest * 0.65)).replace(/ \S{0,20}$/, "");
  const end = endOf(text, Math.floor(longest * 0.3)).replace(/^\S{0,20} /, "");
  return `${start} … ${end}`;
}

type ChangedWords = Pick<Edit, "before" | "after"> & Partial<Pick<Edit, "lead" | "trail">>;

export function editOf(ruling: Ruling, { file, line }: Place, wording: ChangedWords): Edit {
  let { before, after, lead = "", trail = "" } = wording;
  const whole = JSON.stringify([lead, before, after]);
  // A long line of code or a long URL is one word, and the cut must not hide where it differs.
  let shared = 0;
  while (before.length > LONGEST_CHANGE && shared < before.length && before[shared] === after[shared]) shared++;
  const sharedStart = shared > LONGEST_CONTEXT ? startOf(before, shared) : "";
  lead += sharedStart;
  [before, after] = [before.slice(sharedStart.length), after.slice(sharedStart.length)];
  return {
    what: whatOf(ruling),
    verdict: ruling.allowance ? "noted" : "rewrite",
    ...(ruling.allowance?.verdict === "edited" && { edited: true }),
    ...(ruling.allowance && { allowance: ruling.allowance.id }),
    ...(ruling.allowance?.verdict !== "noted" && { digest: digest(whole) }),
    file,
    line,
    before: shortened(before, LONGEST_CHANGE),
    after: shortened(after, LONGEST_CHANGE),
    lead: lead.length > LONGEST_CONTEXT ? `…${endOf(lead, LONGEST_CONTEXT)}` : lead,
    trail: trail.length > LONGEST_CONTEXT ? `${startOf(trail, LONGEST_CONTEXT)}…` : trail,
  };
}

const isSpacedAt = ({ words }: markdown.Side, at: number): boolean | undefined =>
  words[at]?.opensBlock === false ? words[at].isSpaced : undefined;

/** Takes in a word on each side where the spaces around a change differ, as in "stolen—through" to "stolen through". */
function withOwnSpacing({ before, after }: markdown.Difference): markdown.Difference {
  const differsAt = (edge: "start" | "end"): boolean => {
    const [old, now] = [isSpacedAt(before, before[edge]), isSpacedAt(after, after[edge])];
    return old !== undefined && now !== undefined && old !== now;
  };
  const isReplacement = before.start < before.end && after.start < after.end;
  if (!differsAt("end") && !(isReplacement && differsAt("start"))) return { before, after };
  const [left, right] = [
    Math.min(sharedWords({ before, after }, -1), 1),
    Math.min(sharedWords({ before, after }, 1), 1),
  ];
  const widened = (side: markdown.Side): markdown.Side => ({
    ...side,
    start: side.start - left,
    end: side.end + right,
  });
  return { before: widened(before), after: widened(after) };
}

/** How many words before a change (-1) or after it (1) are in its block, and the same on both sides. */
function sharedWords({ before, after }: markdown.Difference, direction: 1 | -1): number {
  for (let count = 0; ; count++) {
    const [old, now] = [before, after].map(({ words, start, end }) => {
      const at = direction > 0 ? end + count : start - count - 1;
      const isEmptyEdge = count === 0 && direction < 0 && start === end;
      return words[direction > 0 ? at : at + 1]?.opensBlock && !isEmptyEdge ? undefined : words[at];
    });
    const isSpacedAlike = count === 0 || direction < 0 || old?.isSpaced === now?.isSpaced;
    if (count === CONTEXT_WORDS || !old || old.text !== now?.text || !isSpacedAlike) return count;
  }
}

/** The unchanged words on either side. */
function contextOf(difference: markdown.Difference): Pick<Edit, "lead" | "trail"> {
  const { before, after } = difference;
  const { words, start, end } = before.end > before.start ? before : after;
  const [first, last] = [start - sharedWords(difference, -1), end + sharedWords(difference, 1)];
  const shown = (from: number, to: number): string =>
    markdown.wordsAsText(words.slice(from, to).filter(({ kind }) => kind !== "link" && kind !== "code"));
  const gap = (word?: Word): string => (word?.isSpaced || word?.kind === "link" ? " " : "");
  const [lead, trail] = [shown(first, start), shown(end, last)];
  return { lead: lead && lead + gap(words[start]), trail: trail && gap(words[end]) + trail };
}

/** Where a side starts in its text. With no word of its own, that is where they would stand. */
export function offsetOf({ words, start, end, resumesAt }: markdown.Side): number {
  const next = words[start];
  return (start === end && next && !next.opensBlock ? words[start - 1]?.to : undefined) ?? next?.from ?? resumesAt;
}

/** Short, since it guards against an oversight: anyone who may write the log may write a waiver. */
export const digest = (text: string): string => fnv1a(text, { size: 32 }).toString(36);

function joinedWhereNear(differences: readonly JudgedDifference[]): JudgedDifference[] {
  const joined: JudgedDifference[] = [];
  for (const next of differences) {
    const last = joined.at(-1);
    const isNear =
      last &&
      whatOf(last) === whatOf(next) &&
      last.allowance?.verdict === next.allowance?.verdict &&
      last.after.words === next.after.words &&
      next.after.start - last.after.end <= NEAR;
    if (!last || !isNear) joined.push({ ...next });
    else
      [last.before, last.after] = [
        { ...last.before, end: next.before.end },
        { ...last.after, end: next.after.end },
      ];
  }
  return joined;
}

/** The edits among some differences. Free ones are left out. `lineAt` places an offset in the judged file. */
export function editsOf(
  differences: readonly JudgedDifference[],
  file: string,
  lineAt: (offset: number) => number,
): Edit[] {
  return joinedWhereNear(differences.filter(({ allowance }) => allowance?.verdict !== "free")).map((judged) => {
    const shown = withOwnSpacing(judged);
    const [before = "", after = ""] = [shown.before, shown.after].map(markdown.changedWords).map(markdown.wordsAsText);
    return editOf(judged, { file, line: lineAt(offsetOf(judged.after)) }, { before, after, ...contextOf(shown) });
  });
}

/** A line that the document has, for an offset that may be at its very end. */
export const lineIn = (document: markdown.Document, offset: number): number =>
  Math.max(Math.min(markdown.lineAt(document, offset), markdown.lineCount(document)), 1);

function quotedWords({ before, after }: Edit): string {
  const quoted = (text: string): string => `"${shortened(text)}"`;
  if (before && after) return ` (${quoted(before)} → ${quoted(after)})`;
  if (before || after) return before ? ` (${quoted(before)} was deleted)` : ` (${quoted(after)} was added)`;
  return "";
}

/** The first of some edits in a few words, and how many more there are. */
export function editsInWords([first, ...others]: readonly Edit[]): string {
  const more = others.length > 0 ? `, with ${others.length} more ${others.length === 1 ? "change" : "changes"}` : "";
  return first ? clauseOf(first) + quotedWords(first) + more : "";
}
