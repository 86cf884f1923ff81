// The options that `add`, `amend` and `supersede` describe a new record with.
import { resolve } from "node:path";
import type { NewRecord } from "@decisions/lifecycle";
import { readGivenFile, STANDARD_INPUT } from "@decisions/repo/internal";
import { Refusal } from "@decisions/schema";
import { type Command, Option } from "commander";
import { dryRunOption, listed, repeated } from "./options.ts";
import type { Session } from "./session.ts";

export interface RecordOptions extends Partial<NewRecord> {
  bodyFile?: string;
  dryRun?: boolean;
}

export const withRecordOptions = (command: Command): Command =>
  command
    .option("--title <text>", "the record's heading (a new record needs it)")
    .option("--rule <text>", "what holds from now on, in a sentence or two (a new record needs it)")
    .option("--proposed", "write a proposal, which changes nothing until it is accepted")
    .option("--body <text>", "why, as Markdown")
    .addOption(new Option("--body-file <file>", "the same from a file, or - for standard input").conflicts("body"))
    .option("--paths <paths...>", "the files, folders and globs that it governs", listed)
    .option("--signals <words...>", "words that a task about it would use", listed)
    .option("--issues <numbers...>", "the issues that it came from", listed)
    .option(
      "--forbids <ban>",
      "what code may not hold: '[new] `text` in `glob`' or '[new] files `glob`' (repeatable)",
      repeated,
    )
    .option("--requires <text>", "text that code must hold, as '`text` in `glob`' (repeatable)", repeated)
    .option("--mechanics <text>", "where the how-to is")
    .option("--since <date>", "YYYY-MM-DD, YYYY-MM or unknown (default: today)")
    .option("--review-by <date>", "warn once this day has passed")
    .option("--decided-by <who>", "who decided")
    .option("--file <file>", "where to write it, or an ADR's folder (default: the `newRecords` setting)")
    .addOption(dryRunOption());

/** Adds `--by`, which names a record that exists in place of all the options for a new one. */
export function withByOption(command: Command, description: string): Command {
  const ofNewRecord = command.options.map((option) => option.attributeName()).filter((name) => name !== "dryRun");
  return command.addOption(new Option("--by <ref>", description).conflicts(ofNewRecord));
}

/** Reads `--body-file`, from the folder that the command runs in. */
export function recordFrom(
  { bodyFile, title, rule, ...rest }: RecordOptions,
  command: Command,
  session: Session,
): NewRecord {
  // Not commander's own check, since `--by` needs neither.
  if (title === undefined || rule === undefined)
    return command.error(`error: required option '--${title === undefined ? "title" : "rule"} <text>' not specified`);
  const record = { ...rest, title, rule };
  const { cwd } = session.project.repository;
  if (bodyFile === undefined) return record;
  try {
    return { ...record, body: readGivenFile(bodyFile === "-" ? STANDARD_INPUT : resolve(cwd, bodyFile)) };
  } catch (error) {
    throw new Refusal(`${bodyFile} cannot be read as UTF-8 text: ${(error as Error).message}`);
  }
}
