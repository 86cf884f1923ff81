// Sets what the records in force are about against what the code has lost, and has not got back.

import { markupOf } from "@decisions/markdown";
import type { Decision } from "@decisions/parser";
import { groupBy, posix } from "@decisions/schema/internal";
import { readCode } from "@decisions/workspace/internal";
import { minBy, partition, uniq } from "es-toolkit/array";
import { codeTest } from "../code-files.ts";
import type { RuleInput } from "../input.ts";
import { bindingLog } from "../input.ts";
import type { PastStep } from "../past.ts";
import type { Loss, Losses } from "./losses.ts";
import { MANIFEST } from "./losses.ts";
import { NameFinder } from "./name-finder.ts";
import type { Name } from "./names.ts";
import { keyOf, Subjects } from "./names.ts";

export interface LostName {
  name: Name;
  /** The last of its losses. */
  loss: Loss;
  /** How many files it was lost from. */
  size: number;
}

/** Mentions in one file for so many that were deleted are leftovers. */
const DELETED_FOR_A_LEFTOVER = 10;

/** So many lost names anywhere in a record tell as much as one in its Decision. */
const FEWEST_IN_PASSING = 3;

/** The names that a path has now, or the code outside its comments. */
function* stillThere(wanted: readonly LostName[], input: RuleInput): Generator<string> {
  if (wanted.length === 0) return;
  const { files } = bindingLog(input);
  const isOurCode = codeTest(input);
  const [paths, words] = partition(wanted, ({ name }) => name.kind === "path");
  const all = files.list();
  const byName = groupBy(
    all.flatMap((file) =>
      uniq(file.split("/").flatMap((part) => [part, part.replace(/(?<=.)\..*/, "")])).map((part) => ({ part, file })),
    ),
    ({ part }) => part,
  );
  const isListed = (path: string): boolean =>
    (byName.get(posix.basename(path)) ?? []).some(
      ({ file }) => `/${file}/`.includes(`/${path}/`) || `/${file}`.includes(`/${path}.`),
    );
  const inPaths = new NameFinder(words.map(({ name }) => name.text)).namesIn(all.filter(isOurCode).join("\n"));
  const hasPath = ({ name }: LostName): boolean => inPaths.has(name.text) || isListed(name.text);
  const [present, sought] = partition([...paths, ...words], hasPath);

  yield* present.map(({ name }) => name.text);
  // Code cannot use a dependency that no manifest has.
  const spare = new Map(
    sought.map(({ name, size, loss }) => [
      name.text,
      Math.max(Math.floor(size / DELETED_FOR_A_LEFTOVER), Number(loss.how === "manifest")),
    ]),
  );
  const finder = new NameFinder([...spare.keys()]);
  for (const { texts } of readCode(files, finder.isDone ? [] : all.filter(isOurCode))) {
    for (const [file, text] of texts) {
      for (const name of finder.namesIn(text, file)) {
        spare.set(name, (spare.get(name) ?? 0) - 1);
        if ((spare.get(name) ?? 0) >= 0 && !MANIFEST.test(file)) continue;
        finder.stopSeeking(name);

        yield name;
      }
      if (finder.isDone) return;
    }
  }
}

/** `stoodBy` says whether a record stood, unreviewed, when a step was made. */
export function outlived(
  records: readonly Decision[],
  losses: Losses,
  input: RuleInput,
  stoodBy: (record: Decision, step: PastStep) => boolean,
): Map<Decision, LostName[]> {
  const withRule = losses.hasDropped;
  const subjects = new Map(
    records.map((record) => {
      const about = new Subjects(record);
      return [record, { about, names: about.names({ withRule }) }];
    }),
  );
  const proper = [...subjects.values()].flatMap(({ names }) =>
    names.filter(({ kind }) => kind === "proper").map(({ text }) => text),
  );
  const files = bindingLog(input).files.list();
  // A repository of documents speaks of code that is kept elsewhere.
  const holdsCode = files.filter((file) => markupOf(file)).length * 2 < files.length;
  const inTexts = losses.inTexts(holdsCode ? proper : []);
  const properKeys = new Set(proper.map(keyOf));
  const order = new Map(input.past?.().steps.map((step, at) => [step, at]));
  const candidates = [...subjects].map(([record, { names }]) => {
    const lost = names.flatMap((name): LostName | [] => {
      // Another record may show that a word is a name.
      const isProper =
        name.kind === "word" && properKeys.has(keyOf(name.text)) && keyOf(record.title).includes(keyOf(name.text));
      const all = [
        ...losses.of(isProper ? { ...name, kind: "proper" } : name),
        ...((name.kind === "proper" && inTexts.get(name.text)) || []),
      ];
      const loss = minBy(all, ({ step }) => order.get(step) ?? 0);
      return loss && stoodBy(record, loss.step) ? { name, loss, size: all.length } : [];
    });
    return [record, lost] as const;
  });
  const present = new Set(
    stillThere(
      candidates.flatMap(([, lost]) => lost),
      input,
    ),
  );
  return new Map(
    candidates.flatMap(([record, lost]) => {
      const about = subjects.get(record)?.about as Subjects;
      const gone = lost.filter(({ name }) => !present.has(name.text) && !about.mentionsOf(name).isRemoved);
      const [central, inPassing] = partition(gone, ({ name }) => about.mentionsOf(name).isCentral);
      if (central.length > 0) return [[record, central]];
      return inPassing.length >= FEWEST_IN_PASSING ? [[record, inPassing]] : [];
    }),
  );
}
