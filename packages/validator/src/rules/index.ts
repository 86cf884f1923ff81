// Written by `npm run generate`, from the files under each package's `rules/`.
import type { Rule } from "@decisions/schema";
import type { RuleInput } from "../input.ts";
import { danglingLink } from "./dangling-link.ts";
import { deadPath } from "./dead-path.ts";
import { duplicateId } from "./duplicate-id.ts";
import { forbiddenCode } from "./forbidden-code.ts";
import { gateLoosened } from "./gate-loosened.ts";
import { goneFromCode } from "./gone-from-code.ts";
import { incompleteRecord } from "./incomplete-record.ts";
import { inconsistentRecord } from "./inconsistent-record.ts";
import { invalidMetadata } from "./invalid-metadata.ts";
import { keyTaken } from "./key-taken.ts";
import { ledgerEntry } from "./ledger-entry.ts";
import { linkDate } from "./link-date.ts";
import { malformedMarkdown } from "./malformed-markdown.ts";
import { misplacedRecord } from "./misplaced-record.ts";
import { missingCode } from "./missing-code.ts";
import { missingRule } from "./missing-rule.ts";
import { multipleActive } from "./multiple-active.ts";
import { oneWayLink } from "./one-way-link.ts";
import { outsideChange } from "./outside-change.ts";
import { overBudget } from "./over-budget.ts";
import { recordEdited } from "./record-edited.ts";
import { recordRemoved } from "./record-removed.ts";
import { recordRewritten } from "./record-rewritten.ts";
import { reviewOverdue } from "./review-overdue.ts";
import { shadowedRule } from "./shadowed-rule.ts";
import { staleCodeCitation } from "./stale-code-citation.ts";
import { staleProposal } from "./stale-proposal.ts";
import { statusMismatch } from "./status-mismatch.ts";
import { supersessionCycle } from "./supersession-cycle.ts";
import { unknownCitation } from "./unknown-citation.ts";
import { unknownStatus } from "./unknown-status.ts";
import { unmigrated } from "./unmigrated.ts";
import { unreadLog } from "./unread-log.ts";
import { waivedChange } from "./waived-change.ts";
import { weakRule } from "./weak-rule.ts";

// biome-ignore format: one rule a line
export const rules: readonly Rule<RuleInput>[] = [
  danglingLink,
  deadPath,
  duplicateId,
  forbiddenCode,
  gateLoosened,
  goneFromCode,
  incompleteRecord,
  inconsistentRecord,
  invalidMetadata,
  keyTaken,
  ledgerEntry,
  linkDate,
  malformedMarkdown,
  misplacedRecord,
  missingCode,
  missingRule,
  multipleActive,
  oneWayLink,
  outsideChange,
  overBudget,
  recordEdited,
  recordRemoved,
  recordRewritten,
  reviewOverdue,
  shadowedRule,
  staleCodeCitation,
  staleProposal,
  statusMismatch,
  supersessionCycle,
  unknownCitation,
  unknownStatus,
  unmigrated,
  unreadLog,
  waivedChange,
  weakRule,
];
