import { type Decision, follow, type Log, lookUp } from "@decisions/parser";
import { type Results, SCHEMA_VERSION } from "@decisions/schema";
import { shortName } from "@decisions/workspace/internal";
import { distance } from "fastest-levenshtein";
import { withoutPart } from "./ranking/answers.ts";
import { asCited, asRelated, asResult, itself, partNamedIn } from "./result.ts";

const MOST_SUGGESTED = 5;

/** The keys and ids that are a slip of the fingers away, or that hold the name. */
function nearNames({ records }: Log, reference: string): string[] {
  const wanted = reference.trim().slice(0, 200).toLowerCase().split("@", 1)[0] ?? "";
  const gapTo = (name: string): number =>
    Math.min(distance(wanted, name), wanted.length > 2 && name.includes(wanted) ? 2 : Number.POSITIVE_INFINITY);
  const logByName = new Map(records.map((record) => [shortName(record), record.log]));
  return [...logByName]
    .map(([name, log]) => {
      const spellings = log === null ? [name] : [name, name.slice(log.length + 1)];
      return { name, gap: Math.min(...spellings.map((spelling) => gapTo(spelling.toLowerCase()))) };
    })
    .filter(({ gap }) => gap <= Math.max(2, wanted.length / 3))
    .sort((a, b) => a.gap - b.gap)
    .slice(0, MOST_SUGGESTED)
    .map(({ name }) => name);
}

/** Every record of a key, newest first. Undefined where the name is no key. */
function historyOf(log: Log, name: string): Decision[] | undefined {
  const keyed = lookUp(log, name).filter((record) => record.key === name || shortName(record) === name);
  const records = keyed.flatMap((holder) =>
    log.directory.by("key", holder.key ?? "").filter((record) => record.log === holder.log),
  );
  return records.length > 0 ? records.sort((a, b) => b.id.localeCompare(a.id, "en", { numeric: true })) : undefined;
}

/** The live record behind a key, id, number, title or `file:line`. With `history`, a key gives all of its records. */
export function get(log: Log, reference: string, { history = false } = {}): Results {
  const whole = (history && historyOf(log, reference.trim())) || lookUp(log, reference);
  const found = whole.length > 0 ? whole : lookUp(log, withoutPart(reference));
  const seen = new Set<Decision>();
  const answers = found.flatMap((record) => (history ? itself(record) : follow(record, seen)));
  const results = answers.map((answer) => {
    const { proposedSuccessors, proposedAmendments } = answer.record;
    const proposals = [...proposedSuccessors, ...proposedAmendments].map(asRelated);
    const parts = found.includes(answer.record) ? partNamedIn(reference.trim(), answer.record) : [];
    return { ...asResult(answer, { full: true }), ...asCited(parts), ...(proposals.length > 0 && { proposals }) };
  });
  return {
    schemaVersion: SCHEMA_VERSION,
    results,
    ...(found.length === 0 && { suggestions: nearNames(log, reference) }),
  };
}
