export { firstIndex, groupBy } from "./collections.ts";
export { isDay } from "./declared/dates.ts";
export { type Split, splitDeclarations } from "./declared/declarations.ts";
export { fieldName, fieldsIn } from "./declared/fields.ts";
export { statusMarkers, titleMarks } from "./declared/title.ts";
export type { Entry, LogFile, MetadataBlock, Problem, ReadOptions } from "./entry.ts";
export { exampleRecord } from "./example.ts";
export { adrId } from "./formats/adr.ts";
export { banExpression } from "./formats/forbids.ts";
export { isKey, isSince, looksLikeMetadata } from "./formats/metadata.ts";
export * from "./formats/render.ts";
export {
  type Decision,
  familyOf,
  isClosed,
  isCurrent,
  isInside,
  isMisplaced,
  isUnmigrated,
  toRecord,
} from "./log/decision.ts";
export { titleKey } from "./log/directory.ts";
export { type Followed, follow, holderOf, lookUp } from "./log/follow.ts";
export { declaredId, keyedId } from "./log/ids.ts";
export { type Log, link, oneWayLinks, takesEffect } from "./log/link.ts";
export type { Link } from "./log/resolve.ts";
export * as markdown from "./markdown/index.ts";
export { parse } from "./parse.ts";
export { fileFinder, namedPaths, type PathPattern, pathPattern } from "./paths.ts";
export { matchWithin } from "./patterns.ts";
