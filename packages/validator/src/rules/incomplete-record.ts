import type { Block } from "@decisions/markdown";
import { fold, textOf } from "@decisions/markdown";
import type { Decision, FieldName } from "@decisions/parser";
import { fieldName, fileNames, isCurrent, layoutOf, phrases, zonesOf } from "@decisions/parser";
import type { Files, Rule } from "@decisions/schema";
import { groupBy } from "@decisions/schema/internal";
import { takeWhile, uniq } from "es-toolkit/array";
import { memoize, once } from "es-toolkit/function";
import { perInput } from "../code-files.ts";
import type { RuleInput } from "../input.ts";
import { atTitle, rangeOf, whyNoNews } from "../input.ts";

const adr = (decision: string): Files => ({
  "docs/adr/0002-queue.md": `# 2. Queue\n\nStatus: Accepted\n\n## Decision\n\n${decision}\n`,
});

/** Of its neighbours, at least this share state a status. */
const USUAL = 0.8;
const FEWEST_NEIGHBOURS = 2;

const statesStatus = ({ declaredStatus, statusText }: Decision): boolean =>
  declaredStatus !== null || statusText !== null;

const promptsOf = perInput(
  ({ log }: RuleInput) =>
    new Set(
      log.files
        .filter(({ asides }) => asides.some(({ kind }) => kind === "template"))
        .flatMap(({ document }) => document.blocks.map((block) => fold(textOf(document, block)))),
    ),
);

/** Whether some blocks hold more than blanks and the template's own prompts. */
const saysSomething = ({ document }: Decision, blocks: readonly Block[], input: RuleInput): boolean =>
  blocks.some((block) => {
    const text = textOf(document, block).trim();
    return (
      !["comment", "heading", "rule"].includes(block.kind) &&
      !phrases.isBlank(text) &&
      !promptsOf(input).has(fold(text))
    );
  });

function isOnlyPlaceholders(record: Decision, input: RuleInput): boolean {
  if (record.kind !== "adr") return false;
  const { lead, statusInLead, sections, slots } = layoutOf(record);
  const isFact = (block: Block): boolean =>
    statusInLead.includes(block) ||
    slots.some((slot) => slot.block === block && ["status", "date", "decidedBy", "id"].includes(slot.name ?? ""));
  const prose = [...lead, ...sections.flatMap(({ name, blocks }) => (name === "status" ? [] : blocks))].filter(
    (block) => !isFact(block),
  );
  return (
    !saysSomething(record, prose, input) &&
    !slots.some(({ name, place }) => name === "decision" && place === "front-matter")
  );
}

/** A name fits a heading or a label that is worded so, or that means the same, as "Considered options" does "Alternatives". */
function lacksRequired(record: Decision, input: RuleInput): string[] {
  const configs = [input.config, rangeOf(input)?.base.config].map((config) => config?.require ?? {});
  if (configs.every(({ sections = [], fields = [] }) => sections.length + fields.length === 0)) return [];
  const { sections, slots } = layoutOf(record);
  const fits = (wanted: string, text: string, name: FieldName | undefined): boolean =>
    fold(text).includes(fold(wanted)) || (name !== undefined && name !== "part" && name === fieldName(wanted));
  const hasField = (wanted: string): boolean => {
    const read = { status: statesStatus(record), date: record.since !== null, decidedBy: record.decidedBy !== null }[
      fieldName(wanted) as string
    ];
    const inBlock =
      record.block !== null && zonesOf(record).some((zone) => "name" in zone && fold(zone.name) === fold(wanted));
    return (
      read || inBlock || slots.some(({ label, name, text }) => fits(wanted, label, name) && !phrases.isBlank(text))
    );
  };
  const hasSection = (wanted: string): boolean =>
    sections.some(({ text, name, heading }, at) => {
      const below = takeWhile(sections.slice(at + 1), (next) => next.heading.depth > heading.depth);
      return (
        fits(wanted, text, name) &&
        saysSomething(
          record,
          [sections[at] ?? [], ...below].flat().flatMap(({ blocks }) => blocks),
          input,
        )
      );
    }) || slots.some(({ label, name, text, place }) => place === "line" && text !== "" && fits(wanted, label, name));
  return uniq(
    configs.flatMap(({ sections = [], fields = [] }) => [
      ...sections.filter((each) => !hasSection(each)).map((each) => `a section "${each}"`),
      ...fields.filter((each) => !hasField(each)).map((each) => `"${each}"`),
    ]),
  );
}

function recordsToJudge(input: RuleInput): Decision[] {
  const history = rangeOf(input)?.history;
  const accepted =
    history?.changes.flatMap(({ before, after }) =>
      after && before.status === "proposed" && isCurrent(after) ? after : [],
    ) ?? [];
  const records = history ? [...history.added, ...accepted] : input.log.records;
  return records.filter((record) => isCurrent(record) || (history && record.status === "proposed"));
}

export const incompleteRecord: Rule<RuleInput> = {
  id: "incomplete-record",
  check: "records",
  level: "warning",
  summary:
    "An ADR is only placeholders, or lacks the status that its neighbours have. A record that lacks a section or a field which `require` lists is an error. `check` reports only those that the range adds or accepts.",
  example: {
    given: { "docs/adr/0001-store.md": "# 1. Store\n\n## Decision\n\nStore orders in PostgreSQL.\n" },
    failing: adr("TBD"),
    passing: adr("Queue mail in Kafka."),
  },
  outOfScope: whyNoNews,
  *run(input) {
    const adrsIn = once(() =>
      groupBy(input.log.records, ({ kind, file }) => (kind === "adr" ? fileNames.homeOf(file) : null)),
    );
    const stating = memoize((folder: string) => adrsIn().get(folder)?.filter(statesStatus).length ?? 0);
    for (const record of recordsToJudge(input)) {
      const { id } = record;
      const lacking = lacksRequired(record, input);
      const folder = fileNames.homeOf(record.file);
      const lacksUsualStatus = (): boolean =>
        record.kind === "adr" &&
        !statesStatus(record) &&
        stating(folder) >= Math.max(FEWEST_NEIGHBOURS, ((adrsIn().get(folder)?.length ?? 0) - 1) * USUAL);
      const at = { ...atTitle(record), id };
      if (lacking.length > 0)
        yield {
          ...at,
          grave: true,
          message: `${id} lacks ${lacking.join(" and ")}, which "require" lists.`,
          remedy: "Add it, and fill it in.",
        };
      else if (isOnlyPlaceholders(record, input))
        yield { ...at, message: `${id} holds only placeholders.`, remedy: "Say what is decided, and why." };
      else if (lacksUsualStatus())
        yield {
          ...at,
          message: `${id} states no status, though the ADRs beside it do. It counts as in force.`,
          remedy: "Give it a status, in their form.",
        };
    }
  },
};
