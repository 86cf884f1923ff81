// The words of titles, as keys can spell them, and the lists of those that name no subject.

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

/** A noun phrase follows these. */
export const DETERMINERS = setOf(`a an the each every any its their our this these those no one per
  das dem den der des die ein eine einem einen einer kein keine
  el la las le les los um uma un una une`);

/** A verb follows these. */
export const BEFORE_A_VERB = setOf("to must should shall will would can cannot may we not never");

/** With the words that titles are padded with. */
const OTHER_SMALL_WORDS = setOf(`about across after against all alone already also always and are as at be been before
  behind between beyond both but by did do does don during either even ever first for four from had has have how if in inside
  instead into is it just longer more most neither new non nor now of off on once only onto or out outside over own rather
  same since so still such than that them then there they three through too two under unless until up upon via vs was
  well were what when where whether which while who why with within without yet
  co current exact existing explicit initial milestone pending phase pre re real single
  aber als also am auch auf aus bei bis darf dort drei durch durfen es fur gibt im ist mit muss nach nicht nie noch nur
  oder ohne sein sich sie sind sondern statt uber und vom von vor warum wenn werden wie wird zu zum zur zwei
  au avec con como da dans de del du em en est et na nao ne par para pas por pour que se sem sin sur`);

/** What a title says was done, in whichever form. None is a subject, and none says what the topic is. */
const DECIDING_VERBS = setOf(`accept add adopt allow apply approve avoid become begin choose chose chosen close create
  decide defer define delete deprecate disable drop enable enforce ensure expose favor favour fix follow get give go goes
  handle include introduce keep kept let live made make move need permit prefer preserve prove provide publish put reject
  remain remove rename replace require resolve retain retire revert separate ship start stay stop switch take treat use`);

/** Nouns that any decision could be filed under. They may be part of a topic. */
const VAGUE_NOUNS = setOf(`approach behavior behaviour boundary case change choice decision default end implementation
  id issue kind level list option part path plan point project question read result rule scope side slice stage step
  strategy support system thing time type value way work write`);

export const isSmallWord = (word: string): boolean =>
  DETERMINERS.has(word) || BEFORE_A_VERB.has(word) || OTHER_SMALL_WORDS.has(word);

export const singular = (word: string): string =>
  word.replace(/(?<=\w{2})ies$/, "y").replace(/(?<=ss|x)es$|(?<=\w{2}[^isuj])s$/, "");

/** "removed", "removing", "dropped" and "drops" are all forms of one. */
export function isDecidingVerb(word: string): boolean {
  const stem = word.replace(/(?:ed|ing)$/, "");
  const forms = stem === word ? [word, singular(word)] : [stem, `${stem}e`, stem.slice(0, -1)];
  return forms.some((form) => DECIDING_VERBS.has(form));
}

/** A participle or an adverb, but not "feed", "speed" or "assembly". */
export const describes = (word: string): boolean => /\w{2}[^e]ed$|\w{3}[^abimp]ly$/.test(word);

export const mayBeAdjective = (word: string): boolean => /\w{3}(?:ical|istic|ous|ward|less|[ai]ble)$/.test(word);

/** Such as `m004`, `v1` or `p116`: it says when, and not what. Some that look alike are names: `s3`, `k8s`. */
export const isLabel = (word: string): boolean => /^(?:[a-z]\d{2,}|[mpv]\d)$/.test(word);

export const isVague = (word: string): boolean => VAGUE_NOUNS.has(singular(word));

const LONGEST_WORD = 30;

/** A text's words as typed, but with no accents, and an empty string for each break such as a comma or a number. */
export function tokensOf(text: string): string[] {
  const plain = text
    .replace(/\]\([^()]*\)|['’]s\b/g, "")
    .normalize("NFKD")
    .replace(/[\u0300-\u036f`*]/g, "")
    .replaceAll("ß", "ss");
  const tokens = plain.match(/[a-z\d]+|\n\n|[,;:!?()[\]|–—]|\.(?!\w)| - /gi) ?? [];
  return tokens.map((token) => (/^[a-z]/i.test(token) && token.length <= LONGEST_WORD ? token : ""));
}
