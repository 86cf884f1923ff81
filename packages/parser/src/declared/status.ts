// The grammar of a status: "Accepted", "2026-01-02 not approved", "Proposed → Accepted", "Superseded in part".

import { fold, type Span } from "@decisions/markdown";
import type { Status, TaughtStatus } from "@decisions/schema";
import { RELATIONS } from "../relations.ts";
import { extentOf, namesPart } from "./extent.ts";
import { isName, namesAt } from "./mentions.ts";
import { type FoundPhrase, Phrases } from "./phrases.ts";
import { afterWord, holdsWord, isMark, nextMark, skip, spanOf } from "./token-steps.ts";
import { SEPARATORS, type Token, tokenize } from "./tokens.ts";
import { verbAt } from "./verbs.ts";
import { STATUSES, smallWords } from "./vocabulary.ts";

/** A log's own status words. */
export type Taught = Phrases<TaughtStatus> | undefined;

export const teach = (statuses: Readonly<Record<string, TaughtStatus>> | undefined): Taught =>
  statuses && new Phrases(() => Object.entries(statuses).map(([words, status]) => [fold(words), status] as const));

/** One status that a text gives. */
export interface StatusWord {
  status: TaughtStatus;
  /** Its word alone: "partly superseded" is active, and its word means superseded. */
  wordMeans: TaughtStatus;
  word: Span;
  /** The index after its word. */
  end: number;
  date: Token | undefined;
  /** Its clause holds nothing but the word and a date. */
  isBare: boolean;
  followsArrow: boolean;
  /** After "Proposed": the words that say what it waits for. */
  waiting: Span | undefined;
}

/** Past this many tokens, a status has turned into prose. */
const MOST_TOKENS_OF_STATUS = 100;

export const isClosing = (status: Status | null | undefined): boolean =>
  status === "superseded" || status === "retired";

export const isWithdrawal = (word: string): boolean => smallWords("withdrawn").get(fold(word)) === true;

/** A negation is never in force. That of a closing word says too little to be understood. */
function negatedAt(tokens: readonly Token[], at: number): FoundPhrase<TaughtStatus> | undefined {
  const end = afterWord(tokens, at, "not", "notYet", "noLonger");
  if (end === undefined) return undefined;
  const negated = STATUSES.at(tokens, skip(tokens, end, { words: ["auxiliary", "wholly"] }));
  if (negated && negated.name !== "active") return undefined;
  if (afterWord(tokens, at, "noLonger") === end) return { name: "retired", end: negated?.end ?? end };
  if (afterWord(tokens, at, "notYet") === end) return { name: "proposed", end: negated?.end ?? end };
  return negated && { name: "rejected", end: negated.end };
}

function wordAt(tokens: readonly Token[], at: number, taught: Taught): FoundPhrase<TaughtStatus> | undefined {
  const [own, known] = [taught?.at(tokens, at), STATUSES.at(tokens, at)];
  if (own && own.end >= (known?.end ?? 0)) return own;
  if (!known) return negatedAt(tokens, at);
  // Some languages join a negation to the end of the word.
  let joined = known.end;
  while (tokens[joined]?.kind === "word" && tokens[joined]?.from === tokens[joined - 1]?.to) joined++;
  if (holdsWord(tokens.slice(known.end, joined), "not"))
    return known.name === "active" ? { name: "proposed", end: joined } : undefined;
  return { name: known.name, end: skip(tokens, known.end, { words: ["ending"] }) };
}

/** The index of a clause's status word, and the word. A date and words such as "This ADR was" may come first. */
function firstWord(
  tokens: readonly Token[],
  start: number,
  taught: Taught,
): [number, FoundPhrase<TaughtStatus>] | undefined {
  let at: number | undefined = skip(tokens, start, { marks: SEPARATORS, dates: true });
  for (; at !== undefined; at = afterWord(tokens, at, "self", "auxiliary", "wholly", "partly")) {
    const found = wordAt(tokens, at, taught);
    if (!found) continue;
    // The German "Ersetzt ADR-1" opens with the word for superseded, and says the opposite.
    const verb = found.name === "superseded" ? verbAt(tokens, at) : undefined;
    const isVerb =
      verb && RELATIONS[verb.relation].statedBy === "newer" && namesAt(tokens, verb.namesFrom).names.length > 0;
    return isVerb ? undefined : [at, found];
  }
  return undefined;
}

/** The first date in a status's sentence, before any other status or link. */
function dateAfter(tokens: readonly Token[], word: FoundPhrase<TaughtStatus>): Token | undefined {
  for (let at = word.end; at < tokens.length && !isMark(tokens[at], ".;"); at++) {
    const token = tokens[at];
    if (token?.kind === "date") return token.opensLine && at > word.end ? undefined : token;
    if ((STATUSES.at(tokens, at)?.name ?? word.name) !== word.name || verbAt(tokens, at)) return undefined;
  }
  return undefined;
}

/** "— awaiting the board", "(needs a vote)". A remark that names or narrows something outlives the proposal. */
function waitingAfter(tokens: readonly Token[], end: number): Span | undefined {
  const remark = tokens.slice(end, nextMark(tokens, end + 1, ".;"));
  const waits =
    holdsWord(remark, "waiting", "notYet") || remark.some((_, at) => STATUSES.at(remark, at)?.name === "proposed");
  const saysMore = namesPart(remark) || remark.some(({ kind }) => kind !== "word" && kind !== "mark");
  return waits && !saysMore ? spanOf(remark, 0, remark.length) : undefined;
}

