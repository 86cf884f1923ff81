// A text as the run of words that a reader sees. What only formats them leaves no trace.

export interface Word {
  /** `structure` is a mark that changes what its text means: a list's, a quote's, a cell's or a strike's. */
  kind: "text" | "punctuation" | "structure" | "code" | "link" | "box";
  /** As it is shown. For a link, its URL. For code, a whole line. */
  text: string;
  /** Equal for two words that mean the same. */
  key: string;
  /** Where it stands in the text. */
  from: number;
  to: number;
  /** White space stands before it. */
  isSpaced: boolean;
  opensBlock: boolean;
  isInLink: boolean;
  /** It is in a link's text, and that only repeats the link's address. */
  spellsAddress: boolean;
}

const UNSPACED = "\\u3040-\\u30ff\\u3400-\\u9fff";
const LETTERS = `(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}]){1,1000}`;

/** Marks inside a name or a number, as in `1.5` and `snake_case`, are part of it. Any other is a word of its own. */
export const PROSE_WORD = new RegExp(`${LETTERS}(?:(?:[.'’_-]|(?<=\\d),(?=\\d))${LETTERS}){0,20}|\\S`, "gu");

/** In code a space counts, so nothing else parts two words. */
export const CODE_WORD = /\S+/g;

export function wordOf(text: string, from: number, isSpaced: boolean): Word {
  const isAscii = !/[^ -~]/.test(text);
  const hasLetter = isAscii ? /[a-z\d]/i.test(text) : /[\p{L}\p{N}]/u.test(text);
  const key = isAscii ? text : text.normalize("NFC").replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
  const kind = hasLetter ? "text" : "punctuation";
  return {
    kind,
    text,
    key,
    from,
    to: from + text.length,
    isSpaced,
    opensBlock: false,
    isInLink: false,
    spellsAddress: false,
  };
}

/** The words of text that has no markup. It starts at `offset`. */
export function plainWords(text: string, offset: number): Word[] {
  return [...text.matchAll(PROSE_WORD)].map(({ 0: word, index }, count) => ({
    ...wordOf(word, offset + index, /\s/.test(text[index - 1] ?? " ")),
    opensBlock: count === 0,
  }));
}

/** Words as one line of plain text. A link's URL follows its text, in angle brackets, and `↵` parts lines of code. */
export function wordsAsText(words: readonly Word[]): string {
  const shown = words.map(({ kind, text, isSpaced, opensBlock }, index) => {
    if (kind === "link") return ` <${text}>`;
    if (kind === "code" && words[index - 1]?.kind === "code") return ` ↵ ${text}`;
    // An empty line would else show as no change at all.
    if (kind === "code" && text === "" && words.length === 1) return "↵";
    return (isSpaced || opensBlock ? " " : "") + text;
  });
  return shown.join("").slice(shown[0]?.startsWith(" ") ? 1 : 0);
}
