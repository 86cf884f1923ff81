// What one heading, and the text under it, show about whether it is a decision. Roles weighs these signs.
import { fold } from "@decisions/markdown";
import { fieldName, fieldsIn } from "../declared/fields.ts";
import { ASIDE, GUIDE, NUMBERED_PART, PERIOD, SUBJECT, TOPIC_OF_ITS_OWN, WRAPPER } from "../declared/vocabulary.ts";
import { isPlainlyDecision, itemsOf } from "./list.ts";
import type { Reading } from "./reading.ts";
import { isFiller, type Section } from "./sections.ts";

export function memo<Value>(compute: (section: Section) => Value): (section: Section) => Value {
  const known = new Map<Section, Value>();
  return (section) => {
    if (!known.has(section)) known.set(section, compute(section));
    return known.get(section) as Value;
  };
}

export class Signs {
  private readonly reading: Reading;
  private readonly skipHeadings: readonly string[];
  private titleCounts: Map<string, number> | undefined;

  constructor(reading: Reading, skipHeadings: readonly string[]) {
    this.reading = reading;
    this.skipHeadings = skipHeadings;
  }

  /** The fields in its own text, and those that its sub-headings name. */
  private readonly fieldsOf = memo((section) => {
    const labels = section.lead.flatMap((block) =>
      block.nesting > 1 || block.kind === "table" ? [] : fieldsIn(this.reading.document, block),
    );
    return new Set([...labels.map(({ name }) => name), ...section.children.map((child) => fieldName(child.title))]);
  });

  /** Its sub-headings are decisions, and not parts of one. */
  readonly couldGroup: (section: Section) => boolean = memo((section) => {
    const children = section.children.filter((child) => child.metadata || !(this.isPart(child) || this.isGuide(child)));
    if (section.metadata || children.length === 0 || this.decides(section)) return false;
    if (this.isContainer(section)) return true;
    const hasId = (child: Section): boolean => child.metadata !== undefined || child.marks.series !== null;
    if (section.marks.series !== null)
      return !this.hasLead(section) && children.every((child) => hasId(child) || this.decides(child));
    // With a context and other parts of its own, it is one decision, whatever its remaining parts are called.
    const hasOwnParts =
      section.children.length - children.length > 1 &&
      section.children.some((child) => fieldName(child.title) === "reason");
    if (hasOwnParts && !children.some(hasId) && children.filter((child) => this.decides(child)).length < 2)
      return false;
    const isEntry = (child: Section): boolean =>
      hasId(child) ||
      this.decides(child) ||
      this.fieldsOf(child).has("status") ||
      (child.marks.dated && !section.marks.dated) ||
      this.couldGroup(child);
    const isTopic = !this.isMarked(section) && !this.hasLead(section) && children.length === section.children.length;
    return children.some(isEntry) || (isTopic && !children.some((child) => this.repeats(child)));
  });

  decides(section: Section): boolean {
    const fields = this.fieldsOf(section);
    return fields.has("decision") || fields.has("choice");
  }

  isMarked(section: Section): boolean {
    const fields = this.fieldsOf(section);
    return (
      section.id !== null ||
      section.marks.dated ||
      this.decides(section) ||
      fields.has("status") ||
      fields.has("reason")
    );
  }

  isGuide(section: Section): boolean {
    if (this.skipHeadings.map(fold).includes(fold(section.title))) return true;
    if (
      /\b(?:YYYY|NNN+|XXX+)\b|-(?:N+|X+)\b/.test(section.title.slice(0, 40)) &&
      !section.marks.dated &&
      section.id === null
    )
      return true;
    if (section.marks.series !== null || section.marks.dated || !GUIDE.test(section.name)) return false;
    if (TOPIC_OF_ITS_OWN.test(section.name)) return false;
    // "Format" with a Decision under it is a decision about a format.
    return !this.decides(section) || /template|entry|how to|vorlage/.test(section.name) || this.isBlankForm(section);
  }

  /** "Resolved questions" with decisions under it is a group of them. */
  isNamedAside(section: Section): boolean {
    const { name, marks, children } = section;
    if (!ASIDE.test(name) || marks.series !== null || marks.dated) return false;
    if (this.filesDecisions(section)) return false;
    return !this.decides(section) && !children.some((child) => this.decides(child) && !this.isGuide(child));
  }

  /** "Scope" with D-3 under it. `R1` there is a rule of the log. */
  filesDecisions(section: Section): boolean {
    if (!SUBJECT.test(section.name)) return false;
    return (
      section.children.some((child) => this.isMarked(child) && !this.isGuide(child)) ||
      itemsOf(this.reading.document, section).some((item) => isPlainlyDecision(item) && item.marks.series !== "R")
    );
  }

  isPart(section: Section): boolean {
    const { series, dated } = section.marks;
    return series === null && !dated && (fieldName(section.title) !== undefined || NUMBERED_PART.test(section.name));
  }

  /** A bare date, a phase, or "Decisions". */
  isContainer({ name, marks, title }: Section): boolean {
    if (PERIOD.test(fold(title)) || (marks.dated && marks.id === null && name === "")) return true;
    return marks.series === null && !marks.dated && WRAPPER.test(name);
  }

  private isBlankForm({ lead, children }: Section): boolean {
    const fields = lead.flatMap((block) => fieldsIn(this.reading.document, block));
    const hasOnlyLabels = lead.every(
      (block) => block.kind === "rule" || fieldsIn(this.reading.document, block).length > 0,
    );
    return children.length === 0 && hasOnlyLabels && fields.every(({ value }) => value === "");
  }

  hasLead({ lead }: Section): boolean {
    return lead.some((block) => !isFiller(this.reading.document, block));
  }

  repeats(section: Section): boolean {
    if (!this.titleCounts) {
      this.titleCounts = new Map();
      for (const { title } of this.reading.root.all())
        this.titleCounts.set(title, (this.titleCounts.get(title) ?? 0) + 1);
    }
    return (this.titleCounts.get(section.title) ?? 0) > 1;
  }
}
