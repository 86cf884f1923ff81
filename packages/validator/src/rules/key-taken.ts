import type { History } from "@decisions/history";
import { isUnchanged } from "@decisions/history/internal";
import type { Decision, Log } from "@decisions/parser";
import { declaredId, fileNames, titleKey } from "@decisions/parser";
import type { Rule, Violation } from "@decisions/schema";
import { CURRENT, exampleRecord, LOG, POSTGRES } from "../examples.ts";
import { asGaps, atMetadata, atTitle, type RuleInput, where } from "../input.ts";
import { nextFreeId, numberedIn } from "../numbering.ts";

const activeUnder = (log: Log, key: string): Decision[] =>
  log.directory.by("key", key).filter(({ status }) => status === "active");

/** Whether a record is active under its key, and was not at the merge base. */
const takesKey = ({ key, status, id }: Decision, base: Log): boolean =>
  key !== null && status === "active" && !activeUnder(base, key).some((old) => old.id === id);

/** The records of a log that give themselves the same id as this one. A keyed id holds for the whole log. */
function sharingId(record: Decision, log: Log): Decision[] {
  const id = declaredId(record);
  if (id === null) return [];
  if (record.key !== null) return log.directory.by("key", record.key).filter((other) => declaredId(other) === id);
  return log.directory.by("ownId", id).filter((other) => numberedIn(other) === numberedIn(record));
}

const takesId = (record: Decision, base: Log): boolean =>
  declaredId(record) !== null && sharingId(record, base).length === 0;

/** Whether a record takes a key or an id that was free at the merge base. Only such a record can meet a rival. */
const takesNewName = (record: Decision, base: Log): boolean => takesKey(record, base) || takesId(record, base);

function keyRival(record: Decision, { log, command }: RuleInput, base: Log, tip: Log): Violation | undefined {
  const { key } = record;
  if (key === null || !takesKey(record, base)) return undefined;
  // The same record on both sides was picked or squashed across, and is no rival.
  const isOurs = (other: Decision): boolean =>
    log.directory.by("id", other.id).some((ours) => isUnchanged(other, ours));
  const rival = activeUnder(tip, key).find((other) => takesKey(other, base) && !isOurs(other));
  return (
    rival && {
      ...atMetadata(record),
      message: `The base has meanwhile made ${rival.id} active (${where(rival)}), so merging would leave ${key} with two rules.`,
      remedy: `Choose another key. Or merge, keep both records, and run ${command("fix")} and ${command(`supersede ${key}`)}.`,
    }
  );
}

function anotherId(record: Decision, logs: readonly Log[]): string {
  const free = nextFreeId(record, logs);
  return `Give this record another id${free ? `: ${free} is free` : ""}.`;
}

function idRival(record: Decision, { log, command }: RuleInput, base: Log, tip: Log): Violation | undefined {
  if (!takesId(record, base)) return undefined;
  // With one id and one title, it is the same record, though either side may have worked on it since.
  const ours = sharingId(record, log);
  const isOurs = (other: Decision): boolean =>
    ours.some((each) => titleKey(each.title) === titleKey(other.title) || isUnchanged(other, each));
  const rival = sharingId(record, tip).find((other) => !isOurs(other));
  if (!rival) return undefined;

  return {
    ...atMetadata(record),
    message: `The base has meanwhile given ${declaredId(record)} to "${rival.title}" (${where(rival)}), so merging would leave two records with that id.`,
    remedy:
      record.key === null
        ? anotherId(record, [log, tip])
        : `Merge, keep both records, and run ${command("fix")}, which gives the later one a \`seq\`.`,
  };
}

/** A translation or an appendix is named after its ADR: `0007-queue.de.md`. */
const isCompanion = (one: Decision, other: Decision): boolean =>
  one.kind === "adr" && fileNames.stemOf(one.file).split(".", 1)[0] === fileNames.stemOf(other.file).split(".", 1)[0];

/** The new records, and the renumbered ones, whose number one that the merge base had still holds. */
function* doubledNumbers({ added, changes, head }: History): Generator<Violation> {
  const renumbered = changes.flatMap(({ before, after }) => (after && after.ownId !== before.ownId ? after : []));
  const takers = new Set([...added, ...renumbered]);
  for (const record of takers) {
    // A bare number restarts under each heading as often as not.
    if (record.key !== null || !/\p{L}/u.test(record.ownId ?? "")) continue;
    const isMeant = (other: Decision): boolean =>
      [...record.supersedes, ...record.amends].includes(other) || isCompanion(record, other);
    const rival = sharingId(record, head).find((other) => !takers.has(other) && !isMeant(other));
    if (rival)
      yield {
        ...atTitle(record),
        id: record.id,
        message: `${record.ownId} is the id of "${rival.title}" (${where(rival)}) already.`,
        remedy: anotherId(record, [head]),
      };
  }
}

export const keyTaken: Rule<RuleInput> = {
  id: "key-taken",
  check: "history",
  level: "error",
  summary:
    "The range gives a record a key, an ADR number or an id such as `D-12` that a different record has, at the merge base or on the base branch since. Numbers count within their folder.",
  example: {
    given: { [LOG]: "# Decisions\n" },
    meanwhile: { [LOG]: CURRENT },
    failing: { "docs/decisions/db.md": exampleRecord("db.engine", POSTGRES) },
    passing: {
      "docs/decisions/db.md": exampleRecord("db.reports", { ...POSTGRES, rule: "Store reports in PostgreSQL." }),
    },
  },
  *run(input) {
    if (input.history) yield* doubledNumbers(input.history);
    if (!input.history?.tip) return;
    const { base, head: log } = input.history;
    const takers = log.records.filter((record) => takesNewName(record, base));
    const tip = takers.length > 0 && input.history.tip();
    if (!tip) return;
    yield* asGaps(tip.gaps);
    for (const record of takers) {
      const clash =
        keyRival(record, { ...input, log }, base, tip.log) ?? idRival(record, { ...input, log }, base, tip.log);
      if (clash) yield clash;
    }
  },
};
