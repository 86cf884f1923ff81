// Reads the words of one piece of Markdown from its syntax tree.
import type { Code, Definition, FootnoteDefinition, Html, List, Nodes, TableRow } from "mdast";
import { labelKey } from "./definitions.ts";
import { HTML_URL, queryOf, resolveLink } from "./links.ts";
import { markupOf } from "./markup/markup.ts";
import type { Passage, Piece } from "./passage.ts";
import { endOf, startOf, syntaxTree } from "./syntax-tree.ts";
import { withoutWordlessComments } from "./tokens.ts";
import { CODE_WORD, PROSE_WORD, type Word, wordOf } from "./words.ts";

/** An escape or an entity makes the source longer than its text, but never by more than this. */
const LONGEST_DETOUR = 200;

/** What becomes of the line that gives the language of code, in reStructuredText and AsciiDoc. */
const NAMES_LANGUAGE = /^<!-- (?:(?:code|code-block|sourcecode):: *[\w+#-]*|\[source(?:, ?[\w+#-]*)?\]) -->$/;

/** Whether a link or footnote definition is read where it stands. One that is cited is read where it is cited. */
export type IsSpare = (label: string, source: string) => boolean;

/** In `2*3*4`, a glob or `__init__.py`, what Markdown takes for emphasis is meant as it is typed. */
function isInsideName(text: string, from: number, to: number): boolean {
  const next = text.slice(to, to + 2);
  return /^\.[a-z]/.test(next) || (/[\w/]/.test(text.charAt(from - 1)) && /^[\w/]/.test(next));
}

export class WordReader {
  readonly words: Word[] = [];
  private readonly passage: Passage;
  private readonly piece: Piece;
  private readonly isSpare: IsSpare;
  private readonly notesRead = new Set<string>();
  /** Where the text of the tree that is being read starts. */
  private origin: number;
  private listDepth = 0;
  private isSpaced = false;
  private opensBlock = true;

  /** Throws a `Refusal` for a piece that is too wild to parse. */
  constructor(passage: Passage, piece: Piece, isSpare: IsSpare) {
    [this.passage, this.piece, this.isSpare, this.origin] = [passage, piece, isSpare, piece.from];
    this.readAll(syntaxTree(passage.text.slice(piece.from, piece.to), passage.definitions));
  }

  private readAll(nodes: readonly Nodes[]): void {
    for (const node of nodes) this.read(node);
  }

  private read(node: Nodes): void {
    const [from, to] = [this.origin + startOf(node), this.origin + endOf(node)];
    if (node.type === "text") this.addText(node.value, from);
    else if (node.type === "inlineCode") this.addText(node.value, from, CODE_WORD);
    else if (node.type === "break") this.isSpaced = true;
    else if (node.type === "code") this.readCode(node, from);
    else if (node.type === "html" && /^<pre/i.test(node.value)) this.addExactly(node.value, from);
    else if (node.type === "html") this.readHtml(node, from);
    else if (node.type === "list") this.readList(node);
    else if (node.type === "tableRow") this.readRow(node);
    else if (node.type === "blockquote") this.readBetween([">", ""], node.children, from, to);
    else if (node.type === "delete") this.readBetween(["~~", "~~"], node.children, from, to);
    else if ((node.type === "emphasis" || node.type === "strong") && isInsideName(this.passage.text, from, to)) {
      const mark = node.type === "strong" ? "**" : "*";
      this.readBetween([mark, mark], node.children, from, to);
    } else if (node.type === "link" || node.type === "image") this.readLink(node, node, from, to);
    else if (node.type === "linkReference" || node.type === "imageReference") {
      const [definition] = syntaxTree(this.passage.definitions.get(labelKey(node.label ?? "")) ?? "");
      this.readLink(node, definition?.type === "definition" ? definition : { url: node.identifier }, from, to);
    } else if (node.type === "footnoteReference") this.readNote(labelKey(`^${node.label}`), from);
    else if (node.type === "definition" || node.type === "footnoteDefinition") this.readDefinition(node, from, to);
    else if ("children" in node) {
      const isBlock = node.type === "paragraph" || node.type === "heading";
      this.isSpaced ||= isBlock;
      this.readAll(node.children);
      if (node.type === "heading" && /^[:：]$/.test(this.words.at(-1)?.key ?? "")) this.words.pop();
      if (isBlock) this.opensBlock = true;
    }
  }

  private add(word: Word): void {
    word.opensBlock = this.opensBlock;
    word.isSpaced ||= this.isSpaced;
    [this.opensBlock, this.isSpaced] = [false, false];
    this.words.push(word);
  }

  private addMark(kind: Word["kind"], text: string, from: number, key = text): void {
    this.add({ ...wordOf(text, from, false), kind, key: `${kind}\0${key}`, to: from });
  }

  /** The tree has no position for a word, so each is sought in the source after the one before it. */
  private addText(value: string, from: number, pattern = PROSE_WORD): void {
    let at = from;
    for (const { 0: text, index } of value.matchAll(pattern)) {
      const distance = this.passage.text.slice(at, at + text.length + LONGEST_DETOUR).indexOf(text);
      this.add(wordOf(text, at + Math.max(distance, 0), /\s/.test(value[index - 1] ?? "")));
      if (distance >= 0) at += distance + text.length;
    }
    this.isSpaced ||= /\s/.test(value.at(-1) ?? "");
  }

  private addExactly(value: string, from: number): void {
    let at = from;
    for (const line of value.split("\n")) {
      this.isSpaced = true;
      this.addMark("code", line, at);
      at = this.passage.text.indexOf("\n", at) + 1 || at;
    }
    this.opensBlock = true;
  }

  private readCode({ value, meta }: Code, from: number): void {
    if (meta) this.addText(meta, from);
    const isFenced = /^(?:```|~~~)/.test(this.passage.text.slice(from, from + 3));
    this.addExactly(value, isFenced ? this.passage.text.indexOf("\n", from) + 1 || from : from);
  }

  private readHtml({ value }: Html, from: number): void {
    if (NAMES_LANGUAGE.test(value.trim()) && markupOf(this.passage.file) !== "markdown") return;
    const html = withoutWordlessComments(value).replace(/<br\s?\/?>/gi, " ");
    let at = 0;
    for (const { 0: url, index } of html.matchAll(HTML_URL)) {
      this.addText(html.slice(at, index), from + at);
      this.addLink(url, from + index, from + index + url.length);
      at = index + url.length;
    }
    this.addText(html.slice(at), from + at);
  }

  private readList({ children, ordered, start }: List): void {
    const setsNumber =
      this.listDepth === 0 && children[0] && startOf(children[0]) < 4 ? this.piece.setsNumber : start !== 1;
    const nesting = "- ".repeat(this.listDepth++);
    for (const [index, item] of children.entries()) {
      const from = this.origin + startOf(item);
      const marker = ordered ? `${(start ?? 1) + index}.` : "-";
      const meaning = ordered && !(setsNumber && index === 0) ? "1." : marker;
      this.opensBlock = true;
      if (item.children.length > 0) this.addMark("structure", nesting + marker, from, nesting + meaning);
      this.isSpaced = true;
      if (typeof item.checked === "boolean") this.addMark("box", item.checked ? "[x]" : "[ ]", from);
      this.readAll(item.children);
    }
    this.listDepth--;
  }

  private readRow({ children }: TableRow): void {
    const filled = children.slice(0, children.findLastIndex((cell) => cell.children.length > 0) + 1);
    for (const cell of filled) {
      this.isSpaced = true;
      this.addMark("structure", "|", this.origin + startOf(cell));
      this.isSpaced = true;
      this.readAll(cell.children);
    }
    this.opensBlock = true;
  }

  private readBetween([open, close]: [string, string], children: readonly Nodes[], from: number, to: number): void {
    this.addMark("structure", open, from);
    this.readAll(children);
    const { opensBlock } = this;
    this.opensBlock = false;
    this.addMark("structure", close, to, `/${open}`);
    this.opensBlock = opensBlock;
  }

  private readLink(
    node: Nodes,
    { url, title }: { url: string; title?: string | null },
    from: number,
    to: number,
  ): void {
    const first = this.words.length;
    if ("children" in node) this.readAll(node.children);
    else if ("alt" in node) this.addText(node.alt ?? "", from);
    const inside = this.words.slice(first);
    const text = inside.map((word) => (word.isSpaced && word !== inside[0] ? " " : "") + word.text).join("");
    const target = resolveLink(url, this.passage.file);
    const endsAddress = (address: string): boolean => `/${address}`.endsWith(`/${text.replace(/^\//, "")}`);
    const isAddress = endsAddress(url) || endsAddress(url.replace(/#.*/, "")) || target?.file === text;
    for (const word of inside) [word.isInLink, word.spellsAddress] = [true, isAddress && /[./]/.test(text)];
    this.addLink(url, from, to);
    this.isSpaced = Boolean(title);
    if (title) this.addText(title, from);
  }

  private addLink(url: string, from: number, to: number): void {
    const target = resolveLink(url, this.passage.file);
    const reached = target ? `${target.file}${queryOf(url)}#${target.anchor ?? ""}` : url;
    this.add({ ...wordOf(url, from, false), kind: "link", key: `link\0${reached}`, to });
  }

  private readDefinition(node: Definition | FootnoteDefinition, from: number, to: number): void {
    const source = this.passage.text.slice(from, to);
    const label = node.type === "definition" ? `${node.label}` : `^${node.label}`;
    this.opensBlock = true;
    if (!this.isSpare(labelKey(label), source)) return;
    // `[//]: # (words)` is a way to write a comment.
    const isLink = node.type === "definition" && node.url !== "#";
    if (node.type === "footnoteDefinition") this.addText(source, from);
    else this.addText(isLink ? `[${label}]:` : `[${label}]: # (${node.title ?? ""})`, from);
    if (isLink) this.readLink(node, node, from, to);
  }

  /** A footnote belongs to the text that cites it, wherever in the file it stands. */
  private readNote(label: string, from: number): void {
    this.addMark("structure", "[^]", from);
    const source = this.passage.definitions.get(label);
    if (source === undefined || this.notesRead.has(label)) return;
    this.notesRead.add(label);
    const { origin } = this;
    const start = this.passage.text.indexOf(source);
    this.origin = start < 0 ? from : start;
    for (const note of syntaxTree(source, this.passage.definitions))
      if ("children" in note) this.readAll(note.children);
    [this.origin, this.opensBlock] = [origin, false];
  }
}
