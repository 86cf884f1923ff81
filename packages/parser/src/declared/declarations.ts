// What a record with no metadata block declares about itself, and which parts of its text those declarations are.
import {
  type Block,
  headingText,
  linkTexts,
  type Outline,
  oneLine,
  outline,
  type Splice,
  splice,
  textOf,
} from "@decisions/markdown";
import type { Status } from "@decisions/schema";
import { findDate } from "./dates.ts";
import { type Field, type FieldName, fieldName, fieldsIn, labelDate } from "./fields.ts";
import { type Claim, claimsIn, claimsInProse, claimsInStatus, leadingRelation, type Reference } from "./references.ts";
import { isShort, remarksAfter, remarksIn } from "./remarks.ts";
import { type Byline, decidedOn, leadingStatus, readByline, readStatus } from "./status.ts";
import { MAY_CLAIM, type Relation } from "./vocabulary.ts";

export interface Declarations {
  status: Status | null;
  date: string | null;
  rule: string | null;
  decidedBy: string | null;
  reversibility: string | null;
  /** Lines count from the start of the text that was read. */
  references: Reference[];
}

/** A record's text, sorted by how history treats it. */
export interface Split {
  /** Without its status and links, which may change freely. */
  prose: string;
  /** Explanations beside the status and links. One may be added, but none changed. */
  notes: string[];
}

const RELATIONS: readonly (FieldName | undefined)[] = ["supersedes", "supersededBy", "amends", "amendedBy"];
const isRelation = (name: FieldName | undefined): name is Relation => RELATIONS.includes(name);
/** What a record says of itself stands near its start. */
const READ_AT_MOST = 100_000;

class Reader {
  readonly found: Declarations = {
    status: null,
    date: null,
    rule: null,
    decidedBy: null,
    reversibility: null,
    references: [],
  };
  readonly cuts: Splice[] = [];
  readonly notes: string[] = [];
  private readonly document: Outline;
  /** The sub-heading that the current block is under: `lead` before the first, `other` where it names no field. */
  private under: FieldName | "lead" | "other" = "lead";
  /** A label with no value, whose value is the paragraph or list that follows. */
  private pending: { name: FieldName; block: Block } | undefined;
  private statusSeen = false;
  private statusDay = "";
  private statusDate: string | null = null;
  private choice: string | null = null;
  private byline: Byline | undefined;
  private readonly ownId: string | null;

  constructor(text: string, ownId: string | null = null) {
    this.ownId = ownId;
    this.document = outline(text.slice(0, READ_AT_MOST));
    for (const [index, block] of this.document.blocks.entries()) this.read(block, index);
    if (!this.statusSeen) this.found.status ??= this.byline?.status ?? null;
    this.found.date ??= this.statusDate ?? this.byline?.date ?? null;
    this.found.rule = this.choice ?? this.found.rule;
  }

  private read(block: Block, index: number): void {
    const fields = fieldsIn(this.document, block);
    if (block.kind === "heading" && fields.length === 0) {
      const name = fieldName(headingText(this.document, block));
      // A site's title may stand above an ADR's own, and a Decision may open with a sub-heading.
      const opensDecision = this.pending?.name === "decision" && block.depth > this.pending.block.depth;
      if (name || block.depth > 1) this.under = name ?? "other";
      if (name || !opensDecision) this.pending = name && { name, block };
      if (name === "status" || name === "links" || isRelation(name)) this.cutBlock(block);
      return;
    }
    const startsWithField = fields[0]?.from === block.from && fields[0].name !== undefined;
    if (startsWithField && !(this.under === "status" && block.kind === "table")) this.pending = undefined;
    for (const field of fields) this.readField(field, index);
    if (block.kind !== "paragraph" || (startsWithField && this.pending?.block === block)) return;
    const text = oneLine(this.document.text.slice(block.from, fields.find((field) => field.name)?.from ?? block.to));
    if (index === 0 && block.opens !== "item") this.byline = readByline(text);
    if (text) this.readParagraph(text, block, index);
  }

