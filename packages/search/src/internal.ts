// What the HTML page needs. It runs in a browser, and may change in any release.

export { type Searchable, searchRecords } from "./ranking/answers.ts";
export { termsOf, tokensOf, wordsOf } from "./ranking/terms.ts";
export { findAnswers } from "./search.ts";
