import * as markdown from "@decisions/markdown";
import type { Decision } from "@decisions/parser";
import { Refusal } from "@decisions/schema";
import { assertFree } from "./add.ts";
import { adrFolderOf } from "./adr/folder.ts";
import { addAdr } from "./adr/write.ts";
import { idDispenser, LinkFields, setField } from "./blocks.ts";
import { Draft, newLines } from "./draft.ts";
import { finish } from "./finish.ts";
import { blockOf, giveBlock } from "./migrate/give-block.ts";
import { proposeKeys } from "./migrate/keys.ts";
import { appendRecord, moveRecord } from "./move.ts";
import { assertGiven, type NewRecord, recordText } from "./new-record.ts";
import { archiveFileFor, assertWritable, liveFileFor } from "./places.ts";
import { assertOpen, type Plan, recordAt, type State } from "./plan.ts";

function keyFor({ log }: State, olds: readonly Decision[]): string {
  const [only, ...others] = new Set(olds.map(({ key }) => key));
  if (only && others.length === 0) return only;
  const [first] = olds as [Decision];
  const example = first.key ?? proposeKeys(log).get(first);
  throw new Refusal(
    `${others.length > 0 ? "These records have different keys" : `${first.id} has no key`}. Give the new record one, such as --key ${example}.`,
  );
}

/** The topic is the same, so each part of the Signals that is not given anew stays. */
function withSignalsOf(olds: readonly Decision[], given: NewRecord): NewRecord {
  const texts = olds.map(({ block }) => markdown.oneLine(block?.signals ?? ""));
  const unique = (parts: string[]): string[] => [...new Set(parts.map((part) => part.trim()).filter(Boolean))];
  return {
    ...given,
    signals:
      given.signals ?? unique(texts.flatMap((text) => text.replace(/·?\s*\b(?:paths?|issues?)\s?:.*/i, "").split(","))),
    paths: given.paths ?? unique(olds.flatMap(({ paths }) => paths)),
    issues:
      given.issues ?? unique(texts.flatMap((text) => /\bissues?\s?:([^·]*)/i.exec(text)?.[1]?.split(/[\s,]+/) ?? [])),
  };
}

/** What a person may not have meant. */
function remarksOn({ id, forbids, block, reviewBy, since }: Decision, given: NewRecord & { since: string }): string[] {
  const lapsed = [
    forbids.length > 0 && !given.forbids && "Forbids (--forbids)",
    block?.mechanics && !given.mechanics && "Mechanics (--mechanics)",
    reviewBy && !given.reviewBy && "review date (--review-by)",
  ].filter(Boolean);
  const isBackdated = since !== null && since !== "unknown" && given.since < since.slice(0, given.since.length);
  return [
    ...(lapsed.length > 0 ? [`Not carried on from ${id}: its ${lapsed.join(", ")}.`] : []),
    ...(isBackdated ? [`The new record is dated before ${id}, which it replaces.`] : []),
  ];
}

/** Adds a record in place of some others, links both sides, and moves the old ones to the archive. */
export function supersede(state: State, references: readonly string[], given: NewRecord): Plan {
  assertGiven(given);
  const { log } = state;
  // After a merge a key may have two active records, and then it names both.
  const named = (reference: string): Decision[] => {
    const active = reference.includes("@")
      ? []
      : log.directory.by("key", reference).filter(({ status }) => status === "active");
    return active.length > 0 ? active : [recordAt(log, reference)];
  };
  const olds = [...new Set(references.flatMap(named))];
  for (const old of olds) assertOpen(old);
  const ledgered = olds.find(({ shape }) => shape === "ledger");
  if (ledgered)
    throw new Refusal(`${ledgered.id} is a ledger entry. Close it with \`decisions retire\`, and \`add\` the rule.`);
  if (olds.some(({ shape }) => shape === "adr")) return addAdr(state, adrFolderOf(state, olds), given, olds);

  const key = given.key ?? keyFor(state, olds);
  assertFree(state, key, olds);
  const file = given.file ?? liveFileFor(state, key);
  assertWritable(state, file);

  // An entry with no block gets one on its way to the archive, under the key of the topic that it was about.
  const dispense = idDispenser(log);
  const late = new Map(olds.filter(({ block }) => !block).map((old) => [old, dispense(key, old.since ?? "unknown")]));
  const idOf = (record: Decision): string => late.get(record)?.id ?? record.id;
  const since = given.since ?? state.today;
  const { id, seq } = dispense(key, since);

  const draft = new Draft(state.files);
  appendRecord(
    draft,
    file,
    newLines(recordText(withSignalsOf(olds, given), { key, since, seq, supersedes: olds.map(idOf) })),
  );
  const links = new LinkFields(draft, log, idOf);
  links.pin((record) => record.key === key || late.has(record));
  for (const old of olds) {
    setField(draft, old, "status", "superseded");
    // A proposal that never took effect replaced nothing.
    if (old.status === "proposed") setField(draft, old, "supersedes", "none");
    links.write(old, "supersededBy", [id]);
    if (!old.block)
      giveBlock(draft, old, {
        ...blockOf(old, key, idOf),
        seq: late.get(old)?.seq,
        status: "superseded",
        supersededBy: [id],
      });
    moveRecord(draft, old, archiveFileFor(state, old, old.key ?? key, idOf(old)));
  }
  return finish(
    state,
    draft,
    [id, ...olds.map(idOf)],
    olds.flatMap((old) => remarksOn(old, { ...given, since })),
  );
}
