export {
  auditAsText,
  closingRecord,
  diffAsMarkdown,
  listingAsGraph,
  listingAsText,
  NO_RESULT,
  type RangeSummary,
  reasonsOf,
  reportAsText,
  reportForGitHub,
  reportForGitLab,
  resultsAsText,
  reviewAsText,
  type Style,
  scoreAsText,
  summaryAsMarkdown,
  type TaskSummary,
  writtenAsText,
} from "@decisions/reporters";
export { Refusal } from "@decisions/schema";
export { type AuditOptions, audit } from "./audit/audit.ts";
export { allRules, type CheckOptions, check, exitCodeOf, judge } from "./checking/check.ts";
export { review } from "./checking/review.ts";
export { get, orientation, search } from "./finding/answers.ts";
export { codeCiting } from "./finding/code-citing.ts";
export { evaluate } from "./finding/evaluate.ts";
export { brief, fileBrief, governing } from "./finding/governing.ts";
export { type ListOptions, list } from "./finding/list.ts";
export { type AsOf, readLog } from "./finding/open-logs.ts";
export { Project, type ProjectOptions } from "./project.ts";
export { diffOf } from "./range/diff.ts";
export { type Comparison, compareRange, type RangeOptions } from "./range/range.ts";
export { summaryOf, taskSummary } from "./range/summary.ts";
export type { Snapshot } from "./snapshot.ts";
export {
  accept,
  add,
  amend,
  amendBy,
  draft,
  holds,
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
