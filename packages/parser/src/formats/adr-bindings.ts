// What ties an ADR to code: paths in its front matter, and Signals and Forbids lines as a keyed record has them.

import { type Document, type FrontMatterField, fieldTexts, fold, oneLine } from "@decisions/markdown";
import { frontMatterFields } from "../declared/front-matter.ts";
import type { Segment } from "../declared/segments.ts";
import type { Entry, Problem } from "../entry.ts";
import { looksLikePath, readSignals } from "../signals.ts";
import { FORBIDS_REMEDY, readForbids } from "./forbids.ts";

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

/** Fills an entry's signals, paths and bans in, and gives what is wrong with them. */
export function readBindings(entry: Entry, segments: readonly Segment[]): Problem[] {
  const labelled = (name: Segment["label"]): Segment[] =>
    segments.filter(({ label, under, text }) => label === name && under !== "alternatives" && text !== "");
  entry.signals = readSignals(labelled("signals")[0]?.text ?? null);
  entry.paths = [...new Set([...pathsInFrontMatter(entry.document), ...entry.signals.paths])];
  return labelled("forbids").flatMap(({ text, line }) => {
    const bans = readForbids(oneLine(text));
    if (typeof bans !== "string") entry.forbids.push(...bans);
    // With no code in it, the line is prose that happens to open with this word.
    if (typeof bans !== "string" || !text.includes("`")) return [];
    return { kind: "invalid-metadata", line, message: `${bans}.`, remedy: FORBIDS_REMEDY };
  });
}
