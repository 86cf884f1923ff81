// A new keyed record, from what a person gave.
import * as markdown from "@decisions/markdown";
import { parse } from "@decisions/parser";
import { type BlockFields, isDay, isKey, isSince, renderRecord } from "@decisions/parser/internal";
import { Refusal } from "@decisions/schema";
import { asProse } from "./prose.ts";

export interface NewRecord {
  key?: string | undefined;
  title: string;
  rule: string;
  body?: string | undefined;
  /** Files, folders and globs, relative to the root. */
  paths?: readonly string[] | undefined;
  signals?: readonly string[] | undefined;
  issues?: readonly string[] | undefined;
  /** Each as `` `text` in `glob` ``. */
  forbids?: readonly string[] | undefined;
  mechanics?: string | undefined;
  /** By default, today. */
  since?: string | undefined;
  reviewBy?: string | undefined;
  decidedBy?: string | undefined;
  /** Relative to the root. By default, what `newRecords` says. */
  file?: string | undefined;
}

export function assertKey(key: string): void {
  if (!isKey(key))
    throw new Refusal(
      `"${key}" is no key. Give two or more lower-case words joined by dots, such as ci.runner-placement.`,
    );
}

export function assertGiven({ title, rule, since, reviewBy, decidedBy }: NewRecord): void {
  if (title.trim() === "" || rule.trim() === "")
    throw new Refusal("A record needs a title and a rule. Neither may be empty.");
  if (since !== undefined && !isSince(since))
    throw new Refusal(`"${since}" is no date. Give a real YYYY-MM-DD, YYYY-MM or unknown.`);
  if (reviewBy !== undefined && !isDay(reviewBy))
    throw new Refusal(`"${reviewBy}" is no date. Give a real YYYY-MM-DD.`);
  if (/[`\r\n]/.test(decidedBy ?? "")) throw new Refusal("A decider's name may hold no backtick or line break.");
}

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
  fields: Pick<BlockFields, "key" | "since" | "seq" | "supersedes">,
): string {
  const body = asProse(given.body ?? "", given.title);
  const text = renderRecord({ ...given, ...fields, signals: signalsOf(given), body });
  const { entries, problems } = parse(text);
  const [problem] = problems;
  if (problem) throw new Refusal(`The record cannot be written. ${problem.message} ${problem.remedy}`);
  const squeezed = (words: string | null | undefined): string =>
    markdown
      .normalize(words ?? "")
      .replace(/\s+/g, " ")
      .trim();
  const [entry] = entries;
  const misread =
    (squeezed(entry?.rule) !== squeezed(given.rule) && "rule") ||
    (given.paths?.some((path) => !entry?.paths.includes(path)) && "paths");
  if (misread) throw new Refusal(`The ${misread} would not read back as given. Look for a stray backtick or comment.`);
  return text.slice(0, -1);
}
