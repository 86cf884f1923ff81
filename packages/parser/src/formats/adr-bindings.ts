// What ties an ADR to code: paths in its front matter, and Signals and Forbids lines as a keyed record has them.

import { type Document, type FrontMatterField, fieldTexts, fold, oneLine } from "@decisions/markdown";
import type { Constraint } from "@decisions/schema";
import { frontMatterFields } from "../declared/front-matter.ts";
import type { Segment } from "../declared/segments.ts";
import type { Entry, Problem } from "../entry.ts";
import { looksLikePath, readSignals } from "../signals.ts";
import { asPublished, FORBIDS_REMEDY, REQUIREMENT, readConstraints } from "./forbids.ts";

/** A comma between braces is a part of a glob. */
const BETWEEN_PATHS = /,\s*(?![^{}]*\})/;

/** These name services and teams as often as files. */
const MAY_HOLD_PATHS = ["files", "affects", "applies to", "appliesto", "scope"];

/** adrkit writes `affects: [{ type: path, pattern: "web/**" }]`. */
function typedPaths({ value }: FrontMatterField): string[] {
  return (value.items ?? []).flatMap(({ fields = [] }) => {
    const [type, pattern, negate] = ["type", "pattern", "negate"].map(
      (wanted) => fields.find(({ name }) => name === wanted)?.value.text,
    );
    return type === "path" && pattern && negate !== "true" ? pattern : [];
  });
}

function pathsInFrontMatter(document: Document): string[] {
  return frontMatterFields(document).flatMap(({ field }) => {
    const name = fold(field.name);
    if (name !== "paths" && !MAY_HOLD_PATHS.includes(name)) return [];
    const paths = fieldTexts(field).flatMap((value) => value.split(BETWEEN_PATHS));
    if (name === "paths") return paths.filter(Boolean);
    return [...paths.filter((path) => looksLikePath(path) && !/^[@!]|\s|:\/\//.test(path)), ...typedPaths(field)];
  });
}

const OPENS_AS_REQUIREMENT = new RegExp(`^${REQUIREMENT}`);

/** With no code in it, a line is prose that happens to open with one of these words. */
export function constraintLabelOf({ label, field, under, text }: Segment): "Forbids" | "Requires" | undefined {
  if (under === "alternatives") return undefined;
  if (label === "forbids") return text.includes("`") ? "Forbids" : undefined;
  return field?.label.toLowerCase() === "requires" && OPENS_AS_REQUIREMENT.test(text) ? "Requires" : undefined;
}

/** Fills an entry's signals, paths and bans in, and gives what is wrong with them. */
export function readBindings(entry: Entry, segments: readonly Segment[]): Problem[] {
  const labelled = (name: Segment["label"]): Segment[] =>
    segments.filter(({ label, under, text }) => label === name && under !== "alternatives" && text !== "");
  entry.signals = readSignals(labelled("signals")[0]?.text ?? null);
  entry.paths = [...new Set([...pathsInFrontMatter(entry.document), ...entry.signals.paths])];
  const all: Constraint[] = [];
  const problems = segments.flatMap((segment): Problem | [] => {
    const label = constraintLabelOf(segment);
    const read = label ? readConstraints(label, oneLine(segment.text)) : [];
    if (typeof read === "string")
      return { kind: "invalid-metadata", line: segment.line, message: `${read}.`, remedy: FORBIDS_REMEDY, mild: true };
    all.push(...read);
    return [];
  });
  Object.assign(entry, asPublished(all));
  return problems;
}
