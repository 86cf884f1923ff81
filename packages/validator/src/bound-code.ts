// The files that the records in force forbid or require something of, and the search of them.

import type { Decision } from "@decisions/parser";
import { banExpression, constraintsOf, isCurrent } from "@decisions/parser";
import type { Constraint, FileReader, Gap, Violation } from "@decisions/schema";
import { attempt, Refusal } from "@decisions/schema";
import { pathPattern } from "@decisions/workspace";
import { fileFinder, ownCodeTest, readCode, shortName } from "@decisions/workspace/internal";
import { uniq } from "es-toolkit/array";
import { escapeRegExp } from "es-toolkit/string";
import type { Match, RuleInput } from "./input.ts";
import { bindingLog, catalogOf, where, withImported } from "./input.ts";

export interface Binding extends Constraint {
  record: Decision;
  /** Those of the tree that it covers. */
  files: string[];
}

/** Each constraint of some kinds, with its files. */
export function bindingsOf(input: RuleInput, ...kinds: string[]): Binding[] {
  const { log, files } = bindingLog(input);
  const constraints = withImported(log)
    .filter(isCurrent)
    .flatMap((record) =>
      constraintsOf(record).flatMap((each) => (kinds.includes(each.kind) ? { ...each, record } : [])),
    );
  if (constraints.length === 0) return [];
  const searched = input.searched?.filter((file) => files.kind(file) === "file") ?? files.tracked();
  const find = fileFinder(searched.filter(ownCodeTest(log, catalogOf(input)?.file)));
  return constraints.map((each) => {
    const { scope } = each.record;
    const spared = each.except.map((glob) => pathPattern(glob, scope.folder));
    const covered = new Set(each.globs.flatMap((glob) => [...find(pathPattern(glob, scope.folder))]));
    return {
      ...each,
      files: [...covered].filter(
        (file) => scope.pathOf(file) !== undefined && !spared.some(({ matches }) => matches(file)),
      ),
    };
  });
}

export interface Searched {
  binding: Binding;
  file: string;
  text: string;
  matches: Match[];
}

const expressionOf = (pattern: string): RegExp => banExpression(pattern) ?? new RegExp(escapeRegExp(pattern), "g");

/** Each text file of each binding, with the matches of its pattern. A file is read once for them all. */
export function* searchCode(
  bindings: readonly Binding[],
  reader: FileReader,
  { findMatches }: RuleInput,
): Generator<Searched | Gap> {
  const open = new Map(bindings.map((binding) => [binding, new Set(binding.files)]));
  for (const { texts, unreadable } of readCode(reader, uniq(bindings.flatMap(({ files }) => files)))) {
    for (const { reason } of unreadable) yield { couldNotCheck: reason };
    for (const [binding, files] of open) {
      const bound = texts.filter(([file]) => files.has(file));
      const found = attempt(() =>
        findMatches(
          expressionOf(binding.pattern ?? ""),
          bound.map(([, text]) => text),
        ),
      );
      if (found instanceof Refusal) {
        // A pattern that ran away once is not tried on the next files.
        open.delete(binding);
        yield { couldNotCheck: `${where(binding.record)}: ${found.message}` };
      } else
        for (const [index, [file, text]] of bound.entries()) yield { binding, file, text, matches: found[index] ?? [] };
    }
  }
}

/** A finding's words, for a file that breaks a constraint. `breach` follows the record's name. */
export const breachOf = (
  { record }: Binding,
  breach: string,
  input: RuleInput,
): Pick<Violation, "message" | "remedy" | "id"> => ({
  message: `${shortName(record, bindingLog(input).log)} ${breach}.`,
  remedy: `Follow the rule (${where(record)}), or supersede it: ${record.rule ?? record.title}`,
  id: record.id,
});
