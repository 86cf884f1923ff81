export { type Citation, citationsIn } from "./citations.ts";
export { type GuardInput, readDocs, STARTUP_DOCS } from "./input.ts";
export { type Doc, readDoc } from "./passages.ts";
export { rules } from "./rules/index.ts";
