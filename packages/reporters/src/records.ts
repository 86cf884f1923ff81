// Records and results, for a terminal or an agent.

import { constraintsOf, ruleAfterTitle } from "@decisions/parser";
import type { DecisionRecord, Part, Related, Result, Results, Status } from "@decisions/schema";
import { clipped, constraintInWords, latestUpdates } from "@decisions/schema/internal";
import { partition } from "es-toolkit/array";
import { type Ink, lines, PLAIN, type Style, safeLine, safeText } from "./terminal.ts";

/** Only a rule that its owner states can be longer. */
const LONGEST_RULE = 600;

/** What each finding command says where it has no result. */
export const NO_RESULT = {
  search: "No record has any of these words.",
  for: "No record bears on these files.",
  get: (reference: string): string => `No record is named "${reference}". Try \`decisions search\`.`,
};

const STANDING: Record<Status, [words: string, ink: Ink]> = {
  active: ["active", "green"],
  "legacy-unmigrated": ["current", "green"],
  proposed: ["PROPOSED, not in force", "yellow"],
  superseded: ["SUPERSEDED", "red"],
  retired: ["RETIRED", "red"],
  rejected: ["REJECTED", "red"],
  invalid: ["STATUS UNREADABLE", "red"],
};

export function headline(record: DecisionRecord, { paint, path }: Style): string {
  const { id, key, status, since, file, line, commit, supersededBy, statusText, log } = record;
  const [words, ink] = STANDING[status];
  const by = status === "superseded" ? ` by ${supersededBy.join(", ") || "no known record"}` : "";
  return [
    paint("bold", safeLine(id)),
    paint(ink, safeLine(words + by)),
    statusText && paint("yellow", safeLine(`(status: ${statusText})`)),
    log && paint("cyan", safeLine(`from the log ${log}`)),
    key === null && since,
    paint("dim", `${safeLine(path(file))}:${line}${commit ? ` in commit ${commit}` : ""}`),
  ]
    .filter(Boolean)
    .join("  ");
}

function relatedAsText({ id, title, rule, file, line, statusText }: Related, { path }: Style): string {
  const status = statusText ? ` (status: ${statusText})` : "";
  return `${id}${status}: ${clipped(rule ?? title, LONGEST_RULE)} (${path(file)}:${line})`;
}

export const citedParts = ({ part, otherParts = [] }: Result): Part[] => (part ? [part, ...otherParts] : []);

/** A guess gets its title and its reason, so that it never looks like a rule that is known to apply. */
function guessesAsText(guesses: readonly Result[], style: Style): string {
  const rows = guesses.flatMap((guess) => [
    `  ${headline(guess, style)}`,
    `    ${safeLine(guess.title)}`,
    `    ${style.paint("dim", safeLine(`Why: ${guess.why?.[0]?.text}`))}`,
  ]);
  return lines(style.paint("yellow", "Guesses. `decisions get ID` gives the rule:"), ...rows);
}

export function resultAsText(result: Result, style: Style): string {
  const { title, rule, via, amends, amendedBy, amendments = [], proposals = [], passage, why = [], prose } = result;
  const detail = (label: string, text: string): string => `  ${style.paint("dim", `${label}:`)} ${safeLine(text)}`;
  const cited = citedParts(result);
  const way = via.length > 6 ? [...via.slice(0, 2), `… ${via.length - 4} more …`, ...via.slice(-2)] : via;
  const isNews =
    passage && ![title, rule ?? title].some((shown) => passage.text.endsWith(shown) || shown.includes(passage.text));
  return lines(
    headline(result, style),
    `  ${safeLine(title)}`,
    ...cited.map(({ label, rule, line }) => detail(`Part ${safeLine(label)} (line ${line})`, rule)),
    rule &&
      cited.length === 0 &&
      (result.key !== null || ruleAfterTitle(result) !== "") &&
      detail("Rule", prose === undefined ? clipped(rule, LONGEST_RULE) : rule),
    ...latestUpdates(result.updates).map((update) => `  ${style.paint("yellow", safeLine(update))}`),
    ...constraintsOf(result).map((ban) => `  ${safeLine(constraintInWords(ban))}`),
    result.signals && detail("Signals", result.signals),
    result.mechanics && detail("Mechanics", result.mechanics),
    result.retired && detail("Retired", result.retired),
    result.rejected && detail("Rejected", result.rejected),
    via.length > 0 && detail("Replaces", [...way, result.id].join(" → ")),
    amends.length > 0 && detail("Amends", amends.join(", ")),
    amendments.length === 0 &&
      prose !== undefined &&
      amendedBy.length > 0 &&
      detail("Amended in part by", amendedBy.join(", ")),
    ...amendments.map((amendment) => detail("Amended in part by", relatedAsText(amendment, style))),
    ...proposals.map((proposal) => detail("Proposed, not in force", relatedAsText(proposal, style))),
    ...why.map(({ text }) => detail("Why", text)),
    isNews && detail(`Matched at ${safeLine(style.path(passage.file))}:${passage.line}`, passage.text),
    prose ? `\n${safeText(prose).replace(/^(?=.)/gm, "  ")}` : undefined,
  );
}

function whereToLook({ lookIn = [] }: Results, { path }: Style): string | undefined {
  if (lookIn.length === 0) return undefined;
  const places = safeLine(lookIn.map(path).join(", "));
  return `Ask in other words, read the titles with \`decisions list\`, or search the text of ${places}.`;
}

/** `none` is what to say where there is no result: see `NO_RESULT`. */
export function resultsAsText(found: Results, none: string, style: Style = PLAIN): string {
  const { results, weak, suggestions = [] } = found;
  const advice = whereToLook(found, style);
  if (results.length === 0) {
    return lines(safeLine(none), suggestions.length > 0 && `Did you mean ${safeLine(suggestions.join(", "))}?`, advice);
  }
  const [guesses, known] = partition(results, ({ sure }) => sure === false);
  const parts = [
    weak && lines(style.paint("yellow", "Nothing matches well. The log may not cover this. The closest:")),
    ...known.map((result) => resultAsText(result, style)),
    guesses.length > 0 && guessesAsText(guesses, style),
    lines(advice),
  ];
  return parts.filter(Boolean).join("\n");
}