/** The status that a clause opens with. */
export function statusAt(tokens: readonly Token[], start: number, taught?: Taught): StatusWord | undefined {
  if (start >= tokens.length) return undefined;
  const [at, word] = firstWord(tokens, start, taught) ?? [];
  if (at === undefined || !word) return undefined;
  const before = tokens.slice(start, at);
  const isPartial =
    holdsWord(before, "partly") || afterWord(tokens, skip(tokens, word.end, { marks: "(," }), "partly") !== undefined;
  const nextAt = skip(tokens, word.end, { marks: "()", dates: true });
  const [last, next] = [tokens[nextAt - 1], tokens[nextAt]];
  const endsClause = !next || next.opensLine || isMark(next, ".;,-|→");
  return {
    status: isPartial && word.name !== "proposed" ? "active" : word.name,
    wordMeans: word.name,
    word: spanOf(tokens, at, word.end),
    end: word.end,
    date: before.find(({ kind }) => kind === "date") ?? dateAfter(tokens, word),
    isBare: endsClause || isMark(last, ")") || (last?.kind === "date" && last.opensLine),
    followsArrow: isMark(tokens[start - 1], "→"),
    waiting: word.name === "proposed" ? waitingAfter(tokens, word.end) : undefined,
  };
}

/** "Deprecated for new services" closes only a part. What follows a successor's name is judged with that link. */
export function closesOnlyPart(tokens: readonly Token[], { status, end }: StatusWord): boolean {
  if (!isClosing(status)) return false;
  const sentence = tokens.slice(end, nextMark(tokens, end, ".;"));
  const successorAt = sentence.findIndex((token, at) => isName(token) || afterWord(sentence, at, "see"));
  return extentOf(successorAt < 0 ? sentence : sentence.slice(0, successorAt)) === "part";
}

/** "Rough outline, work in progress": a status that stands alone after a comma, where none opens the sentence. */
export function statusAfterComma(tokens: readonly Token[], taught: Taught): StatusWord[] {
  const sentence = tokens.slice(0, nextMark(tokens, 0, ".;(:"));
  if (sentence.some(isName) || holdsWord(sentence, "not", "notYet", "noLonger")) return [];
  const statuses = sentence.flatMap((token, at) => (isMark(token, ",") && statusAt(sentence, at + 1, taught)) || []);
  return statuses.filter(({ isBare }) => isBare).slice(0, 1);
}

/** The first status of a text, and each later one that stands alone, after a date or after an arrow. */
export function statusesIn(tokens: readonly Token[], taught?: Taught): StatusWord[] {
  const first = statusAt(tokens, 0, taught);
  if (!first) return [];
  const statuses = [first];
  // Once another record is named, a status may be that one's.
  for (let at = first.end; at < Math.min(tokens.length, MOST_TOKENS_OF_STATUS) && !isName(tokens[at]); at++) {
    const opensClause = isMark(tokens[at - 1], ".;,(-|→") || tokens[at]?.opensLine;
    const stated = opensClause && tokens[at]?.kind !== "mark" ? statusAt(tokens, at, taught) : undefined;
    if (!stated || !(stated.followsArrow || stated.isBare || tokens[at]?.kind === "date")) continue;
    statuses.push(stated);
    at = stated.end - 1;
  }
  return statuses;
}

/** Blanks a ticked box, so that the words after it keep their places. */
export const withoutTick = (text: string): string => text.replace(/^\[x\](?= )/i, "   ");

/** The tokens of a status, which may be written as a link, a badge, code or a tag's attribute. */
export function statusTokens(text: string, offset = 0): Token[] {
  const tokens = tokenize(withoutTick(text), offset);
  const [first] = tokens;
  const attribute = first ? undefined : /=["']([^"'<>]+)["']/.exec(text)?.[1];
  const inner = first?.kind === "link" || first?.kind === "quoted" ? first.text : attribute;
  return inner === undefined ? tokens : [...tokenize(inner, offset + text.indexOf(inner)), ...tokens.slice(1)];
}

/** The status that a text opens with, and the text after its word. */
export function leadingStatus(text: string): { status: Status; rest: string } | undefined {
  const stated = statusAt(statusTokens(text), 0);
  return stated && { status: stated.status, rest: text.slice(stated.word.to) };
}

/** "Proposed | Accepted | Deprecated" offers statuses, and gives none. Two with a comma between are a history. */
export function isMenu(tokens: readonly Token[]): boolean {
  const offered = new Set<Status>();
  let at = skip(tokens, 0, { marks: "(" });
  for (let found = STATUSES.at(tokens, at); found; found = STATUSES.at(tokens, at)) {
    offered.add(found.name);
    at = skip(tokens, found.end, { marks: ",|" });
    if (at === found.end) break;
  }
  const hasBars = tokens.some((token) => isMark(token, "|")) && !tokens.some(({ kind }) => kind === "date");
  return offered.size > (hasBars ? 1 : 2);
}
