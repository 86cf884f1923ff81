// What one heading, and the text under it, show about whether it is a decision. Roles weighs these signs.

import { fold, textOf } from "@decisions/markdown";
import { DEFAULTS } from "@decisions/schema";
import { groupBy } from "@decisions/schema/internal";
import { memoize, once } from "es-toolkit/function";
import { makesClaim } from "../decided/standalone.ts";
import { fieldsIn } from "../declared/fields.ts";
import { fieldName } from "../declared/labels.ts";
import { holdsWord } from "../declared/token-steps.ts";
import { tokenize } from "../declared/tokens.ts";
import { isHeadingOf } from "../declared/vocabulary.ts";
import type { Reading } from "../formats/reading.ts";
import { guideRoleOf, isStatement, speaksOfLog } from "./asides.ts";
import { hasDecisionId, itemsOf } from "./items.ts";
import { REPEATED } from "./repeats.ts";
import { isFiller, type Section } from "./sections.ts";

/** A period's name, and then its number or letter: "Phase 2", "Q3", "Stage B". */
const NUMBERED_NAME = /^(\p{L}+?)(?: ?\d| [a-z]\b)/u;

const hasId = (section: Section): boolean => section.metadata !== undefined || section.marks.series !== null;

export class Signs {
  private readonly reading: Reading;
  private readonly skipHeadings: ReadonlySet<string>;

  constructor(reading: Reading) {
    this.reading = reading;
    this.skipHeadings = new Set((reading.options.skipHeadings ?? DEFAULTS.skipHeadings).map(fold));
  }

  /** The fields in its own text, and those that its sub-headings name. */
  private readonly fieldsOf = memoize((section: Section) => {
    const fields = section.lead.flatMap((block) =>
      block.nesting > 1 || block.kind === "table" ? [] : fieldsIn(this.reading.document, block),
    );
    return new Set([...fields.map(({ name }) => name), ...section.children.map((child) => fieldName(child.title))]);
  });

  private readonly sectionsByTitle = once(() => groupBy(this.reading.root.all(), ({ title }) => title));

  /** Set where it is an index, a template or a guide. */
  readonly guideRole = memoize((section: Section) =>
    section.metadata ? undefined : guideRoleOf(this.reading.document, section, this.skipHeadings),
  );

  /** Its sub-headings are decisions, and not parts of one. */
  readonly holdsEntries: (section: Section) => boolean = memoize((section: Section) => {
    const children = section.children.filter(
      (child) => child.metadata || !(this.isPart(child) || this.guideRole(child)),
    );
    if (section.metadata || children.length === 0 || this.decides(section)) return false;
    if (this.isContainer(section)) return true;
    if (section.marks.series !== null)
      return !this.hasOwnText(section) && children.every((child) => hasId(child) || this.decides(child));
    // With a context and other parts of its own, it is one decision, whatever its remaining parts are called.
    const hasOwnParts =
      section.children.length - children.length > 1 &&
      section.children.some((child) => fieldName(child.title) === "reason");
    if (hasOwnParts && !children.some(hasId) && children.filter((child) => this.decides(child)).length < 2)
      return false;
    const isEntry = (child: Section): boolean =>
      hasId(child) || this.declares(child) || (child.marks.dated && !section.marks.dated) || this.holdsEntries(child);
    // Among several subjects, a lone "Implementation" is one more.
    const isAllSubjects =
      children.length === section.children.length ||
      (children.length >= REPEATED && children.length + 1 === section.children.length);
    const isTopic = !this.isMarked(section) && !this.hasOwnText(section) && isAllSubjects;
    return children.some(isEntry) || (isTopic && !children.some((child) => this.hasRepeatedTitle(child)));
  });

  decides(section: Section): boolean {
    const fields = this.fieldsOf(section);
    return fields.has("decision") || fields.has("choice");
  }

  /** It states a decision or a status. */
  declares(section: Section): boolean {
    const fields = this.fieldsOf(section);
    // "What" and "Why" together state a decision too.
    return this.decides(section) || fields.has("status") || (fields.has("proposal") && fields.has("reason"));
  }

  /** It has an id, a date, or a field of the kind that a decision has. */
  isMarked(section: Section): boolean {
    return section.id !== null || section.marks.dated || this.declares(section) || this.fieldsOf(section).has("reason");
  }

  /** "Open questions", "Purpose", "Scope". */
  hasAsideName({ name, isWrapper }: Section): boolean {
    // "Open glaze decisions" is "Open decisions" with a subject.
    const words = name.split(" ");
    const withoutSubject = isWrapper ? `${words[0]} ${words.at(-1)}` : name;
    return (
      isHeadingOf("aside", withoutSubject) ||
      isHeadingOf("aside", name) ||
      isHeadingOf("later", name) ||
      isHeadingOf("subject", name) ||
      (words.length === 1 && isHeadingOf("guide", name))
    );
  }

  /** It has such a name, and neither it nor a section under it declares anything. */
  isNamedAside(section: Section): boolean {
    const { marks, children } = section;
    if (!this.hasAsideName(section) || marks.series !== null || marks.dated || this.isSubjectOfDecisions(section))
      return false;
    return !this.declares(section) && !children.some((child) => this.declares(child) && !this.guideRole(child));
  }

  /** Its title makes a claim, or its text says what the team will do. */
  soundsDecided({ marks, lead }: Section): boolean {
    const text = this.reading.document.text.slice(lead[0]?.from ?? 0, lead.at(-1)?.to ?? 0);
    return makesClaim(marks.words) || holdsWord(tokenize(text), "resolve", "we");
  }

  /** Some paragraph in it, or under it, could be a rule. */
  statesSomething(section: Section): boolean {
    return section.all().some(({ lead }) => lead.some((block) => isStatement(this.reading.document, block)));
  }

  /** "Scope" with D-3 under it. */
  isSubjectOfDecisions(section: Section): boolean {
    if (!isHeadingOf("subject", section.name)) return false;
    return (
      section.children.some((child) => this.isMarked(child) && !this.guideRole(child)) ||
      itemsOf(this.reading.document, section).some(hasDecisionId)
    );
  }

  /** "Context", "Option B", or any title that recurs as a label does: it names a part of one decision. */
  isPart(section: Section): boolean {
    const { marks, title, isWrapper } = section;
    if (marks.series !== null || marks.dated || isWrapper) return false;
    return fieldName(title) !== undefined || (this.sectionsByTitle().get(title)?.length ?? 0) >= REPEATED;
  }

  /** A bare date, a phase, or "Decisions". */
  isContainer({ name, marks, title, isWrapper }: Section): boolean {
    const period = NUMBERED_NAME.exec(fold(title))?.[1];
    if ((period && isHeadingOf("period", period)) || (marks.dated && marks.id === null && name === "")) return true;
    return marks.series === null && !marks.dated && isWrapper;
  }

  speaksOfLog({ lead }: Section): boolean {
    return lead.length > 0 && speaksOfLog(this.reading.document.text.slice(lead[0]?.from, lead.at(-1)?.to));
  }

  hasOwnText({ lead }: Section): boolean {
    return lead.some((block) => !isFiller(this.reading.document, block));
  }

  isBlank({ lead, children }: Section): boolean {
    return children.length === 0 && lead.every((block) => fold(textOf(this.reading.document, block)) === "");
  }

  hasRepeatedTitle({ title }: Section): boolean {
    return (this.sectionsByTitle().get(title)?.length ?? 0) > 1;
  }
}
