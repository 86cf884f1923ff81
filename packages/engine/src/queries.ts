import { isCurrent, toRecord } from "@decisions/parser";
import { type Listing, SCHEMA_VERSION, type Status } from "@decisions/schema";
import { type AsOf, ownLog } from "./finding.ts";
import type { Project } from "./project.ts";

export function list(
  project: Project,
  options: AsOf & { all?: boolean; status?: readonly Status[]; full?: boolean } = {},
): Listing {
  const { all, history, status, full } = options;
  const log = ownLog(project, options);
  const records = log.records.filter((record) =>
    status ? status.includes(record.status) : all || history || isCurrent(record),
  );
  return {
    schemaVersion: SCHEMA_VERSION,
    records: records.map((record) => toRecord(record, { full })),
    files: log.files.map(({ file, format, reason, entries }) => ({ file, format, reason, records: entries.length })),
  };
}
