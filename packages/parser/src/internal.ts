// What the sibling packages need. It may change in any release.

export { type Citation, CitationMatcher } from "./citations/citations.ts";
export { type CitingLine, citingLines } from "./citations/lines.ts";
export { liveSuccessors, shortName } from "./citations/what-to-cite.ts";
export { isKeptByOthers, lineCounter, ownCodeTest, readCode } from "./code.ts";
export { groupBy } from "./collections.ts";
export { findDate, isDay } from "./declared/dates.ts";
export { type Field, fieldsIn } from "./declared/fields.ts";
export { type FieldName, fieldName, sectionName } from "./declared/labels.ts";
export { statusMarkers } from "./declared/markers.ts";
export { leadingStatus } from "./declared/status.ts";
export { titleMarks } from "./declared/title.ts";
export * from "./declared/upkeep-words.ts";
export type { MetadataBlock } from "./entry.ts";
export { exampleRecord } from "./example.ts";
export { adrId, stemOf } from "./file-names.ts";
export { blockParts } from "./formats/block-parts.ts";
export { banExpression } from "./formats/forbids.ts";
export { isKey, isSince, looksLikeMetadata } from "./formats/metadata.ts";
export * from "./formats/render.ts";
export { globMatcher } from "./glob.lazy.ts";
export { LANGUAGES } from "./languages/index.ts";
export type { Language } from "./languages/language.ts";
export {
  familyOf,
  isClosed,
  isInside,
  isMisplaced,
  isUnmigrated,
} from "./log/decision.ts";
export { titleKey } from "./log/directory.ts";
export { holderOf, splitsOf } from "./log/follow.ts";
export { declaredId, keyedId } from "./log/ids.ts";
export { asOneLog, filesLinkedBy, joinLogs, logsNamedBy, type OtherLog, withRecords } from "./log/join.ts";
export { oneWayLinks, takesEffect } from "./log/link.ts";
export type { Link } from "./log/resolve.ts";
export { leadsUp, type Scope, wayBetween } from "./log/scope.ts";
export { fileFinder, namedPaths, type PathPattern, pathPattern } from "./paths.ts";
export { matchWithin, sharingPatternTime } from "./patterns.ts";
export { isRelation, RELATION_NAMES, RELATIONS, type Relation } from "./relations.ts";
export { readSignals, type Signals } from "./signals.ts";
