// What the sibling packages and the apps need. It may change in any release.

export { exampleRecord } from "./examples.ts";
export { asGaps, type Earlier, type Match, matchesIn } from "./input.ts";
export { budgetedLines } from "./rules/over-budget.ts";