  private readField(field: Field, index: number): void {
    const { name, value, block } = field;
    if (name === "decision" && this.speaksOfRecord()) this.statusDate ??= labelDate(this.document, field);
    if (name === undefined) this.claimInProse(value, block);
    else if (value === "" && block.kind === "paragraph" && this.endsBlock(field)) {
      this.pending = { name, block };
      if (isRelation(name) || name === "status") this.cutField(field);
    } else if (isRelation(name)) {
      this.claim(claimsIn(name, value), block);
      this.cutField(field);
      this.notes.push(...remarksIn(value));
    } else if (name === "status" && !this.statusSeen && this.speaksOfRecord()) {
      this.takeStatus(value, block);
      this.cutField(field);
    } else {
      this.takeValue(name, value, index);
      this.claimInProse(value, block);
    }
  }

  private readParagraph(text: string, block: Block, index: number): void {
    const { pending } = this;
    // Of a list under a relation every item counts. Any other label takes one paragraph.
    if (!pending || !isRelation(pending.name) || !this.listFollows(index)) this.pending = undefined;
    const relation = MAY_CLAIM.test(text) ? leadingRelation(text) : undefined;
    if (this.under === "status" || (pending?.name === "status" && !this.statusSeen)) {
      const lines = textOf(this.document, block).split("\n");
      const isTimeline = lines.every((line) => isShort(line) && findDate(line) && readStatus(line));
      const isStatus =
        isTimeline || !this.statusSeen || relation !== undefined || (isShort(text) && leadingStatus(linkTexts(text)));
      if (isStatus) for (const value of isTimeline ? lines : [text]) this.takeStatus(value, block);
      else this.claimInProse(text, block);
      this.cutBlock(block, isStatus || /^[^.]{0,40}\]\(/.test(text) ? [] : [text]);
    } else if (pending && isRelation(pending.name)) {
      this.claim(claimsIn(pending.name, text), block);
      this.cutBlock(block, remarksIn(text));
    } else if (relation && relation.rest.replace(/[\s:*_]/g, "") === "") {
      this.pending = { name: relation.relation, block };
      this.cutBlock(block);
    } else {
      if (pending) this.takeValue(pending.name, text, index);
      const claims = this.claimInProse(text, block);
      const isLinkLine = relation !== undefined && claims.some((claim) => claim.explicit || claim.name.endsWith(".md"));
      const banner = this.under === "lead" && !this.statusSeen && /^(?:\*\*|__)[^*_]{3,40}(?:\*\*|__)/.exec(text);
      const word = banner ? leadingStatus(banner[0]) : undefined;
      const isBanner =
        block.opens === "quote" && word && ["superseded", "retired"].includes(word.status) && !/\p{L}/u.test(word.rest);
      if (isBanner) this.found.status = word.status;
      if (isLinkLine && claims.some((claim) => claim.relation === "supersededBy")) this.found.status = "superseded";
      if (isLinkLine || isBanner) this.cutBlock(block, remarksIn(text));
    }
  }

  /** A status under "Option B" is that option's. */
  private speaksOfRecord(): boolean {
    return ["lead", "status", "date", "links", "decision"].includes(this.under);
  }

  private takeStatus(value: string, block: Block): void {
    const claims = claimsInStatus(value);
    const replaced = claims.some((claim) => claim.relation === "supersededBy" && claim.explicit);
    // A later "Amended by" line adds to the status above it.
    const adds = this.found.status !== null && claims.length > 0;
    const status = replaced ? "superseded" : adds ? null : readStatus(value);
    // Of dated statuses the latest holds, in whichever order they are listed.
    const day = findDate(value)?.date ?? this.statusDay;
    if (this.found.status !== "superseded" && (replaced || day >= this.statusDay))
      this.found.status = status ?? this.found.status;
    if (status && day > this.statusDay) this.statusDay = day;
    this.statusDate ??= decidedOn(value);
    this.statusSeen = true;
    this.notes.push(...remarksAfter(value));
    this.claim(claims, block);
  }

