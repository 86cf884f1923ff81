// The one place that decides which parts of a log are its records. Each heading gets one of three roles:
//   record  it is a decision, and its sub-headings are parts of it;
//   group   decisions stand under it, as headings, list items or table rows;
//   aside   it explains, indexes or sums up the log.
// Where the signs are weak a heading is a record, because only records are protected.
import { fieldName, fieldsIn } from "../declared/fields.ts";
import { ASIDE, GUIDE, NUMBERED_PART, PERIOD, WRAPPER } from "../declared/vocabulary.ts";
import { fold } from "../markdown/text.ts";
import { Contents } from "./contents.ts";
import type { Reading } from "./reading.ts";
import { isFiller, type Section } from "./sections.ts";

export type Role = "record" | "group" | "aside";

const most = <Each>(all: readonly Each[], test: (each: Each) => boolean): boolean =>
  all.filter(test).length * 2 > all.length;

function memo<Value>(compute: (section: Section) => Value): (section: Section) => Value {
  const known = new Map<Section, Value>();
  return (section) => {
    if (!known.has(section)) known.set(section, compute(section));
    return known.get(section) as Value;
  };
}

export class Roles {
  /** A section with no role is a part of the record before it. */
  readonly of = new Map<Section, Role>();
  readonly contents: Contents;
  private readonly reading: Reading;
  private readonly skipHeadings: readonly string[];
  private titleCounts: Map<string, number> | undefined;

  constructor(reading: Reading, skipHeadings: readonly string[]) {
    this.reading = reading;
    this.skipHeadings = skipHeadings;
    this.contents = new Contents(reading, (section) => this.mayHoldItems(section));
    this.of.set(reading.root, "group");
    const level = reading.options.records ?? (reading.options.ledger ? "h2" : undefined);
    if (level) this.assignAt(reading.root, level === "h2" ? 2 : level === "h3" ? 3 : 7);
    else this.assignUnder(reading.root);
  }

  /** With `records` set, the level alone decides. */
  private assignAt(parent: Section, depth: number): void {
    for (const section of parent.children) {
      const isAside = !section.metadata && this.isGuide(section);
      const role = section.metadata || (!isAside && section.depth === depth) ? "record" : isAside ? "aside" : "group";
      if (role === "record" || section.depth < depth) this.of.set(section, role);
      this.assignAt(section, role === "group" ? depth : 0);
    }
  }

  private assignUnder(parent: Section): void {
    let previous: Section | undefined;
    for (const section of parent.children) {
      const role = section.metadata ? "record" : this.roleOf(section, parent, previous);
      if (role) this.of.set(section, role);
      if (role === "group") this.assignUnder(section);
      else this.carve(section, role === "record" ? section : role ? undefined : previous);
      if (role) previous = role === "record" ? section : undefined;
    }
  }

  /** Inside a record or an aside, only a heading with a block or with an id of the log's own series opens a record. */
  private carve(parent: Section, record: Section | undefined): void {
    for (const section of parent.children) {
      const { series } = section.metadata ? { series: null } : section.marks;
      const continuesSeries =
        series !== null &&
        (record
          ? series === record.marks.series && !section.id?.startsWith(`${record.id}.`)
          : !GUIDE.test(parent.name) && this.decides(section));
      if (section.metadata || continuesSeries) this.of.set(section, "record");
      this.carve(section, this.of.has(section) ? section : record);
    }
  }

  private roleOf(section: Section, parent: Section, previous: Section | undefined): Role | undefined {
    if (section.depth === 1) return this.roleOfTitle(section, parent);
    if (this.isGuide(section)) return "aside";
    const { marked, numbered, grouping, firstNumbered } = this.habitsUnder(parent);
    if (
      previous &&
      this.isMarked(previous) &&
      this.isPart(section) &&
      this.repeats(section) &&
      !this.isContainer(section)
    )
      return undefined;
    if (marked && ASIDE.test(section.name) && !section.marks.series && !section.marks.dated && !this.decides(section))
      return "aside";
    if (this.couldGroup(section) && (this.isContainer(section) || grouping || !this.hasLead(section))) return "group";
    if (this.contents.holdsRecords(section)) return "group";
    if (this.isMarked(section) && section.marks.words !== "") return "record";
    if (WRAPPER.test(section.name) && !this.isMarked(section)) return section.lead.length > 2 ? "record" : "group";
    if (this.isContainer(section) && !this.hasLead(section)) return "group";
    // Among numbered decisions, an unnumbered table is an overview, and what comes before the first is a preamble.
    const paragraphs = section.lead.filter((block) => block.kind === "paragraph").length;
    const isOverview = section.lead.some((block) => block.kind === "table") && paragraphs <= 2;
    return numbered && !this.isMarked(section) && (isOverview || (section.heading?.line ?? 0) < firstNumbered)
      ? "aside"
      : "record";
  }

