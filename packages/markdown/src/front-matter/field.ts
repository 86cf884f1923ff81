/** A value as YAML or TOML reads it. Every scalar stays text, so `0010` is no number and a date no Date. */
export interface FrontMatterValue {
  /** Where it is written, with its quotes and without any comment after it. */
  from: number;
  to: number;
  /** One of these three is set. */
  text?: string;
  items?: FrontMatterValue[];
  fields?: FrontMatterField[];
}

export interface FrontMatterField {
  name: string;
  /** Where its name starts. */
  from: number;
  /** A top-level YAML value's source, which costs no library. */
  written?: string;
  readonly value: FrontMatterValue;
}

function plainData({ text, items, fields = [] }: FrontMatterValue): unknown {
  return text ?? items?.map(plainData) ?? Object.fromEntries(fields.map(({ name, value }) => [name, plainData(value)]));
}

/** A field as strings, arrays and objects. */
export const fieldValue = ({ value }: FrontMatterField): unknown => plainData(value);

/** A field's one value, or each of its list. */
export const fieldTexts = ({ value }: FrontMatterField): string[] =>
  (value.items ?? [value]).flatMap(({ text }) => text || []);
