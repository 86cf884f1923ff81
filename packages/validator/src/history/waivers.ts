// The tokens that allow a change to history.
import * as markdown from "@decisions/markdown";
import { type Decision, type Log, lookUp } from "@decisions/parser";
import { declaredId } from "@decisions/parser/internal";

export type Waivable = "edit" | "remove";

function tokenComments({ files }: Log): string[] {
  return files.flatMap(({ document }) => {
    if (!/\[decisions-/i.test(document.text)) return [];
    return document.blocks.flatMap((block) => {
      const text = block.kind === "code" ? "" : markdown.textOf(document, block);
      const comments = [...markdown.commentsIn(text)].filter(({ from }) => text[from - 1] !== "`");
      return comments.map((comment) => comment.text.replace(/\s+/g, " "));
    });
  });
}

/** A comment that only moved, with its record or without, is not new. */
function addedComments(base: Log, head: Log): string[] {
  const old = new Map<string, number>();
  for (const comment of tokenComments(base)) old.set(comment, (old.get(comment) ?? 0) + 1);
  return tokenComments(head).filter((comment) => {
    const count = old.get(comment) ?? 0;
    old.set(comment, count - 1);
    return count <= 0;
  });
}

export class Waivers {
  private everyEdit = false;
  private readonly names = { edit: new Set<string>(), remove: new Set<string>() };
  private readonly records = { edit: new Set<Decision>(), remove: new Set<Decision>() };

  constructor(base: Log, head: Log, messages: readonly string[]) {
    const texts = [
      ...messages.map((text) => ({ text, inMessage: true })),
      ...addedComments(base, head).map((text) => ({ text, inMessage: false })),
    ];
    for (const { text, inMessage } of texts) {
      for (const [, word = "", list] of text.matchAll(markdown.TOKEN)) {
        const kind = word.toLowerCase() as Waivable;
        if (list === undefined) this.everyEdit ||= inMessage && kind === "edit";
        // Commit messages get wrapped, and a title may hold a comma.
        for (const name of list === undefined
          ? []
          : new Set([list, ...list.split(",")].map((each) => each.replace(/\s+/g, " ").trim()))) {
          this.names[kind].add(name.toLowerCase());
          const found = lookUp(base, name);
          if (found.length === 1) this.records[kind].add(found[0] as Decision);
        }
      }
    }
  }

  allows(kind: Waivable, before: Decision, after: Decision | undefined): boolean {
    if ((kind === "edit" && this.everyEdit) || this.records[kind].has(before)) return true;
    const names = [before, after].flatMap((record) =>
      record ? [record.id, record.key, record.key && declaredId(record)] : [],
    );
    return names.some((name) => name !== null && this.names[kind].has(name.toLowerCase()));
  }
}
