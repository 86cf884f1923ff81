// The grammar of a status: "Accepted", "2026-01-02 not approved", "Proposed → Accepted", "Superseded in part".
import { fold } from "@decisions/markdown";
import type { Status, TaughtStatus } from "@decisions/schema";
import type { Span } from "../entry.ts";
import { RELATIONS } from "../relations.ts";
import { extentOf } from "./extent.ts";
import { namesAt } from "./mentions.ts";
import { type Found, Phrases } from "./phrases.ts";
import { after, holds, isMark, skip, spanOf, type Token, tokenize, until } from "./tokens.ts";
import { verbAt } from "./verbs.ts";
import { STATUSES } from "./vocabulary.ts";

/** A log's own status words. */
export type Taught = Phrases<TaughtStatus> | undefined;

export const teach = (statuses: Readonly<Record<string, TaughtStatus>> | undefined): Taught =>
  statuses && new Phrases(() => Object.entries(statuses).map(([words, status]) => [fold(words), status] as const));

/** One status that a text gives. */
export interface Step {
  status: TaughtStatus;
  /** Its word alone: "partly superseded" is active, and its word means superseded. */
  wordMeans: TaughtStatus;
  word: Span;
  /** The index after its word. */
  end: number;
  date: Token | undefined;
  /** Its clause holds nothing but the word and a date. */
  isBare: boolean;
}

export const isClosing = (status: Status | null | undefined): boolean =>
  status === "superseded" || status === "retired";

/** A negation is never in force. That of a closing word says too little to be understood. */
function negatedAt(tokens: readonly Token[], at: number): Found<TaughtStatus> | undefined {
  const end = after(tokens, at, "not", "notYet", "noLonger");
  if (end === undefined) return undefined;
  const negated = STATUSES.at(tokens, skip(tokens, end, { words: ["auxiliary", "wholly"] }));
  if (negated && negated.name !== "active") return undefined;
  if (after(tokens, at, "noLonger") === end) return { name: "retired", end: negated?.end ?? end };
  if (after(tokens, at, "notYet") === end) return { name: "proposed", end: negated?.end ?? end };
  return negated && { name: "rejected", end: negated.end };
}

function wordAt(tokens: readonly Token[], at: number, taught: Taught): Found<TaughtStatus> | undefined {
  const [own, known] = [taught?.at(tokens, at), STATUSES.at(tokens, at)];
  if (own && own.end >= (known?.end ?? 0)) return own;
  if (!known) return negatedAt(tokens, at);
  // Some languages join a negation to the end of the word.
  let joined = known.end;
  while (tokens[joined]?.kind === "word" && tokens[joined]?.from === tokens[joined - 1]?.to) joined++;
  if (holds(tokens.slice(known.end, joined), "not"))
    return known.name === "active" ? { name: "proposed", end: joined } : undefined;
  return { name: known.name, end: skip(tokens, known.end, { words: ["ending"] }) };
}

/** The status that a clause opens with. Words such as "This ADR was" and a date may come first. */
export function stepAt(tokens: readonly Token[], start: number, taught?: Taught): Step | undefined {
  let at = skip(tokens, start, { marks: "(),:-|→", dates: true });
  let found = wordAt(tokens, at, taught);
  for (
    let next = after(tokens, at, "self", "auxiliary", "wholly", "partly");
    !found && next;
    next = after(tokens, at, "self", "auxiliary", "wholly", "partly")
  ) {
    at = next;
    found = wordAt(tokens, at, taught);
  }
  if (!found) return undefined;
  // The German "Ersetzt ADR-1" opens with the word for superseded, and says the opposite.
  const verb = verbAt(tokens, at);
  if (verb && RELATIONS[verb.relation].statedBy === "newer" && namesAt(tokens, verb.namesFrom).names.length > 0)
    return undefined;

  const afterDates = skip(tokens, found.end, { marks: "()", dates: true });
  const next = tokens[afterDates];
  const sentenceEnd = until(tokens, found.end, ".;");
  const dateIn = (from: number, to: number): Token | undefined =>
    tokens.slice(from, to).find(({ kind }) => kind === "date");
  const isPartial =
    holds(tokens.slice(start, at), "partly") ||
    holds(tokens.slice(found.end, skip(tokens, found.end, { words: ["partly"], marks: "(," })), "partly");
  return {
    status: isPartial && found.name !== "proposed" ? "active" : found.name,
    wordMeans: found.name,
    word: spanOf(tokens, at, found.end),
    end: found.end,
    date:
      dateIn(start, at) ??
      dateIn(found.end, Math.min(sentenceEnd, skip(tokens, found.end, { marks: "():,-|", dates: true }))),
    isBare:
      !next ||
      next.opensLine ||
      isMark(next, ".;,-|→") ||
      isMark(tokens[afterDates - 1], ")") ||
      Boolean(tokens[afterDates - 1]?.opensLine),
  };
}

/** "Deprecated for new services" closes only a part. What follows a successor's name is judged with that link. */
export function closesOnlyPart(tokens: readonly Token[], { status, end }: Step): boolean {
  const rest = tokens.slice(end, until(tokens, end, ".;"));
  const namesAnother = rest.some(({ kind }) => kind === "id" || kind === "link");
  return isClosing(status) && !namesAnother && extentOf(rest) === "part";
}

/** The first status of a text, and each later one that stands alone or after an arrow. */
export function stepsIn(tokens: readonly Token[], taught?: Taught): (Step & { afterArrow: boolean })[] {
  const steps: (Step & { afterArrow: boolean })[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const afterArrow = isMark(tokens[at - 1], "→");
    if (at > 0 && !isMark(tokens[at - 1], ".;,(-|→") && !tokens[at]?.opensLine) continue;
    const step = stepAt(tokens, at, taught);
    // A later clause speaks of the record only while no other record has been named.
    const isOwn =
      at === 0 || (steps.length > 0 && !tokens.slice(0, at).some(({ kind }) => kind === "id" || kind === "link"));
    if (!step || !isOwn || !(at === 0 || afterArrow || step.isBare || tokens[at]?.kind === "date")) continue;
    steps.push({ ...step, afterArrow });
    at = step.end - 1;
  }
  return steps;
}

/** The tokens of a status, which may be written as a link, a badge, code or a tag's attribute. */
export function statusTokens(text: string, offset = 0): Token[] {
  const tokens = tokenize(text, offset);
  const [first] = tokens;
  const attribute = first ? undefined : /=["']([^"'<>]+)["']/.exec(text)?.[1];
  const inner = first?.kind === "link" || first?.kind === "quoted" ? first.text : attribute;
  return inner === undefined ? tokens : [...tokenize(inner, offset + text.indexOf(inner)), ...tokens.slice(1)];
}

/** The status that a text opens with, and the text after its word. */
export function leadingStatus(text: string): { status: Status; rest: string } | undefined {
  const step = stepAt(statusTokens(text), 0);
  return step && { status: step.status, rest: text.slice(step.word.to) };
}

/** "Proposed | Accepted | Deprecated" offers statuses, and gives none. */
export function isMenu(tokens: readonly Token[]): boolean {
  const offered = new Set<Status>();
  for (let at = skip(tokens, 0, { marks: "(" }); ; ) {
    const found = STATUSES.at(tokens, at);
    if (!found) return offered.size > 1;
    offered.add(found.name);
    at = skip(tokens, found.end, { marks: ",|" });
    if (at === found.end)
      return (
        offered.size > 2 || (offered.size > 1 && isMark(tokens[1], "|") && !tokens.some(({ kind }) => kind === "date"))
      );
  }
}
