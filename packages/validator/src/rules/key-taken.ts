import type { Decision, Log } from "@decisions/parser";
import { exampleRecord } from "@decisions/parser/internal";
import { isUnchanged } from "../history/pair.ts";
import { atMetadata, type RuleOver, where } from "../input.ts";
import { CURRENT, LOG, POSTGRES } from "./examples.ts";

const activeUnder = (log: Log, key: string): Decision[] =>
  log.directory.by("key", key).filter(({ status }) => status === "active");

export const keyTaken: RuleOver<"log" | "history"> = {
  id: "key-taken",
  check: "history",
  level: "error",
  summary: "The base's tip has meanwhile made another record active under a key that this range activates.",
  example: {
    given: { [LOG]: "# Decisions\n" },
    meanwhile: { [LOG]: CURRENT },
    failing: { "docs/decisions/db.md": exampleRecord("db.engine", POSTGRES) },
    passing: {
      "docs/decisions/db.md": exampleRecord("db.reports", { ...POSTGRES, rule: "Store reports in PostgreSQL." }),
    },
  },
  *run({ log, history }) {
    if (!history?.tip) return;
    const { base, tip } = history;
    for (const record of log.records) {
      const { key } = record;
      if (key === null || record.status !== "active") continue;
      const isNew = ({ id }: Decision): boolean => !activeUnder(base, key).some((old) => old.id === id);
      // The same record on both sides was picked or squashed across, and is no rival.
      const isOurs = (other: Decision): boolean =>
        log.directory.by("id", other.id).some((ours) => isUnchanged(other, ours));
      const rival = isNew(record) && activeUnder(tip, key).find((other) => isNew(other) && !isOurs(other));
      if (!rival) continue;
      yield {
        ...atMetadata(record),
        message: `The base has meanwhile made ${rival.id} active (${where(rival)}), so merging would leave ${key} with two rules.`,
        remedy: `Choose another key. Or merge, keep both records, and run \`decisions fix\` and \`decisions supersede ${key}\`.`,
      };
    }
  },
};
