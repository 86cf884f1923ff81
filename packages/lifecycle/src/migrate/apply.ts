import type { Decision } from "@decisions/parser";
import { groupBy, isInside } from "@decisions/parser/internal";
import { Refusal } from "@decisions/schema";
import { idDispenser, LinkFields } from "../blocks.ts";
import { Draft } from "../draft.ts";
import { finish } from "../finish.ts";
import { moveRecord } from "../move.ts";
import { archiveFileFor, assertWritable, liveFileFor } from "../places.ts";
import { type Plan, type State, textOf } from "../plan.ts";
import { asSection, blockOf, giveBlock, placeAsSection } from "./give-block.ts";
import { type Intent, intentsOf } from "./intents.ts";
import { mapFileOf, matchRows, migratable, readMap } from "./map.ts";
import { nothingToMigrate } from "./plan.ts";

export interface MigrationOptions {
  /** Migrates only the next so many rows, and the successors that they name. */
  batch?: number | undefined;
  /** The day that git gives an entry's heading. */
  dateOf?: ((entry: Decision) => string | undefined) | undefined;
}

function destinationOf(state: State, { entry, key, status, location }: Intent, id: string): string {
  const isClosed = status === "superseded" || status === "retired";
  if (isClosed !== isInside(location, state.log.archive))
    return isClosed ? archiveFileFor(state, entry, key, id) : liveFileFor(state, key);
  if (!isClosed && location !== entry.file) assertWritable(state, location);
  return location;
}

/** A table that has lost every row goes too. */
function dropEmptyTables(draft: Draft, rows: readonly Decision[]): void {
  for (const [document, gone] of groupBy(rows, (row) => row.document)) {
    const lines = new Set(gone.map(({ line }) => line));
    for (const { kind, line, endLine } of document.blocks) {
      const rowLines = Array.from({ length: kind === "table" ? endLine - line - 1 : 0 }, (_, at) => line + 2 + at);
      if (rowLines.length > 0 && rowLines.every((each) => lines.has(each)))
        draft.of(gone[0]?.file ?? "").take(line, line + 1);
    }
  }
}

/** Gives a block to each entry that has a key in the map. */
export function applyMigration(state: State, { batch, dateOf }: MigrationOptions = {}): Plan {
  const { log } = state;
  const remaining = migratable(log).length;
  if (remaining === 0) return nothingToMigrate(log);
  const mapFile = mapFileOf(state);
  const map = textOf(state.files, mapFile);
  if (map === null) throw new Refusal(`There is no ${mapFile}. Run \`decisions migrate --plan\` first.`);
  const { matched, strays } = matchRows(log, readMap(map, mapFile));
  const stray = strays.find(({ key }) => key !== "");
  if (stray)
    throw new Refusal(
      `${mapFile}:${stray.line}: no entry has this heading. Restore it, or run \`decisions migrate --plan\` again.`,
    );

  const all = new Map(intentsOf(log, matched, mapFile).map((intent) => [intent.entry, intent]));
  const chosen = new Set([...all.values()].slice(0, batch));
  for (const { successors } of chosen)
    for (const next of successors) if (all.has(next)) chosen.add(all.get(next) as Intent);

  const dispense = idDispenser(log);
  const identities = new Map(
    [...chosen].map(({ entry, key }) => {
      const since = entry.since ?? dateOf?.(entry) ?? "unknown";
      return [entry, { since, ...dispense(key, since) }];
    }),
  );
  const idOf = (record: Decision): string => identities.get(record)?.id ?? record.id;
  const replaced = groupBy(
    [...chosen].flatMap(({ entry, successors }) => successors.map((next) => ({ entry, next }))),
    ({ next }) => next,
  );
  const predecessorsOf = (record: Decision): string[] =>
    [
      ...record.supersedes.filter((old) => !identities.has(old)),
      ...(replaced.get(record) ?? []).map(({ entry }) => entry),
    ].map(idOf);

  const draft = new Draft(state.files);
  const links = new LinkFields(draft, log, idOf);
  const keys = new Set([...chosen].map(({ key }) => key));
  links.pin((record) => identities.has(record) || keys.has(record.key ?? ""));
  for (const next of replaced.keys()) if (next.block) links.write(next, "supersedes", predecessorsOf(next));

  const inPlace: (() => void)[] = [];
  for (const intent of chosen) {
    const { entry, key, status, successors } = intent;
    const fields = {
      ...blockOf(entry, key, idOf),
      ...identities.get(entry),
      status,
      supersedes: predecessorsOf(entry),
      supersededBy: successors.map(idOf),
    };
    const to = destinationOf(state, intent, idOf(entry));
    if (entry.shape === "section") {
      giveBlock(draft, entry, fields);
      if (to !== entry.file) moveRecord(draft, entry, to);
    } else if (to !== entry.file) moveRecord(draft, entry, to, asSection(draft, entry, fields, 2));
    else {
      const { after, depth } = placeAsSection(entry);
      const lines = asSection(draft, entry, fields, depth);
      // Only once every cut is made, since a cut takes along what stands in its lines.
      inPlace.push(() => draft.of(to).insertBlockAfter(after, lines));
    }
  }
  dropEmptyTables(
    draft,
    [...identities.keys()].filter(({ shape }) => shape === "row"),
  );
  for (const insert of inPlace) insert();

  const left = remaining - chosen.size;
  const next =
    left > 0
      ? `${left} left: give them keys in the map, or run --apply again.`
      : `${mapFile} has done its job, and may be deleted.`;
  return finish(state, draft, [], [`Entries migrated: ${chosen.size}. ${next}`]);
}
