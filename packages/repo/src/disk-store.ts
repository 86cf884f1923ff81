import { type Dirent, lstatSync, readdirSync, readFileSync, readlinkSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "@decisions/schema";
import type { Git } from "./git.ts";
import { decode, MAX_FILE_BYTES, type NodeKind, type Store, TOO_LARGE, Unreadable } from "./store.ts";

function kindOf(node: Dirent | Stats): NodeKind {
  if (node.isFile()) return "file";
  if (node.isDirectory()) return "folder";
  return node.isSymbolicLink() ? "link" : "sealed";
}
const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? String(error);

/** The working tree. What it has seen of folders it remembers, so make a new one to see later changes. */
export class DiskStore implements Store {
  private readonly top: string;
  private readonly git: Git | undefined;
  private readonly kinds = new Map<string, NodeKind | undefined>();

  constructor(top: string, git: Git | undefined) {
    this.top = top;
    this.git = git;
  }

  kind(path: string): NodeKind | undefined {
    if (!this.kinds.has(path)) {
      try {
        const stats = lstatSync(join(this.top, path), { throwIfNoEntry: false });
        this.kinds.set(path, stats && kindOf(stats));
      } catch (error) {
        // Any other failure is a name that no file can have.
        this.kinds.set(path, codeOf(error) === "EACCES" ? "sealed" : undefined);
      }
    }
    return this.kinds.get(path);
  }

  children(folder: string): string[] {
    try {
      return readdirSync(join(this.top, folder), { withFileTypes: true }).map((entry) => {
        this.kinds.set(folder === "" ? entry.name : `${folder}/${entry.name}`, kindOf(entry));
        return entry.name;
      });
    } catch (error) {
      throw new Refusal(`The folder ${folder || "."} cannot be read (${codeOf(error)}). Check its permissions.`);
    }
  }

  linkTarget(path: string): string {
    return readlinkSync(join(this.top, path));
  }

  read(paths: readonly string[], lenient: boolean): (string | Unreadable)[] {
    return paths.map((path) => {
      try {
        const file = `${this.top}/${path}`;
        return statSync(file).size > MAX_FILE_BYTES ? TOO_LARGE : decode(readFileSync(file), lenient);
      } catch (error) {
        return new Unreadable(`cannot be read (${codeOf(error)}). Check its name and permissions.`);
      }
    });
  }

  listing(): ReturnType<Store["listing"]> {
    const rows = this.git?.fields("ls-files", "-z", "-t", "--cached", "--deleted", "--others", "--exclude-standard");
    if (!rows) return undefined;
    const tagged = (...tags: string[]): string[] =>
      rows.filter((row) => tags.includes(row[0] ?? "")).map((row) => row.slice(2));
    const deleted = new Set(tagged("R"));
    return {
      tracked: [...new Set(tagged("H", "M", "S"))].filter((path) => !deleted.has(path)),
      untracked: tagged("?"),
    };
  }
}
