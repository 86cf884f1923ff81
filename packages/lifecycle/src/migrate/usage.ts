// Tells nouns from other words by how the log itself uses them, which needs no dictionary of its subject or language.
import { BEFORE_A_VERB, DETERMINERS, describes, isDecidingVerb, isSmallWord, singular } from "./words.ts";

/** A noun also stands before other nouns, so only a part of its uses show what it is. */
const LEAST_SHARE_AS_NOUN = 0.08;

interface Uses {
  all: number;
  /** It ends a phrase that an article opens, as in "the shared cache is". */
  asNoun: number;
  /** It has a capital inside a sentence, as names and German nouns do. */
  asName: number;
  asVerb: number;
}

const NEVER_USED: Readonly<Uses> = { all: 0, asNoun: 0, asName: 0, asVerb: 0 };

export class Usage {
  private readonly uses = new Map<string, Uses>();

  /** Takes in one text, as its tokens. */
  count(tokens: readonly string[]): void {
    const words = tokens.map((token) => token.toLowerCase());
    for (const [at, word] of words.entries()) {
      if (word === "" || isSmallWord(word)) continue;
      const [twoBack = "", previous = "", next = ""] = [words[at - 2], words[at - 1], words[at + 1]];
      const followsArticle = DETERMINERS.has(previous) || (DETERMINERS.has(twoBack) && previous !== "");
      const name = singular(word);
      const uses = this.uses.get(name) ?? { ...NEVER_USED };
      uses.all++;
      if (followsArticle && (next === "" || isSmallWord(next))) uses.asNoun++;
      if (previous !== "" && word !== tokens[at]) uses.asName++;
      if (BEFORE_A_VERB.has(previous) && word === tokens[at]) uses.asVerb++;
      this.uses.set(name, uses);
    }
  }

  private of(word: string): Readonly<Uses> {
    return this.uses.get(singular(word)) ?? NEVER_USED;
  }

  isVerb(word: string): boolean {
    const { asVerb, asNoun, asName } = this.of(word);
    return isDecidingVerb(word) || asVerb > asNoun + asName;
  }

  isName(word: string): boolean {
    const { all, asName } = this.of(word);
    return asName > 0 && asName >= all / 2;
  }

  isNoun(word: string): boolean {
    const { all, asNoun } = this.of(word);
    if (this.isVerb(word) || describes(word)) return false;
    return asNoun > all * LEAST_SHARE_AS_NOUN || this.isName(word);
  }
}
