// Edits to JSON settings that a person also edits.
import * as markdown from "@decisions/markdown";
import { Refusal } from "@decisions/schema";

export function parseJson<Value>(text: string, file: string): Value {
  try {
    const value = JSON.parse(text.replace(/^\uFEFF/, ""));
    if (typeof value !== "object" || value === null || Array.isArray(value)) throw new Error("it holds no object");
    return value;
  } catch (error) {
    throw new Refusal(`${file} cannot be read as JSON: ${(error as Error).message}`);
  }
}

/** A value as JSON, with the BOM, indent and line ends of the text that it replaces. */
export function restyled(value: unknown, like: string | null): string {
  const text = `${JSON.stringify(value, null, /^[ \t]+(?=")/m.exec(like ?? "")?.[0] ?? 2)}\n`;
  return markdown.savedLike(text, like);
}
