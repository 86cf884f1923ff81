import { anchorsOf } from "./anchors.ts";
import { type Definitions, definitionsOf } from "./definitions.ts";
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
