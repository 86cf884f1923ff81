import { type Decision, follow, type Log, lookUp } from "@decisions/parser";
import { type Results, SCHEMA_VERSION } from "@decisions/schema";
import { distance } from "fastest-levenshtein";
import { asResult } from "./search.ts";

const MOST_SUGGESTED = 5;

/** The keys and ids that are a slip of the fingers away, or that hold the name. */
function nearNames({ records }: Log, reference: string): string[] {
  const wanted = reference.trim().slice(0, 200).toLowerCase().split("@", 1)[0] ?? "";
  const gapTo = (name: string): number =>
    Math.min(distance(wanted, name), wanted.length > 2 && name.includes(wanted) ? 2 : Number.POSITIVE_INFINITY);
  return [...new Set(records.map(({ key, id }) => key ?? id))]
    .map((name) => ({ name, gap: gapTo(name.toLowerCase()) }))
    .filter(({ gap }) => gap <= Math.max(2, wanted.length / 3))
    .sort((a, b) => a.gap - b.gap)
    .slice(0, MOST_SUGGESTED)
    .map(({ name }) => name);
}

/** The live record behind a key, id, number, title or `file:line`. With `history`, a key gives all of its records. */
export function get(log: Log, reference: string, { history = false } = {}): Results {
  const ofKey = history ? log.directory.by("key", reference.trim()) : [];
  const found =
    ofKey.length > 0
      ? ofKey.toSorted((a, b) => b.id.localeCompare(a.id, "en", { numeric: true }))
      : lookUp(log, reference);
  const seen = new Set<Decision>();
  const answers = found.flatMap((record) => (history ? [{ record, via: () => [] }] : follow(record, seen)));
  const results = answers.map((answer) => asResult(answer, true));
  return {
    schemaVersion: SCHEMA_VERSION,
    results,
    ...(found.length === 0 && { suggestions: nearNames(log, reference) }),
  };
}
