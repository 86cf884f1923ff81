import { sourceOf } from "@decisions/history/internal";
import { markupOf } from "@decisions/markdown";
import type { Decision, Log } from "@decisions/parser";
import { isCurrent } from "@decisions/parser";
import type { FileReader, Rule } from "@decisions/schema";
import { groupBy, shellWord, shortCommit, someOf } from "@decisions/schema/internal";
import { ownCodeTest } from "@decisions/workspace/internal";
import { uniq } from "es-toolkit/array";
import { CURRENT, LOG } from "../examples.ts";
import type { RuleInput } from "../input.ts";
import { atTitle, bindingLog, catalogOf, rangeOf, whyNoNews } from "../input.ts";
import { Losses } from "../lost/losses.ts";
import { patternOf, Subjects } from "../lost/names.ts";
import type { LostName } from "../lost/outlived.ts";
import { outlived } from "../lost/outlived.ts";
import type { PastStep } from "../past.ts";
import { rangeAsPast, writingDays } from "../past.ts";

/** A name in a title says most, and after that the one that took most files with it. */
const weightOf = ({ name, size }: LostName): number => (name.kind === "proper" ? 1_000_000 : 0) + size;

/** Where a file or a folder went, if most of it went to one place that is still there. */
function newPlaceOf(
  { loss }: LostName,
  losses: Losses,
  renames: ReadonlyMap<string, string> | undefined,
  files: FileReader,
): string | undefined {
  const gone = loss.how === "file" || loss.how === "folder" ? losses.filesOf(loss) : [];
  const places = gone.flatMap((file) => {
    const [now, inside] = [renames?.get(file), file.slice(loss.path.length)];
    return now?.endsWith(inside) ? now.slice(0, now.length - inside.length) : [];
  });
  return [...groupBy(places, (place) => place)].find(
    ([place, some]) => some.length * 2 > gone.length && files.kind(place),
  )?.[0];
}

/** The one record in force that came with the commit, or that says to remove the thing. */
function explanationOf({ name, loss }: LostName, record: Decision, { records }: Log): Decision | undefined {
  const others = records.filter((other) => other !== record && isCurrent(other));
  const added = new Set(loss.step.changes.flatMap(({ path, before }) => (before ? [] : path)));
  const named = patternOf(name);
  const removing = others.filter(
    (other) =>
      named.test(sourceOf(other)) &&
      named.test(`${other.title} ${other.rule}`) &&
      new Subjects(other).mentionsOf(name).isRemoved,
  );
  const [first, second] =
    removing.length > 0 ? removing : others.filter(({ kind, file }) => kind === "adr" && added.has(file));
  return second ? undefined : first;
}

function whatHappened({ loss: { how, path } }: LostName, place: string | undefined): string {
  if (place) return `${path} moved to ${place}`;
  return {
    manifest: `${path} dropped it`,
    text: `${path} had it last`,
    file: `${path} was deleted`,
    folder: `${path}/ was deleted`,
  }[how];
}

export const goneFromCode: Rule<RuleInput> = {
  id: "gone-from-code",
  check: "code",
  level: "warning",
  summary:
    "A record in force is about a file, a module, a dependency or a technology that the code had while the record stood, and has [lost](review.md). `check` reports it only if the range is what loses it.",
  example: {
    given: { [LOG]: CURRENT.replace("in MongoDB.", "through `src/mongo.js`."), "src/mongo.js": "export {};\n" },
    failing: { "src/mongo.js": null },
    passing: { "src/mongo.js": "export const orders = [];\n" },
  },
  outOfScope: whyNoNews,
  *run(input) {
    const range = rangeOf(input);
    const { log, files } = bindingLog(input);
    const earlier = range && input.earlier();
    const past = earlier ? rangeAsPast(earlier, files) : input.past?.();
    const isOwnCode = ownCodeTest(log, catalogOf(input)?.file);
    // A record or a page that moves is no loss to the code. A prompt or a skill in Markdown may be.
    const isOurs = (file: string): boolean =>
      log.scope.pathOf(file) !== undefined &&
      isOwnCode(file) &&
      !(markupOf(file) && /(?:^|\/)docs?\/|adr|decision/i.test(file));
    const losses = past && new Losses(past, isOurs);
    if (!past || !losses || losses.isEmpty) return;
    const writtenOn = writingDays(past);
    const isNew = new Set(range?.history.added);
    const records = (range?.history.head ?? log).records.filter((record) => isCurrent(record) && !isNew.has(record));
    const stoodBy = (record: Decision, { commit }: PastStep): boolean =>
      commit
        ? commit.date > (writtenOn(record) ?? "") && commit.date > (record.reviewed ?? "")
        : !range?.history.changes.some(({ before, after }) => after === record && before.reviewed !== record.reviewed);
    const found = [...outlived(records, losses, input, stoodBy)].map(
      ([record, lost]) => [record, lost.toSorted((a, b) => weightOf(b) - weightOf(a))] as const,
    );
    const renames = past.renames(
      uniq(found.flatMap(([, [main]]) => (main && main.loss.how !== "manifest" ? main.loss.step : []))),
    );
    for (const [record, lost] of found) {
      const [main] = lost as [LostName];
      const { commit } = main.loss.step;
      const names = lost.map(({ name }) => name.text);
      const explanation = explanationOf(main, record, log);
      const place = newPlaceOf(main, losses, renames.get(main.loss.step), files);
      const when = commit ? `in ${shortCommit(commit.id)} (${commit.date})` : "in this range";
      const name = shellWord(record.localId);
      const closing = explanation
        ? `supersede ${name} --by ${shellWord(explanation.localId)}`
        : `retire ${name} --reason …`;
      yield {
        ...atTitle(record),
        id: record.id,
        commit: commit?.id,
        lost: names,
        message: `${record.id} names ${someOf(
          names.map((each) => `\`${each}\``),
          2,
        )}, which the code lost: ${whatHappened(main, place)} ${when}.${explanation ? ` ${explanation.id} may explain it.` : ""}`,
        remedy: `${input.command(closing)}, or if it still holds ${input.command(`review --holds ${name}`)}`,
      };
    }
  },
};
