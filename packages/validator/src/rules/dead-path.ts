import { constraintsOf, isCurrent } from "@decisions/parser";
import type { Rule } from "@decisions/schema";
import { pathPattern } from "@decisions/workspace";
import { fileFinder } from "@decisions/workspace/internal";
import { exampleRecord, LOG } from "../examples.ts";
import { atMetadata, bindingLog, type RuleInput, whyNoCodeIsBound } from "../input.ts";

export const deadPath: Rule<RuleInput> = {
  id: "dead-path",
  check: "code",
  level: "warning",
  summary: "An active record's `paths:` entry, or the glob of a ban on text, matches no file.",
  example: {
    given: { [LOG]: exampleRecord("api.style", { signals: "paths: `src/api/`" }) },
    failing: { "src/http/orders.js": "export {};\n" },
    passing: { "src/api/orders.js": "export {};\n" },
  },
  outOfScope: whyNoCodeIsBound,
  *run(input) {
    const { log, files } = bindingLog(input);
    let find: ReturnType<typeof fileFinder> | undefined;
    const known = new Map<string, boolean>();

    // Listing every file takes git, and most paths are plain enough to need no list.
    function isAlive(path: string): boolean {
      const pattern = pathPattern(path, log.folder);
      if (!pattern.isGlob && (files.kind(pattern.base) === "file" || files.children(pattern.base).length > 0))
        return true;
      find ??= fileFinder(files.list());
      return !find(pattern).next().done;
    }

    for (const record of log.records) {
      if (!isCurrent(record)) continue;
      // A ban on files is obeyed where none matches, and a Requires has a rule of its own.
      const bans = constraintsOf(record).filter(({ kind }) => kind === "text");
      const paths = bans.length > 0 ? new Set([...record.paths, ...bans.flatMap(({ globs }) => globs)]) : record.paths;
      for (const path of paths) {
        if (!known.has(path)) known.set(path, isAlive(path));
        if (known.get(path)) continue;
        yield {
          ...atMetadata(record),
          message: `${record.id} names \`${path}\`, which matches no file.`,
          remedy: `Update the path, relative to ${log.name === null ? "the root" : `${log.folder}/`}. If the code is gone, retire the record.`,
        };
      }
    }
  },
};
