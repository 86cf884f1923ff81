import { attempt, Refusal } from "@decisions/schema";
import Slugger from "github-slugger";
import type { Definitions } from "./definitions.ts";
import type { Block, Outline } from "./outline.ts";
import { plainText } from "./syntax-tree.ts";
import { headingText } from "./text.ts";

/** Markup that changes a slug. Stars and backticks fall out of one unaided. */
const HIDDEN_MARKUP = /\][([]|<|&#?\w+;|(?:^|[^\p{L}\p{N}])_|` .* `/u;

/** The fragment that GitHub, GitLab and Gitea give each heading. */
export function anchorsOf(document: Outline, definitions: Definitions): Map<Block, string> {
  const slugger = new Slugger();
  const anchors = new Map<Block, string>();
  for (const block of document.blocks) {
    if (block.kind !== "heading") continue;
    const source = headingText(document, block).slice(0, 2_000);
    const text = HIDDEN_MARKUP.test(source) ? attempt(() => plainText(source, definitions)) : source;
    anchors.set(block, slugger.slug(text instanceof Refusal ? source : text));
  }
  return anchors;
}
