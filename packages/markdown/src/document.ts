import { anchorsOf } from "./anchors.ts";
import { type Definitions, definitionsOf, NO_DEFINITIONS } from "./definitions.ts";
import { type FrontMatter, frontMatter } from "./front-matter.ts";
import { type Block, type Outline, outline } from "./outline.ts";
import { normalize } from "./text.ts";

/** A whole Markdown file, scanned. */
export interface Document extends Outline {
  frontMatter: FrontMatter | undefined;
  definitions: Definitions;
  anchors: Map<Block, string>;
}

export function readDocument(source: string): Document {
  const text = normalize(source);
  const header = frontMatter(text);
  const scanned = outline(text, header?.endLine);
  const definitions = definitionsOf(scanned);
  return { ...scanned, frontMatter: header, definitions, anchors: anchorsOf(scanned, definitions) };
}

/** A document that is known to have no front matter or definitions, and is scanned only if its blocks are asked for. */
class LazyDocument implements Document {
  readonly text: string;
  readonly frontMatter = undefined;
  readonly definitions = NO_DEFINITIONS;
  private scanned: Document | undefined;

  constructor(text: string) {
    this.text = text;
  }

  get blocks(): Block[] {
    return this.scan().blocks;
  }

  get lineStarts(): number[] {
    return this.scan().lineStarts;
  }

  get anchors(): Map<Block, string> {
    return this.scan().anchors;
  }

  private scan(): Document {
    this.scanned ??= readDocument(this.text);
    return this.scanned;
  }
}

export const lazyDocument = (text: string): Document => new LazyDocument(text);
