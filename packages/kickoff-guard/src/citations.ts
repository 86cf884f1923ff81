import * as markdown from "@decisions/markdown";
import type { Decision, Log } from "@decisions/parser";
import { holderOf } from "@decisions/parser/internal";
import type { Doc } from "./passages.ts";

export interface Citation {
  record: Decision;
  /** The key, id or link that cites it. */
  name: string;
  line: number;
}

/** A whole name, so that the key inside `src/queue.tracker.ts` is none. */
const NAME = /\bADR[ -]?\d+\b(?![-.]\w)|[\p{L}\p{N}][\p{L}\p{N}_@./-]*/gu;

/** The record that a word cites. An ordinary word or a bare number cites none, whatever has it as an id. */
export function citedBy(log: Log, name: string): Decision | undefined {
  if (!/\p{L}/u.test(name) || !/[.\d]|-.*-/.test(name)) return undefined;
  const { directory } = log;
  const only = (records: readonly Decision[]): Decision | undefined => (records.length === 1 ? records[0] : undefined);
  const byOwnId = /^ADR[ -]?\d+$/.test(name) ? directory.named(name) : directory.by("ownId", name);
  return (
    directory.by("id", name)[0] ??
    (name.includes("@") ? only(directory.by("key", name)) : holderOf(log, name)) ??
    only(byOwnId)
  );
}

function linkedBy(log: Log, url: string, fromFile: string): Decision | undefined {
  const target = markdown.resolveLink(url, fromFile);
  const [first, second] = target?.anchor === null ? log.directory.by("file", target.file) : [];
  return (target && log.directory.at(target)) ?? (first?.archived && !second ? first : undefined);
}

export function citationsIn(doc: Doc, log: Log): Citation[] {
  const named = doc.passages.flatMap((passage) =>
    [...passage.text.matchAll(NAME)].map((found) => {
      const name = found[0].replace(/(?<=[\p{L}\p{N}])[._-]+$/u, "");
      const record = name.endsWith(".md") ? (citedBy(log, name) ?? linkedBy(log, name, "")) : citedBy(log, name);
      return { name, record, line: record ? passage.lineAt(found.index) : 0 };
    }),
  );
  const linked = doc.links.map(({ url, line }) => ({ name: url, line, record: linkedBy(log, url, doc.file) }));
  return [...named, ...linked].filter((citation): citation is Citation => citation.record !== undefined);
}
