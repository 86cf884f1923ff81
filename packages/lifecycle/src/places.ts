// Which file a record goes to.
import { posix } from "node:path";
import { type Decision, familyOf, isInside, markdown } from "@decisions/parser";
import { DEFAULTS, Refusal } from "@decisions/schema";
import { type Draft, joined, type Line, newLines } from "./draft.ts";
import type { State } from "./plan.ts";

const READ_ONLY = ["list", "table", "adr", "ledger"];

export const titleFor = (file: string): string => `# ${posix.parse(file).name}`;

/** Refuses a file that is not read, or whose format takes no keyed record. */
export function assertWritable({ log, sources }: State, file: string): void {
  const format = log.files.find((each) => each.file === file)?.format ?? "none";
  if (format === "ledger")
    throw new Refusal(`${file} is a ledger, whose entries are typed by hand. Name another file.`);
  if (READ_ONLY.includes(format))
    throw new Refusal(`${file} is read as ${format}, which is read-only. Name another file.`);
  if (isInside(file, log.archive)) throw new Refusal(`${file} is in the archive, where no live record goes.`);
  if (sources && !sources.some(({ path }) => isInside(file, path))) {
    throw new Refusal(`${file} is not among the sources, so a record there would not be read. Add it to "sources".`);
  }
}

/** The file for a live record. Where the default is not read, the first source that takes one stands in. */
export function liveFileFor({ log, config, sources }: State, key: string): string {
  const fill = (pattern: string): string => pattern.replaceAll("{key}", key).replaceAll("{family}", familyOf(key));
  const file = fill(config.newRecords ?? DEFAULTS.newRecords);
  if (config.newRecords || !sources || sources.some(({ path }) => isInside(file, path))) return file;
  const places = sources.flatMap(({ path, ledger }) =>
    ledger ? [] : /\.md$/i.test(path) ? path : posix.join(path, `${key}.md`),
  );
  const formats = new Map(log.files.map((each) => [each.file, each.format]));
  return places.find((place) => !READ_ONLY.includes(formats.get(place) ?? "none")) ?? places[0] ?? file;
}

/** One file a topic. Link definitions serve a whole file, so a record that uses any gets one of its own. */
export function archiveFileFor({ log, files }: State, record: Decision, key: string, id: string): string {
  const shared = posix.join(log.archive, `${key}.md`);
  const text = markdown.linesOf(record.document, record.line, record.endLine);
  const usesDefinitions = markdown.definitionsFor(text, record.document.definitions).size > 0;
  const isTaken = (log.directory.by("file", shared)[0]?.document.definitions.size ?? 0) > 0;
  const wouldMeetOthers = usesDefinitions && (files.kind(shared) || log.directory.by("key", key).length > 1);
  return isTaken || wouldMeetOthers ? posix.join(log.archive, `${id}.md`) : shared;
}

export function appendRecord(draft: Draft, file: string, lines: readonly Line[]): void {
  const target = draft.of(file);
  if (target.isEmpty) target.append(newLines(titleFor(file)));
  target.append(lines);
}

/** Takes a record's lines out of its file, with the blank lines and the separator that went with it. */
export function cutRecord(draft: Draft, { file, line, endLine, shape }: Decision): Line[] {
  const source = draft.of(file);
  const isBlank = (at: number): boolean => source.at(at)?.trim() === "";
  const lines = source.take(line, endLine);
  let last = endLine;
  while (isBlank(last + 1)) last++;
  if (shape !== "row" && /^(?:-{3,}|\*{3,})\s*$/.test(source.at(last + 1) ?? ""))
    for (last++; isBlank(last + 1); ) last++;
  // Text above needs a blank line before whatever comes next.
  if (line === 1 || isBlank(line - 1)) source.take(endLine + 1, last);
  if (source.at(last + 1) === undefined && isBlank(line - 1)) source.take(line - 1, line - 1);
  return lines;
}

/** Moves a record with the definitions that it uses. One that stands inside it is left behind too, for the others. */
export function moveRecord(draft: Draft, record: Decision, to: string, lines = cutRecord(draft, record)): void {
  const { file, document, line, endLine } = record;
  const text = joined(lines);
  const isInRecord = (source: string): boolean => text.includes(source);
  const copies = (sources: string[]): Line[] =>
    newLines(sources.join("\n")).map((each) => ({ ...each, from: { file, line: 0 } }));
  const used = [...markdown.definitionsFor(text, document.definitions).values()];
  const carried = used.filter((source) => !isInRecord(source));
  appendRecord(draft, to, lines);
  if (carried.length > 0) draft.of(to).append(copies(carried));
  if (carried.length === used.length) return;
  const rest =
    markdown.linesOf(document, 1, line - 1) + markdown.linesOf(document, endLine + 1, markdown.lineCount(document));
  const needed = [...markdown.definitionsFor(rest, document.definitions).values()].filter(isInRecord);
  if (needed.length > 0) draft.of(file).append(copies(needed));
}
