// What is known of two versions of a record before their words are compared.
import * as markdown from "@decisions/markdown";
import { type Decision, isCurrent } from "@decisions/parser";
import { isRelation, sectionName } from "@decisions/parser/internal";
import type { Part } from "./parts.ts";
import { blocksIn } from "./spans.ts";
import type { LinkJudge } from "./targets.ts";

/** What judging a record needs to know of the repository around it. */
export interface Surroundings {
  links: LinkJudge;
  /** Whether a file of the base, other than this one, holds a text. */
  standsElsewhere(text: string, file: string): boolean;
  /** Whether a name in the base and a name in the head, each an id or a file's name, mean the same record. */
  nameOneRecord(oldName: string, newName: string): boolean;
}

export interface Versions {
  before: Decision;
  after: Decision;
  /** It has come into force or left it, or was closed in another way. */
  hasNewStatus: boolean;
  /** Its status is worded anew, as from Accepted to Implemented, and may mean the same. */
  hasNewStatusWord: boolean;
  /** Where the older one's prose ends, comments and definitions aside. */
  proseEnd: number;
  /** In the newer one: what stands above its first section, and its sections of status and links. */
  header: markdown.Span[];
  surroundings: Surroundings;
}

/** One difference between them, with only the words that are not free. */
export interface Case extends Versions {
  part: Part;
  difference: markdown.Difference;
  removed: markdown.Word[];
  added: markdown.Word[];
}

function proseEndOf({ document }: Decision, prose: readonly markdown.Span[]): number {
  const blocks = prose.flatMap((span) => blocksIn(document, span));
  const last = blocks.findLast(
    ({ kind, opens }) => opens !== "footnote" && !["comment", "definition", "rule"].includes(kind),
  );
  // A row is part of a block that starts above it.
  return last ? last.from + markdown.textOf(document, last).trimEnd().length : (prose.at(-1)?.to ?? 0);
}

function headerOf({ document, span, line }: Decision): markdown.Span[] {
  const headings = blocksIn(document, span).filter((block) => block.kind === "heading" && block.line > line);
  const sections = headings.flatMap((heading, index) => {
    const name = sectionName(markdown.headingText(document, heading));
    const isAboutStatus = name === "status" || name === "date" || name === "links" || isRelation(name);
    return isAboutStatus ? { from: heading.from, to: headings[index + 1]?.from ?? span.to } : [];
  });
  return [{ from: span.from, to: headings[0]?.from ?? span.to }, ...sections];
}

const statusWordsOf = ({ document, statements }: Decision): string[] =>
  statements.flatMap(({ kind, value }) =>
    kind === "status" ? markdown.fold(document.text.slice(value.from, value.to)) : [],
  );

export function versionsOf(
  before: Decision,
  after: Decision,
  oldProse: readonly markdown.Span[],
  surroundings: Surroundings,
): Versions {
  const oldWords = statusWordsOf(before);
  const differs = before.status !== after.status || before.declaredStatus !== after.declaredStatus;
  return {
    before,
    after,
    hasNewStatus: differs && !(isCurrent(before) && isCurrent(after)),
    hasNewStatusWord: statusWordsOf(after).some((word) => !oldWords.includes(word)),
    proseEnd: proseEndOf(before, oldProse),
    header: headerOf(after),
    surroundings,
  };
}
