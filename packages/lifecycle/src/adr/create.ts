// A folder's next ADR, in the form of its template or else of its newest ADR.

import {
  headingText,
  isMarkdownFile,
  linesOf,
  normalize,
  oneLine,
  type Splice,
  splice,
  textOf,
} from "@decisions/markdown";
import { findDate, type Layout, parse, renderLabel, renderLabels, type Slot, titleMarks } from "@decisions/parser";
import { Refusal } from "@decisions/schema";
import { isDay } from "@decisions/schema/internal";
import type { State } from "@decisions/workspace";
import { type Draft, newLines } from "../editing/draft.ts";
import { asParagraph, asProse } from "../editing/prose.ts";
import { type NewRecord, readsAs, signalsOf } from "../records/new-record.ts";
import { assertPortable } from "../records/places.ts";
import type { Named, Tie } from "../records/update.ts";
import { setValue } from "./fields.ts";
import { type AdrFolder, adrsByFolder } from "./folder.ts";
import { type AdrContents, type ProsePart, textLike } from "./form.ts";
import { addToFrontMatter, asList } from "./front-matter.ts";
import type { AdrPage } from "./links.ts";
import { nextAdr } from "./names.ts";
import { restate, setFact } from "./restate.ts";
import { isInFrontMatter, layoutOfText } from "./slots.ts";
import { withHeaderPadded } from "./table.ts";
import { frontMatterTitleFor, headingFor } from "./title.ts";

const FIRST_OF_A_FOLDER = "# Title\n\nDate: 2000-01-01\n\n## Status\n\n## Context\n\n## Decision\n\n## Consequences\n";

const MAY_BE_A_SECTION = ["reason", "alternatives", "option", "history", "links", "part", undefined];

const has = ({ slots }: Layout, wanted: string): boolean => slots.some(({ name }) => name === wanted);
const holdsPaths = ({ label }: Slot): boolean => /^(?:paths|applies[-_]?to)$/i.test(label);

/** The newest ADR may be a stub, so one that shows where the status goes comes first. */
function modelOf({ template, habits: { samples } }: AdrFolder): Layout {
  return template ?? samples.find((each) => has(each, "status")) ?? samples[0] ?? layoutOfText(FIRST_OF_A_FOLDER);
}

/** Cuts prose at its own H2s. One that would read as a second status, decision or record stays text. */
function partsOf(body: string): { context: string; parts: ProsePart[] } {
  const { document, sections } = layoutOfText(`# Title\n\n${body}`);
  const headings = sections.flatMap(({ heading, text, name }) => {
    const { id, date } = titleMarks(text);
    return heading.depth === 2 && id === null && date === null && MAY_BE_A_SECTION.includes(name) ? heading : [];
  });
  const prose = (first: number, next = document.lineStarts.length): string =>
    asProse(linesOf(document, first, next - 1), "");
  return {
    context: prose(3, headings[0]?.line),
    parts: headings.map((block, index) => ({
      depth: block.depth,
      heading: headingText(document, block),
      text: prose(block.endLine + 1, headings[index + 1]?.line),
    })),
  };
}

/** A rule that the reader's guess would cut, add to or pass over is stated outright. */
function ruleAsWritten({ title, rule }: NewRecord): string {
  const paragraph = asParagraph(rule);
  const [guessed] = parse(`# ${title}\n\n## Decision\n\n${paragraph}\n`, { records: "adr" }).entries;
  return readsAs(guessed?.rule, rule) ? paragraph : renderLabel("Rule", rule);
}

const labelsOf = (given: NewRecord): string[] => renderLabels({ ...given, rule: undefined, signals: signalsOf(given) });

function setPaths({ layout, habits }: AdrPage, paths: readonly string[]): Splice {
  const own = layout.slots.find((slot) => isInFrontMatter(slot) && holdsPaths(slot));
  const usual = habits.frontMatterField(holdsPaths);
  if (own) return setValue(layout, own, asList(paths));
  return addToFrontMatter(layout, usual?.label ?? "paths", asList(paths, usual?.text));
}

/** In a field, or on a line of its own under the title. */
const statesDate = (layout: Layout, date: string): boolean =>
  has(layout, "date") || layout.lead.some((block) => findDate(textOf(layout.document, block))?.date === date);

/** What was asked for and has no place in the model. */
function additions(page: AdrPage, given: NewRecord, { status, date }: AdrContents, ties: Tie[]): Splice[] {
  const { layout } = page;
  const { since, decidedBy, paths = [] } = given;
  const lacking = {
    ties,
    ...(!has(layout, "status") && { status }),
    ...(!has(layout, "decidedBy") && decidedBy !== undefined && { decidedBy }),
  };
  const lacksDate = since !== undefined && since === date && !statesDate(layout, since);
  return [
    ...(lacksDate ? [setFact(page, "date", since)] : []),
    ...restate(page, lacking, true),
    ...(paths.length > 0 && layout.document.frontMatter ? [setPaths(page, paths)] : []),
  ];
}

/** Gives the new ADR as others will name it. Its `id` is not yet settled: a namesake in another folder changes it. */
export function createAdr(state: State, draft: Draft, folder: AdrFolder, given: NewRecord, ties: Tie[]): Named {
  if (given.reviewBy) throw new Refusal("An ADR has no place for --review-by. Say it in --body.");
  const { log, files, today } = state;
  const title = oneLine(normalize(given.title));
  const date = given.since === "unknown" ? undefined : (given.since ?? today);
  const next = nextAdr(
    { ...folder, byFolder: adrsByFolder(log), files, namesElsewhere: state.namesElsewhere },
    title,
    date && isDay(date) ? date : today,
  );
  const file = given.file !== undefined && isMarkdownFile(given.file) ? given.file : next.file;
  if (files.kind(file)) throw new Refusal(`${file} is there already. Name a folder, or a file that is new.`);
  if (file !== next.file) assertPortable(state, file);

  const { number } = next;
  const model = modelOf(folder);
  const contents: AdrContents = {
    ...partsOf(given.body ?? ""),
    status: given.proposed ? "proposed" : "active",
    date,
    number,
    heading: headingFor(folder, number, title),
    title: frontMatterTitleFor(folder, number, title),
    rule: given.isDraft ? "" : ruleAsWritten(given),
    isDraft: given.isDraft === true,
    decidedBy: given.decidedBy,
    labels: labelsOf(model.slots.some(isInFrontMatter) ? { ...given, paths: [] } : given),
  };
  const { habits } = folder;
  const form = `${textLike(model, model === folder.template, habits, contents)}\n`;
  const page = { file, layout: layoutOfText(form), statements: [], habits };
  const text = withHeaderPadded(splice(form, additions(page, given, contents, ties))).trimEnd();

  const newest = log.files.find((each) => each.file === folder.neighbours[0]?.file);
  const end = newest?.source.includes("\r\n") ? "\r\n" : "\n";
  draft.of(file).append(newLines(text).map((line) => ({ ...line, end })));
  const ownId = parse(text, { file, records: "adr" }).entries[0]?.ownId ?? null;
  return { id: ownId ?? file, ownId, title: contents.heading, file, anchor: null, log: null };
}
