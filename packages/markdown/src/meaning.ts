// Where two texts differ for a reader. It narrows in three steps: pieces by their source, blocks, and then words.
import { attempt, Refusal } from "@decisions/schema";
import { type Definitions, labelKey } from "./definitions.ts";
import { mayHoldLinks } from "./links.ts";
import { mismatches, type Stretch } from "./mismatches.ts";
import { outline } from "./outline.ts";
import { type Passage, type Piece, piecesOf } from "./passage.ts";
import { textOf } from "./text.ts";
import { type IsSpare, WordReader } from "./word-reader.ts";
import { plainWords, type Word, wordOf, wordsAsText } from "./words.ts";

/** One side of a difference: a stretch of `words`, whose others are its context. It may be empty. */
export interface Side extends Stretch {
  words: readonly Word[];
  /** Where the text goes on after the last of `words`. */
  resumesAt: number;
}

export interface Difference {
  before: Side;
  after: Side;
}

export const changedWords = ({ words, start, end }: Side): Word[] => words.slice(start, end);

/** Past this many changed characters in a row, pieces are compared whole, since each word costs memory. */
const MOST_READ = 1_000_000;
/** In words. */
const LONGEST_SHIFT = 8;

/** The labels that a text cites outside code. */
function citedLabels(text: string): Set<string> {
  const document = outline(text);
  const prose = document.blocks.filter(({ kind }) => !["code", "comment", "definition", "html"].includes(kind));
  const sources = prose.map((block) => textOf(document, block).replace(/`[^`]*`/g, "code"));
  return new Set(
    sources.flatMap((source) => [...source.matchAll(/\[([^[\]]{1,999})\]/g)].map(([, label = ""]) => labelKey(label))),
  );
}

const citedIn = new WeakMap<Definitions, Set<string>>();

/** A definition that nothing cites is text of its own, unless it has only moved within its file. */
function spareIn({ text, definitions }: Passage, other: Passage): IsSpare {
  return (label, source) => {
    if (other.definitions.get(label)?.trim() === source.trim()) return false;
    const cited = citedIn.get(definitions) ?? citedLabels(text);
    citedIn.set(definitions, cited);
    return !cited.has(label) || definitions.get(label)?.trim() !== source.trim();
  };
}

function wordsOf(passage: Passage, pieces: readonly Piece[], other: Passage, isHuge: boolean): Word[] {
  return pieces.flatMap((piece) => {
    if (isHuge) return { ...wordOf(piece.key, piece.from, true), to: piece.to, opensBlock: true };
    const read = passage.isPlain ? undefined : attempt(() => new WordReader(passage, piece, spareIn(passage, other)));
    // Markup that is too wild to parse counts as words, so nothing in it can change unseen.
    return !read || read instanceof Refusal
      ? plainWords(passage.text.slice(piece.from, piece.to), piece.from)
      : read.words;
  });
}

/** Each block's wording without its links and boxes, and where each block starts, with one more start past the end. */
function blocksOf(words: readonly Word[]): { keys: string[]; starts: number[] } {
  const [keys, starts]: [string[], number[]] = [[], []];
  for (const [index, { kind, key, opensBlock, spellsAddress }] of words.entries()) {
    if (opensBlock || index === 0) starts[keys.push("") - 1] = index;
    if (kind !== "link" && kind !== "box" && !spellsAddress) keys[keys.length - 1] += ` ${key}`;
  }
  return { keys, starts: [...starts, words.length] };
}

/** Blocks are matched first, so that a full stop in a new paragraph is not taken for that of an old one. */
function wordMismatches(old: readonly Word[], now: readonly Word[]): [before: Stretch, after: Stretch][] {
  const [oldBlocks, nowBlocks] = [blocksOf(old), blocksOf(now)];
  const cuts: [old: number, now: number][] = [[0, 0]];
  const matchUpTo = (end: number): void => {
    for (let [oldAt, nowAt] = cuts.at(-1) ?? [0, 0]; oldAt < end; ) cuts.push([++oldAt, ++nowAt]);
  };
  for (const { before, after } of mismatches(oldBlocks.keys, nowBlocks.keys)) {
    matchUpTo(before.start);
    cuts.push([before.end, after.end]);
  }
  matchUpTo(oldBlocks.keys.length);

  const offsets = cuts.map(([oldAt, nowAt]) => [oldBlocks.starts[oldAt] ?? 0, nowBlocks.starts[nowAt] ?? 0] as const);
  const shifted = ({ start, end }: Stretch, by: number): Stretch => ({ start: start + by, end: end + by });
  return offsets.slice(1).flatMap(([oldEnd, nowEnd], index) => {
    const [oldStart, nowStart] = offsets[index] ?? [0, 0];
    const keysOf = (words: readonly Word[], start: number, end: number): string[] =>
      words.slice(start, end).map(({ key }) => key);
    return mismatches(keysOf(old, oldStart, oldEnd), keysOf(now, nowStart, nowEnd)).map(
      ({ before, after }): [Stretch, Stretch] => [shifted(before, oldStart), shifted(after, nowStart)],
    );
  });
}

/** Backticks and emphasis part the same letters into other words. */
function isSameWording({ before, after }: Difference): boolean {
  const [old, now] = [changedWords(before), changedWords(after)];
  const isWording = ({ kind }: Word): boolean => kind === "text" || kind === "punctuation";
  return old.every(isWording) && now.every(isWording) && wordsAsText(old) === wordsAsText(now);
}

/** `[src/a.ts](src/a.ts)` cut to `[src](src/a.ts)` loses only its address, but what is left of its text now says more. */
function withRestOfLinkText(difference: Difference): Difference {
  const { before, after } = difference;
  if (![before, after].flatMap(changedWords).some(({ spellsAddress }) => spellsAddress)) return difference;
  const differ = (old: Word | undefined, now: Word | undefined): number =>
    Number(old?.isInLink === true && now?.isInLink === true && old.spellsAddress !== now.spellsAddress);
  const left = differ(before.words[before.start - 1], after.words[after.start - 1]);
  const right = differ(before.words[before.end], after.words[after.end]);
  const widened = (side: Side): Side => ({ ...side, start: side.start - left, end: side.end + right });
  return { before: widened(before), after: widened(after) };
}

/** A link that takes in more of its sentence, or less, shows as one that goes and one that comes a few words away. */
function withoutShiftedLinks(found: readonly Difference[]): Difference[] {
  const keysOf = (side: Side): string =>
    changedWords(side)
      .map(({ key }) => key)
      .join(" ");
  const isShift = (one: Difference | undefined, next: Difference | undefined): boolean => {
    if (!one || !next || next.after.start - one.after.end > LONGEST_SHIFT) return false;
    const words = [one.before, one.after].flatMap(changedWords);
    const isLoneLink = words.length === 1 && words[0]?.kind === "link";
    return isLoneLink && keysOf(one.before) === keysOf(next.after) && keysOf(one.after) === keysOf(next.before);
  };
  return found.filter((each, index) => !isShift(each, found[index + 1]) && !isShift(found[index - 1], each));
}

/** Where two passages differ, in the order of the text. Formatting makes no difference. */
export function differences(before: Passage, after: Passage): Difference[] {
  const [old, now] = [piecesOf(before), piecesOf(after)];
  // The same link leads elsewhere from another file.
  const keysOf = (pieces: readonly Piece[], { file }: Passage): string[] =>
    pieces.map(({ key }) => (before.file !== after.file && mayHoldLinks(key) ? `${file}\n${key}` : key));
  const resumption = (pieces: readonly Piece[], { end }: Stretch, { spans }: Passage): number =>
    pieces[end]?.from ?? spans.at(-1)?.to ?? 0;

  return mismatches(keysOf(old, before), keysOf(now, after)).flatMap((run) => {
    const [oldPieces, nowPieces] = [
      old.slice(run.before.start, run.before.end),
      now.slice(run.after.start, run.after.end),
    ];
    const isHuge = [...oldPieces, ...nowPieces].reduce((size, { from, to }) => size + to - from, 0) > MOST_READ;
    const oldSide = {
      words: wordsOf(before, oldPieces, after, isHuge),
      resumesAt: resumption(old, run.before, before),
    };
    const nowSide = { words: wordsOf(after, nowPieces, before, isHuge), resumesAt: resumption(now, run.after, after) };
    const found = wordMismatches(oldSide.words, nowSide.words)
      .map(([removed, added]) => ({ before: { ...oldSide, ...removed }, after: { ...nowSide, ...added } }))
      .filter((difference) => !isSameWording(difference))
      .map(withRestOfLinkText);
    return withoutShiftedLinks(found);
  });
}

/** Markdown, with the definitions of the file that it stands in. */
export type Prose = Pick<Passage, "text" | "definitions">;

export const asPassage = ({ text, definitions }: Prose): Passage => ({
  text,
  definitions,
  file: "text.md",
  spans: [{ from: 0, to: text.length }],
});

/** Whether a reader would see the same in two texts. `sameTarget` judges each link whose URL differs. */
export function compareMeaning(
  before: Prose,
  after: Prose,
  sameTarget: (beforeUrl: string, afterUrl: string) => boolean = () => false,
): "same" | "different" {
  const isSameLink = (old: Word, now: Word | undefined): boolean =>
    old.kind === "link" && now?.kind === "link" && sameTarget(old.text, now.text);
  const isSame = differences(asPassage(before), asPassage(after)).every((difference) => {
    const [old = [], now = []] = [difference.before, difference.after].map((side) =>
      changedWords(side).filter(({ spellsAddress }) => !spellsAddress),
    );
    return old.length === now.length && old.every((word, index) => isSameLink(word, now[index]));
  });
  return isSame ? "same" : "different";
}
