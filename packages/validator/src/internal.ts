// What the sibling packages and the apps need. It may change in any release.

export { perInput } from "./code-files.ts";
export { exampleRecord } from "./examples.ts";
export { asGaps, type Match, matchesIn, rangeOf, whyNoNews } from "./input.ts";
export type { Earlier, Past } from "./past.ts";
export { budgetedLines } from "./rules/over-budget.ts";
