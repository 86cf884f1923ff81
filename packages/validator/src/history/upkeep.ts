// Changes that keep a record tidy and findable, and leave what it says alone.
import * as markdown from "@decisions/markdown";
import { findDate } from "@decisions/parser/internal";
import { standingAlone } from "./additions.ts";
import { blocksIn, contains } from "./spans.ts";
import type { ChangeKind } from "./table.ts";
import type { Case } from "./versions.ts";

type Word = markdown.Word;

const TAGS_LABEL = /^[\s>*_|+-]*(?:tags|keywords|labels)[\s*_]*[:|]/i;
const EDITED_LABEL =
  /^[\s>*_|+-]*(?:(?:date )?last[ -](?:updated|modified|edited|reviewed)|updated|modified)[\s*_]*[:|]/i;
const REVISIONS_TITLE = /^(?:change ?log|revisions|(?:change|document|revision|update|version) (?:history|log))$/;
const REVISIONS_COLUMN = /^[\s|*_]*revision[\s*_]*\|/i;
/** "See also" and "Relates to" may stand beside a link. */
const MOST_WORDS_BESIDE_LINK = 3;

function lineOf(document: markdown.Document, word: Word): string {
  const line = markdown.lineAt(document, word.from);
  return document.text.slice(document.lineStarts[line - 1], word.from + 200).split("\n", 1)[0] ?? "";
}

/** A line of tags, or one that only says when the file was last edited. */
function isBookkeepingLine(line: string): boolean {
  if (TAGS_LABEL.test(line)) return true;
  const value = EDITED_LABEL.test(line) ? line.replace(EDITED_LABEL, "") : "";
  const date = findDate(value);
  return date !== undefined && markdown.fold(value.slice(0, date.from) + value.slice(date.to)) === "";
}

const changesBookkeeping = ({ before, after, removed, added }: Case): boolean =>
  removed.every((word) => isBookkeepingLine(lineOf(before.document, word))) &&
  added.every((word) => isBookkeepingLine(lineOf(after.document, word)));

/** A dated line in a list or a table of revisions. The change that it tells of is judged where it was made. */
function addsRevision({ after: { document, span }, added }: Case): boolean {
  const [first, last] = [added[0], added.at(-1)];
  if (!first || !last || !findDate(markdown.wordsAsText(added))) return false;
  const startOf = (block: markdown.Block): string =>
    document.text.slice(block.from, Math.min(block.to, block.from + 100));
  const opensRevisions = (block: markdown.Block): boolean =>
    block.kind === "table"
      ? REVISIONS_COLUMN.test(startOf(block))
      : REVISIONS_TITLE.test(markdown.fold(startOf(block)));
  const opening = blocksIn(document, { from: span.from, to: last.from + 1 }).findLast(
    (block) => opensRevisions(block) || (block.nesting === 0 && block.kind !== "table"),
  );
  return opening !== undefined && opensRevisions(opening) && opening.line <= markdown.lineAt(document, first.from);
}

function addsCrossReference({ added, header }: Case): boolean {
  const links = added.filter(({ kind }) => kind === "link");
  const beside = added.filter(({ kind, isInLink }) => kind === "text" && !isInLink);
  const isAmongLinks = added.every((word) => header.some((span) => contains(span, word)));
  return isAmongLinks && links.length > 0 && beside.length <= links.length * MOST_WORDS_BESIDE_LINK;
}

/** A comment that other files hold too came with the template. */
function dropsTemplateComment({ before, removed, added, surroundings }: Case): boolean {
  const source = before.document.text.slice(removed[0]?.from ?? 0, removed.at(-1)?.to ?? 0);
  const [comment] = markdown.commentsIn(source);
  return added.length === 0 && comment?.text === source && surroundings.standsElsewhere(source, before.file);
}

/** Another record is cited by its new number, or by its id in place of its file's name. */
function recitesRecord({ removed, added, surroundings }: Case): boolean {
  const nameIn = ([name, more]: readonly Word[]): string | undefined =>
    name?.kind === "text" && !more && /\d/.test(name.text) && /\p{L}/u.test(name.text) ? name.text : undefined;
  const [oldName, newName] = [nameIn(removed.filter(({ kind }) => kind !== "link")), nameIn(added)];
  return oldName !== undefined && newName !== undefined && surroundings.nameOneRecord(oldName, newName);
}

/** The number in a link's text, or a placeholder for it, is made that of the file which it leads to. The link itself is judged apart. */
function matchesItsLink({ removed, added, difference }: Case): boolean {
  const [old, now] = [removed[0], added[0]];
  if (removed.length !== 1 || added.length !== 1 || !old?.isInLink || !now?.isInLink) return false;
  const link = difference.after.words.find((word, index) => index >= difference.after.end && word.kind === "link");
  const numberIn = (text = ""): number => Number(/\d+/.exec(text)?.[0]);
  const isSameElsewhere = old.text.replace(/\d+|N{2,}$|X{2,}$/, "") === now.text.replace(/\d+/, "");
  return isSameElsewhere && numberIn(now.text) === numberIn(link?.text.split("/").at(-1));
}

export function upkeepKind(each: Case): ChangeKind | undefined {
  if (each.part.kind !== "prose" || each.part.home !== "text") return undefined;
  if (dropsTemplateComment(each)) return "directive";
  if (recitesRecord(each) || matchesItsLink(each)) return "restated";
  if (!each.before.block && changesBookkeeping(each)) return "bookkeeping";
  const alone = standingAlone(each);
  if (each.before.block || each.removed.length > 0 || !each.added.every((word) => alone.has(word))) return undefined;
  if (addsRevision(each)) return "bookkeeping";
  return addsCrossReference(each) ? "cross-reference" : undefined;
}
