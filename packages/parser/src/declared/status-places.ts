// Which passages give a record's status.
import type { Document } from "@decisions/markdown";
import type { Passage, Zone } from "./passages.ts";
import type { StatusSource } from "./standing.ts";
import { isClosing, type Step, statusTokens, stepAt, stepsIn, type Taught, withoutTick } from "./status.ts";
import { afterWord, holdsWord, isMark, nextMark } from "./token-steps.ts";
import { type Token, tokenize } from "./tokens.ts";
import { verbAt } from "./verbs.ts";
import { LABELS, opensWithUnknownWord } from "./vocabulary.ts";

const LONGEST_BYLINE = 80;

/** A status or a date under "Option B" or "Rollout" is that part's. */
const SPEAKS_OF_RECORD: readonly Zone[] = ["lead", "status", "date", "links", "decision"];
export const speaksOfRecord = ({ under }: Passage): boolean => SPEAKS_OF_RECORD.includes(under);

/** A Status field, or text under a Status heading. `isFirst` where the record has given none so far. */
export function givesStatus(passage: Passage, isFirst: boolean, taught: Taught): boolean {
  const { label, under, block, text } = passage;
  // In a checklist of statuses, only the ticked one holds.
  if (block?.kind === "code" || text.startsWith("[ ]")) return false;
  if (under === "status" && label !== "status") {
    if (label !== undefined && label !== "update" && label !== "unknown") return false;
    // Text further down that opens with no status and no link is an explanation.
    const opening = tokenize(withoutTick(text.slice(0, LONGEST_BYLINE)));
    return (
      isFirst ||
      stepAt(opening, 0, taught) !== undefined ||
      verbAt(opening, afterWord(opening, 0, "partly") ?? 0) !== undefined
    );
  }
  if (label !== "status" || !speaksOfRecord(passage)) return false;
  // In a Decision, "Status: 429" is a part of what was decided.
  if (under === "decision") return isFirst && stepAt(statusTokens(text), 0, taught) !== undefined;
  return isFirst || under === "status" || !passage.labelSpan;
}

const EMPHASISED_OPENING = /^([*_]{1,2})[^*_]{3,80}\1(?=\s+[^\p{Ll}\s]|$)/u;

/** A record's short first line, or the emphasis that it opens with, where that has no label. */
export function bylineOf({ text, from, label, under, block }: Passage): Token[] {
  if (under !== "lead" || label || block?.kind !== "paragraph" || block.opens === "item") return [];
  return tokenize(text.length <= LONGEST_BYLINE ? text : (EMPHASISED_OPENING.exec(text)?.[0] ?? ""), from);
}

/** `*2026-03-02 · Accepted*`. A noun such as "Proposal" is more likely the label of what follows. */
function bylineSteps(tokens: readonly Token[], taught: Taught): Step[] {
  const [step] = stepsIn(tokens, taught);
  const next = step && tokens[step.end];
  return step?.isBare && LABELS.at(tokens, 0)?.name !== "proposal" && !isMark(next, ",;") ? [step] : [];
}

/** "> **Deprecated**", or "This ADR is obsolete.", above the first sub-heading. "> Deprecated: the v1 flag" is about a flag. */
function bannerSteps({ text, from, block, label }: Passage, taught: Taught): Step[] {
  const tokens = tokenize(text.slice(0, LONGEST_BYLINE), from);
  const step = stepAt(tokens, 0, taught);
  const isSetApart = block?.opens === "quote" || label === "update" || holdsWord(tokens.slice(0, step?.end), "self");
  const endsThere =
    step?.isBare &&
    (!isMark(tokens[nextMark(tokens, step.end, ":.;")], ":") || afterWord(tokens, step.end + 1, "self"));
  return step && isSetApart && endsThere && isClosing(step.status) ? [step] : [];
}

/** "2026-03-02: Accepted", in any cell of a row too. */
function changeLogSteps(tokens: readonly Token[], taught: Taught): Step[] {
  const date = tokens.find(({ kind }) => kind === "date");
  const starts = [0, ...tokens.flatMap((token, at) => (isMark(token, "|") ? at + 1 : []))];
  const step = starts.map((at) => stepAt(tokens, at, taught)).find((each) => each?.isBare || each?.status === "active");
  return step && date ? [{ ...step, date, isBare: true }] : [];
}

export interface Implied extends Omit<StatusSource, "links"> {
  kind: "banner" | "implied";
}

/** A status with no Status label. `index` is the passage's place in its record. */
export function impliedStatusIn(
  document: Document,
  passage: Passage,
  index: number,
  taught: Taught,
): Implied | undefined {
  const { under, label, labelSpan, block, text, from, to } = passage;
  const found = (kind: Implied["kind"], tokens: readonly Token[], steps: Step[]): Implied | undefined =>
    steps.length > 0 ? { kind, tokens, steps } : undefined;
  if (under === "history" || label === "history") {
    const tokens = statusTokens(text, from);
    return found("implied", tokens, changeLogSteps(tokens, taught));
  }
  if (under !== "lead" || block?.kind !== "paragraph") return undefined;
  if (label === "unknown" && labelSpan && text.length <= LONGEST_BYLINE) {
    // "**Accepted:** 2026-03-02".
    const tokens = tokenize(document.text.slice(labelSpan.from, to), labelSpan.from).filter(
      (token) => !isMark(token, ":"),
    );
    const steps = stepsIn(tokens, taught).filter(({ isBare, date }) => isBare && date);
    return found(isClosing(steps[0]?.status) ? "banner" : "implied", tokens, steps.slice(0, 1));
  }
  if ((label && label !== "update") || opensWithUnknownWord(text)) return undefined;
  const byline = index === 0 ? bylineOf(passage) : [];
  return found("banner", [], bannerSteps(passage, taught)) ?? found("implied", byline, bylineSteps(byline, taught));
}
