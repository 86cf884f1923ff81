import type { Rule } from "@decisions/schema";
import { shellWord, someOf } from "@decisions/schema/internal";
import { uniqBy } from "es-toolkit/array";
import { citationsInCode } from "../code-files.ts";
import { exampleRecord, LOG, MONGO } from "../examples.ts";
import type { RuleInput } from "../input.ts";
import { atTitle, whyNoReview } from "../input.ts";
import { writingDays } from "../past.ts";

const MOST_DAYS_OPEN = 180;
const DAY_MS = 86_400_000;

const proposal = (day: string): string => exampleRecord("db.engine", { ...MONGO, status: "proposed", since: day });

export const staleProposal: Rule<RuleInput> = {
  id: "stale-proposal",
  check: "code",
  level: "warning",
  summary: `A proposal is over ${MOST_DAYS_OPEN} days old, by its date or by git, or code outside tests cites it. Only \`review\` reports it.`,
  example: { failing: { [LOG]: proposal("2020-01-10") }, passing: { [LOG]: proposal("2999-01-10") } },
  outOfScope: whyNoReview,
  *run(input) {
    const { log, past, today = "", command } = input;
    const proposals = log.records.filter(({ status }) => status === "proposed");
    if (!past || proposals.length === 0) return;
    const writtenOn = writingDays(past());
    for (const record of proposals) {
      const { id, localId, since, reviewed } = record;
      const [written] = [since, writtenOn(record)].filter((day) => day && day !== "unknown").sort();
      const days = Math.floor((Date.parse(today) - Date.parse(reviewed ?? written ?? today)) / DAY_MS);
      const citing = citationsInCode(input).lines.filter(({ records }) => records.includes(record));
      const cause = citing[0]
        ? `code relies on it: ${someOf(
            uniqBy(citing, ({ file }) => file).map(({ file, line }) => `${file}:${line}`),
            1,
          )}`
        : days > MOST_DAYS_OPEN && `has been since ${written}`;
      const name = shellWord(localId);
      if (cause)
        yield {
          ...atTitle(record),
          id,
          message: `${id} is only proposed, and ${cause}.`,
          remedy: `${command(`accept ${name}`)} or ${command(`reject ${name} --reason …`)}`,
        };
    }
  },
};
