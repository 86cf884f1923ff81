import type { Refusal } from "./refusal.ts";

/** The files of one tree, by paths relative to the root. Pure packages get the file system through this alone. */
export interface FileReader {
  /** Every file under the root that git does not ignore. */
  list(): readonly string[];
  /** The same, without the files that are not yet added. */
  tracked(): readonly string[];
  kind(path: string): "file" | "folder" | undefined;
  /** Whether a symbolic link is on the way to it. */
  isLink(path: string): boolean;
  /** The names in one folder, sorted. */
  children(folder: string): string[];
  /** Every file at or under a path, each once however many links lead to it. */
  walk(path: string): string[];
  /** Each file's text, or why it has none. `lenient` takes any bytes, for searching code. */
  read(paths: readonly string[], options?: { lenient?: boolean }): Map<string, string | Refusal>;
}

/** One file, before and after a step of a write. Null is a file that does not exist. */
export interface FileEdit {
  file: string;
  before: string | null;
  after: string | null;
  executable?: boolean;
}
