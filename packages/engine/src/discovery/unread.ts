// What looks like a log, or like a record, and is not read.

import type { LogFile } from "@decisions/parser";
import { fileNames, surplusIn } from "@decisions/parser";
import { attempt, CONFIG_FILE, Refusal, type Source, type UnreadLog } from "@decisions/schema";
import { counted, isInside, posix } from "@decisions/schema/internal";
import type { LikelyLog } from "./candidates.ts";
import { type FilesRead, filesKnownTo, type Loader } from "./read-files.ts";
import { otherLikelyLogs } from "./search.ts";
import { declares } from "./signs.ts";
import { isUnreadMarkup } from "./source-files.ts";
import type { Sources } from "./sources.ts";

/** With less text than this, a log with no record is new and not misread. */
const PLAINLY_CONTENT = 2;
/** Beside files that hold records, less text than this is taken for a preamble. */
const MORE_THAN_A_PREAMBLE = 8;

/** Beside records, these are what a record links to. */
const ATTACHMENT = /\.(?:pdf|docx?|odt)$/i;

/** Gives a path of the log as the root names it. */
type FromRoot = (path: string) => string;

function frontPageHoldsRecords({ parse }: Loader, { file, source, options }: LogFile): boolean {
  if (options.leftOut?.kind !== "index") return false;
  const asLog = attempt(() => parse(source, { ...options, file, leftOut: undefined }));
  return !(asLog instanceof Refusal) && declares(asLog);
}

/** The files of a source that hold something, and give no record. */
function fruitlessFiles(
  loader: Loader,
  { reading, foundBy }: Sources,
  { path }: Source,
  fromRoot: FromRoot,
): UnreadLog[] {
  const { parsed, unreadable } = reading;
  const files = parsed.filter(({ file }) => isInside(file, path));
  const isEmpty =
    files.every(({ entries }) => entries.length === 0) && ![...unreadable.keys()].some((file) => isInside(file, path));
  const isMeantToHoldRecords = isEmpty && (foundBy === "named" || parsed.every(({ entries }) => entries.length === 0));
  return files.flatMap((each): UnreadLog[] => {
    const file = fromRoot(each.file);
    const place = { path: file, file, isSource: true };
    if (each.unreadBlocks >= (isMeantToHoldRecords ? PLAINLY_CONTENT : MORE_THAN_A_PREAMBLE)) {
      const remedy = 'Give each decision a heading, set "records" for it, or take it out of the sources.';
      return [{ ...place, message: `${file} holds text, and no record was found in it.`, remedy }];
    }
    if (!isEmpty || !frontPageHoldsRecords(loader, each)) return [];
    const message = `${file} states decisions, and is left out as its folder's front page.`;
    return [{ ...place, message, remedy: 'To read it, name that file in "sources" or with --source.' }];
  });
}

/** A log in which a shape recurs far more often than records were found. */
function misreadFiles({ parsed }: FilesRead, fromRoot: FromRoot): UnreadLog[] {
  return parsed.flatMap((each) => {
    const surplus = surplusIn(each);
    const file = fromRoot(each.file);
    if (!surplus) return [];
    const message = `${file} has ${counted(surplus.count, surplus.shape)}, and ${counted(each.entries.length, "record")}.`;
    const remedy = `If each is a decision, give it a heading or a bullet. Setting "records" for this source in ${fromRoot(CONFIG_FILE)} settles how it is read.`;
    return { path: file, file, isSource: true, message, remedy };
  });
}

/** Numbered files in a markup that is not read, unless they are a read file's export. */
function inOtherMarkup({ parsed, unopened }: FilesRead, fromRoot: FromRoot): UnreadLog[] {
  const inUnreadMarkup = [...unopened.keys()].filter(isUnreadMarkup);
  if (inUnreadMarkup.length === 0) return [];
  const stems = new Set(parsed.map(({ file }) => fileNames.baseOf(file)));
  const recordFolders = new Set(parsed.map(({ file }) => posix.dirname(file)));
  const isRecord = (file: string): boolean =>
    fileNames.seriesPrefixOf(fileNames.baseOf(file)) !== undefined &&
    !stems.has(fileNames.baseOf(file)) &&
    (parsed.length === 0 || (recordFolders.has(posix.dirname(file)) && !ATTACHMENT.test(file)));
  return inUnreadMarkup
    .filter(isRecord)
    .map(fromRoot)
    .map((file) => ({
      path: file,
      file,
      isSource: true,
      message: `${file} is named like a record, and its markup is not read.`,
      remedy: "Convert it to Markdown, reStructuredText or AsciiDoc.",
    }));
}

function likelyLog({ source, files }: LikelyLog, fromRoot: FromRoot): UnreadLog {
  const [path, match] = [fromRoot(source.path), source.match];
  const size = files.length > 1 ? ` (${files.length} files)` : "";
  return {
    path,
    file: fromRoot(files[0] ?? source.path),
    isSource: false,
    message: `${match ? posix.join(path, match) : path}${size} looks like a decision log, and is not read.`,
    remedy: `List the logs to read as "sources" in ${fromRoot(CONFIG_FILE)}, with or without it.`,
  };
}

export function unreadLogs(loader: Loader, found: Sources, fromRoot: FromRoot): UnreadLog[] {
  const { sources, foundBy, reading } = found;
  const others = foundBy === "named" ? [] : otherLikelyLogs(loader, filesKnownTo(reading));
  const fruitless = sources.flatMap((source) => fruitlessFiles(loader, found, source, fromRoot));
  return [
    // Sources may overlap.
    ...new Map(fruitless.map((each) => [each.file, each])).values(),
    ...misreadFiles(reading, fromRoot),
    ...inOtherMarkup(reading, fromRoot),
    ...others.map((candidate) => likelyLog(candidate, fromRoot)),
  ];
}
