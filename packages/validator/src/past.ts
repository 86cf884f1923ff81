// What became of the files, as the rules see it: a branch's commits in a review, and one step over a range.

import { markupOf } from "@decisions/markdown";
import type { Decision } from "@decisions/parser";
import { fileNames } from "@decisions/parser";
import type { FileReader } from "@decisions/schema";
import { readCode } from "@decisions/workspace/internal";
/** What the judged tree is compared with: the merge base, or where there is none the last commit. */
export interface Earlier {
  files: FileReader;
  /** Those that differ in the judged tree. */
  changedFiles(): readonly string[];
  /** Each renamed file's new path, by its old one. */
  renames(): ReadonlyMap<string, string>;
}

export interface PastChange {
  path: string;
  /** A name for the file's text on each side, which `Past.texts` takes. Undefined where it was not there. */
  before: string | undefined;
  after: string | undefined;
}

export interface PastStep {
  /** Undefined for a range. */
  commit: { id: string; date: string; subject: string } | undefined;
  changes: readonly PastChange[];
}

export interface Past {
  /** Newest first. */
  steps: readonly PastStep[];
  texts(names: readonly string[]): Map<string, string>;
  /** For some steps, each renamed file's new path by its old one. */
  renames(steps: readonly PastStep[]): Map<PastStep, ReadonlyMap<string, string>>;
}

export function rangeAsPast(earlier: Earlier, files: FileReader): Past {
  const sides = { "-": earlier.files, "+": files };
  const nameIn = (side: keyof typeof sides, path: string): string | undefined =>
    sides[side].kind(path) === "file" ? side + path : undefined;
  const changes = earlier.changedFiles().map((path) => ({ path, before: nameIn("-", path), after: nameIn("+", path) }));
  return {
    steps: [{ commit: undefined, changes }],
    texts: (names) =>
      new Map(
        Object.entries(sides).flatMap(([side, reader]) => {
          const paths = names.flatMap((name) => (name.startsWith(side) ? name.slice(1) : []));
          return [...readCode(reader, paths)].flatMap(({ texts }) =>
            texts.map(([path, text]) => [side + path, text] as const),
          );
        }),
      ),
    renames: (steps) => new Map(steps.map((step) => [step, earlier.renames()])),
  };
}

/** Gives the day on which a record was written. An ADR is followed by its file's name, since folders get moved. */
export function writingDays({ steps }: Past): (record: Decision) => string | undefined {
  const firstAdded = new Map<string, string>();
  for (const { commit, changes } of steps)
    for (const { path, before } of changes)
      if (!before && commit && markupOf(path)) firstAdded.set(fileNames.stemOf(path), commit.date);
  return ({ kind, file, since }) => {
    const [stated, added] = [
      since === null || since === "unknown" ? undefined : since,
      firstAdded.get(fileNames.stemOf(file)),
    ];
    return kind === "adr" ? (added ?? stated) : (stated ?? added);
  };
}