  private roleOfTitle(section: Section, parent: Section): Role {
    if (this.isGuide(section)) return "aside";
    return section.marks.series !== null && this.habitsUnder(parent).numbered ? "record" : "group";
  }

  /** What most headings under one parent are like, which is how the odd one among them is judged. */
  private readonly habitsUnder = memo(({ children }) => {
    const siblings = children.filter(
      (section) =>
        !this.isGuide(section) && !ASIDE.test(section.name) && !(this.isPart(section) && this.repeats(section)),
    );
    const numbered = siblings.filter((section) => section.id !== null);
    return {
      marked:
        siblings.length > 0 &&
        siblings.filter((section) => this.isMarked(section) || this.couldGroup(section) || this.isContainer(section))
          .length *
          2 >=
          siblings.length,
      numbered: numbered.length > 1 && numbered.length * 2 >= siblings.length,
      grouping: most(siblings, (section) => this.couldGroup(section)),
      firstNumbered: numbered.length > 2 ? (numbered[0]?.heading?.line ?? 0) : 0,
    };
  });

  /** The fields in its own text, and those that its sub-headings name. */
  private readonly fieldsOf = memo((section) => {
    const labels = section.lead.flatMap((block) =>
      block.nesting > 1 || block.kind === "table" ? [] : fieldsIn(this.reading.document, block),
    );
    return new Set([...labels.map(({ name }) => name), ...section.children.map((child) => fieldName(child.title))]);
  });

  /** Its sub-headings are decisions, and not parts of one. */
  private readonly couldGroup: (section: Section) => boolean = memo((section) => {
    const children = section.children.filter((child) => child.metadata || !(this.isPart(child) || this.isGuide(child)));
    if (section.metadata || children.length === 0 || this.decides(section)) return false;
    if (this.isContainer(section)) return true;
    const hasId = (child: Section): boolean => child.metadata !== undefined || child.marks.series !== null;
    if (section.marks.series !== null)
      return !this.hasLead(section) && children.every((child) => hasId(child) || this.decides(child));
    const isEntry = (child: Section): boolean =>
      hasId(child) ||
      this.decides(child) ||
      this.fieldsOf(child).has("status") ||
      (child.marks.dated && !section.marks.dated) ||
      this.couldGroup(child);
    const isTopic = !this.isMarked(section) && !this.hasLead(section) && children.length === section.children.length;
    return children.some(isEntry) || (isTopic && !children.some((child) => this.repeats(child)));
  });

  private decides(section: Section): boolean {
    const fields = this.fieldsOf(section);
    return fields.has("decision") || fields.has("choice");
  }

  private isMarked(section: Section): boolean {
    const fields = this.fieldsOf(section);
    return (
      section.id !== null ||
      section.marks.dated ||
      this.decides(section) ||
      fields.has("status") ||
      fields.has("reason")
    );
  }

  private isGuide(section: Section): boolean {
    if (this.skipHeadings.map(fold).includes(fold(section.title))) return true;
    if (
      /\b(?:YYYY|NNN+|XXX+)\b|-(?:N+|X+)\b/.test(section.title.slice(0, 40)) &&
      !section.marks.dated &&
      section.id === null
    )
      return true;
    if (section.marks.series !== null || section.marks.dated || !GUIDE.test(section.name)) return false;
    // "Format" with a Decision under it is a decision about a format.
    return !this.decides(section) || /template|entry|how to|vorlage/.test(section.name);
  }

  private isPart(section: Section): boolean {
    const { series, dated } = section.marks;
    return series === null && !dated && (fieldName(section.title) !== undefined || NUMBERED_PART.test(section.name));
  }

  /** A bare date, a phase, or "Decisions". */
  private isContainer({ name, marks, title }: Section): boolean {
    if (PERIOD.test(fold(title)) || (marks.dated && marks.id === null && name === "")) return true;
    return marks.series === null && !marks.dated && WRAPPER.test(name);
  }

  private hasLead({ lead }: Section): boolean {
    return lead.some((block) => !isFiller(this.reading.document, block));
  }

  private repeats(section: Section): boolean {
    if (!this.titleCounts) {
      this.titleCounts = new Map();
      for (const { title } of this.reading.root.all())
        this.titleCounts.set(title, (this.titleCounts.get(title) ?? 0) + 1);
    }
    return (this.titleCounts.get(section.title) ?? 0) > 1;
  }

  /** How freely a section's items and rows count as records. */
  private mayHoldItems(section: Section): "any" | "led" | "none" {
    if (section.metadata || (section.depth > 1 && (this.isGuide(section) || ASIDE.test(section.name)))) return "none";
    if (section.depth <= 1) return "led";
    if (this.isContainer(section)) return "any";
    return section.marks.series !== null || this.isPart(section) ? "none" : "led";
  }
}
