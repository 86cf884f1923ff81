// A new keyed record, from what a person gave.

import { fold } from "@decisions/markdown";
import { type BlockFields, constraintsOf, type Entry, parse, renderRecord } from "@decisions/parser";
import { Refusal } from "@decisions/schema";
import { isDay, isKey, isSince } from "@decisions/schema/internal";
import { asProse } from "../editing/prose.ts";

export interface NewRecord {
  key?: string | undefined;
  title: string;
  rule: string;
  body?: string | undefined;
  /** Files, folders and globs, relative to the root. */
  paths?: readonly string[] | undefined;
  signals?: readonly string[] | undefined;
  issues?: readonly string[] | undefined;
  /** Each as a Forbids line has it, such as `` `text` in `glob` ``. */ forbids?: readonly string[] | undefined;
  /** Each as `` `text` in `glob` ``. */ requires?: readonly string[] | undefined;
  mechanics?: string | undefined;
  /** By default, today. */
  since?: string | undefined;
  reviewBy?: string | undefined;
  decidedBy?: string | undefined;
  /** Relative to the root. By default, what `newRecords` says. For an ADR, its folder or its file. */
  file?: string | undefined;
  /** Writes a proposal, which is no rule and closes nothing until it is accepted. */
  proposed?: boolean | undefined;
  /** A person writes the rest in an editor. It has no rule yet, and keeps its template's prompts. */
  isDraft?: boolean | undefined;
}

const PROMPT = "<!-- Put a line **Rule:** right under the metadata line, and say here why. -->";

export function assertKey(key: string): void {
  if (!isKey(key))
    throw new Refusal(
      `"${key}" is no key. Give two or more lower-case words joined by dots, such as ci.runner-placement.`,
    );
}

export function assertGiven({ title, rule, since, reviewBy, decidedBy, isDraft }: NewRecord): void {
  if (title.trim() === "" || (rule.trim() === "" && !isDraft))
    throw new Refusal("A record needs a title and a rule. Neither may be empty.");
  if (since !== undefined && !isSince(since))
    throw new Refusal(`"${since}" is no date. Give a real YYYY-MM-DD, YYYY-MM or unknown.`);
  if (reviewBy !== undefined && !isDay(reviewBy))
    throw new Refusal(`"${reviewBy}" is no date. Give a real YYYY-MM-DD.`);
  assertDecider(decidedBy);
}

export function assertDecider(name: string | undefined): void {
  if (name?.trim() === "") throw new Refusal("A decider's name may not be empty.");
  if (/[`\r\n]/.test(name ?? "")) throw new Refusal("A decider's name may hold no backtick or line break.");
}

/** A text without what writing it may change: its line breaks, and the backslashes that keep it from being markup. */
export const squeezed = (text: string | null | undefined): string =>
  (text ?? "")
    .replace(/[\\\uFEFF]/g, "")
    .replace(/\s+/g, " ")
    .trim();

export const readsAs = (read: string | null | undefined, given: string): boolean => squeezed(read) === squeezed(given);

/** The first line of some texts whose words a record does not hold. */
export function missingFrom({ document, span }: Entry, texts: readonly (string | undefined)[]): string | undefined {
  const wordsOf = (text: string): string => fold(text.replaceAll("&#32;", ""));
  const held = wordsOf(document.text.slice(span.from, span.to));
  let at = 0;
  return texts
    .flatMap((text) => text?.split(/[\r\n]+/) ?? [])
    .find((line) => {
      // Lines come mostly in their order, so going on from the last keeps this linear.
      const ahead = held.indexOf(wordsOf(line), at);
      at = ahead < 0 ? held.indexOf(wordsOf(line)) : ahead;
      return at < 0;
    });
}

export const missesConstraint = (entry: Entry | undefined, { forbids = [], requires = [] }: NewRecord): boolean =>
  !entry || constraintsOf(entry).length < forbids.length + requires.length;

export function signalsOf({ signals = [], paths = [], issues = [] }: NewRecord): string {
  return [
    signals.join(", "),
    paths.length > 0 && `paths: ${paths.map((path) => `\`${path}\``).join(", ")}`,
    issues.length > 0 && `issues: ${issues.map((issue) => issue.replace(/^(?=\d)/, "#")).join(" ")}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** The record's text, with no final line end. Throws where it would not read back as it was given. */
export function recordText(
  given: NewRecord,
  fields: Pick<BlockFields, "key" | "since" | "seq" | "status" | "supersedes" | "amends">,
): string {
  const body = given.isDraft ? PROMPT : asProse(given.body ?? "", given.title);
  const text = renderRecord({ ...given, ...fields, signals: signalsOf(given), body });
  const { entries, problems } = parse(text);
  const [problem] = problems;
  if (problem) throw new Refusal(`The record cannot be written. ${problem.message} ${problem.remedy}`);
  const [entry] = entries;
  const misread =
    (!readsAs(entry?.rule, given.rule) && "rule") ||
    (given.paths?.some((path) => !entry?.paths.includes(path)) && "paths") ||
    (missesConstraint(entry, given) && "Requires, which is written '`text` in `glob`',");
  if (misread) throw new Refusal(`The ${misread} would not read back as given. Look for a stray backtick or comment.`);
  return text.slice(0, -1);
}
