export { type Change, isRemoval, isRewrite, type Range } from "./history/change.ts";
export { compareLogs, type History } from "./history/history.ts";
export { CHANGE_TABLE, clauseOf } from "./history/table.ts";
export type { RuleInput } from "./input.ts";
export { rules } from "./rules/index.ts";
export { runRules, type Verdict } from "./validate.ts";
