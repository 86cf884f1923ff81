export const CHECKS = ["records", "budget", "catalog", "history", "kickoff", "code", "plans"] as const;
export type CheckName = (typeof CHECKS)[number];

export type Severity = "error" | "warning" | "notice";

export interface Place {
  /** Relative to the root, with `/`. */
  file: string;
  /**
   * @asType integer
   * @minimum 1
   */
  line: number;
}

/** One change to the words of a source. Its place is where it starts in the judged tree. */
export interface Edit extends Place {
  /** The row of the table of changes that it falls under, such as `prose`, `rule` or `mended-link`. */
  what: string;
  /** A rewrite needs a token. A noted change is only shown. */ verdict: "noted" | "rewrite";
  /** A reviewer should see it. It is `noted`, or a `rewrite` where `record-edited` is an error. */
  edited?: true;
  /** The words that went, as plain text on one line. Empty for an addition. The middle of a long run is left out. */
  before: string;
  /** The words that came. Empty for a deletion. */
  after: string;
  /** A few unchanged words in front of the change, with the space that follows them. */
  lead: string;
  /** A few unchanged words behind it, with the space that precedes them. */
  trail: string;
  /** The id of the row that judged it. A plain rewrite has none. */
  allowance?: string;
  /** On a rewrite or an edit: the same for the same change of words, the middle of a long run included. */
  digest?: string;
}

export interface Finding extends Place {
  /** A rule's id. Later releases add rules. */
  rule: string;
  severity: Severity;
  /** The name of the check that the rule belongs to. */
  check?: string;
  /** The folder of the nested log that it is about. */
  log?: string;
  message: string;
  /** What to do about it. */
  remedy: string;
  /** The token that would allow this change to history. */
  token?: string;
  /** The record that it is about. In the history check, by its id at the merge base. */ id?: string;
  /** With `review`: the commit that is to blame, where one is. */
  commit?: string;
  /** With `gone-from-code`: what the record names, and the code has lost. */
  lost?: string[];
  /** Why the change is meant, as its waiver says. */
  reason?: string;
  /** The base had it already, so the range did not cause it. */
  old?: true;
  /** In the history check: the words that changed, in the order of the text. */
  edits?: Edit[];
}

export type Outcome = "clean" | "findings" | "could-not-check" | "out-of-scope";

export interface CheckResult {
  /** A check's name. Later releases add checks. */
  name: string;
  outcome: Outcome;
  /** Why it could not check, or is out of scope. */
  reason: string | null;
  /** The ids of its rules that are turned off, where any are. */
  rulesOff?: string[];
}
