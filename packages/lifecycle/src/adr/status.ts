import * as markdown from "@decisions/markdown";
import type { Decision } from "@decisions/parser";
import { fieldName, fieldsIn } from "@decisions/parser/internal";
import { type Draft, newLines } from "../draft.ts";

const isOneWord = (text: string): boolean => /^[*_]*\p{L}+[*_.\s]*$/u.test(text);

/**
 * Gives an ADR a new status, wherever it keeps its old one. Only a bare word is replaced: one with a remark or a link
 * beside it is history. `plain` is for front matter, which holds no Markdown.
 */
export function setStatus(draft: Draft, { file, document, line }: Decision, status: string, plain: string): void {
  const target = draft.of(file);
  const { frontMatter, blocks } = document;
  const lower = status.replace(/^./, (first) => first.toLowerCase());
  const inHeader = frontMatter?.fields.find(({ name }) => fieldName(name) === "status");
  if (inHeader) target.change(inHeader.line, inHeader.line, () => `${inHeader.name}: ${plain}`);

  const section = blocks.findIndex(
    (block) => block.kind === "heading" && fieldName(markdown.headingText(document, block)) === "status",
  );
  const end = blocks.findIndex(({ kind }, index) => index > section && kind === "heading");
  const [first, ...rest] = section < 0 ? [] : blocks.slice(section + 1, end < 0 ? undefined : end);
  const field = blocks.flatMap((block) => fieldsIn(document, block)).find(({ name }) => name === "status");

  if (first && isOneWord(markdown.textOf(document, first))) target.change(first.line, first.endLine, () => status);
  else if (section >= 0)
    target.insertAfter((rest.at(-1) ?? first ?? blocks[section])?.endLine ?? line, newLines(`\n${status}`));
  else if (field) {
    const at = markdown.lineAt(document, field.from);
    const value = isOneWord(field.value) ? lower : `${lower}. Until then: ${field.value}`;
    target.change(at, at, (text) => text.replace(field.value, () => value));
  } else if (frontMatter && !inHeader) target.insertAfter(1, newLines(`status: ${plain}`));
  else if (!inHeader) target.change(1, 1, (text) => `---\nstatus: ${plain}\n---\n\n${text}`);
}
