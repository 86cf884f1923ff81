// What a text says, apart from how it is formatted. Two texts mean the same when a reader would see the same.
import { Refusal } from "@decisions/schema";
import type { Nodes } from "mdast";
import { type Definitions, definedUrl, definitionsFor } from "./definitions.ts";
import { HTML_URL } from "./links.ts";
import { type Block, outline } from "./outline.ts";
import { pieces, syntaxTree } from "./syntax-tree.ts";
import { textOf } from "./text.ts";
import { withoutToolComments } from "./tokens.ts";

/** Markdown, with the definitions of the file that it stands in. */
export interface Prose {
  text: string;
  definitions: Definitions;
}

export interface Meaning {
  /** Words and structure, with every URL taken out. */
  wording: string;
  urls: string[];
}

/** More than this would keep the parser for over a few seconds. */
const MOST_COMPARED = 250_000;

// Noncharacters, which no text holds.
const BLOCK = "\uFDD0";
const MARK = "\uFDD1";
const UNSPACED_SCRIPT = "[\\u3000-\\u30ff\\u3400-\\u9fff\\uff00-\\uffef]";
const WRAP_IN_UNSPACED = new RegExp(`(?<=${UNSPACED_SCRIPT}) (?=${UNSPACED_SCRIPT})`, "g");

/** Text whose white space counts. */
const exactly = (text: string): string => text.replace(/\s/g, (space) => `${MARK}${space.charCodeAt(0)} `);

function meaningOf({ text, definitions }: Prose): Meaning {
  const urls: string[] = [];
  const all = (nodes: readonly Nodes[], path: string): string => nodes.map((node) => render(node, path)).join("");
  const marked = (name: string, inside: string): string => `${MARK}${name}${MARK}${inside}${MARK}`;

  function linked(name: string, url: string, inside: string): string {
    urls.push(url);
    return marked(name, inside);
  }

  /** `path` names the containers around a block, so an empty list item leaves no trace. */
  function render(node: Nodes, path: string): string {
    const block = (name: string, inside: string): string =>
      inside.trim() ? `${BLOCK}${path}${name}${BLOCK}${inside}` : "";
    switch (node.type) {
      case "text":
        return node.value;
      case "break":
        return " ";
      case "inlineCode":
        return marked("code", node.value);
      case "code":
        return block("code", marked(node.lang ?? "", exactly(node.value)));
      case "html":
        return withoutToolComments(/^<pre/i.test(node.value) ? exactly(node.value) : node.value).replace(
          HTML_URL,
          (url) => linked("html", url, ""),
        );
      case "link":
        return linked(`link${node.title ?? ""}`, node.url, all(node.children, path));
      case "linkReference":
        return linked("link", definedUrl(node.label ?? "", definitions), all(node.children, path));
      case "image":
        return linked(`image${node.title ?? ""}`, node.url, node.alt ?? "");
      case "imageReference":
        return linked("image", definedUrl(node.label ?? "", definitions), node.alt ?? "");
      case "footnoteReference":
        return marked("note", node.identifier);
      case "emphasis": {
        // `***a***` and `**_a_**` nest the other way round, and look the same.
        const [only, more] = node.children;
        if (only?.type !== "strong" || more) return marked(node.type, all(node.children, path));
        return marked(only.type, marked(node.type, all(only.children, path)));
      }
      case "strong":
      case "delete":
        return marked(node.type, all(node.children, path));
      case "list":
        return all(node.children, `${path}${node.ordered ? "1" : "-"}`);
      case "blockquote":
        return all(node.children, `${path}>`);
      case "tableCell":
        return `${all(node.children, path)}${MARK}`;
      case "paragraph":
      case "heading":
        return block(node.type, all(node.children, path));
      case "tableRow": {
        const last = node.children.findLastIndex((cell) => cell.children.length > 0);
        return block(node.type, all(node.children.slice(0, last + 1), path));
      }
      case "footnoteDefinition":
        return "";
      default:
        return "children" in node ? all(node.children, path) : "";
    }
  }

  // A footnote belongs to the text that cites it, wherever in the file it stands.
  const footnotes = [...definitionsFor(text, definitions)].filter(([label]) => label[0] === "^");
  const notes = footnotes.flatMap(([, source]) => syntaxTree(source, definitions));
  const rendered =
    all(syntaxTree(text, definitions), "") +
    notes.map((note) => ("children" in note ? all(note.children, "^") : "")).join("");
  const wording = rendered
    .normalize("NFC")
    .replace(/\s+/g, " ")
    .replace(/ ?\uFDD0 ?/g, BLOCK)
    .replace(WRAP_IN_UNSPACED, "")
    .trim();
  return { wording, urls };
}

function sameDefinitions(before: Prose, after: Prose): boolean {
  const sources = ({ text, definitions }: Prose): string => [...definitionsFor(text, definitions).values()].join("\n");
  return sources(before) === sources(after);
}

/** Equal for two top-level blocks that differ at most in how they are wrapped and bulleted. */
function layoutOf(piece: string): string {
  const document = outline(piece);
  if (piece.includes("\\") || document.blocks.some(({ kind }) => kind !== "paragraph")) return piece.trimEnd();
  const lead = ({ line, from }: Block): string =>
    piece.slice(document.lineStarts[line - 1], from).replace(/[*+]/g, "-");
  return document.blocks
    .map(
      (block) =>
        lead(block) +
        textOf(document, block)
          .trimEnd()
          .replace(/[ \n]+/g, " "),
    )
    .join(BLOCK);
}

/** Drops the blocks that two texts share, so that only what differs is parsed. */
function differingPart(before: Prose, after: Prose): [Prose, Prose] {
  if (!sameDefinitions(before, after)) return [before, after];
  const [old, now] = [pieces(outline(before.text), 1), pieces(outline(after.text), 1)];
  const same = (a?: string, b?: string): boolean =>
    a !== undefined && b !== undefined && (a === b || layoutOf(a) === layoutOf(b));
  let [head, tail] = [0, 0];
  while (same(old[head], now[head])) head++;
  while (head + tail < Math.min(old.length, now.length) && same(old.at(-1 - tail), now.at(-1 - tail))) tail++;
  const cut = (blocks: string[]): string => blocks.slice(head, blocks.length - tail).join("");
  // A stand-in for the shared end, or an insertion in the middle would look like an addition.
  const ending = tail > 0 ? `\n\n${BLOCK}` : "";
  return [
    { ...before, text: cut(old) + ending },
    { ...after, text: cut(now) + ending },
  ];
}

/** `extended` means that `after` says all of `before`, and then more. */
export function compareMeaning(
  before: Prose,
  after: Prose,
  sameTarget = (beforeUrl: string, afterUrl: string): boolean => beforeUrl === afterUrl,
): "same" | "extended" | "different" {
  if (before.text === after.text && sameDefinitions(before, after)) return "same";
  const parts = differingPart(before, after);
  if (parts.every(({ text }) => text === "")) return "same";
  if (parts.some(({ text }) => text.length > MOST_COMPARED)) {
    throw new Refusal(`it differs over more than ${MOST_COMPARED} characters. Change less at a time.`);
  }
  const [old, now] = parts.map(meaningOf) as [Meaning, Meaning];
  if (!now.wording.startsWith(old.wording)) return "different";
  if (!old.urls.every((url, index) => sameTarget(url, now.urls[index] ?? ""))) return "different";
  const next = now.wording[old.wording.length];
  if (next === undefined) return "same";
  return next === " " || next === BLOCK || old.wording === "" ? "extended" : "different";
}
