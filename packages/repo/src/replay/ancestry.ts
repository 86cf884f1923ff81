import type { Git } from "../git.ts";

/** The shape of a branch's past: its own line of first parents, and what each merge on that line brought in. */
export class Ancestry {
  /** Newest first. */
  readonly line: string[] = [];
  private readonly parents = new Map<string, string[]>();
  private readonly brought = new Map<string, string[]>();

  constructor(git: Git, head: string) {
    for (const row of git.text("rev-list", "--parents", head, "--").trimEnd().split("\n")) {
      const [id = "", ...parents] = row.split(" ");
      this.parents.set(id, parents);
    }
    for (let id: string | undefined = head; id; id = this.parentsOf(id)[0]) this.line.push(id);

    // A commit belongs to the oldest merge that reaches it.
    const reached = new Set(this.line);
    for (const merge of this.line.toReversed()) {
      const brought: string[] = [];
      const pending = this.parentsOf(merge).slice(1);
      for (const id of pending) {
        if (reached.has(id)) continue;
        reached.add(id);
        brought.push(id);
        pending.push(...this.parentsOf(id));
      }
      if (brought.length > 0) this.brought.set(merge, brought);
    }
  }

  /** None for the first commit, and for one at the edge of a shallow clone. */
  parentsOf(commit: string): readonly string[] {
    return this.parents.get(commit) ?? [];
  }

  /** Children come before their parents. None for a commit that is no merge. */
  broughtBy(merge: string): readonly string[] {
    return this.brought.get(merge) ?? [];
  }
}
