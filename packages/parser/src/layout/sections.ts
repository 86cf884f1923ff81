import { type Block, commentsIn, type Document, fold, headingText, splice, textOf } from "@decisions/markdown";
import { withoutToolComments } from "@decisions/markdown/internal";
import { fieldsIn } from "../declared/fields.ts";
import { type TitleMarks, titleMarks } from "../declared/title.ts";
import { isHeadingOf, LABELS } from "../declared/vocabulary.ts";
import { looksLikeMetadata } from "../formats/metadata.ts";

/** A title that opens with plain words, after any date, is spared the search for an id. */
const HAS_NO_ID = /^(?:\d{4}-\d\d-\d\d — )?(?![A-Z]{1,3}-[A-Z])[A-Za-z](?:[a-z]* [a-z]|\D{30}|\D*$)/;

const LONGEST_LABEL = 25;

/** A heading and all that is under it. The whole file is a section of depth 0, with no heading. */
export class Section {
  readonly heading: Block | null;
  readonly title: string;
  readonly depth: number;
  /** Its blocks before the first sub-heading. */
  readonly lead: Block[] = [];
  readonly children: Section[] = [];
  /** The paragraph that opens its metadata block. */
  metadata: Block | undefined;
  private knownName: string | undefined;
  private knownMarks: TitleMarks | undefined;

  constructor(document: Document, heading: Block | null) {
    this.heading = heading;
    this.title = heading ? withoutToolComments(headingText(document, heading)).trim() : "";
    this.depth = heading?.depth ?? 0;
  }

  get marks(): TitleMarks {
    this.knownMarks ??= titleMarks(this.title);
    return this.knownMarks;
  }

  get id(): string | null {
    return HAS_NO_ID.test(this.title) ? null : this.marks.id;
  }

  /** Its title's words, folded for looking up. */
  get name(): string {
    this.knownName ??= fold(this.marks.words);
    return this.knownName;
  }

  /** "Decisions", "Accepted": its title only says that decisions follow. */
  get isWrapper(): boolean {
    return isHeadingOf("wrapper", this.name);
  }

  /** Its title is only the word "Decision", perhaps with one more in brackets. */
  get isBareDecision(): boolean {
    return (
      this.title.length < LONGEST_LABEL && LABELS.get(fold(this.title.replace(/ \(\p{L}+\)$/u, ""))) === "decision"
    );
  }

  /** This section and all below it, in reading order. */
  all(): Section[] {
    const all: Section[] = [];
    const add = (section: Section): void => {
      all.push(section);
      section.children.forEach(add);
    };
    add(this);
    return all;
  }
}

/** Text with `---` typed right under it is a heading to Markdown, and still text to its author. */
function isAccidental(document: Document, heading: Block): boolean {
  if (heading.endLine === heading.line) return false;
  const text = textOf(document, heading);
  const isLabelled = fieldsIn(document, heading).some(
    ({ name, from }) => from === heading.from && (name === "status" || name === "date"),
  );
  return (
    heading.endLine > heading.line + 1 ||
    /[.!][*_]*$/.test(headingText(document, heading)) ||
    isLabelled ||
    looksLikeMetadata(text, true)
  );
}

export function sectionsOf(document: Document): Section {
  const root = new Section(document, null);
  const open = [root];
  let current = root;
  let awaitsBlock = false;
  for (const block of document.blocks) {
    if (block.kind === "heading" && block.nesting === 0 && !isAccidental(document, block)) {
      while ((open.at(-1)?.depth ?? 0) >= block.depth) open.pop();
      current = new Section(document, block);
      awaitsBlock = true;
      open.at(-1)?.children.push(current);
      open.push(current);
      continue;
    }
    current.lead.push(block);
    if (!awaitsBlock || block.kind === "comment") continue;
    awaitsBlock = false;
    const isText = block.kind === "paragraph" || block.kind === "heading";
    if (isText && block.nesting === 0 && looksLikeMetadata(textOf(document, block), true)) current.metadata = block;
  }
  return root;
}

const BARE_ANCHOR = /^<a\s[^<>]*>\s*(?:<\/a>)?\s*$/i;

/** Separators, comments, definitions and anchors. At the end of a record they belong to the file, not to it. */
export function isFiller(document: Document, block: Block): boolean {
  if (block.nesting > 0) return false;
  if (block.kind === "comment") {
    const text = textOf(document, block);
    const comments = [...commentsIn(text)].map(({ from, to }) => ({ from, to, text: "" }));
    return block.unclosed || splice(text, comments).trim() === "";
  }
  if (block.kind === "rule" || block.kind === "definition") return true;
  return document.text[block.from] === "<" && BARE_ANCHOR.test(textOf(document, block));
}

/** The last line of some blocks, leaving out filler and footnotes at their end. */
export function lastContentLine(document: Document, blocks: readonly Block[], otherwise: number): number {
  for (let end = blocks.length - 1; end >= 0; ) {
    let start = end;
    while (start > 0 && blocks[start]?.opens === null) start--;
    const first = blocks[start] as Block;
    if (first.opens !== "footnote" && !isFiller(document, first)) return (blocks[end] as Block).endLine;
    end = start - 1;
  }
  return otherwise;
}
