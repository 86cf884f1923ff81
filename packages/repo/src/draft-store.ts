import { posix } from "node:path";
import type { NodeKind, Store, Unreadable } from "./store.ts";

/** Another store with some files written or deleted, so that a write can be judged before it is made. */
export class DraftStore implements Store {
  private readonly under: Store;
  private readonly texts: ReadonlyMap<string | Unreadable, string | null>;
  private readonly gained = new Map<string, Set<string>>();

  constructor(under: Store, texts: ReadonlyMap<string | Unreadable, string | null>) {
    this.under = under;
    this.texts = texts;
    for (const path of texts.keys()) {
      const names = typeof path === "string" ? path.split("/") : [];
      for (const [depth, name] of names.entries()) {
        const folder = names.slice(0, depth).join("/");
        this.gained.set(folder, (this.gained.get(folder) ?? new Set<string>()).add(name));
      }
    }
  }

  kind(path: string): NodeKind | undefined {
    if (this.texts.has(path)) return this.texts.get(path) === null ? undefined : "file";
    return this.under.kind(path) ?? (this.gained.has(path) ? "folder" : undefined);
  }

  children(folder: string): string[] {
    const there = this.under.kind(folder) === "folder" ? this.under.children(folder) : [];
    return [...new Set([...there, ...(this.gained.get(folder) ?? [])])].filter((name) =>
      this.kind(posix.join(folder, name)),
    );
  }

  linkTarget(path: string): string {
    return this.under.linkTarget(path);
  }

  read(paths: readonly string[], lenient: boolean): (string | Unreadable)[] {
    return paths.flatMap((path) => this.texts.get(path) ?? this.under.read([path], lenient));
  }

  listing(): ReturnType<Store["listing"]> {
    return this.under.listing();
  }
}
