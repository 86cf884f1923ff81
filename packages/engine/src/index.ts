export { Refusal } from "@decisions/schema";
export type { AuditOptions } from "./audit/audit.ts";
export { allRules } from "./checking/all-rules.ts";
export { type CheckOptions, check, exitCodeOf, judge } from "./checking/check.ts";
export type { Comparison, RangeOptions } from "./comparing/comparison.ts";
export { compareRange, diffOf } from "./comparing/diff.ts";
export { type RangeSummary, summaryOf, type TaskSummary, taskSummary } from "./comparing/summary.ts";
export { type AsOf, get, orientation, search } from "./finding/answers.ts";
export { evaluate } from "./finding/evaluate.ts";
export { brief, codeCiting, fileBrief, governing } from "./finding/governing.ts";
export { type ListOptions, list } from "./finding/list.ts";
export { auditAll as audit } from "./logs/audit-all.ts";
export { Project, type ProjectOptions } from "./project.ts";
export { auditAsText } from "./reporters/audit.ts";
export { closingRecord } from "./reporters/closing-record.ts";
export { reportForGitHub } from "./reporters/github.ts";
export { reportForGitLab } from "./reporters/gitlab.ts";
export { listingAsText } from "./reporters/listing.ts";
export { diffAsMarkdown, summaryAsMarkdown } from "./reporters/markdown.ts";
export { NO_RESULT, resultsAsText } from "./reporters/records.ts";
export { scoreAsText } from "./reporters/score.ts";
export type { Style } from "./reporters/terminal.ts";
export { reasonsOf, reportAsText } from "./reporters/text.ts";
export { writtenAsText } from "./reporters/written.ts";
export type { Snapshot } from "./snapshot.ts";
export {
  accept,
  add,
  amend,
  type Proposal,
  propose,
  reject,
  retire,
  supersede,
  supersedeBy,
} from "./writing/decide.ts";
export { type InitOptions, init } from "./writing/init.ts";
export { applyMigration, fix, planMigration, writeCatalog } from "./writing/upkeep.ts";
export { type WaiveOptions, waive } from "./writing/waive.ts";
export type { WriteOptions } from "./writing/write.ts";
