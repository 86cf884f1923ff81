import type { Decision, Log } from "@decisions/parser";
import type { Config, FileReader, Place, Rule, UnreadLog, Violation } from "@decisions/schema";
import type { History } from "./history/history.ts";

/** What every rule is given. */
export interface RuleInput {
  log: Log;
  config: Config;
  /** `YYYY-MM-DD`. */
  today: string;
  files: FileReader;
  /** The generated catalog as it stands in the tree. */
  catalog?: { file: string; text: string | null } | undefined;
  /** What can be made out of the log files that could not be read. */
  illegible?: string | undefined;
  /** What looks like a log, and gives no record. */
  unread?: readonly UnreadLog[] | undefined;
  /** Present where a range is judged. */
  history?: History | undefined;
  /** Each way in which that range weakens the gate. */
  loosenings?: readonly Violation[] | undefined;
  /** What that range does to the code, and to the records that code may cite. */
  codeChange?: CodeChange | undefined;
}

export interface CodeChange {
  changedFiles(): string[];
  /** The files of the merge base. */
  baseFiles: FileReader;
  /** The records that the range supersedes or retires. */
  closedIds: readonly string[];
}

/** A rule that needs only the named parts of the input. */
export type RuleOver<Parts extends keyof RuleInput> = Rule<Pick<RuleInput, Parts>>;

export const atTitle = ({ file, line }: Decision): Place => ({ file, line });

/** A keyed record's metadata line, and any other's title. */
export const atMetadata = ({ file, line, block }: Decision): Place => ({ file, line: block?.line ?? line });

export const where = ({ file, line }: Decision): string => `${file}:${line}`;
