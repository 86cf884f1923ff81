// What a nested log reports, as the root names it: files from the root, and ids that open with the log's folder.
import { posix } from "node:path";
import { type DecisionRecord, type Edit, type Finding, SCHEMA_VERSION, type Written } from "@decisions/schema";
import { shellWord } from "@decisions/schema/internal";
import { aboutLog } from "./neighbour.ts";

/** An id that already names a log above is given that log's name from the root. */
export function idFromRoot(folder: string, id: string): string {
  const [, wayUp, rest] = /^(\.\.(?:\/[^:]*)?):(.*)$/s.exec(id) ?? [];
  if (wayUp === undefined) return `${folder}:${id}`;
  const name = posix.join(folder, wayUp);
  return name === "." ? (rest ?? id) : `${name}:${rest}`;
}

export const tokenFromRoot = (folder: string, token: string): string =>
  folder === "." ? token : token.replace(": ", () => `: ${folder}:`);

export const editFromRoot = (folder: string, edit: Edit): Edit => ({ ...edit, file: posix.join(folder, edit.file) });

export function recordFromRoot(folder: string, record: DecisionRecord): DecisionRecord {
  const ids = (some: string[]): string[] => some.map((id) => idFromRoot(folder, id));
  const paths = (some: string[]): string[] => some.map((path) => posix.join(folder, path));
  const id = idFromRoot(folder, record.id);
  const localId = record.log === undefined ? record.id : record.id.slice(record.log.length + 1);
  return {
    ...record,
    id,
    log: id.slice(0, -localId.length - 1) || undefined,
    file: posix.join(folder, record.file),
    supersedes: ids(record.supersedes),
    supersededBy: ids(record.supersededBy),
    amends: ids(record.amends),
    amendedBy: ids(record.amendedBy),
    paths: paths(record.paths),
    forbids: record.forbids.map((ban) => ({ ...ban, globs: paths(ban.globs) })),
  };
}

/** `fromCwd` is the log's folder as `-C` takes it: the command of a remedy must run there. */
export function findingFromRoot(
  folder: string,
  fromCwd: string,
  finding: Finding,
  isLogFile: (file: string) => boolean,
): Finding {
  const { id, token, edits } = finding;
  // The root may have a file of the same name, so a `file:line` in the words must start there too.
  const withPlaces = (words: string): string =>
    words.replace(/(?<![^\s(])[^\s(:]+(?=:\d)/g, (file) => (isLogFile(file) ? posix.join(folder, file) : file));
  return {
    ...finding,
    log: folder,
    file: posix.join(folder, finding.file),
    message: withPlaces(finding.message),
    remedy: withPlaces(finding.remedy).replaceAll("`decisions ", () => `\`decisions -C ${shellWord(fromCwd)} `),
    ...(id && { id: idFromRoot(folder, id) }),
    ...(token && { token: tokenFromRoot(folder, token) }),
    ...(edits && { edits: edits.map((edit) => editFromRoot(folder, edit)) }),
  };
}

/** One command's writes in several logs, each given with its folder. */
export function mergeWritten(writes: readonly (readonly [folder: string, Written])[]): Written {
  const all = writes.map(([folder, written]) =>
    folder === "."
      ? written
      : {
          ...written,
          changes: written.changes.map((change) => ({ ...change, file: posix.join(folder, change.file) })),
          records: written.records.map((record) => recordFromRoot(folder, record)),
          notes: written.notes.map((note) => aboutLog(folder, note)),
        },
  );
  const dryRun = all.some((written) => written.dryRun);
  return {
    schemaVersion: SCHEMA_VERSION,
    dryRun,
    changes: all.flatMap(({ changes }) => changes),
    notes: all.flatMap(({ notes }) => notes),
    records: all.flatMap(({ records }) => records),
    ...(dryRun && { patch: all.map(({ patch }) => patch).join("") }),
  };
}
