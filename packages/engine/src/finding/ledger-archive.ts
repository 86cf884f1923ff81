import { type Entry, type Log, type LogFile, link, parse } from "@decisions/parser";
import { titleKey } from "@decisions/parser/internal";
import { pastVersions } from "@decisions/repo/internal";
import { attempt, Refusal } from "@decisions/schema";
import type { Project } from "../project.ts";

function closedEntries(project: Project, ledger: LogFile, ref: string | undefined): Entry[] {
  const known = new Set(ledger.entries.map(({ title }) => titleKey(title)));
  return pastVersions(project.repository, ledger.file, ref).flatMap(({ commit, text }) => {
    const past = attempt(() => parse(text, ledger.options));
    const gone = past instanceof Refusal ? [] : past.entries.filter(({ title }) => !known.has(titleKey(title)));
    for (const { title } of gone) known.add(titleKey(title));
    return gone.map((entry): Entry => ({ ...entry, declaredStatus: "retired", commit }));
  });
}

/** One log with each ledger's closed entries back in it, as retired records. They are read from git. */
export function withClosedEntries(project: Project, log: Log, ref?: string): Log {
  if (!log.files.some(({ options }) => options.ledger)) return log;
  const files = log.files.map((file) =>
    file.options.ledger ? { ...file, entries: [...file.entries, ...closedEntries(project, file, ref)] } : file,
  );
  return link(files, { archive: log.archive });
}
