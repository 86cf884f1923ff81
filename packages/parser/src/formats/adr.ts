// One record a file: adr-tools, MADR, log4brains, and ADRs with front matter.

import { posix } from "node:path";
import { fieldTexts, lineCount, linesOf } from "@decisions/markdown";
import { findDate } from "../declared/dates.ts";
import { fieldName, fieldsIn } from "../declared/fields.ts";
import { claimsIn, claimsInStatus, type Reference } from "../declared/references.ts";
import { readStatus } from "../declared/status.ts";
import { titleMarks } from "../declared/title.ts";
import type { Entry } from "../entry.ts";
import { defineFormat } from "../format.ts";
import type { Reading } from "./reading.ts";
import type { Section } from "./sections.ts";
import { tablesOf } from "./table.ts";
import { unkeyedEntry } from "./unkeyed.ts";

const ADR = defineFormat("ADR", "adr", ["wholeFile", "writable", "catalogued", "appendable"]);
const READ_ONLY_ADR = defineFormat("read-only ADR", "adr", ["wholeFile", "catalogued", "appendable"]);

export const stemOf = (file: string): string => posix.parse(file).name;
export const adrId = (number: string): string => `ADR-${String(Number(number)).padStart(4, "0")}`;

const DATE_IN_NAME = /^((?:19|20)\d\d)-?(0[1-9]|1[0-2])-?([0-3]\d)(?!\d{1,3}(?!\d))/;
const numberInName = (stem: string): string | undefined =>
  /^(?:19|20)\d\d(?:$|-\d\d(?!\d)|-[qh]\d|\d{4})/i.test(stem)
    ? undefined
    : /^(?:[a-z]{1,8}[-_ ]?(?=0)|m?adr[-_ ]?)?(\d{1,6})(?![\da-z])/i.exec(stem)?.[1];

/** The last H1 before the first section, so that a site's title above an ADR is passed over. */
function titleSection({ root }: Reading): Section | undefined {
  const [first, second] = root.children;
  if (
    first?.depth === 1 &&
    second?.depth === 1 &&
    first.children.length === 0 &&
    first.marks.id === null &&
    !fieldName(second.title)
  )
    return second;
  const isTitle =
    first && !fieldName(first.title) && (first.depth === 1 || root.children.length === 1 || first.marks.id !== null);
  return isTitle ? first : undefined;
}

/** Why a file is one record, or undefined where it is a log. */
export function whyAdr(reading: Reading): string | undefined {
  const { file, document, root } = reading;
  const all = root.all();
  if (all.some((section) => section.metadata)) return undefined;
  const title = titleSection(reading);
  const top = [...(title?.children ?? []), ...root.children.filter((section) => section !== title)];
  const names = top.map((section) => fieldName(section.title) ?? fieldName(section.title.split(":", 1)[0] ?? ""));
  const count = (name: string): number => names.filter((other) => other === name).length;
  const entries = all.filter(
    (section) => section !== title && (section.marks.series !== null || (section.marks.dated && section.depth <= 2)),
  );
  const stem = stemOf(file);
  const numbered = numberInName(stem) !== undefined || (DATE_IN_NAME.test(stem) && /\p{L}{3}/u.test(stem));
  const hasAdrNumber = /^m?adr$/i.test(title?.marks.series ?? "");
  // A title with an id is a log's first entry where it is among its like, or is no H1 and no ADR's.
  const isEntry =
    title?.marks.series && ((title.depth > 1 && !hasAdrNumber) || entries.some(({ depth }) => depth === title.depth));
  if (!numbered && isEntry) return undefined;
  if (count("decision") === 1 && (count("reason") > 0 || count("status") > 0 || entries.length === 0))
    return "it has a Decision section";
  if (numbered && (count("reason") === 1 || count("status") === 1))
    return "its name is numbered and it has an ADR's sections";
  const hasFields = (section: Section, name: string): boolean =>
    section.lead.some((block) => fieldsIn(document, block).some((field) => field.name === name));
  if (entries.length > 0 || all.filter((section) => hasFields(section, "decision")).length > 1) return undefined;
  if (/^(?:.*[-_.])?(?:decisions|decisions?[-_]?log|log|research|adrs)$/i.test(stem) && !numbered) return undefined;
  if (numbered || hasAdrNumber) return "its name or title is numbered";
  // A table with a decision in it is a log, if only of one row.
  if (
    tablesOf(document, title ?? root).some(
      ({ rows, holdsDecisions }) => holdsDecisions && /^\p{L}/u.test(rows[0]?.id ?? ""),
    )
  )
    return undefined;
  const hasStatus =
    document.frontMatter?.fields.some(({ name }) => fieldName(name) === "status") || hasFields(title ?? root, "status");
  if (hasStatus || count("status") === 1) return "it declares one status";
  return /(?:^|\/)\.?adrs?\//i.test(file) && document.blocks.length > 1 ? "it is in an ADR folder" : undefined;
}

