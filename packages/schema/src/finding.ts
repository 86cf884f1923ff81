export const CHECKS = ["records", "budget", "catalog", "history", "kickoff", "code", "plans"] as const;
export type CheckName = (typeof CHECKS)[number];

export const RULE_IDS = [
  "invalid-metadata",
  "missing-rule",
  "malformed-markdown",
  "duplicate-id",
  "multiple-active",
  "dangling-link",
  "link-date",
  "one-way-link",
  "status-mismatch",
  "supersession-cycle",
  "misplaced-record",
  "unmigrated",
  "unknown-status",
  "unread-log",
  "shadowed-rule",
  "review-overdue",
  "ledger-entry",
  "over-budget",
  "stale-catalog",
  "record-removed",
  "record-rewritten",
  "key-taken",
  "waived-change",
  "outside-change",
  "gate-loosened",
  "forbidden-phrase",
  "stale-citation",
  "broken-link",
  "forbidden-code",
  "stale-code-citation",
  "dead-path",
  "plan-header",
  "plan-drift",
] as const;
export type RuleId = (typeof RULE_IDS)[number];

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

export interface Finding extends Place {
  /** A rule's id. Later releases add rules. */
  rule: string;
  severity: Severity;
  message: string;
  /** What to do about it. */
  remedy: string;
  /** The token that would allow this change to history. */
  token?: string;
}

export type Outcome = "clean" | "findings" | "could-not-check" | "out-of-scope";

export interface CheckResult {
  /** A check's name. Later releases add checks. */
  name: string;
  outcome: Outcome;
  /** Why it could not check, or is out of scope. */
  reason: string | null;
}
