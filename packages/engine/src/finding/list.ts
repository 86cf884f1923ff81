// `list`: the nearest log's records, with an account of what was read and what was not.

import { fold } from "@decisions/markdown";
import { isCurrent, type LogFile, toRecord } from "@decisions/parser";
import { type Listing, SCHEMA_VERSION, type Skipped, type Status } from "@decisions/schema";
import { compareText } from "@decisions/schema/internal";
import type { Project } from "../project.ts";
import type { Snapshot } from "../snapshot.ts";
import { workspaceOf } from "../workspace/load.ts";
import { type AsOf, answerableLogs, warnOfDamage, withClosedEntries } from "./open-logs.ts";

export interface ListOptions extends AsOf {
  all?: boolean | undefined;
  status?: readonly Status[] | undefined;
  /** Only the records with one of these tags, in any letter case. */
  tag?: readonly string[] | undefined;
  /** Adds each record's prose and wing. */
  full?: boolean | undefined;
  /** Adds each file and each run of lines that lies in a source and is no record. */
  skipped?: boolean | undefined;
}

function skippedParts({ file, entries, asides, reason }: LogFile): Skipped[] {
  const parts = asides.filter(({ kind }) => kind !== "layout");
  if (entries.length === 0 && parts.length < 2) return [{ file, reason: parts[0]?.reason ?? reason }];
  return parts.map(({ line, endLine, reason }) => ({ file, line, endLine, reason }));
}

function skippedIn({ log, unopened }: Snapshot): Skipped[] {
  const skipped = [...log.files.flatMap(skippedParts), ...[...unopened].map(([file, reason]) => ({ file, reason }))];
  return skipped.sort((a, b) => compareText(a.file, b.file));
}

export function list(asked: Project, options: ListOptions = {}): Listing {
  const { all, history, status, full } = options;
  const project = asked.remembering();
  const snapshot = project.at(options.at);
  const found = answerableLogs(project, snapshot);
  warnOfDamage(project, snapshot.log);
  const logs = found.map((each) =>
    history && each.role === "own" ? withClosedEntries(project, each, options.at) : each,
  );
  const [{ log, unread }, ...others] = workspaceOf(project, snapshot.tree, logs, { judged: ["own"] }).members;
  const tags = options.tag?.map(fold);
  const records = log.records
    .filter((record) => (status ? status.includes(record.status) : all || history || isCurrent(record)))
    .filter((record) => !tags || record.tags.some((tag) => tags.includes(fold(tag))));
  return {
    schemaVersion: SCHEMA_VERSION,
    records: records.map((record) => toRecord(record, { full })),
    files: log.files
      .filter((each) => !each.options.leftOut)
      .map(({ file, format, reason, entries }) => ({ file, format, reason, records: entries.length })),
    unread: [...unread()],
    otherLogs: others.map(({ role, log: { name, folder, records }, gaps }) => ({
      name: name ?? folder,
      folder,
      isImport: role === "import",
      records: gaps.length === 0 ? records.length : null,
    })),
    ...(options.skipped && { skipped: skippedIn(snapshot) }),
  };
}
