// What a record says of itself later: an amendment, an update, or a banner that warns its reader.

import { type Block, type Document, fold, headingText, oneLine, textOf } from "@decisions/markdown";
import type { RecordUpdate } from "@decisions/schema";
import { capitalized } from "@decisions/schema/internal";
import { uniqBy } from "es-toolkit/array";
import { findDate } from "../declared/dates.ts";
import type { Segment, Topic } from "../declared/segments.ts";
import { isClosing } from "../declared/status.ts";
import { afterWord, holdsWord, skip } from "../declared/token-steps.ts";
import { type Token, tokenize } from "../declared/tokens.ts";
import { isBookkeeping } from "../declared/upkeep-words.ts";
import { verbAt } from "../declared/verbs.ts";
import { isHeadingOf, STATUSES } from "../declared/vocabulary.ts";
import { isRelation } from "../relations.ts";
import { joined } from "./one-line.ts";
import { asSentence, bounded, wordCount } from "./sentences.ts";

const LONGEST_UPDATE = 400;
const FEWEST_WORDS_OF_UPDATE = 3;
/** The words that announce an update stand this near its start. */
const OPENING = 120;
const ALERT = /^\[!(\w+)\]\s*/;

/** "Amendment (2026-03-02):", "2026-03-02 update —". "Update the docs weekly" announces nothing. */
export function announcement(text: string): { kind: "revising" | "alarm" | "remark"; date: string | null } | undefined {
  const tokens = tokenize(text.slice(0, OPENING));
  const start = skip(tokens, 0, { marks: "(:-|)", dates: true });
  for (const kind of ["revising", "alarm", "remark"] as const) {
    const end = afterWord(tokens, start, kind);
    if (end === undefined) continue;
    const next = tokens[end];
    const isSetApart = !next || ["mark", "number"].includes(next.kind) || skip(tokens, end, { dates: true }) > end;
    if (!isSetApart) continue;
    const date = tokens.slice(0, end + 5).find((token) => token.kind === "date");
    return { kind, date: date?.text || null };
  }
  return undefined;
}

/** "This was overruled", "no longer holds". */
export function tellsOfReversal(text: string): boolean {
  const tokens = tokenize(text);
  const closes = (_: Token, at: number): boolean => isClosing(STATUSES.at(tokens, at)?.name);
  return holdsWord(tokens, "noLonger") || tokens.some(closes);
}

/** The paragraphs of a record by their blocks, with the heading that each stands under. */
interface Stretch {
  block: Block;
  text: string;
  under: Topic;
}

function inParagraph({ block, text: written, under }: Stretch, isAtTop: boolean): RecordUpdate | undefined {
  const text = written.replace(ALERT, (_, word: string) => `${capitalized(word.toLowerCase())}: `);
  const { kind, date = null } = announcement(text) ?? {};
  const isBanner = isAtTop && (kind !== undefined || block.opens === "quote");
  const counts =
    kind === "revising" ||
    (kind !== undefined && date !== null) ||
    (isBanner && ((kind === "alarm" && under === "lead") || tellsOfReversal(text)));
  // A status and a link are shown as such.
  const statesLink = isRelation(verbAt(tokenize(text.slice(0, OPENING)), 0)?.relation);
  const saysSomething = fold(text).replace(/\d+ ?/g, "").length > 0 && wordCount(text) > FEWEST_WORDS_OF_UPDATE;
  if (!counts || statesLink || !saysSomething || isBookkeeping(text)) return undefined;
  return { date, text: bounded(text, LONGEST_UPDATE), line: block.line };
}

/** A section that is one update, or under "Amendments", each of its items. `below` runs to the next heading. */
function inSection({ block, text }: Stretch, below: readonly Stretch[], isListed: boolean): RecordUpdate[] {
  const { kind, date = findDate(text)?.date ?? null } = announcement(text) ?? {};
  const paragraphs = below.filter((each) => each.block.kind === "paragraph");
  const updateOf = (words: string, day: string | null, { line }: Block): RecordUpdate => ({
    date: day,
    text: bounded(words, LONGEST_UPDATE),
    line,
  });
  if (isHeadingOf("updates", fold(text))) {
    const items = paragraphs.filter((each) => each.block.opens === "item" && each.block.nesting === 1);
    return (items.length > 0 ? items : paragraphs.slice(0, 1)).map((each) =>
      updateOf(each.text, findDate(each.text)?.date ?? null, each.block),
    );
  }
  if (!isListed && kind !== "revising" && !(kind && date)) return [];
  const words = joined(paragraphs.slice(0, 9).map((each) => each.text));
  return [updateOf(`${asSentence(text)} ${words}`.trim(), date, block)];
}

export function readUpdates(document: Document, segments: readonly Segment[]): RecordUpdate[] {
  const stretches = uniqBy(segments, ({ block }) => block).flatMap(({ block, under }): Stretch | [] => {
    if (block?.kind === "heading") return { block, under, text: headingText(document, block) };
    return block?.kind === "paragraph" ? { block, under, text: oneLine(textOf(document, block)) } : [];
  });
  const updates: RecordUpdate[] = [];
  /** The depth of the heading of an update, and of one that lists updates, while the text is under it. */
  let [inUpdate, inList] = [0, 0];
  let isAtTop = true;
  for (const [index, stretch] of stretches.entries()) {
    const { block, under } = stretch;
    if (block.kind === "heading") {
      if (block.depth <= inList) inList = 0;
      if (inUpdate > 0 && block.depth > inUpdate && !announcement(stretch.text)) continue;
      let end = index + 1;
      while (stretches[end]?.block.kind === "paragraph") end++;
      const found =
        under === "alternatives" && block.depth > 2
          ? []
          : inSection(stretch, stretches.slice(index + 1, end), inList > 0);
      if (isHeadingOf("updates", fold(stretch.text))) inList = block.depth;
      inUpdate = found.length > 0 && inList !== block.depth ? block.depth : 0;
      updates.push(...found);
      // A banner may open any of the sections that speak of the whole record.
      isAtTop = block.depth <= 2 && (under === "status" || under === "reason" || under === "decision");
    } else if (inUpdate + inList === 0 && under !== "alternatives" && under !== "history") {
      const update = inParagraph(stretch, isAtTop || under === "lead" || under === "status");
      if (update) updates.push(update);
      isAtTop &&= block.opens === "quote";
    }
  }
  return updates;
}
