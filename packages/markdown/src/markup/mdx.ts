// MDX as Markdown, line for line: its code and its components become comments, and the Markdown inside them stays.
import { indentOf, Rendition } from "./rendition.ts";

const STATEMENT = /^(?:import\s+(?:[{*"']|\w+\s*(?:,|from\b))|export\s+(?:const|default|function|let|\{))/;
const COMPONENT_TAG = /^<\/?(?:[A-Z][\w.]*(?:[\s/>]|$)|>)/;
const COMMENT_MARKS = /^\{\/\*|\*\/\}$/g;
/** In lines. */
const LONGEST_TAG = 50;

const isBlank = (line: string): boolean => line.trim() === "";

/** The line after a tag that stands alone, over any number of lines. Undefined where text stands beside it. */
function endOfTag(text: Rendition, start: number): number | undefined {
  if (/>[^<>]+<\//.test(text.line(start).slice(0, 2_000))) return undefined;
  for (let at = start; at < start + LONGEST_TAG && !text.isBlank(at); at++) {
    if (/(?<!=)>$/.test(text.line(at).trimEnd())) return at + 1;
    if (at === start && /(?<!=)>/.test(text.line(at))) return undefined;
  }
  return undefined;
}

export function mdxAsMarkdown(lines: readonly string[]): string {
  const text = new Rendition(lines, (inline) => inline);
  /** A component's children may be indented, which in MDX makes no code of them. Undefined right after a tag. */
  let margin: number | undefined = 0;

  function readLine(at: number): number {
    const line = text.line(at);
    const words = line.trim();
    if (words === "") return at + 1;
    let end: number | undefined;
    if (STATEMENT.test(line)) end = text.find(at, isBlank);
    else if (words.startsWith("{/*")) end = Math.min(text.find(at, (each) => each.includes("*/}")) + 1, lines.length);
    else if (COMPONENT_TAG.test(words)) {
      end = endOfTag(text, at);
      margin = undefined;
    }
    if (end !== undefined) {
      text.writeComment(at, end, "", COMMENT_MARKS);
      return end;
    }
    margin = Math.min(margin ?? Number.POSITIVE_INFINITY, indentOf(line));
    const afterFence = text.copyFence(at, margin);
    if (afterFence === undefined) text.write(at, line.slice(margin));
    return afterFence ?? at + 1;
  }

  for (let at = 0; at < lines.length; ) at = readLine(at);
  return text.toString();
}
