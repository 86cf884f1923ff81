// What the sibling packages and the apps need. It may change in any release.

export { bansOf } from "./allowances/restating.ts";
export { decisionOf } from "./cases.ts";
export { editedIn, needsToken, rewritesIn, sourceOf } from "./change.ts";
export { editsInWords, shortened } from "./edit.ts";
export { isUnchanged } from "./judge.ts";
export { addedComments, marksOf, recordsNamed } from "./waivers.ts";
