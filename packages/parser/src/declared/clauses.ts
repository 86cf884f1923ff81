// Finds the clauses in which a record states a link of its own. A verb with any other subject states none.
import { RELATIONS } from "../relations.ts";
import { type Claims, claimsAfter } from "./claims.ts";
import { namesPart } from "./extent.ts";
import { isName, namesId } from "./mentions.ts";
import { afterWord, holdsWord, isMark, nextMark, skip, spanOf } from "./token-steps.ts";
import { SEPARATORS, type Token } from "./tokens.ts";
import { type Verb, verbAt } from "./verbs.ts";

/** Its spans hold its subject and verb, and then its names, without any qualifier. */
export interface Clause extends Claims {
  /** It says "This ADR" or the like. */
  namesSelf: boolean;
}

/** A sentence, as far as its verb. */
interface ClauseOpening {
  tokens: readonly Token[];
  start: number;
  verbFrom: number;
  ownId: string | null;
  /** It is a status, all of whose clauses are about this record. */
  isStatus: boolean;
}

interface ClauseSubject {
  from: number;
  namesSelf: boolean;
  inPart: boolean;
}

/** A verb further into its sentence than this is not sought. */
const MOST_TOKENS_BEFORE_VERB = 60;

/** Where the verb's clause starts, if that has no subject but this record. */
function ownClauseFrom({ tokens, start, verbFrom, ownId }: ClauseOpening): number | undefined {
  for (let from = start; from <= verbFrom; from++) {
    const opensClause =
      from === start || isMark(tokens[from - 1], ",(-|→") || tokens[from]?.opensLine || afterWord(tokens, from, "and");
    if (!opensClause) continue;
    const first = skip(tokens, from, { words: ["and"], marks: SEPARATORS, dates: true });
    const afterOwnId = namesId(tokens[first], ownId) ? first + 1 : first;
    const end = skip(tokens, afterOwnId, {
      words: ["self", "auxiliary", "partly", "wholly"],
      marks: "(),:-",
      dates: true,
    });
    if (end >= verbFrom) return Math.min(first, verbFrom);
  }
  return undefined;
}

function subjectOf(opening: ClauseOpening, verb: Verb): ClauseSubject | undefined {
  const { tokens, start, verbFrom, ownId, isStatus } = opening;
  const from = ownClauseFrom(opening);
  const before = tokens.slice(
    Math.min(skip(tokens, start, { marks: SEPARATORS, dates: true }), verbFrom),
    from ?? verbFrom,
  );
  // Where another record is named first, the verb may be that one's.
  if (before.some((token) => isName(token) && !namesId(token, ownId))) return undefined;
  const isPassive = RELATIONS[verb.relation].statedBy === "older";
  // In a status, "the burner is superseded by D-5" and "the burner was retired, superseded by D-5" are about a part.
  const namesThing = isStatus && afterWord(before, 0, "determiner") !== undefined;
  if (from === undefined) {
    // "Parts of this ADR were superseded by D-5."
    const isOwnPart =
      isPassive &&
      (namesPart(before) || namesThing) &&
      !holdsWord(before, "not") &&
      (isStatus || holdsWord(before, "self") || before[0]?.text.startsWith("§"));
    return isOwnPart ? { from: verbFrom, namesSelf: true, inPart: true } : undefined;
  }
  const subject = tokens.slice(from, verbFrom);
  const namesSelf = holdsWord(subject, "self") || subject.some(isName);
  // In prose, "the old cache (superseded by D-5)" is about the cache.
  const isAfterthought = before.length > 0 && !isStatus && !namesSelf && !tokens[from]?.opensLine;
  if (isAfterthought && (isPassive || verb.end !== undefined)) return undefined;
  // "On mobile, this supersedes D-1."
  const isConditional = afterWord(before, 0, "scope", "condition") !== undefined || (!isStatus && namesPart(before));
  const isOfNamedPart = namesThing && isPassive && !namesSelf;
  return { from, namesSelf, inPart: isConditional || isOfNamedPart || holdsWord(subject, "partly") };
}

/** The index after a verb's last word. */
function endOf(tokens: readonly Token[], verb: Verb): number {
  return verb.end ?? tokens.slice(0, verb.namesFrom).findLastIndex(({ kind }) => kind === "word") + 1;
}

/** Of a status, only the first sentence is one, and the rest is prose. */
export function clausesIn(
  tokens: readonly Token[],
  ownId: string | null,
  kind: "own status" | "later status" | "prose",
): Clause[] {
  const clauses: Clause[] = [];
  const statusEnd = kind === "prose" ? 0 : nextMark(tokens, 0, ".");
  const firstWord = skip(tokens, 0, { marks: SEPARATORS, dates: true });
  let start = 0;
  let hasNamedAnother = false;
  for (let at = 0; at < tokens.length; at++) {
    if (isMark(tokens[at], ".;")) start = at + 1;
    if (namesId(tokens[at], ownId)) continue;
    const verb = at - start <= MOST_TOKENS_BEFORE_VERB ? verbAt(tokens, at) : undefined;
    const subject = verb && subjectOf({ tokens, start, verbFrom: at, ownId, isStatus: at < statusEnd }, verb);
    // In "D-3 chose gas. It was superseded by D-5", the second sentence goes on about D-3.
    const mayGoOn = verb && (RELATIONS[verb.relation].statedBy === "older" || afterWord(tokens, start, "auxiliary"));
    if (!verb || !subject || (hasNamedAnother && mayGoOn && !subject.namesSelf)) {
      hasNamedAnother ||= isName(tokens[at]);
      continue;
    }
    const relation = subject.inPart ? RELATIONS[verb.relation].inPart : verb.relation;
    const isOwnStatus = kind === "own status" && subject.from === firstWord && relation === "supersededBy";
    const { claims, spans, end } = claimsAfter(tokens, { ...verb, relation }, isOwnStatus);
    const words = spanOf(tokens, subject.from, endOf(tokens, verb));
    clauses.push({ claims, spans: [words, ...spans], end, namesSelf: subject.namesSelf });
    start = Math.max(end, at + 1);
    at = start - 1;
  }
  return clauses;
}
