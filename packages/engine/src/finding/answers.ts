// The commands that answer a question or a name: each opens the logs, and hands them to the search package.

import { lookUp } from "@decisions/parser";
import { type Brief, Refusal, type Results } from "@decisions/schema";
import * as find from "@decisions/search";
import type { Project } from "../project.ts";
import { referenceFromRoot } from "../project.ts";
import { type AsOf, openLogs } from "./open-logs.ts";

export function get(project: Project, reference: string, options: AsOf = {}): Results {
  const { log, gaps, withClosedEntries } = openLogs(project, { at: options.at });
  const name = referenceFromRoot(project, log, reference);
  // Closed ledger entries are read from git, and so only for a name that no standing record has.
  const isStanding = lookUp(log, name).length > 0;
  const found = find.get(isStanding ? log : withClosedEntries(), name, options);
  if (found.results.length === 0 && gaps.length > 0) throw new Refusal(gaps.join("\n"));
  return found;
}

export function search(project: Project, question: string, options: AsOf & { limit?: number } = {}): Results {
  if (question.trim() === "") throw new Refusal("Give some words to search for. `decisions list` shows every record.");
  return find.search(openLogs(project, { at: options.at, history: options.history }).log, question, options);
}

/** What a task starts from: the task-signal map, and a brief. Both together hold at most `maxChars` bytes, and so characters. */
export function orientation(project: Project, task: string, maxChars: number): { map: string; brief: string } {
  const { log } = openLogs(project, {});
  const briefBeside = (map: string): Brief =>
    find.brief(log, { task, maxChars: maxChars - Buffer.byteLength(map), inBytes: true });
  const map = find.signalMap(log, { maxChars: Math.floor(maxChars / 3) });
  const besideMap = briefBeside(map);
  if (besideMap.omitted === 0 || map === "") return { map, brief: besideMap.text };
  // The map sums up a log that is too large to show. It gives way where that puts every record in sight.
  const alone = briefBeside("");
  return alone.omitted === 0 ? { map: "", brief: alone.text } : { map, brief: besideMap.text };
}
