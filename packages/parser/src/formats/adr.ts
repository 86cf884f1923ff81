// One record a file: adr-tools, MADR, log4brains, RFCs, and ADRs with front matter.

import type { Document } from "@decisions/markdown";
import { fold, lineCount, linesOf } from "@decisions/markdown";
import { firstPassage } from "../decided/passage.ts";
import { findDate } from "../declared/dates.ts";
import type { FieldName } from "../declared/labels.ts";
import { segmentsIn } from "../declared/segments.ts";
import { leadingStatus } from "../declared/status.ts";
import { titleMarks } from "../declared/title.ts";
import { ID } from "../declared/tokens.ts";
import { headingWords, isHeadingOf } from "../declared/vocabulary.ts";
import { adrId, dateInName, idInName, isAboutSomethingElse, isFolderPage, isNumbered, stemOf } from "../file-names.ts";
import { sectionsOf } from "../layout/sections.ts";
import { readBindings } from "./adr-bindings.ts";
import { isManual, pageOf } from "./page.ts";
import type { Contents, FileFormat, Reading } from "./reading.ts";
import { type Table, tablesOf } from "./table.ts";
import { type Position, unkeyedEntry } from "./unkeyed.ts";

const AMONG_ADRS = /\b(?:adr|rfc|decision)s?[-_/]/i;
const IN_ADR_FOLDER = /(?:^|\/)\.?adrs?\//i;
/** As in `decisionLog`. */
const WORD_JOINT = /(?<=[a-z])(?=[A-Z])/g;
const ADR_NUMBER = /^(?:m?adr[-_ #]*|[§#]\s?)?(\d{1,6})$/i;
const isAdrSeries = (series: string | null | undefined): boolean => series === "ADR" || series === "MADR";

function whyAdr(reading: Reading): string | undefined {
  const { file, document, root, options } = reading;
  if (options.records || options.ledger) return options.records === "adr" ? "it was asked for" : undefined;
  const { title, titleText, sections, entries, isKeyed, segments } = pageOf(reading);
  if (isKeyed) return undefined;
  const stem = stemOf(file);
  const numbered = isNumbered(stem);
  const isNamedAsLog = !numbered && isHeadingOf("wrapper", fold(stem.replace(WORD_JOINT, " "))) && !isFolderPage(file);
  const hasAdrNumber = isAdrSeries(title?.marks.series);
  // A title with an id is a log's first entry where it is among its like, or is no H1 and no ADR's.
  const hasItsLike = entries.some(({ depth }) => depth === title?.depth);
  const isFirstEntry = title?.marks.series
    ? (title.depth > 1 && !hasAdrNumber) || hasItsLike
    : title?.marks.dated && hasItsLike;
  if (!numbered && (isFirstEntry || (isNamedAsLog && title?.isWrapper))) return undefined;

  const count = (name: FieldName): number => sections.filter((other) => other === name).length;
  if (count("decision") === 1 && (count("reason") > 0 || count("status") > 0 || entries.length <= Number(numbered)))
    return "it has a Decision section";
  if (numbered && (count("reason") === 1 || count("status") === 1))
    return "its name is numbered and it has an ADR's sections";
  if (!numbered && entries.length > 0) return undefined;
  const statuses = segments().filter(({ label }) => label === "status");
  const hasOwnStatus = statuses[0]?.under === "lead" || count("status") === 1;
  if (numbered && hasOwnStatus && statuses.slice(1).every(({ under }) => under === "lead") && !title?.isWrapper)
    return "its name is numbered and it declares one status";

  const decisions = segments().filter(
    ({ label, labelSpan, under }) => label === "decision" && labelSpan && under !== "alternatives",
  );
  if (entries.length > 0 || decisions.length > 1 || isNamedAsLog) return undefined;
  // A table with a decision in it is a log, if only of one row with an id.
  const tables = (numbered ? root.all() : [title ?? root])
    .flatMap((section) => tablesOf(document, section))
    .filter(({ holdsDecisions, isIndex }) => holdsDecisions && !(numbered && isIndex));
  const hasRecordRows = ({ rows }: Table): boolean =>
    (rows.length > 1 && !hasOwnStatus) || Number.isNaN(Number(rows[0]?.id ?? 0));
  if (tables.some(hasRecordRows)) return undefined;
  if (numbered || hasAdrNumber) return "its name or title is numbered";
  const hasAdrParts = (): boolean =>
    count("status") + count("reason") > 0 || statuses.some(({ text }) => leadingStatus(text));
  if (isAboutSomethingElse(file) && !hasAdrParts()) return undefined;
  if (hasOwnStatus) return "it declares one status";
  if (decisions[0]?.block === null) return "its front matter gives a decision";
  if (isManual(titleText) && !options.isNamed && decisions.length + statuses.length === 0)
    return "it is one guide, whose sections declare nothing";
  return IN_ADR_FOLDER.test(file) && document.blocks.length > 1 ? "it is in an ADR folder" : undefined;
}

/** The title is blanked out of the text and not cut, so that lines keep their numbers. */
function bodyOf(reading: Reading, firstLine: number, endLine: number): string {
  const { document } = reading;
  const heading = pageOf(reading).title?.heading;
  if (!heading) return linesOf(document, firstLine, endLine);
  const above = document.text.slice(document.lineStarts[firstLine - 1], document.lineStarts[heading.line - 1]);
  return above + "\n".repeat(heading.endLine - heading.line + 1) + linesOf(document, heading.endLine + 1, endLine);
}

const WHOLE_ID = new RegExp(`^${ID}$`);

/** From its name, else its title, else its front matter. In a name that opens with a day, a bare number is no id. */
function ownIdOf(reading: Reading, stem: string): string | null {
  const { title, segments } = pageOf(reading);
  const inFrontMatter = segments().find(({ block, label }) => !block && label === "id")?.text;
  const inTitle = dateInName(stem) && !title?.marks.series ? undefined : title?.marks.id;
  const stated = [inTitle ?? "", inFrontMatter ?? ""];
  const ofOwnKind = stated.filter((id) => WHOLE_ID.test(id) && !ADR_NUMBER.test(id) && !findDate(id));
  const inName = idInName(stem);
  // `arch-002-vans.md` is ARCH-002 where it says so.
  if (inName) return ofOwnKind.find((id) => `${fold(stem)} `.startsWith(`${fold(id)} `)) ?? inName;
  const [number] = stated.flatMap((id) => ADR_NUMBER.exec(id)?.[1] ?? []);
  return number === undefined ? (ofOwnKind[0] ?? null) : adrId(number);
}

/** What an ADR with no Decision says under "Summary" or the like. Any other page has such sections too. */
function gistOf(document: Document): string | undefined {
  const root = sectionsOf(document);
  for (const name of headingWords("gist")) {
    const blocks = root.all().find((section) => section.name === name)?.lead ?? [];
    const passage = firstPassage(document, segmentsIn(document, blocks));
    if (passage) return passage;
  }
  return undefined;
}

function readAdr(reading: Reading, reason: string): Contents {
  const { file, document } = reading;
  const { title, titleText, sections, segments } = pageOf(reading);
  const stem = stemOf(file);
  const bodyLine = (document.frontMatter?.endLine ?? 0) + 1;
  const endLine = Math.max(lineCount(document), 1);
  const placement: Position = {
    kind: "adr",
    heading: title?.heading ?? null,
    foundAt: "adr",
    line: title?.heading?.line ?? 1,
    endLine,
    title: title?.title ?? "",
    anchor: null,
    ownId: ownIdOf(reading, stem),
    body: bodyOf(reading, bodyLine, endLine),
    bodyLine,
  };
  const all = segments();
  const entry = unkeyedEntry(reading, placement, all, {
    otherDate: titleMarks(placement.title).date ?? dateInName(stem),
    segmentsLater: () => all,
    ...(AMONG_ADRS.test(file) && !sections.includes("decision") && { gist: () => gistOf(document) }),
  });
  entry.title = titleText || stem;

  const problems = readBindings(entry, all);
  return { format: "adr", reason, entries: [entry], asides: [], problems };
}

export const adr: FileFormat = { detect: whyAdr, read: readAdr };
