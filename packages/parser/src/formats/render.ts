// Writes the native record. The inverse of keyed.ts.
import { renderHeading } from "@decisions/markdown";
import type { Status } from "@decisions/schema";
import { RELATION_NAMES, RELATIONS, type Relation } from "../relations.ts";
import { LABEL } from "./keyed.ts";

export interface BlockFields extends Partial<Record<Relation, readonly string[] | undefined>> {
  key: string;
  status?: Status;
  since: string;
  seq?: number;
  reviewBy?: string | undefined;
  decidedBy?: string | undefined;
  rule?: string | undefined;
  signals?: string | undefined;
  mechanics?: string | undefined;
  forbids?: readonly string[] | undefined;
  requires?: readonly string[] | undefined;
}

const renderReferences = (ids: readonly string[] = []): string => ids.join(", ") || "none";

/** A label with its text on one line, where no other label can start. */
export function renderLabel(name: string, text: string): string {
  const line = text
    .split(/[\r\n]+/)
    .map((part) => part.trim())
    .filter(Boolean)
    .join(" ");
  return `**${name}:** ${line.replace(LABEL, (whole, marks?: string) => (marks ? `\\${marks[0]}\\${whole.slice(1)}` : whole))}`;
}

type Labelled = Pick<BlockFields, "rule" | "signals" | "mechanics" | "forbids" | "requires">;

/** A line for each label that has a text, and for each ban. */
export function renderLabels({ rule, signals, mechanics, forbids = [], requires = [] }: Labelled): string[] {
  const labels = [
    ["Rule", rule],
    ["Signals", signals],
    ["Mechanics", mechanics],
    ...forbids.map((ban) => ["Forbids", ban]),
    ...requires.map((text) => ["Requires", text]),
  ];
  return labels.flatMap(([name = "", text]) => (text ? renderLabel(name, text) : []));
}

export function renderBlock(record: BlockFields): string {
  // The links that close a record are always written, and the others only where there are any.
  const links = RELATION_NAMES.filter((name) => RELATIONS[name].closes || record[name]?.length);
  const fields = {
    key: record.key,
    status: record.status ?? "active",
    since: record.since,
    ...Object.fromEntries(links.map((name) => [RELATIONS[name].field, renderReferences(record[name])])),
    seq: (record.seq ?? 1) > 1 ? record.seq : undefined,
    "review-by": record.reviewBy,
    "decided-by": record.decidedBy,
  };
  const stated = Object.entries(fields).filter(([, value]) => value !== undefined);
  const metadata = stated.map(([name, value]) => `\`${name}: ${value}\``).join(" · ");
  return [metadata, ...renderLabels(record)].join("\n");
}

/** A whole record, ending in a line end. The body is written as it is given. */
export function renderRecord(record: BlockFields & { title: string; body?: string | undefined }): string {
  return `${[renderHeading(2, record.title), renderBlock(record), record.body].filter(Boolean).join("\n\n")}\n`;
}
