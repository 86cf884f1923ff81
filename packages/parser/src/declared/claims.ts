// What one passage says of other records. In doubt, a supersession is read as an amendment, or as nothing.
import type { Span } from "../entry.ts";
import { RELATIONS, type Relation } from "../relations.ts";
import { type Extent, extentOf, namesPart, narrower } from "./extent.ts";
import { isName, type Mention, mentionOf, namesAt, namesId } from "./mentions.ts";
import { after, holds, isMark, skip, spanOf, type Token, until } from "./tokens.ts";
import { type Verb, verbAt } from "./verbs.ts";

export interface Claim extends Mention {
  relation: Relation;
  /** The words that made an amendment of a supersession. They may turn out to be just the other record's title. */
  qualifier?: string | undefined;
}

/** One verb, and the records that it names. */
export interface Clause {
  claims: Claim[];
  /** Its words and names, without any qualifier. */
  spans: Span[];
  /** The index after its last name. */
  end: number;
  /** It opens with "This ADR" or the like. */
  namesSelf: boolean;
}

/** The index of the mark that ends a sentence, or of the next verb in it. Nothing ends inside brackets. */
function clauseEnd(tokens: readonly Token[], start: number): number {
  for (let at = start; at < tokens.length; at++) {
    if (isMark(tokens[at], "(")) at = until(tokens, at, ")");
    else if (isMark(tokens[at], ".;")) return at;
    const verbFrom = after(tokens, at, "partly") ?? at;
    const verb = tokens[verbFrom]?.kind === "word" ? verbAt(tokens, verbFrom) : undefined;
    if (verb && namesAt(tokens, verb.namesFrom).names.length > 0) return at;
  }
  return tokens.length;
}

const textOf = (tokens: readonly Token[]): string => tokens.map(({ text }) => text).join(" ");

/** "Supersedes the cache half of D-3", or a title with no marks around it. */
function looseClause(tokens: readonly Token[], { relation, namesFrom }: Verb): Omit<Clause, "namesSelf"> {
  const end = clauseEnd(tokens, namesFrom);
  const words = tokens.slice(namesFrom, end);
  const nothing = after(tokens, namesFrom, "nothing");
  if (nothing !== undefined) return { claims: [], spans: [spanOf(tokens, namesFrom, nothing)], end: nothing };
  // A successor may be described before it is named. What is said before an older record's name is a part of it.
  const isSuccessor = RELATIONS[relation].statedBy === "older" && !namesPart(words);
  const named = words.filter((token) => isName(token) || token.kind === "quoted");
  const claims = named.map(
    (token): Claim => ({
      ...mentionOf(token),
      explicit: false,
      relation: isSuccessor ? relation : RELATIONS[relation].inPart,
    }),
  );
  if (words.length > 0) claims.push({ name: textOf(words), url: null, explicit: false, relation });
  return { claims, spans: named.filter(isName).map(({ from, to }) => ({ from, to })), end };
}

/** "Supersedes D-1. The rest of it still holds." Another record's name changes the subject. */
function leavesSomeInForce(rest: readonly Token[], name: string): boolean {
  const other = rest.findIndex((token) => isName(token) && !namesId(token, name) && token.text !== name);
  return holds(other < 0 ? rest : rest.slice(0, other), "remains");
}

/** Reads the names after a verb or a label. Where it `isOwnStatus`, only a part that is named keeps the record open. */
export function clauseOf(tokens: readonly Token[], verb: Verb, isOwnStatus = false): Omit<Clause, "namesSelf"> {
  const { names, end: namesEnd } = namesAt(tokens, verb.namesFrom);
  const end = verb.end ?? namesEnd;
  const rest = tokens.slice(end, clauseEnd(tokens, end));
  // In "Decision 4 of ADR-12", the first name is a part of the second.
  const isPartOfNext = rest[0]?.kind === "word" && !after(rest, 0, "because", "and") && isName(rest[1]);
  if (names.length === 0) return looseClause(tokens, verb);
  if (isPartOfNext && RELATIONS[verb.relation].statedBy === "newer")
    return looseClause(tokens, { ...verb, namesFrom: end });

  const claims = names.map(({ token, extent: own, remark }): Claim => {
    const remains = leavesSomeInForce(tokens.slice(end), token.text);
    const extent: Extent = narrower(narrower(own, extentOf(rest)), remains ? "qualified" : "whole");
    const claim = { ...mentionOf(token), relation: verb.relation };
    if (extent === "whole" || (extent === "qualified" && isOwnStatus) || !RELATIONS[verb.relation].closes) return claim;
    return { ...claim, relation: RELATIONS[verb.relation].inPart, qualifier: textOf(own === "whole" ? rest : remark) };
  });
  const spans = names.map(({ token: { from, to } }) => ({ from, to }));
  // "Supersedes D-1 and the cache half of D-2."
  const more =
    after(rest, 0, "and") && namesPart(rest) && rest.some(isName)
      ? looseClause(rest, { ...verb, namesFrom: 1 })
      : undefined;
  if (!more) return { claims, spans, end };
  const whole = names.map(({ token }) => ({ ...mentionOf(token), relation: verb.relation }));
  return { claims: [...whole, ...more.claims], spans: [...spans, ...more.spans], end: end + rest.length };
}

