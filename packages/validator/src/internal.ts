// What the sibling packages and the apps need. It may change in any release.

export { perInput } from "./code-files.ts";
export { exampleRecord } from "./examples.ts";
export { asGaps, type Earlier, type Match, matchesIn, rangeOf, whyNoNews } from "./input.ts";
export type { Past } from "./past.ts";
export { budgetedLines } from "./rules/over-budget.ts";
