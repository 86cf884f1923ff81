import type { DecisionRecord, Report } from "@decisions/schema";
import { asInlineText, bullets, KINDS, type RangeSummary, recordItem } from "./markdown.ts";
import { newsIn, outcomeInWords } from "./text.ts";

export interface TaskSummary extends RangeSummary {
  report: Report;
  commits: { id: string; subject: string }[];
  /** The current records that the commit messages cite. */
  cited: DecisionRecord[];
}

/** What a task leaves on its issue. What git does not know is a comment, for the author to replace. */
export function closingRecord({ diff, rules, report, commits, cited }: TaskSummary): string {
  const made = KINDS.flatMap((kind) => diff[kind].map((record) => `${kind} ${recordItem(record, kind)}`));
  const added = new Set(diff.added.map(({ id }) => id));
  const followed = [...cited, ...rules].filter(({ id }) => !added.has(id)).map((record) => recordItem(record));
  const checks = report.checks.filter(({ outcome }) => outcome !== "out-of-scope");
  const verdict = checks.map((check) => `${check.name} ${outcomeInWords(report, check)}`).join("; ");
  const open = [
    ...diff.added.filter(({ status }) => status === "proposed").map((record) => `settle ${recordItem(record)}`),
    ...newsIn(report)
      .filter(({ severity }) => severity !== "notice")
      .map(({ message }) => asInlineText(message)),
  ];
  const parts: [name: string, items: string[], prompt: string][] = [
    ["Outcome", commits.map(({ id, subject }) => `${id} ${asInlineText(subject)}`), "What is true now that was not?"],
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
