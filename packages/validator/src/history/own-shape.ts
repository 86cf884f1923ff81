import { type Decision, link, parse } from "@decisions/parser";
import { groupBy } from "@decisions/parser/internal";
import { type Change, changeOf, isRemoval, type Range } from "./change.ts";
import { pairRecords } from "./pair.ts";

/**
 * New entries can tip a file into another reading. So a record that looks lost or rewritten is sought once more,
 * with its file read in the shape that it had at the base.
 */
export function retryInOwnShape(changes: Change[], range: Range, pairs: Map<Decision, Decision>): void {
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
