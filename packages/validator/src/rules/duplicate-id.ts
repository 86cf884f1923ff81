import type { Decision } from "@decisions/parser";
import { declaredId } from "@decisions/parser";
import type { Rule } from "@decisions/schema";
import { groupBy, posix } from "@decisions/schema/internal";
import { CURRENT, exampleRecord, LOG } from "../examples.ts";
import { atMetadata, type RuleInput, where } from "../input.ts";
import { nextFreeId } from "../numbering.ts";

const PROPOSAL = { title: "SQLite", rule: "Store orders in SQLite.", status: "proposed" } as const;

/** Finding a free number takes a pass over the log. */
const MOST_OFFERED = 100;

/** Each folder may number its own records from one. A keyed id holds for the whole log. */
function scopedId(record: Decision): string | null {
  const id = declaredId(record);
  if (id === null || record.key !== null) return id;
  // A bare number restarts under each heading as often as not.
  return /\p{L}/u.test(id) ? `${posix.dirname(record.file)}\n${id}` : null;
}

function keepsItsId({ localId: id, key, ownId }: Decision): boolean {
  if (key !== null) return id[key.length] === "@";
  return ownId === null || id === ownId;
}

export const duplicateId: Rule<RuleInput> = {
  id: "duplicate-id",
  check: "records",
  level: "error",
  summary: "Two records have the same id. Between records with no metadata block, it is only a warning.",
  example: {
    failing: { [LOG]: `${CURRENT}\n${exampleRecord("db.engine", PROPOSAL)}` },
    passing: { [LOG]: `${CURRENT}\n${exampleRecord("db.engine", { ...PROPOSAL, seq: 2 })}` },
  },
  *run({ log, command }) {
    // Of two records with one id, at least one has had to take another.
    if (log.records.every(keepsItsId)) return;
    let offered = 0;
    for (const records of groupBy(log.records, scopedId).values()) {
      for (const record of records.slice(1)) {
        const free = record.key === null && offered < MOST_OFFERED && nextFreeId(record, [log], offered++);
        yield {
          ...atMetadata(record),
          mild: record.key === null,
          message: `${declaredId(record)} is also the id of the record at ${where(records[0] as Decision)}.`,
          remedy:
            record.key === null
              ? `Give one of them a new number${free ? `, such as ${free}` : ""}, and mend the links to it. The check allows that.`
              : `If they are two decisions, ${command("fix")} gives the later one a \`seq\`. If one is a copy, delete it.`,
        };
      }
    }
  },
};