  private takeValue(name: FieldName, value: string, index: number): void {
    const { found } = this;
    if (name === "date" && this.speaksOfRecord()) found.date ??= findDate(value)?.date ?? null;
    else if (name === "decidedBy") found.decidedBy ??= value;
    else if (name === "reversibility") found.reversibility ??= value;
    else if (name === "decision") found.rule ??= this.withList(value, index);
    else if (name === "choice" && this.under === "decision")
      found.rule ??= this.withList(oneLine(textOf(this.document, this.blockAt(index))), index);
    else if (name === "choice" && this.under === "lead") this.choice ??= this.withList(value, index);
  }

  /** A rule that ends in a colon, or that is a list, goes on through the list's items. */
  private withList(value: string, index: number): string {
    const first = this.blockAt(index);
    const isList = first.nesting > 0 && first.opens !== "quote" && value === oneLine(textOf(this.document, first));
    if (!isList && !/(?:[:：]|because)[*_]*$/.test(value)) return value;
    const items: string[] = [];
    for (let next = index + 1; this.listFollows(next - 1); next++) {
      const block = this.blockAt(next);
      if (block.nesting < first.nesting + (isList ? 0 : 1)) break;
      if (block.kind === "paragraph") items.push(oneLine(textOf(this.document, block)));
    }
    const parts = (isList ? [value, ...items] : items).map((item, at, all) =>
      at === all.length - 1 || /[.;,:]$/.test(item) ? item : `${item};`,
    );
    return [...(isList ? [] : [value]), ...parts].join(" ");
  }

  private blockAt = (index: number): Block => this.document.blocks[index] as Block;
  private listFollows = (index: number): boolean => (this.document.blocks[index + 1]?.nesting ?? 0) > 0;
  private endsBlock = ({ to, block }: Field): boolean => to >= block.to;

  private claimInProse(text: string, block: Block): Claim[] {
    // An alternative that "supersedes D-3" was not taken.
    const claims = MAY_CLAIM.test(text) && this.under !== "other" ? claimsInProse(text, false, this.ownId) : [];
    this.claim(
      claims.map((claim) => ({ ...claim, explicit: false })),
      block,
    );
    return claims;
  }

  private claim(claims: Claim[], { line }: Block): void {
    for (const claim of claims) this.found.references.push({ ...claim, line });
  }

  private cutBlock(block: Block, notes: readonly string[] = []): void {
    const { lineStarts } = this.document;
    this.cuts.push({ from: lineStarts[block.line - 1] ?? 0, to: lineStarts[block.endLine] ?? 0, text: "" });
    this.notes.push(...notes);
  }

  /** Takes the separator on one side too, so that the fields around it close up. */
  private cutField({ from, to, block }: Field): void {
    const { text } = this.document;
    const isGap = (at: number): boolean =>
      /[\s·|•>]/.test(text[at] ?? "") && (block.kind !== "table" || text[at] === "\n");
    let [start, end] = [from, to];
    while (end > from && isGap(end - 1)) end--;
    while (start > block.from && isGap(start - 1)) start--;
    const last = this.cuts.at(-1);
    if (last && last.to >= start && last.from >= block.from) start = this.cuts.pop()?.from ?? start;
    if (start === block.from) while (end < block.to && isGap(end)) end++;
    if (start === block.from && end >= block.to) this.cutBlock(block);
    else this.cuts.push({ from: start, to: end, text: "" });
  }
}

export const readDeclarations = (text: string, ownId: string | null = null): Declarations =>
  new Reader(text, ownId).found;

export function splitDeclarations(text: string): Split {
  const { cuts, notes } = new Reader(text);
  return { prose: splice(text, cuts), notes };
}
