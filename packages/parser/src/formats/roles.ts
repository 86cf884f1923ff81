// The one place that decides which parts of a log are its records. Each heading gets one of three roles:
//   record  it is a decision, and its sub-headings are parts of it;
//   group   decisions stand under it, as headings, list items or table rows;
//   aside   it explains, indexes or sums up the log.
// Where the signs are weak a heading is a record, because only records are protected.
import { ASIDE, GUIDE, ID_PREFIX, SUBJECT, WRAPPER } from "../declared/vocabulary.ts";
import { Contents } from "./contents.ts";
import type { Reading } from "./reading.ts";
import type { Section } from "./sections.ts";
import { memo, Signs } from "./signs.ts";

export type Role = "record" | "group" | "aside";

const most = <Each>(all: readonly Each[], test: (each: Each) => boolean): boolean =>
  all.filter(test).length * 2 > all.length;

export class Roles {
  /** A section with no role is a part of the record before it. */
  readonly of = new Map<Section, Role>();
  readonly contents: Contents;
  private readonly reading: Reading;
  private readonly signs: Signs;

  constructor(reading: Reading, skipHeadings: readonly string[]) {
    this.reading = reading;
    this.signs = new Signs(reading, skipHeadings);
    this.contents = new Contents(reading, (section) => this.mayHoldItems(section));
    this.of.set(reading.root, "group");
    const level = reading.options.records ?? (reading.options.ledger ? "h2" : undefined);
    if (level) this.assignAt(reading.root, level === "h2" ? 2 : level === "h3" ? 3 : 7);
    else this.assignUnder(reading.root);
  }

  /** With `records` set, the level alone decides. */
  private assignAt(parent: Section, depth: number): void {
    for (const section of parent.children) {
      const isAside = !section.metadata && this.signs.isGuide(section);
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
          : !GUIDE.test(parent.name) &&
            (this.signs.decides(section) || (WRAPPER.test(parent.name) && ID_PREFIX.test(series))));
      if (section.metadata || continuesSeries) this.of.set(section, "record");
      this.carve(section, this.of.has(section) ? section : record);
    }
  }

  private roleOf(section: Section, parent: Section, previous: Section | undefined): Role | undefined {
    if (section.depth === 1) return this.roleOfTitle(section, parent);
    if (this.signs.isGuide(section)) return "aside";
    const { marked, numbered, grouping, deciding, firstNumbered } = this.habitsUnder(parent);
    if (
      previous &&
      this.signs.isMarked(previous) &&
      this.signs.isPart(section) &&
      this.signs.repeats(section) &&
      !this.signs.isContainer(section)
    )
      return undefined;
    const isTopic = grouping && SUBJECT.test(section.name) && this.signs.couldGroup(section);
    if (marked && !isTopic && this.signs.isNamedAside(section)) return "aside";
    if (deciding && this.isReference(section)) return "aside";
    if (this.signs.couldGroup(section) && (this.signs.isContainer(section) || grouping || !this.signs.hasLead(section)))
      return "group";
    if (this.contents.holdsRecords(section)) return "group";
    if (this.signs.isMarked(section) && section.marks.words !== "") return "record";
    if (WRAPPER.test(section.name) && !this.signs.isMarked(section))
      return section.lead.length > 2 ? "record" : "group";
    if (this.signs.isContainer(section) && !this.signs.hasLead(section)) return "group";
    // Among numbered decisions, an unnumbered table is an overview, and what comes before the first is a preamble.
    const paragraphs = section.lead.filter((block) => block.kind === "paragraph").length;
    const isOverview = section.lead.some((block) => block.kind === "table") && paragraphs <= 2;
    return numbered && !this.signs.isMarked(section) && (isOverview || (section.heading?.line ?? 0) < firstNumbered)
      ? "aside"
      : "record";
  }

  private roleOfTitle(section: Section, parent: Section): Role {
    if (this.signs.isGuide(section)) return "aside";
    if (parent.children.length === 1 && !section.marks.dated) return "group";
    const { numbered, dated, deciding } = this.habitsUnder(parent);
    if (section.marks.series !== null && numbered) return "record";
    const isDatedEntry = dated && section.marks.dated && section.name !== "" && section.children.length === 0;
    const decides = this.signs.decides(section) && (section.marks.dated || deciding);
    return decides || (isDatedEntry && !this.contents.holdsRecords(section)) ? "record" : "group";
  }

  /** Among decisions that say so: tables and code with no prose, or in a research log all that decides nothing. */
  private isReference(section: Section): boolean {
    const all = section.all();
    if (all.some((each) => each.metadata || this.signs.isMarked(each) || this.contents.holdsRecords(each)))
      return false;
    if (/(?:^|\/)research\.md$/i.test(this.reading.file)) return true;
    const blocks = all.flatMap(({ lead }) => lead);
    return (
      blocks.some(({ kind }) => kind === "table" || kind === "code") && !blocks.some(({ kind }) => kind === "paragraph")
    );
  }

  /** What most headings under one parent are like, which is how the odd one among them is judged. */
  private readonly habitsUnder = memo(({ children }) => {
    const siblings = children.filter(
      (section) =>
        !this.signs.isGuide(section) &&
        !ASIDE.test(section.name) &&
        !(this.signs.isPart(section) && this.signs.repeats(section)),
    );
    const numbered = siblings.filter((section) => section.id !== null);
    const isMarked = (section: Section): boolean =>
      this.signs.isMarked(section) ||
      this.signs.couldGroup(section) ||
      this.signs.isContainer(section) ||
      this.contents.holdsRecords(section);
    const mostDecide = (all: readonly Section[]): boolean =>
      all.length > 1 && most(all, (each) => this.signs.decides(each));
    return {
      deciding: mostDecide(siblings) || siblings.some((each) => WRAPPER.test(each.name) && mostDecide(each.children)),
      dated: siblings.length > 1 && most(siblings, ({ marks }) => marks.dated),
      marked: siblings.length > 0 && siblings.filter(isMarked).length * 2 >= siblings.length,
      numbered: numbered.length > 1 && numbered.length * 2 >= siblings.length,
      grouping: most(siblings, (section) => this.signs.couldGroup(section)),
      firstNumbered: numbered.length > 2 ? (numbered[0]?.heading?.line ?? 0) : 0,
    };
  });

  /** How freely a section's items and rows count as records. */
  private mayHoldItems(section: Section): "any" | "led" | "none" {
    const isSubject = this.signs.filesDecisions(section);
    const isAside = ASIDE.test(section.name) && !isSubject;
    if (section.metadata || (section.depth > 1 && (this.signs.isGuide(section) || isAside))) return "none";
    if (section.depth <= 1) return "led";
    if (this.signs.isContainer(section)) return "any";
    return section.marks.series !== null || (this.signs.isPart(section) && !isSubject) ? "none" : "led";
  }
}
