// What the sibling packages and the apps need. It may change in any release.

export { commentFinder } from "./citations/comments.ts";
export { type CitingLine, citingLines, lineAround, type UnknownCitation, unknownCitations } from "./citations/lines.ts";
export { idIn, liveSuccessors, shortName } from "./citations/what-to-cite.ts";
export { type CodeBatch, isKeptByOthers, lineCounter, ownCodeTest, readCode } from "./code.ts";
export { globMatcher } from "./glob.lazy.ts";
export { nameFrom, placed } from "./join.ts";
export { declaredPaths, fileFinder, filesNamed, namedPaths, startupFiles } from "./path-patterns.ts";
export { fileText } from "./plan.ts";
export { aboutLog } from "./workspace.ts";
