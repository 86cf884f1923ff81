import * as markdown from "@decisions/markdown";
import { type Decision, isCurrent, type Log } from "@decisions/parser";
import { Refusal, type Status } from "@decisions/schema";
import { type Plan, type State, textOf } from "../plan.ts";
import { proposeKeys } from "./keys.ts";
import { headingCells, mapFileOf, matchRows, migratable, readMap } from "./map.ts";

const HINT = /supersed|superced|reversed|obsolete|no\s+longer|retired|deprecat/gi;

const PREAMBLE = `# Migration map

Edit the table, then run \`decisions migrate --apply\`. Each entry gets a metadata block, and its prose stays as it is.

- **Key** is permanent, and its first word is the family. An empty key leaves the entry for a later batch.
- **Status** can be set to \`active\`, \`retired\` or \`superseded by KEY\`. A bare \`superseded\` follows the log's own link.
- **Location** is the file that it ends up in. A superseded or retired entry goes to the archive.

| Legacy heading | Key | Status | Location |
| --- | --- | --- | --- |
`;

/** A keyed record is superseded only by a known successor. */
function statusFor({ status, archived, supersededBy }: Decision): Status {
  if (status === "superseded") return supersededBy.length > 0 ? status : "retired";
  if (status === "legacy-unmigrated") return archived ? "retired" : "active";
  return status;
}

/** Each line of an entry whose words hint at a reversal, with those words in their setting. */
function hintsIn({ file, document, line, endLine }: Decision, key: string): string[] {
  const text = markdown.linesOf(document, line, endLine);
  const byLine = new Map<number, string>();
  for (const { index, 0: word } of text.matchAll(HINT)) {
    const at = markdown.lineAt(document, (document.lineStarts[line - 1] ?? 0) + index);
    const around = text.slice(Math.max(0, index - 70), index + word.length + 70).replace(/\s+/g, " ");
    const start = index > 70 ? around.replace(/^\S{0,30} /, "") : around;
    const quoted = index + word.length + 70 < text.length ? start.replace(/ \S{0,30}$/, "") : start;
    if (!byLine.has(at))
      byLine.set(
        at,
        `- \`${file}:${at}\` (\`${key}\`): ${quoted.replace(/[\\[\]<`|]|\p{Cc}/gu, (found) => (found < " " ? " " : `\\${found}`))}\n`,
      );
  }
  return [...byLine.values()];
}

/** What to tell a person whose log has nothing that can be migrated. Throws where that is because of its format. */
export function nothingToMigrate({ records }: Log): Plan {
  const inline = records.find(({ shape }) => shape === "item" || shape === "row");
  if (inline)
    throw new Refusal(
      `${inline.file} is a ${inline.foundAt} log, which is read-only. It is protected and searchable as it is.`,
    );
  return { edits: [], ids: [], notes: ["Nothing is left to migrate. ADRs and ledger entries need no block."] };
}

/** Writes the map. Rows that an earlier map has keep their edits. */
export function planMigration(state: State): Plan {
  const { log } = state;
  const entries = migratable(log);
  if (entries.length === 0) return nothingToMigrate(log);
  const file = mapFileOf(state);
  const before = textOf(state.files, file);
  const { matched } = matchRows(log, before === null ? [] : readMap(before, file));
  const proposed = proposeKeys(log, [...matched.values()].map(({ key }) => key).filter(Boolean));
  const keyOf = (entry: Decision): string => matched.get(entry)?.key ?? entry.key ?? proposed.get(entry) ?? entry.id;
  const cells = headingCells(entries);
  const rows = entries.map((entry) => {
    const { status = statusFor(entry), location = entry.file } = matched.get(entry) ?? {};
    return `| ${cells.get(entry)} | ${keyOf(entry)} | ${status} | ${markdown.asCell(location)} |\n`;
  });

  const hinted = entries
    .filter(isCurrent)
    .map((entry) => hintsIn(entry, keyOf(entry)))
    .filter((hints) => hints.length > 0);
  const settle = `\n## Possible reversals\n\nThese entries stay active unless you change their status, or that of the entry that they speak of.\n\n`;
  const text = PREAMBLE + rows.join("") + (hinted.length > 0 ? settle + hinted.flat().join("") : "");
  const after = markdown.savedLike(text, before);
  const notes = [
    `Entries in the map: ${entries.length}. With words that hint at a reversal: ${hinted.length}.`,
    `Review ${file}, then run \`decisions migrate --apply\`.`,
  ];
  return { edits: after === before ? [] : [{ file, before, after }], ids: [], notes };
}
