// Finds the index that a team keeps of its ADRs, and how it differs from them.

import { markupOf, normalize } from "@decisions/markdown";
import type { Decision, Log } from "@decisions/parser";
import { fileNames, isCurrent, phrases } from "@decisions/parser";
import type { FileReader, Status } from "@decisions/schema";
import { Refusal } from "@decisions/schema";
import { groupBy, isInside, posix } from "@decisions/schema/internal";
import { partition } from "es-toolkit/array";
import { isCatalog } from "../render.ts";
import type { Row } from "./rows.ts";
import { rowsIn } from "./rows.ts";

export interface TeamIndex {
  file: string;
  /** As it is saved. */
  source: string;
  /** The ADRs of the folders that it lists. */
  adrs: Decision[];
  rows: Row[];
  /** It says that a tool writes it. */
  isGenerated: boolean;
}

const NAVIGATION = /^(?:_?index|readme|summary|_?sidebar|nav|toc|mkdocs)\.[a-z]+$/i;
const SAYS_GENERATED =
  /^(?![\s|*-]*\[)(?=.*\b(?:auto-?|re)?generat(?:e|ed|es)\b)(?=.*(?:<!--|\b(?:index|file|table|list|readme|page|content)\b))|\bdo not edit\b/im;

/** However many pages have "decision" in their names. */
const MOST_READ = 40;

/** A front page or a site's navigation at or above the folder, or a page near it that is named for ADRs. */
function mayList(file: string, folder: string): boolean {
  const name = posix.basename(file);
  if (NAVIGATION.test(name)) return isInside(folder, posix.dirname(file));
  return fileNames.holdsLogWord(fileNames.baseOf(file)) && isInside(file, posix.dirname(posix.dirname(folder)));
}

/** The pages that name most of a folder's ADRs in rows. */
export function indexesOf(log: Log, files: FileReader): TeamIndex[] {
  const folders = groupBy(log.records, (record) =>
    record.kind === "adr" && record.log === log.name ? fileNames.homeOf(record.file) : null,
  );
  if (folders.size === 0) return [];
  const pages = files
    .list()
    .filter((file) => (markupOf(file) || /mkdocs\.ya?ml$/.test(file)) && log.directory.by("file", file).length === 0);
  const candidates = pages.filter((file) => [...folders.keys()].some((folder) => mayList(file, folder)));
  const nearestFirst = partition(candidates, (file) => NAVIGATION.test(posix.basename(file)))
    .flat()
    .slice(0, MOST_READ + folders.size);
  return [...files.read(nearestFirst)].flatMap(([file, source]) => {
    if (source instanceof Refusal || isCatalog(source)) return [];
    const text = normalize(source);
    const near = [...folders].filter(([folder]) => mayList(file, folder));
    const listed = near.flatMap(([, adrs]) => {
      const rows = rowsIn(file, text, adrs).filter(({ path }) => path || near.length === 1);
      const named = new Set(rows.map(({ record }) => record));
      const inForce = adrs.filter(isCurrent);
      const namesMost =
        named.size * 2 > adrs.length ||
        (named.size > 2 && inForce.filter((adr) => named.has(adr)).length * 2 > inForce.length);
      // One link to a folder's only ADR makes no index of a page elsewhere.
      return namesMost && (named.size > 1 || isInside(file, fileNames.homeOf(adrs[0]?.file ?? "")))
        ? { adrs, rows }
        : [];
    });
    if (listed.length === 0) return [];
    const rows = listed.flatMap((each) => each.rows).sort((a, b) => a.line - b.line);
    const rowLines = new Set(rows.map(({ line }) => line));
    const isGenerated = SAYS_GENERATED.test(
      text
        .split("\n")
        .filter((_, at) => !rowLines.has(at + 1))
        .join("\n"),
    );
    return { file, source, adrs: listed.flatMap((each) => each.adrs), rows, isGenerated };
  });
}

export const conflictIn = ({ source }: TeamIndex): number =>
  normalize(source)
    .split("\n")
    .findIndex((line) => /^<{7}(?: |$)/.test(line)) + 1;

/** The ADRs that it lacks. One that lists only those in force is not asked for the others. */
export function missingFrom({ adrs, rows }: TeamIndex): Decision[] {
  const listed = new Set(rows.map(({ record }) => record));
  // A translation has the number of an ADR that is listed.
  const stems = new Set([...listed].map(({ file }) => fileNames.stemOf(file).split(".", 1)[0]));
  const listsOthers = [...listed].some((record) => !isCurrent(record));
  return adrs.filter(
    (adr) =>
      !listed.has(adr) &&
      (listsOthers || isCurrent(adr)) &&
      !(fileNames.stemOf(adr.file).includes(".") && stems.has(fileNames.stemOf(adr.file).split(".", 1)[0])),
  );
}

/** Whether a row gives another status than its ADR. Superseded and deprecated are one to most teams. */
export function givesOtherStatus({ record, status }: Row): boolean {
  if (!status || record.status === "legacy-unmigrated" || record.statusText) return false;
  const kindOf = (each: Status | null): Status | null => (each === "retired" ? "superseded" : each);
  const isReplacedInPart = isCurrent(record) && status.means === "superseded" && phrases.qualifies(status.text);
  return !isReplacedInPart && ![record.status, record.declaredStatus].map(kindOf).includes(kindOf(status.means));
}
