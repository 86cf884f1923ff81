import * as markdown from "@decisions/markdown";
import type { Decision } from "@decisions/parser";
import { constraintsOf } from "@decisions/parser";
import { attempt, Refusal, type Rule } from "@decisions/schema";
import { exampleRecord } from "@decisions/validator/internal";
import { citationsIn, citedBy } from "../citations.ts";
import type { GuardInput } from "../input.ts";
import { plansOf, whyNoPlan } from "../input.ts";
import { examplePlan, headerValue, isActivePlan, PLAN_CONFIG } from "../plan.ts";

function driftOf(then: Decision, now: Decision): string | undefined {
  const said = ({ rule, body, document }: Decision): markdown.Prose => ({
    text: `${rule ?? ""}\n\n${body}`,
    definitions: document.definitions,
  });
  if (then.id !== now.id) return `${then.id} gave way to ${now.id}`;
  if (then.status !== now.status) return `it was ${then.status}, and is ${now.status}`;
  const sameBans = JSON.stringify(constraintsOf(then)) === JSON.stringify(constraintsOf(now));
  return sameBans && markdown.compareMeaning(said(then), said(now), () => true) === "same"
    ? undefined
    : "its text changed";
}

export const planDrift: Rule<GuardInput> = {
  id: "plan-drift",
  check: "plans",
  level: "warning",
  summary: "A record that an active plan cites has changed since the plan's `pinned.main`.",
  example: {
    given: {
      ...PLAN_CONFIG,
      "docs/plans/move.md": examplePlan(),
      "docs/decisions.md": exampleRecord("db.engine", { status: "proposed" }),
    },
    failing: { "docs/decisions.md": exampleRecord("db.engine", { rule: "Use SQLite." }) },
    passing: {},
  },
  outOfScope: whyNoPlan,
  *run(input) {
    const { log, logAt } = input;
    const { docs, gaps } = plansOf(input);
    yield* gaps;
    for (const plan of docs.filter(isActivePlan)) {
      const pin = headerValue(plan, "pinned.main");
      const citations = new Map(
        citationsIn(plan, log)
          .reverse()
          .map((citation) => [citation.record, citation]),
      );
      if (!pin || citations.size === 0) continue;
      const pinned = attempt(() => logAt(String(pin.value)));
      if (pinned instanceof Refusal) {
        yield { couldNotCheck: `${plan.file}:${pin.line}: ${pinned.message}` };
        continue;
      }
      for (const { record, name, line } of citations.values()) {
        const fullName = record.log === null || name.includes("/") ? name : `${record.log}:${name}`;
        const then =
          citedBy(pinned, fullName, plan.file) ??
          pinned.directory.by("id", record.id)[0] ??
          record.supersedes.flatMap(({ id }) => pinned.directory.by("id", id))[0];
        const drift = then ? driftOf(then, record) : "it did not exist then";
        if (!drift) continue;
        yield {
          file: plan.file,
          line,
          message: `${fullName} has changed since this plan's pin, ${pin.value}: ${drift}.`,
          remedy: `Check the plan against ${record.file}:${record.line}, then move \`pinned.main\`.`,
        };
      }
    }
  },
};
