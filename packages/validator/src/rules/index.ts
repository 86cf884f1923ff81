import type { Rule } from "@decisions/schema";
import type { RuleInput } from "../input.ts";
import { danglingLink } from "./dangling-link.ts";
import { deadPath } from "./dead-path.ts";
import { duplicateId } from "./duplicate-id.ts";
import { forbiddenCode } from "./forbidden-code.ts";
import { gateLoosened } from "./gate-loosened.ts";
import { invalidMetadata } from "./invalid-metadata.ts";
import { keyTaken } from "./key-taken.ts";
import { ledgerEntry } from "./ledger-entry.ts";
import { linkDate } from "./link-date.ts";
import { malformedMarkdown } from "./malformed-markdown.ts";
import { misplacedRecord } from "./misplaced-record.ts";
import { missingRule } from "./missing-rule.ts";
import { multipleActive } from "./multiple-active.ts";
import { oneWayLink } from "./one-way-link.ts";
import { outsideChange } from "./outside-change.ts";
import { overBudget } from "./over-budget.ts";
import { recordRemoved } from "./record-removed.ts";
import { recordRewritten } from "./record-rewritten.ts";
import { reviewOverdue } from "./review-overdue.ts";
import { shadowedRule } from "./shadowed-rule.ts";
import { staleCodeCitation } from "./stale-code-citation.ts";
import { statusMismatch } from "./status-mismatch.ts";
import { supersessionCycle } from "./supersession-cycle.ts";
import { unknownStatus } from "./unknown-status.ts";
import { unmigrated } from "./unmigrated.ts";
import { unreadLog } from "./unread-log.ts";
import { waivedChange } from "./waived-change.ts";

export const rules: readonly Rule<RuleInput>[] = [
  invalidMetadata,
  missingRule,
  malformedMarkdown,
  duplicateId,
  multipleActive,
  danglingLink,
  linkDate,
  oneWayLink,
  statusMismatch,
  supersessionCycle,
  misplacedRecord,
  shadowedRule,
  unmigrated,
  unknownStatus,
  unreadLog,
  reviewOverdue,
  ledgerEntry,
  overBudget,
  recordRemoved,
  recordRewritten,
  keyTaken,
  waivedChange,
  outsideChange,
  gateLoosened,
  forbiddenCode,
  staleCodeCitation,
  deadPath,
];
