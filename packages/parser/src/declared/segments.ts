// Cuts a record into segments, each of which knows the label and the heading that it stands under.

import { type Block, type Document, headingText, lineAt, type Span } from "@decisions/markdown";
import type { Statement } from "../entry.ts";
import { isRelation } from "../relations.ts";
import { withCalloutsAsQuotes } from "./callouts.ts";
import { type Field, fieldsIn, rowsOf } from "./fields.ts";
import { type FieldName, isNumberedDecision, sectionName } from "./labels.ts";

/** `lead` is before the first sub-heading, and `other` under one that names no field. */
export type Topic = FieldName | "lead" | "other";

/** A field's value, a run of text with no label, a heading, or a block of another kind. */
export interface Segment extends Span {
  text: string;
  line: number;
  /** Null in front matter. */
  block: Block | null;
  under: Topic;
  /** Its own label, or one that stands alone above it. `unknown` names no field. */
  label: FieldName | "unknown" | undefined;
  /** Where its own label stands. */
  labelSpan: Span | undefined;
  /** The labelled value that it is, in a record's text. */
  field?: Field;
  /** It is the heading that names its topic, such as "Status", and no text in it. */
  namesTopic: boolean;
}

/** A status or a date under "Option B" or "Rollout" is that part's. */
const SPEAKS_OF_RECORD: readonly Topic[] = ["lead", "status", "date", "links", "decision"];

export const speaksOfRecord = ({ under }: Segment): boolean => SPEAKS_OF_RECORD.includes(under);

export const wholeOf = ({ labelSpan, from, to }: Segment): Span => ({ from: labelSpan?.from ?? from, to });

export function placeOf({ block, label, labelSpan, under }: Segment): Statement["place"] {
  if (!block) return "front-matter";
  if (labelSpan) return "field";
  return label || (under !== "lead" && under !== "other") ? "section" : "prose";
}

/** Whether a segment is the value of a label of this name, or a paragraph under such a heading. */
export const givesValueOf = ({ label, under, text, block, labelSpan }: Segment, name: FieldName): boolean =>
  (label ?? under) === name && text !== "" && (labelSpan !== undefined || block?.kind === "paragraph");

export function segmentOf(document: Document, field: Field, under: Topic): Segment {
  const { name, from, valueSpan, block } = field;
  const text = document.text.slice(valueSpan.from, valueSpan.to);
  const labelSpan = { from, to: valueSpan.from };
  return {
    from: valueSpan.from,
    to: valueSpan.to,
    text,
    line: lineAt(document, from),
    block,
    under,
    label: name ?? "unknown",
    labelSpan,
    field,
    namesTopic: false,
  };
}

/** A heading inside a record. `name` is what its own words name, and `topic` what all under it is about. */
export interface TopicHeading {
  block: Block;
  name: FieldName | undefined;
  topic: Topic;
}

interface OpenHeading {
  depth: number;
  name: FieldName | undefined;
  topic: Topic;
}

function topicOf(name: FieldName | undefined, depth: number, parent: OpenHeading | undefined): Topic {
  // A Decision inside one alternative is the verdict on that one. Right under their list, it is the record's.
  const isOwnDecision = name === "decision" && (depth <= 2 || parent?.name === "alternatives");
  if ((parent?.topic === "alternatives" && !isOwnDecision) || name === "option") return "alternatives";
  return name ?? (!parent || isRelation(parent.topic) ? "other" : parent.topic);
}

/** A label that speaks for the blocks after its own: the next one where it has no value, and any list under it. */
interface Carried {
  label: FieldName;
  nesting: number;
  takesNext: boolean;
}

function carriedFrom(fields: readonly Field[], block: Block): Carried | undefined {
  const last = fields.at(-1);
  if (!last?.name || block.kind !== "paragraph") return undefined;
  const takesNext = last.value === "";
  return takesNext || last.name === "alternatives"
    ? { label: last.name, nesting: block.nesting, takesNext }
    : undefined;
}

const SILENT_BLOCKS: readonly Block["kind"][] = ["comment", "definition", "rule"];

