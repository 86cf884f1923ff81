// The parts of a log that are left out for what they hold: an index, a template, a guide, a footer.
import { type Block, type Document, fold, textOf } from "@decisions/markdown";
import { findDate } from "../declared/dates.ts";
import { type Field, fieldsIn } from "../declared/fields.ts";
import { isName } from "../declared/mentions.ts";
import { wordsOf } from "../declared/phrases.ts";
import { hasLettersForDigits, isPlaceholder } from "../declared/placeholders.ts";
import { leadingStatus } from "../declared/status.ts";
import { tokenize } from "../declared/tokens.ts";
import { mayStateLink } from "../declared/verbs.ts";
import { ABOUT_LOG, isHeadingOf, LABELS } from "../declared/vocabulary.ts";
import type { Aside } from "../entry.ts";
import { isFiller, type Section } from "./sections.ts";

export type AsideRole = Pick<Aside, "kind" | "reason">;

const LINK_TO_DOCUMENT = /\]\((?![a-z]+:)[^()]*\)/;
/** It opens with a link, or has only a number or a date before one. */
const INDEX_LINE = /^[*_]*\[[^[\]]*\]\((?![a-z]+:)|^[^[]{1,20}\[[^[\]]*\]\((?![a-z]+:)[^()]*\)\s*$/;
/** A guide shows what it is about near its start. */
const READ_OF_GUIDE = 2_000;
const LONGEST_FOOTER = 300;

export const speaksOfLog = (text: string): boolean =>
  ABOUT_LOG.isIn(wordsOf(fold(text.slice(0, READ_OF_GUIDE))).map((word) => ({ word })));

/** Whether most of some blocks' lines are items or rows that link to other documents or headings. */
export function listsOthers(document: Document, blocks: readonly Block[]): boolean {
  let [linking, others] = [0, 0];
  for (const block of blocks) {
    if (isFiller(document, block)) continue;
    const text = textOf(document, block);
    const lines = block.kind === "table" ? text.split("\n").slice(2) : [text];
    const isEntry = (line: string): boolean =>
      block.kind === "table" ? LINK_TO_DOCUMENT.test(line) : block.nesting > 0 && INDEX_LINE.test(line);
    const links = lines.filter(isEntry).length;
    linking += links;
    others += lines.length - links;
  }
  return linking > 0 && linking >= others;
}

/** With fewer words than this, a paragraph only names something. */
const FEWEST_WORDS_OF_STATEMENT = 4;

/** It is no question, no task, no line of a change log, and no pointer to a record or a page. */
export function isStatement(document: Document, block: Block): boolean {
  if (block.kind !== "paragraph") return false;
  const text = textOf(document, block).slice(0, READ_OF_GUIDE);
  const tokens = tokenize(text);
  const isTask = text.startsWith("[ ]") || text.toLowerCase().startsWith("[x]");
  const isPointer = tokens[0]?.kind === "date" || isName(tokens[0]);
  const asks = text.includes("?") || text.includes("？");
  return (
    !isTask && !isPointer && !asks && tokens.filter(({ kind }) => kind !== "mark").length >= FEWEST_WORDS_OF_STATEMENT
  );
}

const isBlank = ({ value }: Field): boolean => value === "" || isPlaceholder(value);

/** `D-XXX: Burn gas` lacks only its number where it states a decision, and has no other blank. */
function isDraft(document: Document, { title, lead }: Section): boolean {
  const fields = lead.flatMap((block) => fieldsIn(document, block));
  const namesBlank = /YYYY|[{<[]/.test(title) || wordsOf(fold(title)).some((word) => LABELS.get(word) === "title");
  const decides = fields.some(({ name, value }) => name === "decision" && !speaksOfLog(value));
  return decides && !namesBlank && !fields.some(isBlank);
}

/** A heading's name only raises the question. What stands under it must bear the name out. */
export function guideRoleOf(
  document: Document,
  section: Section,
  skipHeadings: ReadonlySet<string>,
): AsideRole | undefined {
  const { title, name, marks } = section;
  if (skipHeadings.has(fold(title))) return { kind: "index", reason: `its heading is "${title}"` };
  if (marks.series !== null || marks.dated) return undefined;
  const template: AsideRole = { kind: "template", reason: "it holds a template's placeholders" };
  const opensWithBlank =
    hasLettersForDigits(title.slice(0, 40)) && section.id === null && /^\W*(?:\w+[- ])?(?:YYYY|N+\b|X+\b)/.test(title);
  if (opensWithBlank) return isDraft(document, section) ? undefined : template;
  const kind = (["index", "template", "format", "guide"] as const).find((each) => isHeadingOf(each, name));
  if (!kind) return undefined;

  const blocks = section.all().flatMap(({ lead }) => lead.filter((block) => !isFiller(document, block)));
  const text = document.text
    .slice(section.heading?.to, blocks.at(-1)?.to ?? section.heading?.to)
    .slice(0, READ_OF_GUIDE);
  const fields = section.lead.flatMap((block) => fieldsIn(document, block)).filter(({ name }) => name);
  const isForm =
    fields.some(({ value }) => isPlaceholder(value)) ||
    (fields.length > 0 && fields.every(isBlank) && blocks.length <= fields.length);
  const hasStatus = fields.some(({ name, value }) => name === "status" && leadingStatus(value));
  const decides =
    fields.some(({ name }) => name === "decision" || name === "choice") ||
    section.children.some((child) => child.name === "decision");
  if (isForm) return template;
  if (kind === "guide" && name.startsWith("how to ") && /\bthis (?:log|file|document)\b/.test(name))
    return { kind, reason: "it is a guide to the log" };
  if (hasStatus || (decides && !speaksOfLog(title))) return undefined;

  if (kind === "index") {
    const isList = blocks.length === 0 || blocks.some((block) => block.kind === "table" || block.nesting > 0);
    return isList || speaksOfLog(text) ? { kind, reason: "it lists other records" } : undefined;
  }
  // "Wire format" may say "this decision" and still be one. "Format" that does so speaks of the log.
  const isOwnTopic = kind !== "guide" && name.includes(" ") && !hasLettersForDigits(text);
  const isGuide = blocks.length === 0 || speaksOfLog(title) || (!isOwnTopic && speaksOfLog(text));
  if (!isGuide) return undefined;
  return kind === "guide"
    ? { kind, reason: "it is a guide to the log" }
    : { kind: "template", reason: "it shows the form of an entry" };
}

/** Takes a last short word about the log, under a `---`, out of the section that it would otherwise end. */
export function takeFooter(document: Document, root: Section): Aside[] {
  let last = root;
  while (last.children.length > 0) last = last.children.at(-1) as Section;
  const at = last.lead.findLastIndex(({ kind, nesting }) => kind === "rule" && nesting === 0);
  const blocks = last.lead.slice(at + 1).filter((block) => !isFiller(document, block));
  const [first, end] = [blocks[0], blocks.at(-1)];
  if (at < 1 || !first || !end || end.to - first.from > LONGEST_FOOTER) return [];
  const text = document.text.slice(first.from, end.to);
  const isPlainText = blocks.every(
    (block) =>
      block.kind === "paragraph" && block.opens !== "item" && !fieldsIn(document, block).some(({ name }) => name),
  );
  const isStamp = "*_".includes(text.charAt(0)) && findDate(text) !== undefined && blocks.length === 1;
  if (!isPlainText || mayStateLink(text) || !(speaksOfLog(text) || isStamp)) return [];
  last.lead.length = at;
  return [{ kind: "footer", reason: "it is the log's footer", line: first.line, endLine: end.endLine }];
}
