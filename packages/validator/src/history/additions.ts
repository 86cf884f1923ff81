// The two places where words may be added to a record: at its end, and beside a status that has changed.
import * as markdown from "@decisions/markdown";
import type { Decision } from "@decisions/parser";
import { qualifies } from "@decisions/parser/internal";
import { contains, lineBefore } from "./spans.ts";
import { isFree, qualifiesStatus, statementAround } from "./statements.ts";
import type { Case } from "./versions.ts";

type Word = markdown.Word;

const SENTENCE_END = /^[.!?:。！？：–—]$/;

/** The added words that fill whole paragraphs, items or labelled lines, and so lengthen no sentence. */
export function standingAlone({ difference, after }: Case): Set<Word> {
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

function isAtEnd({ part, difference, proseEnd }: Case): boolean {
  const { words, end, resumesAt } = difference.before;
  return part.kind === "prose" && part.home === "text" && (words[end]?.from ?? resumesAt) >= proseEnd;
}

export function isAppended(each: Case): boolean {
  if (!each.before.format.traits.appendable || each.removed.length > 0 || !isAtEnd(each)) return false;
  const alone = standingAlone(each);
  return each.added.every((word) => alone.has(word));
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

function addsWholeSentences({ after, difference }: Case): boolean {
  const { words, start, end } = difference.after;
  const isStruck = words[start]?.text === "~~";
  return !isStruck && partsSentences(after, words, start - 1, start) && partsSentences(after, words, end - 1, end);
}

/** A remark, a banner, a strike or a new date. Only a record that leaves or enters force may lose a qualifier. */
export function comesWithStatus(each: Case): boolean {
  const { before, after, removed, added, hasNewStatus, hasNewStatusWord, header, difference, part } = each;
  const isNewLink = (word: Word): boolean => isFree(after, word) && statementAround(after, word, "link") !== undefined;
  const isRestatused = hasNewStatus || hasNewStatusWord;
  if (!hasNewStatus && !markdown.changedWords(difference.after).some(isNewLink)) {
    // From "Accepted" to "Approved for billing only", it is the qualifier that is new.
    if (!hasNewStatusWord || qualifies(markdown.wordsAsText(added))) return false;
  }

  const goesWithStatus = (record: Decision, side: markdown.Side, word: Word): boolean =>
    (hasNewStatus && strikesWholeSentences(record, side, word)) ||
    (isRestatused && statementAround(record, word, "date") !== undefined);
  const alone = part.kind === "prose" && part.home === "text" ? standingAlone(each) : new Set();
  const isRemark = (word: Word): boolean => {
    const isInHeader = header.some((span) => contains(span, word));
    // A link that stands in the Decision does not open the Decision to remarks, nor any link an old sentence.
    const isBeside = isInHeader && statementAround(after, word, "status", "link") !== undefined;
    if (isBeside && (qualifiesStatus(after, word) || addsWholeSentences(each))) return true;
    return alone.has(word) && (isInHeader || isAtEnd(each));
  };
  return (
    removed.every(
      (word) => goesWithStatus(before, difference.before, word) || (hasNewStatus && qualifiesStatus(before, word)),
    ) && added.every((word) => goesWithStatus(after, difference.after, word) || isRemark(word))
  );
}
