import { citationsIn, readDoc } from "@decisions/kickoff-guard";
import { isCurrent, toRecord } from "@decisions/parser";
import type { Report } from "@decisions/schema";
import type { Comparison } from "../comparison.ts";
import { diffOf } from "../diff.ts";
import { bullets, KINDS, recordItem, rulesInPlay, words } from "./markdown.ts";
import { outcomeInWords } from "./text.ts";

/** What a task leaves on its issue. What git does not know is a comment, for the author to replace. */
export function closingRecord(comparison: Comparison, report: Report): string {
  const diff = diffOf(comparison);
  const commits = comparison.range.commits();
  const made = KINDS.flatMap((kind) => diff[kind].map((record) => `${kind} ${recordItem(record)}`));
  const cited = citationsIn(readDoc("messages", commits.map(({ message }) => message).join("\n")), comparison.head.log)
    .filter(({ record }) => isCurrent(record))
    .map(({ record }) => toRecord(record));
  const added = new Set(diff.added.map(({ id }) => id));
  const followed = [...cited, ...rulesInPlay(comparison)].filter(({ id }) => !added.has(id)).map(recordItem);
  const checks = report.checks.filter(({ outcome }) => outcome !== "out-of-scope");
  const verdict = checks.map((check) => `${check.name} ${outcomeInWords(report, check)}`).join("; ");
  const open = [
    ...diff.added.filter(({ status }) => status === "proposed").map((record) => `settle ${recordItem(record)}`),
    ...report.findings.filter(({ severity }) => severity !== "notice").map(({ message }) => words(message)),
  ];
  const parts: [name: string, items: string[], prompt: string][] = [
    [
      "Outcome",
      commits.map(({ id, message }) => `${id} ${words(message.split("\n", 1)[0] ?? "")}`),
      "What is true now that was not?",
    ],
    ["Decisions made", made.length > 0 ? made : ["none"], ""],
    ["Decisions followed", followed.length > 0 ? [...new Set(followed)] : ["none that names these files"], ""],
    ["Verification", [`\`decisions check\`: ${verdict}`], "Which tests and trials were run, and with what result?"],
    ["Follow-ups", open, "Which issues were opened for what is left?"],
  ];
  const sections = parts.map(([name, items, prompt]) =>
    [`### ${name}\n`, bullets(items), prompt && `<!-- ${prompt} -->\n`].filter(Boolean).join("\n"),
  );
  return ["## Closing record\n", ...sections].join("\n");
}
