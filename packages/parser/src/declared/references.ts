// Reads "Supersedes D-3 and D-4" and its kin. Which record a mention means is settled later, with the whole log.
import { findDate } from "./dates.ts";
import { readStatus } from "./status.ts";
import { ID } from "./title.ts";
import { leadingPhrase, PARTLY, RELATION_WORDS, type Relation } from "./vocabulary.ts";

/** One record, as another names it. */
export interface Mention {
  /** An id, a number, a file name or a title. */
  name: string;
  url: string | null;
  /** It plainly names a record, so it dangles if there is none. Other mentions may be just words. */
  explicit: boolean;
}

export interface Reference extends Mention {
  relation: Relation;
  line: number;
}

export type Claim = Omit<Reference, "line">;

const LINK = /\[([^[\]]{1,300})\](?:\(\s*<?([^()\s<>]{0,400})[^()]{0,200}\)|\[[^[\]]{0,100}\])?/.source;
const QUOTED = /`([^`]{1,300})`|["“«]([^"”»]{3,300})["”»]/.source;
const WORDED_ID =
  /(?:[Aa][Dd][Rr]|[Dd]ecision|DECISION|[Dd][Ee][Cc]|[Dd])(?:[-_]| #?)?\d{1,8}(?:[-.]\d{1,8}){0,4}[a-z]?(?![\p{L}\p{N}])/u
    .source;
const FILE = /[\w./-]{1,300}\.md\b/.source;
const NAMED = `${LINK}|${QUOTED}|(?<![\\w./-])(${FILE}|${ID.source}|${WORDED_ID})`;
const ANYWHERE = new RegExp(NAMED, "gu");
const LEADING = new RegExp(`^(?:${NAMED}|([§#]?\\d{1,6}(?:\\.\\d+)*)(?![-\\w]))`, "u");
const FILLER = /^(?:[\s:*_,;&/+>-]|\b(?:and|und|et|y|e|both|the earlier|decisions?|entry|adrs?)\s(?!#?\d))+/i;
const ASIDE = /^[*_\s]*(?:\([^()]*\))?/;
const NARROWING =
  /^[*_\s]*(?:['’]s\b|§|\(?(?:for|only|where|regarding|as to|on (?!\d)|sections?|points?|clauses?|items?|steps?)\b)/i;
/** "Replaces 3 scripts" counts them. */
const COUNT = /^[1-9]\d* (?!(?:and|und|et|y|e|in|for|only|where|on|as|of|above|below|because|which)\b)\p{Ll}/u;
/** "Decision 4 of ADR-12" is a part of that record. */
const PART_OF = new RegExp(`^(?:decision )?[§#]?\\d[\\d.]{0,8} (?:of|in|from) (?:\\[|${ID.source}|${WORDED_ID})`, "iu");
const PARTIAL: Record<Relation, Relation> = {
  supersedes: "amends",
  supersededBy: "amendedBy",
  amends: "amends",
  amendedBy: "amendedBy",
};

function mentionOf(found: RegExpMatchArray): Mention {
  const [, linkText, url, code, quoted, id, number] = found;
  const name = (linkText ?? code ?? quoted ?? id ?? number ?? "").replaceAll("`", "");
  const explicit = url
    ? /\.md(?:#|$)|^#/.test(url) && !url.includes("://")
    : id !== undefined || /^\d/.test(number ?? "");
  return { name, url: url ?? null, explicit };
}

/** The mentions that a text opens with, and the text after them. */
function leadingMentions(text: string): { mentions: Mention[]; rest: string } {
  const mentions: Mention[] = [];
  for (let rest = text; ; ) {
    const next = (mentions.length > 0 ? rest.replace(ASIDE, "") : rest).replace(FILLER, "");
    const found = LEADING.exec(next);
    if (!found || findDate(next)?.from === 0 || COUNT.test(next)) return { mentions, rest };
    mentions.push(mentionOf(found));
    rest = next.slice(found[0].length);
    if (NARROWING.test(rest)) return { mentions, rest };
  }
}

const firstClause = (text: string): string => text.split(/[.;](?:\s|$)/, 1)[0] ?? "";

/** Reads what follows a relation's word. */
export function claimsIn(relation: Relation, value: string): Claim[] {
  const text = value.slice(0, 2_000);
  const opening = text.replace(FILLER, "");
  if (PART_OF.test(opening))
    return claimsIn(relation === "supersedes" ? "amends" : relation, opening.replace(/^.*? (?:of|in|from) /i, ""));
  const { mentions, rest } = leadingMentions(text);
  const narrowed = NARROWING.test(rest) || PARTLY.test(firstClause(rest));
  const claims = mentions.map((mention, index) => {
    const partial = narrowed && (index === mentions.length - 1 || !/^['’]/.test(rest));
    return { ...mention, relation: partial ? PARTIAL[relation] : relation };
  });
  if (mentions.length > 0 && !/^\s+and\b/.test(rest)) return claims;
  // "Supersedes the cache part of D-3" names D-3 late, and so replaces it only in part.
  const loose = relation === "supersededBy" && !PARTLY.test(firstClause(rest)) ? relation : PARTIAL[relation];
  const clauseEnd = firstClause(rest).length;
  const later = [...rest.matchAll(ANYWHERE)].filter((found) => found.index < clauseEnd);
  const named = later.map((found) => ({ ...mentionOf(found), explicit: false, relation: loose }));
  const title = { name: firstClause(text).trim(), url: null, explicit: false, relation };
  return [...claims, ...(mentions.length === 0 ? [title] : []), ...named];
}

const SUBJECT =
  /^(?:this|it)(?: (?:adr|decision|record|entry|one))?(?: (?:is|was|has been))?(?: (?:also|now|fully|hereby|formally))? /i;
const QUALIFIER = /^(?:partial(?:ly)?|partly|teilweise|partiellement|parcialmente) /i;
const BEFORE_BY =
  /^(\p{L}+ed)[*_ ]+((?:in part|partially|partly|in full|entirely)|(?:on |\()?\d[\d-]+\)?)[*_:, ]+by\b/iu;
const POINTER = /^(super[sc]eded|replaced)[*_ ]*(?:[-–—:,(→]+>?\s*(?:see\b|by\b)?|see\b)/i;
const PASSIVE =
  /^[*_\s]*(?:is|are) (?:now |hereby |therefore )?(?:super[sc]eded|reversed|overturned)(?: by this \w+)?[*_]*(?:[.;]|, and\b|$)/i;

/** The relation that a sentence opens with, and the text after its words. */
export function leadingRelation(sentence: string): { relation: Relation; rest: string } | undefined {
  const plain = sentence
    .replace(/^[^\p{L}\p{N}[`]+/u, "")
    .replace(SUBJECT, "")
    .replace(/^[*_]+/, "");
  const verb = plain.replace(QUALIFIER, "");
  const found = leadingPhrase(verb.replace(BEFORE_BY, "$1 by").replace(POINTER, "$1 by "), RELATION_WORDS);
  if (!found || !/^\p{L}/u.test(verb)) return undefined;
  const partial = verb !== plain || PARTLY.test(BEFORE_BY.exec(verb)?.[2] ?? "");
  return { relation: partial ? PARTIAL[found.name] : found.name, rest: found.rest.replace(/^ and replaces\b/, "") };
}

/** Sentences, and in a status also the clauses that follow its word: "Accepted (supersedes D-3)". */
const SENTENCE_START = /(?<=[.;!](?:\*\*)?)(?<!\d\.)\s+|(?<=\d\.)\s+(?=(?:This|It|Supersede|Amend)\w* )/g;
const CLAUSE_START = /[.;!,]\s+|\s[-–—→]\s|\s\(|\band\s/g;

const NAMES_RECORD = new RegExp(`${ID.source}|${WORDED_ID}|\\]\\(|[§#]\\d|\\b0\\d`, "u");
const LATE_VERB = /(?:,\s|\s\()(?=[*_]{0,2}(?:super[sc]ed(?:es|ing)|replaces|ersetzt|remplace|reemplaza|substitui)\s)/;
const idKey = (id: string): string => id.toLowerCase().replace(/[^\p{L}\d]|(?<!\d)0+(?=\d)/gu, "");

/** "Burn wood (supersedes D-1)". Where another record is named first, the verb may be that one's. */
function lateClaims(sentence: string): Claim[] {
  const clause = firstClause(sentence);
  const at = clause.search(LATE_VERB);
  const found = at < 0 || NAMES_RECORD.test(clause.slice(0, at)) ? undefined : leadingRelation(sentence.slice(at));
  return found ? claimsIn(found.relation, found.rest).filter(({ explicit }) => explicit) : [];
}

/** What the sentences of a paragraph claim. Only a sentence about this record counts. */
export function claimsInProse(paragraph: string, isStatus = false, ownId: string | null = null): Claim[] {
  const text = paragraph.slice(0, 5_000).replace(/^~~[^~]*~~/, "");
  const breaks = [...text.matchAll(isStatus ? CLAUSE_START : SENTENCE_START)];
  return [0, ...breaks.map((found) => found.index + found[0].length)].flatMap((start): Claim[] => {
    const sentence = text.slice(start, start + 1_000);
    const found = leadingRelation(sentence);
    if (found) return claimsIn(found.relation, found.rest);
    const { mentions, rest } = leadingMentions(sentence);
    if (ownId && mentions.length === 1 && idKey(mentions[0]?.name ?? "") === idKey(ownId)) {
      const own = /^ \p{Ll}/u.test(rest) ? leadingRelation(`This${rest}`) : undefined;
      return own ? claimsIn(own.relation, own.rest) : [];
    }
    if (PASSIVE.test(rest)) return mentions.map((mention) => ({ ...mention, relation: "supersedes" }));
    return isStatus ? [] : lateClaims(sentence);
  });
}

/** In any language and word order, the one record that a status of superseded names is the successor. */
export function claimsInStatus(value: string): Claim[] {
  const claims = claimsInProse(value, true);
  if (claims.length > 0 || readStatus(value) !== "superseded") return claims;
  const [name, ...others] = firstClause(value.slice(0, 300)).match(/[A-Z]{1,10}-?\d{1,8}(?![\w-])/g) ?? [];
  return name && others.length === 0 ? [{ name, url: null, explicit: false, relation: "supersededBy" }] : [];
}
