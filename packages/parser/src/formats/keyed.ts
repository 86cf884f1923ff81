// The native record: a heading, a block of metadata and labels, and prose.
import type { Ban, Status } from "@decisions/schema";
import { readDeclarations } from "../declared/declarations.ts";
import type { Reference } from "../declared/references.ts";
import type { Entry, Problem } from "../entry.ts";
import type { Document } from "../markdown/document.ts";
import type { Block } from "../markdown/outline.ts";
import { linesOf, oneLine, textOf } from "../markdown/text.ts";
import { withoutToolComments } from "../markdown/tokens.ts";
import { declaredPaths } from "../paths.ts";
import { readForbids } from "./forbids.ts";
import { type Fault, isSince, KEYED_STATUSES, readMetadata, referencesIn } from "./metadata.ts";
import type { Section } from "./sections.ts";

const NAMES = "rule|signals|mechanics|forbids|retired";
/** Code spans come first, so that a label inside one is text. */
export const LABEL = new RegExp(`\`[^\`\\n]*\`|(\\*\\*|__)(${NAMES})(?:\\s?:\\1|\\1\\s?:)`, "gi");
const ESCAPED_LABEL = new RegExp(`\\\\([*_])\\\\\\1(?=(?:${NAMES})\\s?:?[*_])`, "gi");
const OPENS_WITH_LABEL = new RegExp(`^(\\*\\*|__)(?:${NAMES})\\s?:?\\1`, "i");

/** The paragraphs of the block. Comments between them are passed over. */
function blockParagraphs(document: Document, section: Section, first: Block): Block[] {
  const paragraphs = [first];
  const standsAlone = !/\*\*|__/.test(textOf(document, first).replace(/`[^`]*`/g, ""));
  let [previous, touching] = [first, true];
  for (const block of section.lead.slice(section.lead.indexOf(first) + 1)) {
    touching &&= block.line === previous.endLine + 1;
    previous = block;
    if (block.kind === "comment") continue;
    const isLabel = block.kind === "paragraph" && block.nesting === 0 && OPENS_WITH_LABEL.test(textOf(document, block));
    if (!isLabel || !(standsAlone || touching)) break;
    paragraphs.push(block);
  }
  return paragraphs;
}

function labelsIn(text: string): { head: string; values: Map<string, string[]> } {
  const found = [...text.matchAll(LABEL)].filter((match) => match[2]);
  const values = new Map<string, string[]>();
  for (const [index, match] of found.entries()) {
    const name = match[2]?.toLowerCase() ?? "";
    const value = text.slice(match.index + match[0].length, found[index + 1]?.index).trim();
    values.set(name, [...(values.get(name)?.slice(0, 999) ?? []), value.replace(/\s·$|\\$(?<!\\\\)(?=\n)/, "")]);
  }
  return { head: text.slice(0, found[0]?.index), values };
}

const RELATIONS = [
  ["supersedes", "supersedes"],
  ["superseded-by", "supersededBy"],
] as const;

/** Fills an entry in from its block, and gives what is wrong with it. */
export function readKeyed(entry: Entry, section: Section, first: Block): Problem[] {
  const { document } = entry;
  const paragraphs = blockParagraphs(document, section, first);
  const endLine = paragraphs.at(-1)?.endLine ?? first.endLine;
  // A `---` right under the block makes Markdown read it as a heading.
  const underlined = first.kind === "heading";
  const source = underlined
    ? linesOf(document, first.line, endLine - 1)
    : paragraphs.map((block) => textOf(document, block)).join("\n");
  const text = withoutToolComments(source);
  const { head, values } = labelsIn(text);
  const { fields, end, faults } = readMetadata(head);
  const label = (name: string): string | null =>
    oneLine(values.get(name)?.join("\n") ?? "").replace(ESCAPED_LABEL, "$1$1") || null;

  if (underlined)
    faults.push({
      message: "The line of dashes right under the block turns it into a heading.",
      remedy: "Put a blank line above the dashes.",
    });
  if ((values.get("rule")?.length ?? 0) > 1)
    faults.push({ message: "The Rule is repeated.", remedy: "Keep one Rule." });
  const status = fields.get("status")?.toLowerCase() as Status;
  const since = fields.get("since")?.toLowerCase() ?? "";
  const signals = values.get("signals")?.join("\n") ?? null;
  const mechanics = values.get("mechanics")?.join("\n") ?? null;
  entry.block = {
    line: first.line,
    endLine,
    fields,
    labels: text.slice(end),
    signals,
    mechanics,
    retired: label("retired"),
  };
  entry.key = fields.get("key") || null;
  entry.declaredStatus = KEYED_STATUSES.includes(status) ? status : "invalid";
  entry.since = isSince(since) ? since : null;
  entry.rule = label("rule");
  entry.paths = signals === null ? [] : declaredPaths(oneLine(signals));
  entry.forbids = (values.get("forbids") ?? []).flatMap((value) => bansOrFault(value, faults));
  entry.decidedBy = fields.get("decided-by") ?? null;
  entry.reviewBy = fields.get("review-by") ?? null;

  // Words between the fields and the first label are prose, and so are comments above the block.
  const remark = head
    .slice(end)
    .replace(/^[^\p{L}\p{N}\n]+/u, "")
    .trim();
  const above = linesOf(document, (section.heading?.endLine ?? 0) + 1, first.line - 1).trim();
  entry.bodyLine = endLine + 1;
  entry.body = linesOf(document, entry.bodyLine, entry.endLine);
  if (above || remark) entry.body = [above, remark, entry.body].filter(Boolean).join("\n\n");

  entry.references = RELATIONS.flatMap(([name, relation]) =>
    referencesIn(fields.get(name) ?? "none")
      .filter(Boolean)
      .map((reference): Reference => ({ relation, name: reference, url: null, explicit: true, line: first.line })),
  );
  if (entry.ownId !== null) entry.references.push(...amendmentsInProse(entry));
  return faults.map((fault) => ({ ...fault, kind: "invalid-metadata", line: first.line }));
}

/** A block has no field for a partial replacement, so a migrated entry keeps those that its prose states. */
function amendmentsInProse({ body, bodyLine }: Entry): Reference[] {
  return readDeclarations(body)
    .references.filter(({ relation }) => relation === "amends" || relation === "amendedBy")
    .map((reference) => ({ ...reference, explicit: false, line: bodyLine + reference.line - 1 }));
}

function bansOrFault(value: string, faults: Fault[]): Ban[] {
  const bans = readForbids(oneLine(value));
  if (typeof bans !== "string") return bans;
  faults.push({
    message: `${bans}.`,
    remedy: "Write **Forbids:** `text` in `glob`, or `/regex/` in place of the text.",
  });
  return [];
}
