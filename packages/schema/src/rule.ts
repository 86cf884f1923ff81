import type { CheckName, Edit, Place, Severity } from "./finding.ts";

/** A fault that a rule found, before the config gives it a level. */
export interface Violation extends Place {
  message: string;
  remedy: string;
  token?: string;
  id?: string;
  edits?: Edit[];
  reason?: string;
  commit?: string | undefined;
  lost?: string[];
  /** A graver case of the rule: an error, unless the config sets the rule's level. */
  grave?: boolean;
  /** Set where the rule itself knows that the base had it. */
  old?: true;
  /** A case that is only worth seeing: a notice, whatever the rule's level. */
  minor?: boolean;
  /** A milder case of the rule: a warning, unless the config sets the rule's level. */
  mild?: boolean;
}

/** Something that a rule could not look at. It says so and goes on, so one bad file hides nothing. */
export interface Gap {
  couldNotCheck: string;
}

export type Files = Record<string, string>;

/** A rule's documentation, which also runs as its test. */
export interface Example {
  /** Files in both cases. A history rule sees them as the merge base. */
  given?: Files;
  /** Files that the base branch gained meanwhile. */
  meanwhile?: Files;
  /** Null deletes a file that was given. */
  failing: Record<string, string | null>;
  passing: Files;
}

export interface Rule<Input> {
  /** One of `RULE_IDS`, or for a caller's own rule any other name. */
  id: string;
  check: CheckName;
  level: Severity;
  /** When it fires, as one sentence of Markdown. */
  summary: string;
  /** Each of this tool's rules has one. */
  example?: Example;
  /** Why the rule has nothing to look at, if so. A check is out of scope where all its rules are. */
  outOfScope?(input: Input): string | false;
  run(input: Input): Iterable<Violation | Gap>;
}
