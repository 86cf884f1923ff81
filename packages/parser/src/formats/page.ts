// A file seen as one record: its title, its sections and its segments. Several formats ask for these.
import { fieldTexts, fold } from "@decisions/markdown";
import { once } from "es-toolkit/function";
import { frontMatterSegments } from "../declared/front-matter.ts";
import { type FieldName, fieldName, openingName } from "../declared/labels.ts";
import { type Segment, segmentsIn } from "../declared/segments.ts";
import { isHeadingOf } from "../declared/vocabulary.ts";
import { isFiller, type Section } from "../layout/sections.ts";
import { rememberingLast } from "../remembering.ts";
import type { Reading } from "./reading.ts";

export interface Page {
  title: Section | undefined;
  /** From its heading, else from its front matter. */
  titleText: string;
  /** What each of its top sections names. */
  sections: (FieldName | undefined)[];
  /** Sections that look like a log's entries. */
  entries: Section[];
  isKeyed: boolean;
  segments(): Segment[];
}

/** A number that does more than count the sections, or a name such as `D-FUEL`. Most headings are spared a closer look. */
const MAY_HAVE_ID_OR_DATE = /^(?!\d\d?[.)] \D).*\d|(?:19|20)\d\d|[A-Z]-[A-Z]/;

/** "Status" is a part of a record. "Title" is a template's title, and "Decisions" a log's. */
function namesPart(section: Section): boolean {
  const name = fieldName(section.title);
  return name !== undefined && name !== "title" && !section.isWrapper;
}

/** A record may be about "Validation" or "Tags". As the one H1, above all the sections, such a word is its title. */
function standsAboveAll({ root, document }: Reading): Section | undefined {
  const [only, ...others] = root.children;
  if (only?.depth !== 1 || others.length > 0 || only.children.length === 0 || !namesPart(only)) return undefined;
  const name = fieldName(only.title);
  const mayHoldFact = (name === "status" || name === "decision") && only.marks.id === null;
  const isTitledElsewhere = document.frontMatter?.fields.some((field) => fieldName(field.name) === "title");
  return mayHoldFact || isTitledElsewhere ? undefined : only;
}

/** "Onboarding guide". */
export const isManual = (title: string): boolean =>
  fold(title)
    .split(" ")
    .some((word) => isHeadingOf("manual", word));

function titleSection({ root, document }: Reading): Section | undefined {
  // A Status section may stand above the title.
  const at = root.children.findIndex((section) => !namesPart(section));
  const [first, second] = at < 0 ? [] : root.children.slice(at);
  if (!first || (at > 0 && (first.depth > 1 || root.children[0]?.depth === 1))) return undefined;
  const isSiteTitle =
    first.children.length === 0 && first.id === null && first.lead.every((block) => isFiller(document, block));
  if (first.depth === 1 && second?.depth === 1 && isSiteTitle && !namesPart(second)) return second;
  return first.depth === 1 || root.children.length === 1 || first.id !== null ? first : undefined;
}

function findPage(reading: Reading): Page {
  const { root, document } = reading;
  const all = root.all();
  const isKeyed = all.some((section) => section.metadata);
  const title = isKeyed ? undefined : (standsAboveAll(reading) ?? titleSection(reading));
  const inFrontMatter = document.frontMatter?.fields.find(({ name }) => fieldName(name) === "title");
  const titleText = title?.title || (inFrontMatter && fieldTexts(inFrontMatter)[0]) || "";
  const top = isKeyed ? [] : [...(title?.children ?? []), ...root.children.filter((section) => section !== title)];
  const isEntry = (section: Section): boolean =>
    section !== title &&
    MAY_HAVE_ID_OR_DATE.test(section.title) &&
    (section.marks.series !== null || (section.marks.dated && section.depth <= 2 && !fieldName(section.title)));
  return {
    title,
    titleText,
    sections: top.map((section) => openingName(section.title)),
    entries: isKeyed ? [] : all.filter(isEntry),
    isKeyed,
    segments: once(() => [...frontMatterSegments(document), ...segmentsIn(document, document.blocks, title?.heading)]),
  };
}

/** The formats ask in turn about one file, so the last answer is all that is kept. */
export const pageOf = rememberingLast(findPage);
