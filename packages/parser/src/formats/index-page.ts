// A file that only leads to the records: an index, a sidebar, or a docs site's landing page.

import { fold } from "@decisions/markdown";
import { once } from "es-toolkit/function";
import { titleMarks } from "../declared/title.ts";
import { isHeadingOf, LABELS } from "../declared/vocabulary.ts";
import { isFolderPage, isNumbered, stemOf } from "../file-names.ts";
import { listsOthers } from "../layout/asides.ts";
import { pageOf } from "./page.ts";
import { type FileFormat, type Reading, wholeFileAside } from "./reading.ts";
import { type Table, tablesOf } from "./table.ts";

/** With more blocks than this, a page has something of its own to say. */
const MOST_BLOCKS_OF_LANDING_PAGE = 4;

/** Its rows link to records, or give their titles. With a column for the decision itself, they are the records. */
const listsRecords = ({ isIndex, holdsDecisions, rows }: Table): boolean =>
  isIndex ||
  (holdsDecisions && !rows.some(({ fields }) => fields.some(({ name }) => name === "decision" || name === "choice")));

function whyIndex(reading: Reading): string | undefined {
  const { file, document, options, root } = reading;
  if (options.records || options.ledger) return undefined;
  const { title, titleText, sections, isKeyed, entries, segments } = pageOf(reading);
  if (isKeyed || entries.length > 0 || sections.includes("decision")) return undefined;
  const stem = stemOf(file);
  const tables = once(() => root.all().flatMap((section) => tablesOf(document, section)));
  // `ADR_INDEX.md` may explain the statuses too, beside its table of the others.
  const endsAsIndex = !isNumbered(stem) && isHeadingOf("index", fold(stem).split(" ").at(-1) ?? "");
  if (endsAsIndex && tables().some(listsRecords)) return "it lists other records";
  if (sections.includes("status")) return undefined;
  const isNamedIndex = [fold(titleMarks(titleText).words), fold(stem).replace(/^\d+ /, "")].some(
    (name) => isHeadingOf("index", name) || LABELS.get(name) === "history",
  );
  if (isNumbered(stem) && !isNamedIndex) return undefined;
  if (segments().some(({ label }) => label === "decision" || label === "status")) return undefined;

  if (tables().some(({ holdsDecisions, isIndex }) => holdsDecisions && !isIndex) && !isNamedIndex) return undefined;

  const blocks = root.all().flatMap(({ lead }) => lead);
  const isFlat = (title ?? root).children.length === 0 && root.children.length <= 1;
  const hasOnlyLists = root
    .all()
    .every(({ lead, depth }) => depth <= 1 || lead.length === 0 || listsOthers(document, lead));
  if (hasOnlyLists && listsOthers(document, blocks)) return "it lists other records";
  const isBrief =
    blocks.filter(({ kind }) => kind !== "comment").length <= MOST_BLOCKS_OF_LANDING_PAGE &&
    !blocks.some(({ kind, opens }) => kind === "table" || opens === "item");
  return !options.isNamed && isFolderPage(file) && isFlat && isBrief ? "it only introduces its folder" : undefined;
}

export const indexPage: FileFormat = {
  detect: whyIndex,
  read: (reading, reason) => wholeFileAside(reading, "index", reason),
};
