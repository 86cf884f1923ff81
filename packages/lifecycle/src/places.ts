// Which file a record goes to.
import { posix } from "node:path";
import * as markdown from "@decisions/markdown";
import type { Decision } from "@decisions/parser";
import { familyOf, isInside } from "@decisions/parser/internal";
import { DEFAULTS, Refusal } from "@decisions/schema";
import type { State } from "./plan.ts";

const READ_ONLY = ["list", "table", "adr"];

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
    ledger ? [] : markdown.isMarkdownFile(path) ? path : posix.join(path, `${key}.md`),
  );
  const takesRecords = (place: string): boolean =>
    (log.directory.by("file", place)[0]?.shape ?? "section") === "section";
  return places.find(takesRecords) ?? places[0] ?? file;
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
