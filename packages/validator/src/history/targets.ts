// Whether a link that was changed still reaches what it did.
import * as markdown from "@decisions/markdown";
import type { Decision, Log } from "@decisions/parser";
import type { Range } from "./change.ts";

type LinkIn = [url: string, record: Decision];

/** The record that a link lands in, and the sub-heading where it lands on one. */
function landingOf(log: Log, target: markdown.Target): { record: Decision | undefined; part: string } | undefined {
  const record = log.directory.at(target);
  if (record) return { record, part: "" };
  const records = log.directory.by("file", target.file);
  const document = records[0]?.document;
  const [heading] = [...(document?.anchors ?? [])].find(([, anchor]) => anchor === target.anchor?.toLowerCase()) ?? [];
  if (!document || !heading) return undefined;
  const around = records.find(({ line, endLine }) => line <= heading.line && heading.line <= endLine);
  return { record: around, part: markdown.headingText(document, heading) };
}

export function reachesTheSame(
  [oldUrl, before]: LinkIn,
  [newUrl, after]: LinkIn,
  range: Range,
  pairs: Map<Decision, Decision>,
): boolean {
  if (oldUrl === newUrl) return true;
  const [old, now] = [markdown.resolveLink(oldUrl, before.file), markdown.resolveLink(newUrl, after.file)];
  if (!old || !now || markdown.queryOf(oldUrl) !== markdown.queryOf(newUrl)) return false;
  if (old.file === now.file && old.anchor === now.anchor) return true;
  const [was, is] = [landingOf(range.base, old), landingOf(range.head, now)];
  if (was && is) return was.part === is.part && (was.record && pairs.get(was.record)) === is.record;
  // A link to a whole file reached the records in it.
  const inFile = old.anchor === null ? range.base.directory.by("file", old.file) : [];
  if (inFile.some((record) => pairs.get(record)?.file === now.file)) return true;
  return old.anchor === now.anchor && range.renamedTo?.(old.file) === now.file;
}
