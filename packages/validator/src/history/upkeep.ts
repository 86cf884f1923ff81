// Changes that keep a record tidy and findable, and leave what it says alone.
import * as markdown from "@decisions/markdown";
import type { Decision } from "@decisions/parser";
import { fieldName, findDate, isUpkeepLabel, leadsToLinks, qualifies } from "@decisions/parser/internal";
import { standingAlone } from "./additions.ts";
import { blocksIn, contains } from "./spans.ts";
import type { ChangeKind } from "./table.ts";
import type { Case } from "./versions.ts";

type Word = markdown.Word;

const LABELLED_LINE = /^[\s>*_|+-]*([^:：|]{1,40})[:：|](.*)/;
/** Names of one or two words, between commas. */
const TAG_LIST = /^[^\s,]*(?: [^\s,]+)?(?:, ?[^\s,]+(?: [^\s,]+)?)*$/;
/** "Clarified by" and "Relates to" may stand beside a link. */
const MOST_WORDS_BESIDE_LINK = 3;

function lineOf(document: markdown.Document, word: Word): string {
  const line = markdown.lineAt(document, word.from);
  return document.text.slice(document.lineStarts[line - 1], word.from + 200).split("\n", 1)[0] ?? "";
}

/** A line of tags, or one that only says when the file was last edited or is next reviewed. */
function isBookkeepingLine(line: string): boolean {
  const [, label = "", rest = ""] = LABELLED_LINE.exec(line) ?? [];
  const value = rest.replace(/[*_|]/g, "").trim();
  if (isUpkeepLabel("tags", label)) return TAG_LIST.test(value);
  const date = isUpkeepLabel("edited", label) || isUpkeepLabel("reviewDue", label) ? findDate(value) : undefined;
  return date !== undefined && markdown.fold(value.slice(0, date.from) + value.slice(date.to)) === "";
}

/** Further down, or in a record with no sections, "Labels: required" may be what was decided. */
function isAboveSections({ document, span, line }: Decision, word: Word): boolean {
  const first = blocksIn(document, span).find((block) => block.kind === "heading" && block.line > line);
  return first !== undefined && word.from < first.from;
}

function changesBookkeeping({ before, after, removed, added }: Case): boolean {
  const isBookkeeping = (record: Decision, word: Word): boolean =>
    isBookkeepingLine(lineOf(record.document, word)) && isAboveSections(record, word);
  // Fields may share a line, between bars.
  if (removed.length === 0 && added[0]?.text === "|" && isBookkeepingLine(markdown.wordsAsText(added)))
    return added.every((word) => isAboveSections(after, word));
  return removed.every((word) => isBookkeeping(before, word)) && added.every((word) => isBookkeeping(after, word));
}

/** A dated line in a list or a table of revisions. The change that it tells of is judged where it was made. */
function addsRevision({ after: { document, span }, added }: Case): boolean {
  const [first, last] = [added[0], added.at(-1)];
  if (!first || !last || !findDate(markdown.wordsAsText(added))) return false;
  const startOf = (block: markdown.Block): string =>
    document.text.slice(block.from, Math.min(block.to, block.from + 100));
  const opensRevisions = (block: markdown.Block): boolean =>
    block.kind === "table"
      ? isUpkeepLabel("revision", /[^|]+/.exec(startOf(block))?.[0] ?? "")
      : fieldName(markdown.fold(startOf(block))) === "history";
  const opening = blocksIn(document, { from: span.from, to: last.from + 1 }).findLast(
    (block) => opensRevisions(block) || (block.nesting === 0 && block.kind !== "table"),
  );
  return opening !== undefined && opensRevisions(opening) && opening.line <= markdown.lineAt(document, first.from);
}

/** A link with "See also" before it, or, in a section of status or links, with a few words that qualify nothing. */
function addsCrossReference({ added, header }: Case): boolean {
  const isIn = (spans: markdown.Span[]): boolean => added.every((word) => spans.some((span) => contains(span, word)));
  const links = added.filter(({ kind }) => kind === "link");
  const beside = added.filter(({ kind, isInLink }) => kind === "text" && !isInLink);
  const besideText = markdown.wordsAsText(beside);
  if (links.length === 0) return false;
  if (leadsToLinks(besideText)) return isIn(header);
  return isIn(header.slice(1)) && beside.length <= links.length * MOST_WORDS_BESIDE_LINK && !qualifies(besideText);
}

/** A comment that other files hold too came with the template. */
function dropsTemplateComment({ before, removed, added, surroundings }: Case): boolean {
  const source = before.document.text.slice(removed[0]?.from ?? 0, removed.at(-1)?.to ?? 0);
  const [comment] = markdown.commentsIn(source);
  return added.length === 0 && comment?.text === source && surroundings.standsElsewhere(source, before.file);
}

export function upkeepKind(each: Case): ChangeKind | undefined {
  if (dropsTemplateComment(each)) return "directive";
  if (!each.before.block && changesBookkeeping(each)) return "bookkeeping";
  const alone = standingAlone(each);
  if (each.before.block || each.removed.length > 0 || !each.added.every((word) => alone.has(word))) return undefined;
  if (addsRevision(each)) return "bookkeeping";
  return addsCrossReference(each) ? "cross-reference" : undefined;
}
