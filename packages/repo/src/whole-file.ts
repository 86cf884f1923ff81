// A file is replaced by writing its new text beside it and renaming that into place, so it is never seen in part.
import { chmodSync, chownSync, closeSync, fsyncSync, openSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import stubbornFs from "stubborn-fs";

const RENAME_PATIENCE_MS = 2_000;

/** On Windows a rename fails while another program has the file open, as a virus scanner does just after a write. */
export const rename = (from: string, to: string): void =>
  stubbornFs.retry.renameSync({ timeout: RENAME_PATIENCE_MS })(from, to);

/** Sets one write's temporary files apart from every other file. */
export const newWriteId = (): string => crypto.randomUUID().slice(0, 8);

export const temporaryBeside = (path: string, name: string): string => join(dirname(path), `.decisions-${name}.tmp`);

/** A large file is given in pieces, so that it is never held whole. */
export type Content = string | Iterable<string>;

function writeNew(path: string, content: Content, mode: number | undefined): void {
  const descriptor = openSync(path, "wx", mode);
  try {
    for (const piece of typeof content === "string" ? [content] : content) writeFileSync(descriptor, piece);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Writes what is to replace `path`, with its mode and owner. A full disk throws here, and not on a later flush. */
export function writeReplacement(temporary: string, path: string, text: Content, mode?: number): void {
  const old = statSync(path, { throwIfNoEntry: false });
  const kept = mode ?? old?.mode;
  writeNew(temporary, text, kept);
  try {
    if (kept !== undefined) chmodSync(temporary, kept);
    if (old) chownSync(temporary, old.uid, old.gid);
  } catch {
    // Only root may give a file away, and some file systems keep no modes.
  }
}

export function writeAtomically(path: string, text: Content, mode?: number): void {
  const temporary = temporaryBeside(path, newWriteId());
  try {
    writeReplacement(temporary, path, text, mode);
    rename(temporary, path);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}
