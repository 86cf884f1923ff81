import type { Decision } from "@decisions/parser";
import { Refusal } from "@decisions/schema";
import { adrFolderFor } from "./adr/folder.ts";
import { addAdr } from "./adr/write.ts";
import { idDispenser, LinkFields } from "./blocks.ts";
import { Draft, newLines } from "./draft.ts";
import { finish } from "./finish.ts";
import { appendRecord } from "./move.ts";
import { assertGiven, assertKey, type NewRecord, recordText } from "./new-record.ts";
import { assertWritable, liveFileFor } from "./places.ts";
import type { Plan, State } from "./plan.ts";

/** Refuses a key that an active record has, unless that record is among those being replaced. */
export function assertFree({ log }: State, key: string, replaced: readonly Decision[] = []): void {
  assertKey(key);
  const holder = log.directory.by("key", key).find((each) => each.status === "active" && !replaced.includes(each));
  if (!holder) return;
  throw new Refusal(
    `${key} already has an active record (${holder.file}:${holder.line}): ${holder.rule ?? holder.title}\nTo replace it, run \`decisions supersede ${key}\`. For another topic, choose another key.`,
  );
}

/** Adds an active record. Without a key, or where the whole log is an ADR folder, it adds that folder's next ADR. */
export function add(state: State, given: NewRecord): Plan {
  assertGiven(given);
  const folder = adrFolderFor(state, given);
  if (folder) return addAdr(state, folder, given, []);
  const { key } = given;
  if (key === undefined) throw new Refusal("Give the record a key, such as `decisions add db.engine …`.");
  assertFree(state, key);
  const file = given.file ?? liveFileFor(state, key);
  assertWritable(state, file);

  const since = given.since ?? state.today;
  const { id, seq } = idDispenser(state.log)(key, since);
  const draft = new Draft(state.files);
  appendRecord(draft, file, newLines(recordText(given, { key, since, seq })));
  new LinkFields(draft, state.log).pin((record) => record.key === key);
  return finish(state, draft, [id], []);
}