/** Walks a record's blocks, and keeps track of the headings and labels above each. */
class Cutter {
  readonly segments: Segment[] = [];
  readonly headings: TopicHeading[] = [];
  private readonly document: Document;
  private readonly open: OpenHeading[] = [];
  private carried: Carried | undefined;

  constructor(document: Document) {
    this.document = document;
  }

  /** A site's title may stand above the record's own, and neither opens a section. */
  takeTitle(): void {
    this.open.length = 0;
    this.carried = undefined;
  }

  takeHeading(block: Block, fields: readonly Field[]): void {
    const title = headingText(this.document, block);
    const named = sectionName(title) ?? (isNumberedDecision(title) ? "decision" : undefined);
    if (!named && block.depth === 1) {
      this.takeTitle();
      return;
    }
    while ((this.open.at(-1)?.depth ?? 0) >= block.depth) this.open.pop();
    // Under Context, "Current state" is that of the world, and not of the record.
    const isOfWorld =
      named === "status" && this.open.at(-1)?.topic === "reason" && fields.length === 0 && title.includes(" ");
    const name = isOfWorld ? undefined : named;
    const topic = topicOf(name, block.depth, this.open.at(-1));
    this.open.push({ depth: block.depth, name, topic });
    this.headings.push({ block, name, topic });
    this.carried = undefined;
    const [field] = fields;
    if (field) this.segments.push(segmentOf(this.document, field, topic));
    else this.addText(block, block.from, block.to, name === topic);
  }

  takeText(block: Block, fields: readonly Field[]): void {
    if (this.carried && !this.carried.takesNext && block.nesting <= this.carried.nesting) this.carried = undefined;
    const { carried, document } = this;
    const topic = carried?.label ?? this.topic();
    if (block.kind === "html" && fields.length > 0)
      for (const field of fields) this.segments.push(segmentOf(document, field, this.topic()));
    else if (block.kind !== "table") {
      let at = block.from;
      for (const field of fields) {
        this.addText(block, at, field.from);
        this.segments.push(segmentOf(document, field, this.topic()));
        at = field.to;
      }
      if (fields.length === 0 || block.kind === "paragraph") this.addText(block, at, block.to);
    } else if (fields.length > 0)
      for (const field of fields) this.segments.push(segmentOf(document, field, this.topic()));
    else if (topic === "status" || topic === "history") {
      for (const cells of rowsOf(document, block).slice(2))
        this.addText(block, cells[0]?.from ?? 0, cells.at(-1)?.to ?? 0);
    } else this.addText(block, block.from, block.to);

    const isWithinAlternatives = carried?.label === "alternatives" && block.nesting > carried.nesting;
    if (carried) carried.takesNext = false;
    if (!isWithinAlternatives) this.carried = carriedFrom(fields, block) ?? carried;
  }

  private topic(): Topic {
    return this.carried?.label === "alternatives" ? "alternatives" : (this.open.at(-1)?.topic ?? "lead");
  }

  private addText(block: Block, from: number, to: number, namesTopic = false): void {
    const text = this.document.text.slice(from, to);
    if (text.trim() === "") return;
    const line = from === block.from ? block.line : lineAt(this.document, from);
    this.segments.push({
      from,
      to,
      text,
      line,
      block,
      under: this.topic(),
      label: this.carried?.label,
      labelSpan: undefined,
      namesTopic,
    });
  }
}

/** `title` is the record's heading, where it stands among the blocks. */
export function cut(
  document: Document,
  blocks: readonly Block[],
  title?: Block | null,
): Pick<Cutter, "segments" | "headings"> {
  const cutter = new Cutter(document);
  for (const block of withCalloutsAsQuotes(document, blocks)) {
    if (block === title) cutter.takeTitle();
    if (block === title || SILENT_BLOCKS.includes(block.kind)) continue;
    const fields = fieldsIn(document, block);
    // Labelled lines with a `---` right under them are a heading only to Markdown.
    const isHeading = block.kind === "heading" && (fields.length === 0 || block.endLine === block.line);
    if (isHeading) cutter.takeHeading(block, fields);
    else cutter.takeText(block, fields);
  }
  return cutter;
}

export const segmentsIn = (document: Document, blocks: readonly Block[], title?: Block | null): Segment[] =>
  cut(document, blocks, title).segments;
