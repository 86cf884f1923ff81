import { type Decision, groupBy, type Log, link, markdown, parse } from "@decisions/parser";
import { type Comparison, compareRecords } from "./compare.ts";
import { pairRecords } from "./pair.ts";
import { type Waivable, Waivers } from "./waivers.ts";

/** Two logs, and what git knows of the way between them. The functions are called only when needed. */
export interface Range {
  /** The log at the merge base. */
  base: Log;
  head: Log;
  /** The log at the base's tip, where that has moved on. */
  tip?: Log | undefined;
  messages?(): readonly string[];
  /** Where a file of the base is now, if it was renamed. */
  renamedTo?(file: string): string | undefined;
  /** Files of the head that could not be read. Their records are not known to be gone. */
  unreadable?: readonly string[];
  onProgress?(done: number, total: number): void;
}

export interface Change extends Comparison {
  before: Decision;
  after: Decision | undefined;
  /** What changed in a proposal, where anything may. */
  revisions: string[];
}

export interface History extends Pick<Range, "base" | "tip"> {
  /** One for each record of the base. */
  changes: Change[];
  added: Decision[];
  allows(kind: Waivable, change: Change): boolean;
}

/** Git is a ledger's archive, so deleting an entry is how it is closed. */
export const isRemoval = ({ before, after }: Change): boolean => after === undefined && before.shape !== "ledger";

/** Told from the text alone, with no look at its meaning. */
function isUntouched(before: Decision, after: Decision): boolean {
  if (before.archived !== after.archived || before.status !== after.status) return false;
  if (before.document === after.document) return before.line === after.line && before.endLine === after.endLine;
  const isSelfContained = ({ block, document }: Decision): boolean => block !== null && document.definitions.size === 0;
  return (
    isSelfContained(before) &&
    isSelfContained(after) &&
    before.key === after.key &&
    before.since === after.since &&
    before.decidedBy === after.decidedBy &&
    before.title === after.title &&
    before.block?.labels === after.block?.labels &&
    before.body === after.body
  );
}

function changeOf(before: Decision, after: Decision | undefined, range: Range, pairs: Map<Decision, Decision>): Change {
  const change = { before, after, rewrites: [], remarks: [], revisions: [] };
  if (!after || isUntouched(before, after)) return change;

  const sameTarget = (beforeUrl: string, afterUrl: string): boolean => {
    const [old, now] = [markdown.resolveLink(beforeUrl, before.file), markdown.resolveLink(afterUrl, after.file)];
    if (beforeUrl === afterUrl || !old || !now) return beforeUrl === afterUrl;
    if (old.file === now.file && old.anchor === now.anchor) return true;
    const [was, is] = [range.base.directory.at(old), range.head.directory.at(now)];
    if (was && is) return pairs.get(was) === is;
    // A link to a whole file reached the records in it.
    const inFile = old.anchor === null ? range.base.directory.by("file", old.file) : [];
    if (inFile.some((record) => pairs.get(record)?.file === now.file)) return true;
    return old.anchor === now.anchor && range.renamedTo?.(old.file) === now.file;
  };

  const comparison = compareRecords(before, after, sameTarget);
  return before.status === "proposed" ? { ...change, revisions: comparison.rewrites } : { ...change, ...comparison };
}

/**
 * New entries can tip a file into another reading. So a record that looks lost or rewritten is sought once more,
 * with its file read in the shape that it had at the base.
 */
function retryInOwnShape(changes: Change[], range: Range, pairs: Map<Decision, Decision>): void {
  const doubtful = changes.filter(
    (change) => !change.before.block && (isRemoval(change) || change.rewrites.length > 0),
  );
  const headFiles = new Map(range.head.files.map((file) => [file.file, file]));
  for (const group of groupBy(
    doubtful,
    ({ before }) => before.foundAt && `${before.foundAt}\n${before.file}`,
  ).values()) {
    const { file, foundAt } = (group[0] as Change).before;
    const head = headFiles.get(file);
    if (!head || !foundAt) continue;
    const again = link([parse(head.source, { ...head.options, records: foundAt })], { archive: range.head.archive });
    // A record that was read alike both times has had its verdict.
    const alreadyRead = new Set(head.entries.map(({ line, endLine }) => `${line}-${endLine}`));
    const taken = new Set(
      [...pairs]
        .filter(([before, after]) => after.file === file && !group.some((change) => change.before === before))
        .map(([, after]) => after.line),
    );
    const fresh = again.records.filter(
      ({ line, endLine }) => !alreadyRead.has(`${line}-${endLine}`) && !taken.has(line),
    );
    const found = pairRecords(
      group.map(({ before }) => before),
      fresh,
    );
    for (const change of group) {
      const second = changeOf(change.before, found.get(change.before), range, pairs);
      if (second.after && (!change.after || second.rewrites.length === 0)) Object.assign(change, second);
    }
  }
}

/** Compares two logs record by record. */
export function compareLogs(range: Range): History {
  const { base, head, tip } = range;
  const pairs = pairRecords(base.records, head.records);
  const known = base.records.filter((record) => pairs.has(record) || !range.unreadable?.includes(record.file));
  const changes = known.map((before, index) => {
    range.onProgress?.(index, known.length);
    return changeOf(before, pairs.get(before), range, pairs);
  });
  retryInOwnShape(changes, range, pairs);
  const paired = new Set(pairs.values());
  let waivers: Waivers | undefined;
  return {
    base,
    tip,
    changes,
    added: head.records.filter((record) => !paired.has(record)),
    allows: (kind, { before, after }) => {
      waivers ??= new Waivers(base, head, range.messages?.() ?? []);
      return waivers.allows(kind, before, after);
    },
  };
}
