// Words that only point at something: a path, a record's id, or a link's text that names its target.
import { posix } from "node:path";
import * as markdown from "@decisions/markdown";
import { titleMarks } from "@decisions/parser/internal";
import { type ChangeKind, verdictOf } from "./table.ts";
import type { Case } from "./versions.ts";

type Word = markdown.Word;

/** Names between slashes. A full stop at the end is the sentence's. */
const PATH = /(?<![\p{L}\p{N}_.@-])[\p{L}\p{N}_.@-]+(?:\/[\p{L}\p{N}_.@-]+)+(?<!\.)/u;
/** Chinese has no spaces, so a run could else be a whole paragraph. */
const MOST_WORDS_IN_PATH = 50;
/** `ADR-12`, `ADR 0012`, `ADR#12` or `0012`. */
const RECORD_NUMBER = /^(?:adr[-#_ ]?|(?=0))(\d+)$/i;

const numberIn = (text = ""): number => Number(/\d+/.exec(text)?.[0]);

/** The one link that holds all the changed words of a side. */
function linkAround({ words, start, end }: markdown.Side): { text: string; url: string } | undefined {
  let [first, last] = [start, start];
  while (words[first - 1]?.isInLink) first--;
  while (words[last]?.isInLink) last++;
  const link = words[last];
  if (link?.kind !== "link" || end > last + 1) return undefined;
  return { text: markdown.wordsAsText(words.slice(first, last)), url: link.text };
}

/** The text ends in the name of the link's file, or in the number of that record, and says nothing else. */
function namesTarget(text: string, url: string): boolean {
  const { base, name } = posix.parse(url.replace(/[?#].*/s, ""));
  const number = RECORD_NUMBER.exec(posix.basename(text))?.[1];
  if (/\s/.test(number === undefined ? text : posix.dirname(text))) return false;
  return number === undefined ? [base, name].includes(posix.basename(text)) : Number(number) === numberIn(name);
}

/** A link's text changes with its link, from one name of its target to another, or stays as a dead link's plain path. */
function renamedLinkKind({ before, after, difference, surroundings }: Case): ChangeKind | undefined {
  const [old, now] = [linkAround(difference.before), linkAround(difference.after)];
  if (!old || !namesTarget(old.text, old.url)) return undefined;
  const plainText = markdown.wordsAsText(markdown.changedWords(difference.after));
  const isNamed = now ? namesTarget(now.text, now.url) : plainText !== "" && `/${old.url}`.endsWith(`/${plainText}`);
  if (!isNamed) return undefined;
  const kind = surroundings.links.kindOf(
    { url: old.url, file: before.file },
    now && { url: now.url, file: after.file },
  );
  if (verdictOf(kind) === "rewrite") return undefined;
  return kind === "same-target" ? "restated" : kind;
}

/** The changed words of a side, with all that no space parts from them. */
function unspacedRun({ words, start, end }: markdown.Side): string {
  const isJoined = (word: Word | undefined): boolean => word !== undefined && !word.isSpaced && !word.opensBlock;
  let [first, last] = [start, end];
  while (first > Math.max(start - MOST_WORDS_IN_PATH, 0) && isJoined(words[first])) first--;
  while (last < end + MOST_WORDS_IN_PATH && isJoined(words[last])) last++;
  return markdown.wordsAsText(words.slice(first, last));
}

/** A path in the text follows a file or a folder that the range renames. */
function followsRenamedPath({ difference, removed, added, surroundings }: Case): boolean {
  if ([...removed, ...added].some(({ kind }) => kind === "code" || kind === "link")) return false;
  const [old, now] = [unspacedRun(difference.before), unspacedRun(difference.after)];
  const [oldPath, newPath] = [PATH.exec(old)?.[0], PATH.exec(now)?.[0]];
  if (!oldPath || !newPath || old.replace(oldPath, "") !== now.replace(newPath, "")) return false;
  return surroundings.links.renames(oldPath, newPath);
}

/** Another record is cited by its new number, or by its id in place of its file's name. */
function recitesRecord({ removed, added, surroundings }: Case): boolean {
  const nameIn = ([name, more]: readonly Word[]): string | undefined =>
    name?.kind === "text" && !more && /\d/.test(name.text) && /\p{L}/u.test(name.text) ? name.text : undefined;
  const [oldName, newName] = [nameIn(removed.filter(({ kind }) => kind !== "link")), nameIn(added)];
  return oldName !== undefined && newName !== undefined && surroundings.nameOneRecord(oldName, newName);
}

/** The id that opens a link's text, or a placeholder for it, is made that of its file. The link is judged apart. */
function matchesItsLink({ removed, added, difference }: Case): boolean {
  const [old, now, link] = [removed[0], added[0], linkAround(difference.after)];
  if (removed.length !== 1 || added.length !== 1 || !old?.isInLink || !now?.isInLink || !link) return false;
  const isSameElsewhere = old.text.replace(/\d+|N{2,}$|X{2,}$/, "") === now.text.replace(/\d+/, "");
  const isId = titleMarks(link.text).id?.endsWith(now.text) === true;
  return isId && isSameElsewhere && numberIn(now.text) === numberIn(posix.basename(link.url));
}

export function pointerKind(each: Case): ChangeKind | undefined {
  if (each.part.kind !== "prose" || each.part.home !== "text") return undefined;
  if (recitesRecord(each) || matchesItsLink(each)) return "restated";
  return renamedLinkKind(each) ?? (followsRenamedPath(each) ? "mended-link" : undefined);
}
