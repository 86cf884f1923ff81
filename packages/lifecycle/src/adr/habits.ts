// What the records of one folder have in common. Only that is copied into a new one: the rest is one record's own.
import { fold, textOf } from "@decisions/markdown";
import type { FieldName } from "@decisions/parser/internal";
import { isInFrontMatter, type Layout, type Slot, slotInText } from "./layout.ts";
import { Wording } from "./wording.ts";

export class Habits {
  /** The newest first. */
  readonly samples: readonly Layout[];
  readonly wording: Wording;

  constructor(samples: readonly Layout[], template?: Layout) {
    this.samples = samples;
    this.wording = new Wording(samples.length === 0 && template ? [template] : samples);
  }

  /** The newest front matter field of a kind. One with a value shows more than one without. */
  frontMatterField(fits: (slot: Slot) => boolean): Slot | undefined {
    const fields = this.samples.flatMap(({ slots }) => slots.filter((slot) => isInFrontMatter(slot) && fits(slot)));
    return fields.find(({ text }) => /\w/.test(text)) ?? fields[0];
  }

  labelInText(name: FieldName): string | undefined {
    return this.samples.map((sample) => slotInText(sample, name)).find(Boolean)?.label;
  }

  /** Whether at least two of the samples have something, and at least half of them. */
  private isUsual(has: (sample: Layout) => boolean): boolean {
    return this.samples.filter(has).length >= Math.max(2, this.samples.length / 2);
  }

  isUsualHeading(heading: string): boolean {
    return this.isUsual(({ sections }) => sections.some(({ text }) => fold(text) === fold(heading)));
  }

  isUsualInLead(text: string): boolean {
    return this.isUsual(({ document, lead }) => lead.some((block) => textOf(document, block) === text));
  }

  isUsualInFrontMatter({ label, text }: Slot): boolean {
    return this.isUsual(({ slots }) => slots.some((slot) => slot.label === label && slot.text === text));
  }
}

/** The value that comes up most often. Of equals, the first. */
export function commonest<Value>(
  values: readonly Value[],
  keyOf = (value: Value): unknown => value,
): Value | undefined {
  const count = (value: Value): number => values.filter((other) => keyOf(other) === keyOf(value)).length;
  return values.toSorted((one, other) => count(other) - count(one))[0];
}
