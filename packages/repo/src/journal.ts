// What a write is about to do, kept until it is done, so that the next writer can deal with one that was killed.
import { readFileSync, writeFileSync } from "node:fs";
import type { FileEdit } from "@decisions/schema";

export interface Journal {
  /** Part of the name of each temporary file. */
  id: string;
  /** The branch that was checked out, or the commit where none was. */
  checkout: string | undefined;
  /** How often git had been asked to reset the checkout. */
  resets: number;
  /** The day that the edits were planned for. */
  day: string | undefined;
  /** The folders that the write makes, from the top, each before its parent. */
  newFolders: string[];
  edits: readonly FileEdit[];
}

/** Nothing else is touched until this returns, so a torn journal means a write that never began. */
export const saveJournal = (path: string, journal: Journal): void =>
  writeFileSync(path, JSON.stringify(journal), { flush: true });

const isText = (value: unknown): boolean => typeof value === "string";
const isEdit = ({ file, before, after }: FileEdit): boolean =>
  isText(file) && [before, after].every((text) => text === null || isText(text));

/** Undefined where the file is empty, torn, or no journal. */
export function readJournal(path: string): Journal | undefined {
  try {
    const journal: Journal = JSON.parse(readFileSync(path, "utf8"));
    const { id, newFolders, edits } = journal;
    return /^[\da-f]{8}$/.test(id) && newFolders.every(isText) && edits.every(isEdit) ? journal : undefined;
  } catch {
    return undefined;
  }
}
