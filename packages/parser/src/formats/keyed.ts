// The native record: a heading, a block of metadata and labels, and prose.

import { type Block, type Document, linesOf, oneLine, textOf } from "@decisions/markdown";
import { withoutToolComments } from "@decisions/markdown/internal";
import type { Constraint, Status } from "@decisions/schema";
import { isSince, matchesOf } from "@decisions/schema/internal";
import { once } from "es-toolkit/function";
import { readUpdates } from "../decided/updates.ts";
import { readDeclarations } from "../declared/declarations.ts";
import { type Segment, segmentsIn } from "../declared/segments.ts";
import type { Entry, Problem } from "../entry.ts";
import type { Section } from "../layout/sections.ts";
import type { Reference } from "../reference.ts";
import { RELATION_NAMES, RELATIONS } from "../relations.ts";
import { readSignals } from "../signals.ts";
import { asPublished, FORBIDS_REMEDY, REQUIREMENT, readConstraints } from "./forbids.ts";
import { type Fault, KEYED_STATUSES, type Metadata, readMetadata, referencesIn } from "./metadata.ts";

const NAMES = `rule|signals|mechanics|forbids|requires(?=[\\s:*_]{3,4}${REQUIREMENT})|retired|rejected`;
/** Code spans come first, so that a label inside one is text. */
export const LABEL = new RegExp(`\`[^\`\\n]*\`|(\\*\\*|__)(${NAMES})(?:\\s?:\\1|\\1\\s?:)`, "gi");
const ESCAPED_LABEL = new RegExp(`\\\\([*_])\\\\\\1(?=(?:${NAMES})\\s?:?[*_])`, "gi");
const OPENS_WITH_LABEL = new RegExp(`^(\\*\\*|__)(?:${NAMES})\\s?:?\\1`, "i");

