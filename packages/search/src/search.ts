import { type Decision, follow, type Log, lookUp } from "@decisions/parser";
import { type Results, SCHEMA_VERSION } from "@decisions/schema";
import { groupBy, posix } from "@decisions/schema/internal";
import { type Answers, answersTo, withoutPart } from "./ranking/answers.ts";
import { asCited, asResult, bestPassage, itself, partNamedIn } from "./result.ts";
import { rankable } from "./searchable.ts";

const MOST_PLACES = 5;

/** The records that answer a question, best first. With `history`, superseded ones stand for themselves. */
export function findAnswers(
  log: Log,
  question: string,
  { history = false, least }: { history?: boolean; least?: number } = {},
): Answers<Decision> {
  const records = log.records.map((decision) => Object.assign(rankable(decision), { decision }));
  const seen = new Set<Decision>();
  const successors = ({ decision }: { decision: Decision }): string[] =>
    follow(decision, seen).map(({ record }) => record.id);
  const found = answersTo(records, question, history ? undefined : successors, least);
  const answers = found.answers.map(({ record, matched, score }) => ({
    record: record.decision,
    matched: matched.decision,
    score,
  }));
  return { ...found, answers };
}

/** The files and folders that hold the most records. */
function placesOf({ records }: Log): string[] {
  const folders = [...groupBy(records, ({ file }) => posix.dirname(file))].sort((a, b) => b[1].length - a[1].length);
  const places = folders.flatMap(([folder, inFolder]) => {
    const files = [...new Set(inFolder.map(({ file }) => file))];
    return files.length > 2 ? folder : files;
  });
  return places.slice(0, MOST_PLACES);
}

/** The best answers to a question, each with the passage that matched. */
export function search(log: Log, question: string, { limit = 5, history = false } = {}): Results {
  const { answers, weak, query, rarity } = findAnswers(log, question, { history });
  const results = answers.slice(0, limit).map(({ record, matched }) => {
    const followed = record === matched ? undefined : follow(matched).find((end) => end.record === record);
    const passage = bestPassage(matched, query, rarity);
    const isNamed = record === matched && lookUp(log, withoutPart(question)).includes(record);
    const parts = isNamed ? partNamedIn(question.trim(), record) : [];
    return { ...asResult(followed ?? itself(record)), ...asCited(parts), ...(passage && { passage }) };
  });
  return { schemaVersion: SCHEMA_VERSION, results, weak, ...(weak && { lookIn: placesOf(log) }) };
}
