// What the hooks have told each agent of a session. It holds hashes of what was said, and never an answer.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "./repository.ts";

const KEPT_FOR_MS = 7 * 24 * 60 * 60 * 1_000;

const nameOf = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 24);

/** Where it cannot be written, nothing is remembered: a rule is then told again, and never held back. */
export class Told {
  private readonly sessions: string;
  private readonly folder: string;
  private readonly agent: string;

  constructor({ git }: Repository, session: string, agent: string) {
    this.sessions = join(git.folder(), "decisions", "told");
    this.folder = join(this.sessions, nameOf(session));
    this.agent = agent;
  }

  /** True for the first caller alone, even among hooks that run at once. */
  claim(words: string): boolean {
    try {
      mkdirSync(this.folder, { recursive: true });
      writeFileSync(this.markOf(words), "", { flag: "wx" });
      return true;
    } catch {
      return !existsSync(this.markOf(words));
    }
  }

  /** For what was claimed, and then found no room. */
  release(words: string): void {
    remove(this.markOf(words));
  }

  /** Forgets this session, and those that have long been quiet. */
  startAfresh(): void {
    remove(this.folder);
    for (const name of existsSync(this.sessions) ? readdirSync(this.sessions) : []) {
      const changed = statSync(join(this.sessions, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (Date.now() - changed > KEPT_FOR_MS) remove(join(this.sessions, name));
    }
  }

  private markOf(words: string): string {
    return join(this.folder, nameOf(`${this.agent}\0${words}`));
  }
}

function remove(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch {
    // A git folder that is read-only still gets its answer.
  }
}
