// Divides a record into zones, which together cover every byte of it once.

import { blocksIn, type Document, fold, type Span, spanOfLines, without } from "@decisions/markdown";
import { isDay } from "@decisions/schema/internal";
import { type FieldName, fieldName } from "../declared/labels.ts";
import type { Segment } from "../declared/segments.ts";
import { cut, type TopicHeading, wholeOf } from "../declared/segments.ts";
import type { Entry } from "../entry.ts";
import { constraintLabelOf } from "../formats/adr-bindings.ts";
import { LABEL } from "../formats/keyed.ts";
import { isRelation, RELATIONS } from "../relations.ts";
import { type Boilerplate, boilerplateIn } from "./boilerplate.ts";

/** What a field or a label says. `field` is one that states nothing of the decision, such as `tags` or `x-team`. */
type FactKind =
  | "title"
  | "key"
  | "id"
  | "date"
  | "decider"
  | "rule"
  | "status"
  | "links"
  | "signals"
  | "mechanics"
  | "forbids"
  | "reason"
  | "field";
/** `lead` is above the first section, and `section` one whose heading names none of the others. */
type TextKind =
  "title" | "lead" | "status" | "links" | "decision" | "background" | "section" | LineKind | Boilerplate["kind"];

/** The labelled lines of an ADR that tie it to code, or say when it was last looked at. */
type LineKind = "signals" | "mechanics" | "forbids" | "reviewed";

export type Zone = Span &
  (
    | { place: "front-matter" | "block"; kind: FactKind; name: string }
    | { place: "text"; kind: TextKind }
    /** What a keyed record's block holds beside its fields and labels: separators, and perhaps stray words. */
    | { place: "between-fields"; kind: "between-fields" }
    /** Front matter's fences, the names in a block, and a row's outer pipes. */
    | { place: "markup"; kind: "markup" }
  );

const BLOCK_KINDS = new Map<string, FactKind>([
  ["key", "key"],
  ["since", "date"],
  ["seq", "id"],
  ["decided-by", "decider"],
  ["rule", "rule"],
  ["status", "status"],
  ["signals", "signals"],
  ["mechanics", "mechanics"],
  ["forbids", "forbids"],
  ["requires", "forbids"],
  ["retired", "reason"],
  ["rejected", "reason"],
  ...Object.values(RELATIONS).map(({ field }): [string, FactKind] => [field, "links"]),
]);

const FRONT_MATTER_KINDS: Partial<Record<FieldName, FactKind>> = {
  title: "title",
  date: "date",
  decision: "rule",
  decidedBy: "decider",
  id: "id",
  status: "status",
};

const markup = (span: Span): Zone => ({ ...span, place: "markup", kind: "markup" });
const inOrder = (zones: readonly Zone[]): Zone[] =>
  zones.filter(({ from, to }) => from < to).sort((a, b) => a.from - b.from);

function frontMatterZones(document: Document): Zone[] {
  const { fields = [], endLine = 0 } = document.frontMatter ?? {};
  if (endLine === 0) return [];
  const inside = spanOfLines(document, 2, endLine - 1);
  // Comments above the first field go by no name.
  const zones = [{ name: "", from: inside.from }, ...fields].map(({ name: written, from }, index): Zone => {
    const name = written.toLowerCase();
    const meaning = name === "rule" ? "decision" : fieldName(written);
    const kind = (meaning && FRONT_MATTER_KINDS[meaning]) ?? "field";
    return { from, to: fields[index]?.from ?? inside.to, place: "front-matter", kind, name };
  });
  return [...zones, ...without(spanOfLines(document, 1, endLine), [inside]).map(markup)];
}

