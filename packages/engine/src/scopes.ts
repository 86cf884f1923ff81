// What each check needs before its rules can run, and when it has nothing to look at.
import { type GuardInput, readDocs, STARTUP_DOCS } from "@decisions/kickoff-guard";
import { attempt, type CheckName, Refusal } from "@decisions/schema";
import { budgetedLines, type RuleInput } from "@decisions/validator";
import type { Comparison } from "./comparison.ts";
import { looseningsOf } from "./gate/loosenings.ts";
import type { Snapshot } from "./snapshot.ts";

export interface Scope {
  /** Why there is nothing to check. */
  outOfScope?: string | false;
  /** What the check cannot see. Its rules still run on the rest, unless it is `blind`. */
  gaps?: readonly string[];
  blind?: boolean;
  input?: Partial<RuleInput & GuardInput>;
}

export interface Subject {
  snapshot: Snapshot;
  /** It is made when it is first asked for. */
  readonly comparison: Comparison | Refusal | undefined;
}

function catalogOrNone(snapshot: Snapshot): RuleInput["catalog"] {
  const catalog = attempt(() => snapshot.catalog());
  return catalog instanceof Refusal ? undefined : catalog;
}

const plansOf = ({ tree, config }: Snapshot): ReturnType<typeof readDocs> => readDocs(tree, config.plans ?? [], true);

export const SCOPES: Record<CheckName, (subject: Subject) => Scope> = {
  records({ snapshot: { tree, gaps, unreadable, unread } }) {
    const texts = [...tree.read([...unreadable.keys()], { lenient: true }).values()];
    return { gaps, input: { illegible: texts.join("\n").replaceAll("\0", ""), unread: unread() } };
  },

  budget({ snapshot }) {
    const { log, gaps } = snapshot;
    const catalog = catalogOrNone(snapshot);
    const isEmpty = gaps.length === 0 && budgetedLines({ log, catalog }).largest === undefined;
    return { gaps, input: { catalog }, outOfScope: isEmpty && "ADR files cost no budget" };
  },

  catalog({ snapshot }) {
    const { config, catalogFile, gaps } = snapshot;
    if (!catalogFile)
      return { outOfScope: config.catalog === false ? "none is kept" : "--source leaves out some of its records" };
    const catalog = snapshot.catalog();
    return { gaps, blind: gaps.length > 0, input: { catalog }, outOfScope: !catalog && "no record has a key" };
  },

  history({ comparison }) {
    if (comparison instanceof Refusal) throw comparison;
    if (!comparison) return { outOfScope: "no --base was given" };
    const { gaps, head, history } = comparison;
    return { gaps, input: { log: head.log, history, loosenings: looseningsOf(comparison) } };
  },

  kickoff({ snapshot }) {
    const files = snapshot.config.kickoff?.files;
    const { docs, gaps } = readDocs(snapshot.tree, files ?? STARTUP_DOCS, files !== undefined);
    const plans = plansOf(snapshot).docs;
    if (docs.length + plans.length + gaps.length === 0) return { outOfScope: "there is no start-up doc" };
    return { gaps: [...gaps, ...snapshot.gaps], input: { startupDocs: docs, plans } };
  },

  code({ snapshot, comparison }) {
    // A range cannot lift a ban by giving its record's status another meaning.
    const { log, gaps } = comparison && !(comparison instanceof Refusal) ? comparison.head : snapshot;
    const binds = log.records.some(
      ({ status, paths, forbids }) => status === "active" && paths.length + forbids.length > 0,
    );
    const outOfScope = !binds && gaps.length === 0 && "no active record has paths or Forbids";
    return { gaps, outOfScope, input: { log, catalog: catalogOrNone(snapshot) } };
  },

  plans({ snapshot }) {
    if (!snapshot.config.plans) return { outOfScope: '"plans" is not set' };
    const { docs, gaps } = plansOf(snapshot);
    if (docs.length + gaps.length === 0) return { outOfScope: '"plans" matches no file' };
    return { gaps: [...gaps, ...snapshot.gaps], input: { plans: docs } };
  },
};
