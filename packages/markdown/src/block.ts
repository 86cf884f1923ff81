export type BlockKind = "paragraph" | "heading" | "code" | "html" | "comment" | "rule" | "table" | "definition";

/** A leaf block. Lines count from 1, and `endLine` is its last. */
export interface Block {
  kind: BlockKind;
  line: number;
  endLine: number;
  /** The offsets of its content, which starts after any list or quote markers. */
  from: number;
  to: number;
  /** How many lists and quotes it is in. */
  nesting: number;
  /** The outermost container that its first line opens; `top` for a block in none. */
  opens: "top" | "item" | "quote" | "footnote" | null;
  /** A heading's level. */
  depth: number;
  /** A fence or comment that nothing closes. */
  unclosed: boolean;
}
