import { attempt, Refusal } from "@decisions/schema";
import { slug } from "github-slugger";
import type { Block } from "./block.ts";
import type { Definitions } from "./definitions.ts";
import type { Outline } from "./outline.ts";
import { plainText } from "./syntax-tree.ts";
import { headingText, isPlain } from "./text.ts";

/** Markup that may change a slug. Stars and backticks fall out of one unaided. */
const HIDDEN_MARKUP = /\][([]|<|&#?\w+;|(?<![a-z\d])_|` .* `/i;

function slugOf(source: string, definitions: Definitions): string {
  const shown = HIDDEN_MARKUP.test(source) ? attempt(() => plainText(source, definitions)) : source;
  const text = shown instanceof Refusal ? source : shown;
  return isPlain(text)
    ? text
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replace(/ /g, "-")
    : slug(text);
}

/** Gives one file's headings, in order, the fragments that GitHub, GitLab and Gitea do. A repeat gains `-1`, `-2`… */
function anchorGiver(definitions: Definitions): (heading: string) => string {
  const repeats = new Map<string, number>();
  return (heading) => {
    const plain = slugOf(heading.slice(0, 2_000), definitions);
    let anchor = plain;
    while (repeats.has(anchor)) {
      const count = (repeats.get(plain) ?? 0) + 1;
      repeats.set(plain, count);
      anchor = `${plain}-${count}`;
    }
    repeats.set(anchor, 0);
    return anchor;
  };
}

export function anchorsOf(document: Outline, definitions: Definitions): Map<Block, string> {
  const anchorFor = anchorGiver(definitions);
  const headings = document.blocks.filter(({ kind }) => kind === "heading");
  return new Map(headings.map((heading) => [heading, anchorFor(headingText(document, heading))]));
}
