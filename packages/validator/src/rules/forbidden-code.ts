import type { FileReader, Gap, Rule, Violation } from "@decisions/schema";
import { counted } from "@decisions/schema/internal";
import { lineAround, lineCounter } from "@decisions/workspace/internal";
import { partition } from "es-toolkit/array";
import { once } from "es-toolkit/function";
import type { Binding, Searched } from "../bound-code.ts";
import { bindingsOf, breachOf, searchCode } from "../bound-code.ts";
import { exampleRecord, LOG } from "../examples.ts";
import type { Match } from "../input.ts";
import { asGaps, atTitle, bindingLog, type RuleInput, whyNoCodeIsBound } from "../input.ts";

/** A ban on what is new is told against the earlier tree. `pathThen` is undefined for a file that is new. */
interface Baseline {
  isChanged(file: string): boolean;
  pathThen(file: string): string | undefined;
  files: FileReader;
}

function baselineOf({ earlier, files }: RuleInput): Baseline {
  const then = earlier();
  // With nothing to compare with, all that is there is what the ban starts from.
  if (!then) return { isChanged: () => false, pathThen: (file) => file, files };
  const changed = new Set(then.changedFiles());
  const oldPaths = once(() => new Map([...then.renames()].map(([old, now]) => [now, old])));
  return {
    isChanged: (file) => changed.has(file),
    pathThen: (file) => (then.files.kind(file) ? file : oldPaths().get(file)),
    files: then.files,
  };
}

/** The matches that the earlier text does not account for: none, unless there are more than it had. */
function newAmong({ binding, file, text, matches }: Searched, baseline: Baseline, input: RuleInput): Match[] {
  if (!baseline.isChanged(file)) return [];
  const path = baseline.pathThen(file);
  const [then] = path === undefined ? [] : searchCode([{ ...binding, files: [path] }], baseline.files, input);
  if (!then || "couldNotCheck" in then) return matches;
  const surplus = matches.length - then.matches.length;
  const oldLines = new Set(then.matches.map(({ from }) => lineAround(then.text, from)));
  const onNewLines = matches.filter(({ from }) => !oldLines.has(lineAround(text, from)));
  if (surplus <= 0) return [];
  return onNewLines.length > 0 ? onNewLines : matches.slice(-surplus);
}

function* breaches(bindings: readonly Binding[], input: RuleInput): Generator<Violation | Gap> {
  const baseline = once(() => baselineOf(input));
  const [ofFiles, ofText] = partition(bindings, ({ pattern }) => pattern === null);
  const oldUses = new Map<Binding, number>();
  const countOld = (binding: Binding, count: number): unknown =>
    oldUses.set(binding, (oldUses.get(binding) ?? 0) + count);
  for (const binding of ofFiles) {
    for (const file of binding.files) {
      if (binding.onlyNew && baseline().pathThen(file) !== undefined) countOld(binding, 1);
      else
        yield {
          file,
          line: 1,
          ...breachOf(binding, `forbids ${binding.onlyNew ? "new files like this" : "this file"}`, input),
        };
    }
  }
  for (const found of searchCode(ofText, bindingLog(input).files, input)) {
    if ("couldNotCheck" in found) yield found;
    else if (found.matches.length > 0) {
      const { binding, file, text, matches } = found;
      const broken = binding.onlyNew ? newAmong(found, baseline(), input) : matches;
      countOld(binding, matches.length - broken.length);
      const lineAt = lineCounter(text);
      const words = breachOf(
        binding,
        `forbids ${binding.onlyNew ? "new uses of " : ""}\`${binding.pattern}\` here`,
        input,
      );
      for (const line of new Set(broken.map(({ from }) => lineAt(from)))) yield { file, line, ...words };
    }
  }
  // A search of a few files cannot count them all.
  for (const [{ record, pattern }, count] of input.searched ? [] : oldUses) {
    if (count === 0) continue;
    const what = pattern === null ? counted(count, "such file") : `${counted(count, "use")} of \`${pattern}\``;
    yield {
      ...atTitle(record),
      id: record.id,
      message: `${record.id} lets ${what} be, from before its ban.`,
      remedy: "Once they are gone, drop the word `new`.",
      minor: true,
      ...(input.range && { old: true }),
    };
  }
}

export const forbiddenCode: Rule<RuleInput> = {
  id: "forbidden-code",
  check: "code",
  level: "error",
  summary:
    "A tracked file breaks an active record's [Forbids](bans.md). What a ban on `new` code lets be is one notice. The log itself, imports, the vendored tool and binary files are not searched.",
  example: {
    given: { [LOG]: exampleRecord("dates.lib", { rule: "Use Temporal.", forbids: ["`moment` in `src/**`"] }) },
    failing: { "src/due.js": 'import moment from "moment";\n' },
    passing: { "src/due.js": "export const due = Temporal.Now.plainDateISO();\n" },
  },
  outOfScope: whyNoCodeIsBound,
  *run(input) {
    yield* asGaps(bindingLog(input).otherGaps);
    yield* breaches(bindingsOf(input, "text", "files"), input);
  },
};
