// The words that may be added to a record: those that announce themselves, and those that come with a new status.

import * as markdown from "@decisions/markdown";
import { blockAt, blocksIn, contains, headingText, lineBefore, markupOf, type Word } from "@decisions/markdown";
import type { Decision } from "@decisions/parser";
import { fieldName, phrases, type Zone } from "@decisions/parser";
import type { WordCase } from "../cases.ts";
import { decisionOf, isInHeader, isUnderTitle, kindAt } from "../cases.ts";
import { sourceOf } from "../change.ts";
import { isFree, qualifiesStatus, statementAround } from "../statements.ts";

/** "Clarified by" and "Relates to" may stand beside a link. */
const MOST_WORDS_BESIDE_LINK = 3;
const RECORD_ID = /^\p{L}{1,8}-\d+$/u;
const SENTENCE_END = /^[.!?:。！？：–—]$/;

/** The added words that fill whole paragraphs, items or labelled lines, and so lengthen no sentence. */
function standingAlone({ difference, after }: WordCase): Set<Word> {
  const { words, start, end } = difference.after;
  const { text } = after.document;
  const opens = (word: Word | undefined): boolean => {
    if (!word || word.opensBlock) return true;
    const lead = lineBefore(after.document, word.from);
    const isFirstOnLine = lead.length < 9 && /^[\s>*_]*$/.test(lead);
    return (
      word.kind === "text" && isFirstOnLine && /^\p{Lu}[^:.\n]{0,40}:/u.test(text.slice(word.from, word.from + 50))
    );
  };
  // The diff may pair the full stop that ends a new paragraph with the one that ended the old.
  const endsAt = (at: number): boolean => opens(words[at]) || (words[at]?.text === "." && opens(words[at + 1]));
  let [first, last] = [start, end];
  while (first < end && !opens(words[first])) first++;
  while (last > first && !endsAt(last)) last--;
  return new Set(words.slice(first, last));
}

/** Where a record's prose ends, comments and definitions aside. */
function proseEndOf({ document }: Decision, zones: readonly Zone[]): number {
  const prose = zones.filter(isUnderTitle);
  const last = prose
    .flatMap((span) => blocksIn(document, span))
    .findLast(({ kind, opens }) => opens !== "footnote" && !["comment", "definition", "rule"].includes(kind));
  // A row is part of a block that starts above it.
  return last ? last.from + markdown.textOf(document, last).trimEnd().length : (prose.at(-1)?.to ?? 0);
}

function isAtEnd({ zone, difference, before, zones }: WordCase): boolean {
  const { words, end, resumesAt } = difference.before;
  return zone.kind === "section" && (words[end]?.from ?? resumesAt) >= proseEndOf(before, zones.before);
}

function addsWholeBlocks(each: WordCase): boolean {
  const alone = standingAlone(each);
  return each.removed.length === 0 && each.added.every((word) => alone.has(word));
}

export const isAppended = (each: WordCase): boolean => addsWholeBlocks(each) && isAtEnd(each);

const pointsToRecord = ({ kind, text }: Word): boolean =>
  kind === "link" ? markupOf(markdown.resolveLink(text, "")?.file ?? "") !== undefined : RECORD_ID.test(text);

/** The added words, less links and ids. */
const ownWords = ({ added }: WordCase): Word[] =>
  added.filter((word) => word.kind === "text" && !word.isInLink && !pointsToRecord(word));

/** It names another record, with a few words that qualify nothing. */
function onlyPoints(each: WordCase): boolean {
  const beside = ownWords(each);
  const pointers = each.added.filter(pointsToRecord).length;
  return (
    pointers > 0 &&
    beside.length <= pointers * MOST_WORDS_BESIDE_LINK &&
    !phrases.qualifies(markdown.wordsAsText(beside))
  );
}

const isInLink = (record: Decision, word: Word): boolean =>
  isFree(record, word) && statementAround(record, word, "link") !== undefined;

/** "Narrowed by ADR-12 to the first kiln." */
function opensWithPointer(each: WordCase): boolean {
  const [first] = markdown.changedWords(each.difference.after);
  const goesOnInOneSentence = !each.added.slice(0, -1).some(({ text }) => SENTENCE_END.test(text));
  if (first && isInLink(each.after, first)) return goesOnInOneSentence;
  const pointer = each.added.find(pointsToRecord);
  const lead = ownWords(each).filter(({ from }) => from < (pointer?.from ?? 0));
  return (
    pointer !== undefined &&
    lead.length > 0 &&
    lead.length <= MOST_WORDS_BESIDE_LINK &&
    phrases.speaksOfLink(markdown.wordsAsText(lead))
  );
}

