// What the other packages need of Markdown itself.
export { asCell, cellsOf } from "./block-syntax.ts";
export { type Definitions, definedUrl, definitionsFor, definitionsIn, labelKey } from "./definitions.ts";
export { type Document, readDocument } from "./document.ts";
export { type FrontMatterField, fieldValue } from "./front-matter.ts";
export { linkTo, mayHoldLinks, moveLinks, queryOf, resolveLink, type Splice, splice, type Target } from "./links.ts";
export { compareMeaning, type Prose } from "./meaning.ts";
export { type Block, outline } from "./outline.ts";
export { endOf, plainText, startOf, syntaxTree, visit } from "./syntax-tree.ts";
export {
  fold,
  headingText,
  isMarkdownFile,
  lineAt,
  lineCount,
  linesOf,
  normalize,
  oneLine,
  savedLike,
  textOf,
} from "./text.ts";
export { commentsIn, TOKEN } from "./tokens.ts";
