import type { CheckResult, Finding, Outcome } from "../finding.ts";
import type { Versioned } from "./version.ts";

/** What `check`, `catalog --check` and `hook pre-commit` print. */
export interface Report extends Versioned {
  /** `findings` at any level; `could-not-check` where any check could not, and none found an error. */
  outcome: Outcome;
  /** The tree that was judged, in words. */
  tree: string;
  /** The commit that history was compared with. */
  mergeBase: string | null;
  /** The folders of the nested logs that were judged too, where there are any. */
  logs?: string[];
  checks: CheckResult[];
  findings: Finding[];
}
