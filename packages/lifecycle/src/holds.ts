// Writes down that a person looked at a record, and that it stands.

import type { Splice } from "@decisions/markdown";
import type { Decision } from "@decisions/parser";
import { layoutOf } from "@decisions/parser";
import type { Plan, State } from "@decisions/workspace";
import { uniq } from "es-toolkit/array";
import { addFieldLike, addParagraph, sampleField, setValue } from "./adr/fields.ts";
import { addToFrontMatter } from "./adr/front-matter.ts";
import { isInFrontMatter } from "./adr/slots.ts";
import { setField } from "./editing/blocks.ts";
import { Draft } from "./editing/draft.ts";
import { assertEditable, assertOpen, recordAt } from "./records/targets.ts";

const LABEL = /^(?:last[ _-]?)?reviewed$/i;

/** In its own field, else in front matter, else like the fields beside its status. */
function dayInText(record: Decision, day: string): Splice {
  const layout = layoutOf(record);
  const own = layout.slots.find(({ label }) => LABEL.test(label));
  if (own) return setValue(layout, own, day);
  if (layout.slots.some(isInFrontMatter)) return addToFrontMatter(layout, "reviewed", day);
  const sample = sampleField(layout);
  return sample?.place === "line"
    ? addFieldLike(layout, sample, "Reviewed", day)
    : addParagraph(layout, `**Reviewed:** ${day}`);
}

/** Gives some open records today's date as `reviewed`. */
export function holds(state: State, references: readonly string[]): Plan {
  const draft = new Draft(state.files, state.log.files);
  const records = uniq(references.map((reference) => recordAt(state.log, reference)));
  for (const record of records) {
    assertEditable(record);
    assertOpen(record);
    if (record.block) setField(draft, record, "reviewed", state.today);
    else draft.of(record.file).splice(record.document, [dayInText(record, state.today)]);
  }
  return { edits: draft.edits(), ids: records.map(({ id }) => id), notes: [] };
}
