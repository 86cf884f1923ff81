// The record names the file.

import type { Decision } from "@decisions/parser";
import { groupBy, posix } from "@decisions/schema/internal";
import { namedPaths } from "@decisions/workspace/internal";
import type { Clue } from "./clue.ts";

/** A file that more records name is one that every change passes through. */
const FEW_RECORDS = 3;

const FEW_FILES = 50;

const endsIn = (file: string, ending: string): boolean => file === ending || file.endsWith(`/${ending}`);

/** `allFiles` lists the repository. It is asked only where a record gives less than a whole path. */
export function namedClues(
  records: readonly Decision[],
  files: readonly string[],
  allFiles: () => readonly string[],
): Clue[] {
  const asked = groupBy(files, (file) => posix.basename(file));
  let namesakes: Map<string, string[]> | undefined;

  /** Prose gives as much of a path as its reader needs. `index.ts` alone names no file where there are many. */
  function isOnly(file: string, ending: string): boolean {
    namesakes ??= groupBy(allFiles(), (each) => posix.basename(each));
    return (namesakes.get(posix.basename(file)) ?? []).every((other) => other === file || !endsIn(other, ending));
  }

  const namings = records.flatMap((record) => {
    const named = new Map<string, string>();
    const texts = [record.title, record.block?.labels ?? "", record.body];
    // Most records name none of a few files, and finding a name is far quicker than cutting out every path.
    if (asked.size <= FEW_FILES && ![...asked.keys()].some((name) => texts.some((text) => text.includes(name))))
      return [];
    for (const path of namedPaths(texts.join("\n"))) {
      for (const file of asked.get(path.slice(path.lastIndexOf("/") + 1)) ?? []) {
        const known = record.scope.pathOf(file);
        if (known === path || (known !== undefined && endsIn(known, path) && isOnly(file, path))) named.set(file, path);
      }
    }
    return [...named].map(([file, path]) => ({ file, path, record }));
  });
  return [...groupBy(namings, ({ file }) => file).values()].flatMap((ofFile) =>
    ofFile.map((naming) => ({
      ...naming,
      kind: "named",
      strength: 1 / Math.sqrt(ofFile.length),
      isTelling: ofFile.length <= FEW_RECORDS,
      inWords: () => `${naming.record.id} names ${naming.path}`,
    })),
  );
}