export interface Voice {
  ownId: string | null;
  /** The text is a status, all of whose clauses are about this record. */
  isStatus: boolean;
}

interface Subject {
  /** The index where it starts. */
  from: number;
  namesSelf: boolean;
  inPart: boolean;
}

/** Whether the words before a verb make it this record's. `start` is where its sentence starts. */
function subjectOf(
  tokens: readonly Token[],
  start: number,
  verbFrom: number,
  verb: Verb,
  voice: Voice,
): Subject | undefined {
  const isPlainFrom = (from: number): boolean => {
    const first = skip(tokens, from, { marks: "(),:-|→", dates: true });
    const afterOwnId = namesId(tokens[first], voice.ownId) ? first + 1 : first;
    return (
      skip(tokens, afterOwnId, {
        words: ["self", "auxiliary", "partly", "wholly", "and"],
        marks: "(),:-",
        dates: true,
      }) >= verbFrom
    );
  };
  let from = start;
  const opensClause = (at: number): boolean =>
    isMark(tokens[at - 1], ",(-|→") || Boolean(tokens[at]?.opensLine) || after(tokens, at, "and") !== undefined;
  while (from <= verbFrom && !((from === start || opensClause(from)) && isPlainFrom(from))) from++;

  const before = tokens.slice(start, Math.min(from, verbFrom));
  // Where another record is named first, the verb may be that one's.
  if (before.some((token) => isName(token) && !namesId(token, voice.ownId))) return undefined;
  const isByOlder = RELATIONS[verb.relation].statedBy === "older";
  if (from > verbFrom) {
    // "Parts of this ADR were superseded by D-5."
    const isOwnPart =
      isByOlder && namesPart(before) && !holds(before, "not") && (voice.isStatus || holds(before, "self"));
    return isOwnPart ? { from: verbFrom, namesSelf: true, inPart: true } : undefined;
  }
  const subject = tokens.slice(from, verbFrom);
  const namesSelf = holds(subject, "self") || subject.some(isName);
  // In prose, "the old cache (superseded by D-5)" is about the cache, and "gas, and D-3 is superseded" may be a wish.
  if (
    before.length > 0 &&
    !voice.isStatus &&
    !namesSelf &&
    !tokens[from]?.opensLine &&
    (isByOlder || verb.end !== undefined)
  )
    return undefined;
  const isConditional =
    after(before, 0, "scope", "condition") !== undefined &&
    skip(before, 0, { marks: ",", dates: true }) < before.length;
  const inPart = holds(subject, "partly") || isConditional || (!voice.isStatus && namesPart(before));
  return { from: skip(tokens, from, { words: ["and"], marks: "(),:-|→", dates: true }), namesSelf, inPart };
}

/** A verb further into its sentence than this is not sought. */
const MOST_TOKENS_BEFORE_VERB = 60;

/** Every clause of a text in which this record states a link. */
export function clausesIn(tokens: readonly Token[], voice: Voice): Clause[] {
  const clauses: Clause[] = [];
  let start = 0;
  let namedAnother = false;
  for (let at = 0; at < tokens.length; at++) {
    if (isMark(tokens[at], ".;")) start = at + 1;
    const isOwnName = namesId(tokens[at], voice.ownId);
    const verb = at - start <= MOST_TOKENS_BEFORE_VERB && !isOwnName ? verbAt(tokens, at) : undefined;
    const subject = verb && subjectOf(tokens, start, at, verb, voice);
    // In "D-3 chose gas. It was superseded by D-5", the second sentence goes on about D-3.
    const isAboutAnother =
      verb &&
      namedAnother &&
      !subject?.namesSelf &&
      (RELATIONS[verb.relation].statedBy === "older" || tokens[start]?.word === "it");
    if (!verb || !subject || isAboutAnother) {
      namedAnother ||= isName(tokens[at]) && !isOwnName;
      continue;
    }
    const relation = subject.inPart ? RELATIONS[verb.relation].inPart : verb.relation;
    const isOwnStatus =
      voice.isStatus &&
      start === 0 &&
      relation === "supersededBy" &&
      skip(tokens, 0, { marks: "(),:-|→", dates: true }) >= subject.from;
    const { claims, spans, end } = clauseOf(tokens, { ...verb, relation }, isOwnStatus);
    const words = spanOf(tokens, subject.from, Math.max(verb.end ?? lastWordBefore(tokens, verb.namesFrom), at + 1));
    clauses.push({ claims, spans: [words, ...spans], end, namesSelf: subject.namesSelf });
    start = Math.max(end, at + 1);
    at = start - 1;
  }
  return clauses;
}

/** The index after the last word before `end`. */
function lastWordBefore(tokens: readonly Token[], end: number): number {
  let at = end;
  while (at > 0 && tokens[at - 1]?.kind !== "word") at--;
  return at;
}