/** A dated or labelled remark, a pointer to another record, or a new section at the end that is no part of the Decision. */
export function isAnnounced(each: WordCase): boolean {
  const { before, after, zone, removed, added, zones } = each;
  const first = added.find(({ kind }) => kind !== "structure");
  if (
    !first ||
    !before.format.traits.appendable ||
    zone.kind !== "section" ||
    removed.length > 0 ||
    each.subject === "date"
  )
    return false;
  const isLabelled = phrases.announcesItself(markdown.wordsAsText(added)) || opensWithPointer(each);
  if (!addsWholeBlocks(each))
    return (isLabelled && addsWholeSentences(each)) || (first.text === "(" && onlyPoints(each));
  const block = blockAt(after.document, first.from);
  // "Outcome" may stand in for a Decision, and at the end it tells how that went.
  const isNewSection =
    block?.kind === "heading" &&
    isAtEnd(each) &&
    (kindAt(zones.after, first) !== "decision" || fieldName(headingText(after.document, block)) === "proposal");
  return isLabelled || isNewSection || onlyPoints(each);
}

/** An announced addition that may change what the record says. */
export function mayOverrule(each: WordCase): boolean {
  if (phrases.mayReverse(markdown.wordsAsText(ownWords(each))) || (opensWithPointer(each) && !onlyPoints(each)))
    return true;
  const decision = decisionOf(each.after, each.zones.after);
  return !onlyPoints(each) && each.added.some((word) => decision.some((span) => contains(span, word)));
}

/** An ADR's rule is stated outright, where it was guessed before. */
export function addsRule({ before, zone, zoneIs, removed, added }: WordCase): boolean {
  if (before.kind !== "adr" || removed.length > 0) return false;
  if (zone.place === "front-matter") return zone.kind === "rule" && zoneIs === "added";
  const statesRule = /^\W*rule\W{0,2}:/im;
  return statesRule.test(markdown.wordsAsText(added)) && !statesRule.test(sourceOf(before));
}

/** Whether one sentence ends, and another starts, between two words that have these indices. */
function partsSentences(record: Decision, words: readonly Word[], previousAt: number, nextAt: number): boolean {
  const isEdge = (word: Word | undefined): boolean =>
    !word || word.kind === "structure" || SENTENCE_END.test(word.text) || isFree(record, word);
  const opensBlock = words.slice(previousAt + 1, nextAt + 1).some((word) => word.opensBlock);
  return opensBlock || isEdge(words[previousAt]) || isEdge(words[nextAt]);
}

/** A strike through whole sentences withdraws them. One that starts or ends inside a sentence changes what it says. */
function strikesWholeSentences(record: Decision, { words, start }: markdown.Side, mark: Word): boolean {
  if (mark.kind !== "structure" || mark.text !== "~~") return false;
  const at = words.indexOf(mark, start);
  return partsSentences(record, words, at - 1, at + 1);
}

function addsWholeSentences({ after, difference }: WordCase): boolean {
  const { words, start, end } = difference.after;
  const isStruck = words[start]?.text === "~~";
  return !isStruck && partsSentences(after, words, start - 1, start) && partsSentences(after, words, end - 1, end);
}

/** A remark, a banner, a strike or a new date. Only a record that leaves or enters force may lose a qualifier. */
export function comesWithStatus(each: WordCase): boolean {
  const { before, after, removed, added, hasNewStatus, hasNewStatusWord, zones, difference, zone } = each;

  const isRestatused = hasNewStatus || hasNewStatusWord;
  if (!hasNewStatus && !markdown.changedWords(difference.after).some((word) => isInLink(after, word))) {
    // From "Accepted" to "Approved for billing only", it is the qualifier that is new.
    if (!hasNewStatusWord || phrases.qualifies(markdown.wordsAsText(added))) return false;
  }

  const goesWithStatus = (record: Decision, side: markdown.Side, word: Word): boolean =>
    (hasNewStatus && strikesWholeSentences(record, side, word)) ||
    (isRestatused && statementAround(record, word, "date") !== undefined);
  const alone = zone.kind === "section" ? standingAlone(each) : new Set();
  const isRemark = (word: Word): boolean => {
    const isUpTop = isInHeader(zones.after, word);
    // A link that stands in the Decision does not open the Decision to remarks, nor any link an old sentence.
    const isBeside = isUpTop && statementAround(after, word, "status", "link") !== undefined;
    if (isBeside && (qualifiesStatus(after, word) || addsWholeSentences(each))) return true;
    return alone.has(word) && (isUpTop || isAtEnd(each));
  };
  return (
    removed.every(
      (word) => goesWithStatus(before, difference.before, word) || (hasNewStatus && qualifiesStatus(before, word)),
    ) && added.every((word) => goesWithStatus(after, difference.after, word) || isRemark(word))
  );
}
