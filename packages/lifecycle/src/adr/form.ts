// The text of a new ADR: the header and the headings of its model, and none of the model's prose.
import { type Block, fold, headingText, linesOf, renderHeading, textOf } from "@decisions/markdown";
import { type FieldName, fieldName, type Layout, type RecordSection } from "@decisions/parser";
import type { Habits } from "./habits.ts";
import { blockLike, type Facts, type Fill, frontMatterLike, valueFor } from "./header.ts";
import { slotInFrontMatter, slotInText, statesAFact } from "./slots.ts";

/** A heading with what stands under it. */
export interface ProsePart {
  depth: number;
  heading: string;
  text: string;
}

export interface AdrContents extends Facts {
  /** Labelled lines that follow the rule. */
  labels: string[];
  /** The parts of the prose that have headings of their own. */
  parts: ProsePart[];
  /** Its sections get the template's prompts, or else ours. */
  isDraft: boolean;
}

interface FormPart extends ProsePart {
  name: FieldName | undefined;
}

const PLACEHOLDER = /[[\]{}<>…]|^(?:option|alternative) \w\b/i;
/** Sections that any record has, and that are left empty for the author. */
const FOR_PROSE: readonly (FieldName | undefined)[] = [
  "reason",
  "decision",
  "choice",
  "proposal",
  "alternatives",
  "part",
];
const AFTER_THE_NAME = /\s?(?:[(（:：]|\s[-–—]\s).*/;
const OPTIONAL = /<!--[^>]*\boptional\b/i;

/** As comments, so that none can be taken for what was decided. */
const PROMPTS: Partial<Record<FieldName, string>> = {
  reason: "<!-- What calls for a decision? -->",
  decision: "<!-- What will we do? Open with a sentence that can stand alone. -->",
  alternatives: "<!-- What else was weighed, and why did it lose? -->",
};

const paragraphs = (texts: readonly (string | undefined)[]): string => texts.filter(Boolean).join("\n\n");

class Form {
  private readonly model: Layout;
  private readonly isTemplate: boolean;
  private readonly habits: Habits;
  private readonly contents: AdrContents;
  /** The facts that have found their place. */
  private readonly placed = new Set<FieldName | undefined>();

  constructor(model: Layout, isTemplate: boolean, habits: Habits, contents: AdrContents) {
    this.model = model;
    this.isTemplate = isTemplate;
    this.habits = habits;
    this.contents = contents;
  }

  /** A second date is that of some later event, so only the status is written wherever the model has it. */
  private readonly fill: Fill = (slot) => {
    const { name, place, block } = slot;
    const isProse = name === "reason" || name === "decision";
    const isInHeader = place !== "section" && block?.kind !== "heading";
    const hasOwnSection = this.model.sections.some((section) => section.name === name);
    if ((name !== "status" && this.placed.has(name)) || (isProse && isInHeader && (hasOwnSection || place !== "line")))
      return undefined;
    this.placed.add(name);
    const value = valueFor(slot, this.contents, this.habits);
    return name === "decision" ? paragraphs([value, ...this.contents.labels]) : value;
  };

  text(): string {
    const { model, contents, habits } = this;
    const frontMatter = frontMatterLike(model, contents, habits, this.isTemplate);
    const title = renderHeading(model.title?.depth ?? 1, contents.heading);
    const lead = this.header(model.lead, title);
    const lacksTitle = !model.title && !slotInFrontMatter(model, "title");
    const parts = this.withProse(this.sections());
    const sections = parts.map(({ depth, heading, text }) =>
      paragraphs([heading && renderHeading(depth, heading), text]),
    );
    return paragraphs([frontMatter, lacksTitle ? title : undefined, lead, ...sections]);
  }

  /** Of what is not a field, only markup that the neighbours share is kept: a licence comment, a site's component. */
  private header(blocks: readonly Block[], title?: string): string {
    const { document } = this.model;
    let [text, above] = ["", undefined as Block | undefined];
    for (const block of blocks) {
      const source = textOf(document, block);
      const isShared = (source.startsWith("<") || block.kind === "rule") && this.habits.isUsualInLead(source);
      const keptOrFilled = (): string | undefined => (isShared ? source : blockLike(this.model, block, this.fill));
      const like = block === this.model.title ? title : keptOrFilled();
      if (!like) continue;
      const isNextItem = block.opens === "item" && above?.opens === "item";
      if (above) text += isNextItem ? "\n" : "\n\n";
      text += like;
      above = block;
    }
    return text;
  }

  /** A template's headings are the form, unless they are examples or optional. A neighbour's may be its own subject. */
  private belongs(section: RecordSection, isTop: boolean): boolean {
    const { document } = this.model;
    const { heading, name, text } = section;
    if (!this.isTemplate) {
      const bare = fieldName(text.replace(AFTER_THE_NAME, ""));
      const isStandard = isTop && (FOR_PROSE.includes(bare) || statesAFact(bare));
      const statusBlock = slotInText(this.model, "status")?.block;
      const holdsStatus = section.blocks.some((block) => block === statusBlock);
      return isStandard || holdsStatus || (name !== "option" && this.habits.isUsualHeading(text));
    }
    if (this.contents.isDraft) return true;
    const above = document.blocks[document.blocks.indexOf(heading) - 1];
    const commentAbove = above?.kind === "comment" && above.endLine + 1 === heading.line ? textOf(document, above) : "";
    const isOptional = OPTIONAL.test(headingText(document, heading) + commentAbove) || /\(optional\)/i.test(text);
    return !PLACEHOLDER.test(text) && (!isOptional || name === "decision" || name === "reason");
  }

  private sections(): FormPart[] {
    const { sections } = this.model;
    const top = Math.min(...sections.map(({ heading }) => heading.depth));
    const parts: FormPart[] = [];
    let droppedAt = Number.POSITIVE_INFINITY;
    for (const section of sections) {
      const { depth } = section.heading;
      if (depth > droppedAt) continue;
      const part = this.belongs(section, depth === top) ? this.partLike(section) : undefined;
      const isRepeat = parts.some((other) => other.heading !== "" && other.heading === part?.heading);
      if (part && !isRepeat) parts.push(part);
      droppedAt = part && !isRepeat ? Number.POSITIVE_INFINITY : depth;
    }
    return parts;
  }

  /** Undefined for a section that only holds a fact which this record lacks. */
  private partLike({ heading: block, text: words, name, blocks }: RecordSection): FormPart | undefined {
    const { fields, slots } = this.model;
    const { depth } = block;
    const [inHeading] = fields.get(block) ?? [];
    if (inHeading && name !== "decision" && name !== "reason") {
      const text = blockLike(this.model, block, this.fill);
      return text ? { depth, heading: "", name, text } : undefined;
    }
    // What follows the name in "Decision (revised)" or "Decision: Go" is the neighbour's.
    const heading =
      inHeading?.label ??
      (name && !this.isTemplate && !this.habits.isUsualHeading(words) ? words.replace(AFTER_THE_NAME, "") : words);
    const own = slots.find((slot) => slot.place === "section" && slot.from === block.from);
    const isHeader = blocks.some((each) => slots.some((slot) => slot.block === each && slot.place !== "section"));
    const slot = own ?? inHeading;
    const filled = paragraphs([slot && this.fill(slot), isHeader ? this.header(blocks) : undefined]);
    const text = filled || (this.contents.isDraft && !statesAFact(name) ? this.promptOf(name, blocks) : "");
    const isKept = text !== "" || !statesAFact(name);
    return isKept ? { depth, heading, name, text } : undefined;
  }

  private promptOf(name: FieldName | undefined, blocks: readonly Block[]): string {
    const [first, last] = [blocks[0], blocks.at(-1)];
    return this.isTemplate && first && last
      ? linesOf(this.model.document, first.line, last.endLine)
      : ((name && PROMPTS[name]) ?? "");
  }

  /** Adds the rule and the context where the model has no place for them, and puts each part of the prose in its own. */
  private withProse(parts: FormPart[]): FormPart[] {
    const { contents, habits } = this;
    const depth = Math.min(parts[0]?.depth ?? 2, ...parts.map((part) => part.depth));
    const after = (name: FieldName): number => parts.findLastIndex((part) => part.name === name) + 1;
    if (!this.placed.has("decision")) {
      const text = paragraphs([contents.rule, ...contents.labels]);
      const heading = habits.labelInText("decision") ?? habits.wording.label("decision");
      parts.splice(Math.max(after("status"), after("reason")), 0, { depth, heading, name: "decision", text });
    }
    if (!this.placed.has("reason") && contents.context) {
      const at = Math.max(after("decision") - 1, 0);
      parts.splice(at, 0, { depth, heading: habits.wording.label("reason"), name: "reason", text: contents.context });
    }
    for (const given of contents.parts) {
      const isContext = fieldName(given.heading) === "reason";
      const same =
        parts.find(({ heading }) => fold(heading) === fold(given.heading)) ??
        parts.find(({ name, text }) => isContext && name === "reason" && text === "");
      if (same) same.text = paragraphs([same.text, given.text]);
      else parts.push({ ...given, depth, name: undefined });
    }
    return parts;
  }
}

export const textLike = (model: Layout, isTemplate: boolean, habits: Habits, contents: AdrContents): string =>
  new Form(model, isTemplate, habits, contents).text();
