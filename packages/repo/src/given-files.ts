// Files that a person or a CI runner names. They are no part of a log, and may be anywhere.
import { readFileSync, writeFileSync } from "node:fs";

export const STANDARD_INPUT = 0;

/** Throws Node's own error where the file cannot be read, or is not UTF-8. */
export const readGivenFile = (path: string | typeof STANDARD_INPUT): string =>
  new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));

/** Writes in place and not by a rename, since a runner may have mounted the file, or it may be a device. */
export const writeGivenFile = (path: string, text: string, { append = false } = {}): void =>
  writeFileSync(path, text, { flag: append ? "a" : "w" });
