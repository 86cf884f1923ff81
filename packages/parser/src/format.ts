/** What a caller may ask of the way a record is written. No caller tests a format's name. */
export interface Traits {
  /** The record is its whole file. */
  wholeFile: boolean;
  /** It opens with a heading of its own, in a file of many records. */
  ownHeading: boolean;
  /** Its title is a part of its text, as in a list item or a table row. */
  inline: boolean;
  /** It is a table row, so its `body` is made from its cells and is no slice of the file. */
  tabular: boolean;
  /** Commands may change its status and links. */
  writable: boolean;
  /** While it is active, it has a row in the catalog. */
  catalogued: boolean;
  /** Its file's lines count toward the budget. */
  budgeted: boolean;
  /** Git is its archive: it is closed by deleting it. */
  deletable: boolean;
  /** New paragraphs at its end are no rewrite. */
  appendable: boolean;
  /** It is a log's entry with no block. */
  unmigrated: boolean;
}

/** One way of writing a record. */
export interface Format {
  /** For messages: "list", "table", "ADR". */
  name: string;
  /** As the published record has it. */
  shape: string;
  traits: Readonly<Traits>;
}

const NO_TRAITS: Traits = {
  wholeFile: false,
  ownHeading: false,
  inline: false,
  tabular: false,
  writable: false,
  catalogued: false,
  budgeted: false,
  deletable: false,
  appendable: false,
  unmigrated: false,
};

/** A format that has these traits and no others. */
export function defineFormat(name: string, shape: string, traits: readonly (keyof Traits)[]): Format {
  return { name, shape, traits: { ...NO_TRAITS, ...Object.fromEntries(traits.map((trait) => [trait, true])) } };
}
