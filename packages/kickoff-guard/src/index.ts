export { type Citation, citationsIn } from "./citations.ts";
export type { GuardInput } from "./input.ts";
export { type Doc, readDoc } from "./passages.ts";
export { rules } from "./rules/index.ts";
