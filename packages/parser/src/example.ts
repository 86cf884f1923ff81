import { type BlockFields, renderRecord } from "./formats/render.ts";

/** A small keyed record, for the rules' examples and for tests. */
export function exampleRecord(
  key: string,
  fields: Partial<BlockFields> & { title?: string; body?: string } = {},
): string {
  return renderRecord({ key, title: `About ${key}`, since: "2026-01-10", rule: `Follow ${key}.`, ...fields });
}