const FIELD = /`\s*([\w-]+)\s*:([^`]*)`/g;

/** Each field and label of a keyed record's block, with its whole span and that of its value. */
function valuesInBlock(text: string, block: Span): { name: string; whole: Span; value: Span }[] {
  const source = text.slice(block.from, block.to);
  const spanOf = (from: number, to: number): Span => ({ from: block.from + from, to: block.from + to });
  const labels = [...source.matchAll(LABEL)].filter(([, marks]) => marks !== undefined);
  const fields = [...source.slice(0, labels[0]?.index).matchAll(FIELD)];
  return [
    ...fields.map(({ 0: whole, 1: name = "", 2: value = "", index }) => ({
      name: name.toLowerCase(),
      whole: spanOf(index, index + whole.length),
      value: spanOf(index + whole.length - 1 - value.length, index + whole.length - 1),
    })),
    ...labels.map(({ 0: label, 2: name = "", index }, position) => {
      const end = labels[position + 1]?.index ?? source.length;
      const value = source
        .slice(index + label.length, end)
        .trimEnd()
        .replace(/\s·$/, "");
      const to = index + label.length + value.length;
      return { name: name.toLowerCase(), whole: spanOf(index, end), value: spanOf(to - value.trimStart().length, to) };
    }),
  ];
}

function blockZones({ document, declaredStatus }: Entry, block: Span): Zone[] {
  // A status that cannot be read is only words.
  const values = valuesInBlock(document.text, block).filter(
    ({ name }) => name !== "status" || declaredStatus !== "invalid",
  );
  const between = without(
    block,
    values.map(({ whole }) => whole),
  );
  return [
    ...values.flatMap(({ name, whole, value }): Zone[] => [
      { ...value, place: "block", kind: BLOCK_KINDS.get(name) ?? "field", name },
      ...without(whole, [value]).map(markup),
    ]),
    ...between.map((span): Zone => ({ ...span, place: "between-fields", kind: "between-fields" })),
  ];
}

function kindUnder({ name, topic }: TopicHeading): TextKind {
  if (name === "status" || name === "date") return "status";
  if (name === "links" || isRelation(name)) return "links";
  if (topic === "decision" || topic === "choice" || topic === "proposal") return "decision";
  return topic === "reason" || topic === "alternatives" || topic === "part" ? "background" : "section";
}

/** The lead and the sections of a span. The lead goes on under a title that stands below a section. */
function sectionZones({ document, heading, span }: Entry, headings: readonly TopicHeading[]): Zone[] {
  const starts: { from: number; kind: TextKind }[] = [];
  const openByDepth: TextKind[] = [];
  for (const each of headings) {
    const { line, depth } = each.block;
    openByDepth.length = depth;
    const outer = openByDepth.findLast(Boolean);
    const own = kindUnder(each);
    // "Details" under "Decision" is a part of the decision.
    const kind = own === "section" && (outer === "decision" || outer === "background") ? outer : own;
    openByDepth.push(kind);
    starts.push({ from: document.lineStarts[line - 1] ?? 0, kind });
  }
  const leads = [span.from, ...(heading ? [heading.to] : [])].map((from) => ({ from, kind: "lead" as const }));
  return [...leads, ...starts]
    .sort((a, b) => a.from - b.from)
    .map(({ from, kind }, index, all): Zone => ({ from, to: all[index + 1]?.from ?? span.to, place: "text", kind }));
}

function lineKindOf(segment: Segment): LineKind | undefined {
  if (constraintLabelOf(segment)) return "forbids";
  const label = fold(segment.field?.label ?? "");
  if (/^(?:last )?reviewed$/.test(label)) return isDay(segment.text) ? "reviewed" : undefined;
  return label === "signals" || label === "mechanics" ? label : undefined;
}

/** Only an ADR is tied to code by its lines. */
const lineZones = (segments: readonly Segment[], isAdr: boolean): Zone[] =>
  segments.flatMap((segment): Zone | [] => {
    const kind = segment.block?.kind === "paragraph" && segment.labelSpan && lineKindOf(segment);
    return kind && (isAdr || kind === "reviewed") ? { ...wholeOf(segment), place: "text", kind } : [];
  });

const boilerplateZones = (document: Document, span: Span): Zone[] =>
  boilerplateIn(document, span).map((each) => ({ ...each, place: "text" }));

/** A row may be written with or without its outer pipes. */
function outerPipes({ text }: Document, { from, to }: Span): Zone[] {
  const row = text.slice(from, to);
  const inside = { from: from + row.search(/[^\s|]|$/), to: from + row.search(/[\s|]{0,999}$/) };
  return without({ from, to }, [inside]).map(markup);
}

/** In the order of the text. */
export function zonesOf(entry: Entry): Zone[] {
  const { document, span, kind, heading, block, format } = entry;
  const { segments, headings } = cut(document, blocksIn(document, span), heading);
  const marked: Zone[] = [
    ...(kind === "adr" ? frontMatterZones(document) : []),
    ...(block ? [] : lineZones(segments, kind === "adr")),
    ...(kind === "row" ? outerPipes(document, span) : []),
    ...(heading
      ? [{ ...spanOfLines(document, heading.line, heading.endLine), place: "text", kind: "title" } as const]
      : []),
    ...(block ? blockZones(entry, spanOfLines(document, block.line, block.endLine)) : []),
  ];
  const boilerplate = format.traits.inline ? [] : boilerplateZones(document, span);
  const taken = [
    ...marked,
    ...boilerplate.flatMap((zone) => without(zone, marked).map((left) => ({ ...zone, ...left }))),
  ];
  const text = sectionZones(entry, headings).flatMap((zone) =>
    without(zone, taken).map((left) => ({ ...zone, ...left })),
  );
  return inOrder([...taken, ...text].map((zone) => ({ ...zone, to: Math.min(zone.to, span.to) })));
}

/** The zones of all that some records leave of a log's file. Its own text is of the kind `section`. */
export function zonesOutside(document: Document, records: readonly Span[]): Zone[] {
  const body = { from: spanOfLines(document, 1, document.frontMatter?.endLine ?? 0).to, to: document.text.length };
  const inBody = without(body, records).flatMap((span) => {
    const boilerplate = boilerplateZones(document, span);
    return [
      ...boilerplate,
      ...without(span, boilerplate).map((left): Zone => ({ ...left, place: "text", kind: "section" })),
    ];
  });
  return inOrder([...frontMatterZones(document), ...inBody]);
}
