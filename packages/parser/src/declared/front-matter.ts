// What a record's front matter states.
import { type Document, type FrontMatterField, type FrontMatterValue, lineAt } from "@decisions/markdown";
import { isRelation, RELATIONS, type Relation } from "../relations.ts";
import { namesPart } from "./extent.ts";
import { type FieldName, fieldName } from "./labels.ts";
import type { Segment } from "./segments.ts";
import { tokenize } from "./tokens.ts";

/** Hugo, Zola and others keep a page's own fields under one of these. */
const HOLDS_OWN_FIELDS = /^(?:params|extra|meta|metadata)$/i;

const COMMENT = /\s# (.*)/;

export interface NestedField {
  field: FrontMatterField;
  /** The field that it stands under, such as `params`. */
  parent?: string;
}

/** The top-level fields, and then those of the page's own that have another name. */
export function frontMatterFields({ frontMatter }: Document): NestedField[] {
  const top = frontMatter?.fields ?? [];
  const parents = top.filter(({ name }) => HOLDS_OWN_FIELDS.test(name));
  const inner = parents.flatMap(({ name: parent, value }) => (value.fields ?? []).map((field) => ({ field, parent })));
  return [
    ...top.filter((field) => !parents.includes(field)).map((field) => ({ field })),
    ...inner.filter(({ field }) => !top.some(({ name }) => name === field.name)),
  ];
}

function segmentAt(document: Document, label: FieldName, field: FrontMatterField, value: FrontMatterValue): Segment {
  const written = document.text.slice(value.from, value.to);
  const text = (value.text ?? written).trim();
  // A value that is folded or escaped is not in the file as it reads.
  const at = written.indexOf(text);
  const span = at < 0 ? value : { from: value.from + at, to: value.from + at + text.length };
  return {
    from: span.from,
    to: span.to,
    text,
    line: lineAt(document, field.from),
    block: null,
    under: "lead",
    label,
    labelSpan: { from: field.from, to: field.value.from },
    namesTopic: false,
  };
}

/** `links: [{ target: 2, kind: supersededby }]`, as the `adrs` tool writes them. */
function typedLinks(document: Document, { value }: FrontMatterField): Segment[] {
  return (value.items ?? []).flatMap(({ fields = [] }) => {
    const [target, kind] = ["target", "kind"].map((wanted) => fields.find(({ name }) => name === wanted));
    const relation = fieldName(kind?.value.text ?? "");
    return target && isRelation(relation) ? segmentAt(document, relation, target, target.value) : [];
  });
}

/** `superseded_by: 7 # the burner only` amends. */
function relationAt({ text }: Document, relation: Relation, { to }: FrontMatterValue): Relation {
  const [, comment = ""] = COMMENT.exec(text.slice(to, text.indexOf("\n", to))) ?? [];
  return namesPart(tokenize(comment)) ? RELATIONS[relation].inPart : relation;
}

/** One segment for each value of a field that the reader knows. */
export function frontMatterSegments(document: Document): Segment[] {
  return frontMatterFields(document).flatMap(({ field }) => {
    const label = fieldName(field.name);
    if (label === undefined || label === "part") return [];
    if (label === "links") return typedLinks(document, field);
    const { value } = field;
    // `[[0002-queue]]` is a list in a list to YAML, and a link to its author.
    const isListOfTexts = value.items?.length && value.items.every(({ text }) => text !== undefined);
    return (isListOfTexts ? (value.items ?? []) : [value]).map((each) =>
      segmentAt(document, isRelation(label) ? relationAt(document, label, each) : label, field, each),
    );
  });
}