/** Front matter outranks the text. */
function applyFrontMatter(entry: Entry): void {
  for (const field of entry.document.frontMatter?.fields ?? []) {
    const name = fieldName(field.name);
    if (name === undefined || name === "part" || name === "links") continue;
    const values = fieldTexts(field);
    const [value = ""] = values;
    const refer = (claims: Omit<Reference, "line">[]): void =>
      void entry.references.push(...claims.map((claim) => ({ ...claim, line: field.line })));
    if (name === "status") {
      const declared = readStatus(value);
      if (entry.declaredStatus !== "superseded" || declared === "proposed")
        entry.declaredStatus = declared ?? entry.declaredStatus;
      refer(claimsInStatus(value));
    } else if (name === "date") entry.since = findDate(value)?.date ?? entry.since;
    else if (name === "title") entry.title ||= value;
    else if (name === "decidedBy") entry.decidedBy = values.join(", ") || entry.decidedBy;
    else if (name === "decision") entry.rule ??= value || null;
    else if (name === "id" && /^(?:adr[-_ ]?)?\d{1,6}$/i.test(value)) entry.ownId ??= adrId(value.replace(/\D/g, ""));
    else if (name === "supersedes" || name === "supersededBy" || name === "amends" || name === "amendedBy") {
      for (const each of values) refer(claimsIn(name, each));
    }
  }
}

export function readAdr(reading: Reading): Entry {
  const { file, document } = reading;
  const section = titleSection(reading);
  const heading = section?.heading;
  const stem = stemOf(file);
  const [, ...day] = DATE_IN_NAME.exec(stem) ?? [];
  const marks = section?.marks ?? titleMarks("");
  const inTitle =
    day.length === 0 && (marks.series === null || /^m?adr$/i.test(marks.series))
      ? /^\D*(\d{1,6})$/.exec(marks.id ?? "")?.[1]
      : undefined;
  const number = numberInName(stem) ?? inTitle;
  const first = (document.frontMatter?.endLine ?? 0) + 1;
  const endLine = Math.max(lineCount(document), 1);
  // The title is blanked out of the text and not cut, so that lines keep their numbers.
  const above = document.text.slice(document.lineStarts[first - 1], document.lineStarts[(heading?.line ?? first) - 1]);
  const text =
    above +
    "\n".repeat(heading ? heading.endLine - heading.line + 1 : 0) +
    linesOf(document, (heading?.endLine ?? first - 1) + 1, endLine);
  const ownId = number === undefined ? null : adrId(number);
  const at = {
    file,
    document,
    format: /\.(?:mdx|rst|adoc|asciidoc)$/i.test(file) ? READ_ONLY_ADR : ADR,
    foundAt: "adr",
    line: heading?.line ?? 1,
    endLine,
    title: section?.title ?? "",
    anchor: null,
    ownId,
  } as const;
  const entry = unkeyedEntry(
    at,
    { text, line: first },
    { ...marks, date: null, tag: null },
    marks.date ?? findDate(day.join("-"))?.date ?? null,
  );
  applyFrontMatter(entry);
  entry.title ||= stem;
  return entry;
}