/** The paragraphs of the block. Comments between them are passed over. */
function blockParagraphs(document: Document, { lead }: Section, first: Block): Block[] {
  const paragraphs = [first];
  const standsAlone = (): boolean => !/\*\*|__/.test(textOf(document, first).replace(/`[^`]*`/g, ""));
  let touching = true;
  for (let index = lead.indexOf(first) + 1; index < lead.length; index++) {
    const block = lead[index] as Block;
    touching &&= block.line === (lead[index - 1] as Block).endLine + 1;
    if (block.kind === "comment") continue;
    const isLabel = block.kind === "paragraph" && block.nesting === 0 && OPENS_WITH_LABEL.test(textOf(document, block));
    if (!isLabel || !(touching || standsAlone())) break;
    paragraphs.push(block);
  }
  return paragraphs;
}

/** A block's text before its first label, and each label's values. */
type Labels = { head: string } & Record<
  "rule" | "signals" | "mechanics" | "forbids" | "requires" | "retired" | "rejected",
  string[] | undefined
>;

function labelsIn(text: string): Labels {
  const labels: Labels = {
    head: text,
    rule: undefined,
    signals: undefined,
    mechanics: undefined,
    forbids: undefined,
    requires: undefined,
    retired: undefined,
    rejected: undefined,
  };
  let values: string[] | undefined;
  let from = 0;
  const close = (to: number): void => {
    const value = text.slice(from, to);
    if (values) values.push(value.trim().replace(/\s·$/, ""));
    else labels.head = value;
  };
  for (const found of matchesOf(LABEL, text)) {
    const name = found[2]?.toLowerCase() as Exclude<keyof Labels, "head"> | undefined;
    if (!name) continue;
    close(found.index);
    labels[name] ??= [];
    values = labels[name];
    from = found.index + found[0].length;
  }
  close(text.length);
  return labels;
}

const asLine = (values: string[] | undefined): string | null =>
  values ? oneLine(values.join("\n")).replace(ESCAPED_LABEL, "$1$1") || null : null;

function referencesOf(fields: Metadata["fields"], line: number): Reference[] {
  return RELATION_NAMES.flatMap((relation) =>
    referencesIn(fields.get(RELATIONS[relation].field) ?? "none")
      .filter(Boolean)
      .map((name) => ({ relation, name, url: null, explicit: true, line })),
  );
}

/** Words between the fields and the first label are prose, and so are comments above the block. */
function proseAround(entry: Entry, section: Section, first: Block, afterFields: string): string {
  const below = linesOf(entry.document, entry.bodyLine, entry.endLine);
  if (section.lead[0] === first && afterFields.trim() === "") return below;
  const remark = afterFields.replace(/^[^\p{L}\p{N}\n]+/u, "").trim();
  const above = linesOf(entry.document, (section.heading?.endLine ?? 0) + 1, first.line - 1).trim();
  return above || remark ? [above, remark, below].filter(Boolean).join("\n\n") : below;
}

/** Fills an entry in from its block, and gives what is wrong with it. */
export function readKeyed(entry: Entry, section: Section, first: Block, blocks: readonly Block[]): Problem[] {
  const { document } = entry;
  const { line } = first;
  const paragraphs = blockParagraphs(document, section, first);
  const endLine = paragraphs.at(-1)?.endLine ?? first.endLine;
  // A `---` right under the block makes Markdown read it as a heading.
  const underlined = first.kind === "heading";
  const source = underlined
    ? linesOf(document, line, endLine - 1)
    : paragraphs.map((block) => textOf(document, block)).join("\n");
  const text = withoutToolComments(source);
  const labels = labelsIn(text);
  const { fields, end, faults } = readMetadata(labels.head);
  if (underlined) {
    const message = "The line of dashes right under the block turns it into a heading.";
    faults.push({ message, remedy: "Put a blank line above the dashes." });
  }
  if ((labels.rule?.length ?? 0) > 1) faults.push({ message: "The Rule is repeated.", remedy: "Keep one Rule." });

  const status = fields.get("status")?.toLowerCase() as Status;
  const since = fields.get("since")?.toLowerCase() ?? "";
  const signals = labels.signals?.join("\n") ?? null;
  const mechanics = labels.mechanics?.join("\n") ?? null;
  const retired = asLine(labels.retired);
  entry.block = {
    line,
    endLine,
    seq: Number(fields.get("seq") ?? 1),
    labels: text.slice(end),
    signals,
    mechanics,
    retired,
    rejected: asLine(labels.rejected),
  };
  entry.key = fields.get("key") || null;
  entry.declaredStatus = KEYED_STATUSES.includes(status) ? status : "invalid";
  entry.isWithdrawn = status === "retired";
  entry.since = isSince(since) ? since : null;
  const rule = asLine(labels.rule);
  const decided = { rule, labelledRule: rule, parts: [] };
  const prose = (): Segment[] =>
    segmentsIn(
      document,
      blocks.filter((block) => block.line > endLine),
    );
  entry.decided = () => decided;
  entry.updated = once(() => readUpdates(document, prose()));
  const upkeep = {
    tags: [],
    summary: null,
    keywords: "",
    reviewBy: fields.get("review-by") ?? null,
    reviewed: fields.get("reviewed") ?? null,
  };
  entry.upkeep = () => upkeep;
  entry.decidedBy = fields.get("decided-by") ?? null;

  entry.bodyLine = endLine + 1;
  entry.body = proseAround(entry, section, first, labels.head.slice(end));
  entry.signals = readSignals(signals);
  entry.paths = entry.signals.paths;
  if (labels.forbids || labels.requires) Object.assign(entry, asPublished(constraintsIn(labels, faults)));
  entry.references = referencesOf(fields, line);
  if (entry.ownId !== null) entry.references.push(...amendmentsInProse(entry, prose()));
  return faults.map((fault) => ({ ...fault, kind: "invalid-metadata", line }));
}

/** A migrated entry keeps the amendments that its prose states. */
function amendmentsInProse({ document, ownId, line }: Entry, segments: readonly Segment[]): Reference[] {
  return readDeclarations(document, { text: "", line, ownId, isHeading: true }, segments, undefined)
    .statements.references.filter(({ relation }) => !RELATIONS[relation].closes)
    .map((reference) => ({ ...reference, explicit: false, qualifiers: undefined }));
}

function constraintsIn({ forbids = [], requires = [] }: Labels, faults: Fault[]): Constraint[] {
  const read = [
    ...forbids.map((value) => readConstraints("Forbids", oneLine(value))),
    ...requires.map((value) => readConstraints("Requires", oneLine(value))),
  ];
  for (const fault of read)
    if (typeof fault === "string") faults.push({ message: `${fault}.`, remedy: FORBIDS_REMEDY });
  return read.flatMap((each) => (typeof each === "string" ? [] : each));
}
