import * as markdown from "@decisions/markdown";
import { literal } from "@decisions/markdown/internal";
import type { Decision } from "@decisions/parser";
import { attempt, Refusal } from "@decisions/schema";

/** Makes a line of Markdown stand alone: its HTML becomes text, and its reference links inline ones. */
function detach(text: string, definitions: markdown.Definitions): string {
  const splices: markdown.Splice[] = [];
  // After a word, so that nothing at its start opens a block.
  const line = `x ${text}`;
  markdown.visit(markdown.syntaxTree(line, definitions), (node) => {
    const [from, to] = [markdown.startOf(node), markdown.endOf(node)];
    if (node.type === "html") splices.push({ from, to, text: literal(node.value) });
    if (node.type === "footnoteReference") splices.push({ from, to, text: "" });
    if (node.type !== "linkReference") return;
    const last = node.children.at(-1);
    splices.push({
      from: last ? markdown.endOf(last) : from + 1,
      to,
      text: `](<${markdown.definedUrl(node.label ?? "", definitions)}>)`,
    });
  });
  return markdown.splice(line, splices);
}

/** A record's rule as a table cell in another file, with its links still working. */
export function ruleCell({ rule, title, file, document }: Decision, inFile: string): string {
  const text = rule ?? title;
  // Most rules hold no `<`, `[`, `|` or control character.
  if (!/[^ -;=-Z\\-{}~\u00a0-\uffff]/.test(text)) return text;
  const moved = /[[<]/.test(text)
    ? attempt(() => markdown.moveLinks(detach(text, document.definitions), file, inFile).slice(2))
    : text;
  return moved instanceof Refusal ? literal(text) : markdown.asCell(moved);
}
