// The one place that decides which headings of a log open its records.
// Where the signs are weak a heading is a record, because that protects its text best and keeps it in sight.
import type { Document } from "@decisions/markdown";
import { memoize, once } from "es-toolkit/function";
import { fieldName } from "../declared/labels.ts";
import { isHeadingOf, isIdPrefix } from "../declared/vocabulary.ts";
import { isAboutSomethingElse } from "../file-names.ts";
import type { Reading } from "../formats/reading.ts";
import type { AsideRole } from "./asides.ts";
import { type ItemsThatCount, SectionContents } from "./contents.ts";
import { datedLinesIn } from "./repeats.ts";
import type { Section } from "./sections.ts";
import { Signs } from "./signs.ts";

/** A record's sub-headings are parts of it. Under a group stand records: headings, list items or table rows. */
export type SectionRole = "record" | "group" | AsideRole;

const prose = (reason: string): AsideRole => ({ kind: "prose", reason });

const INTRODUCTION = prose("it speaks of the log, before its first entry");

const most = <Each>(all: readonly Each[], test: (each: Each) => boolean): boolean =>
  all.filter(test).length * 2 > all.length;

const DEPTH_OF_RECORDS: Partial<Record<string, number>> = { h2: 2, h3: 3 };
const BELOW_ALL_HEADINGS = 7;
const FEWEST_OF_A_RUN = 5;

export class Roles {
  /** A section with no role is a part of the one before it. */
  readonly of = new Map<Section, SectionRole>();
  readonly contents: SectionContents;
  private readonly signs: Signs;
  private readonly root: Section;
  private readonly document: Document;

  constructor(reading: Reading) {
    const { root, options, file } = reading;
    this.root = root;
    this.document = reading.document;
    this.signs = new Signs(reading);
    this.contents = new SectionContents(reading, (section) => this.itemsThatCountIn(section));
    this.of.set(root, "group");
    const records = options.records ?? (options.ledger ? "h2" : undefined);
    if (records) this.assignByDepth(root, DEPTH_OF_RECORDS[records] ?? BELOW_ALL_HEADINGS);
    else if (!options.isNamed && isAboutSomethingElse(file) && !root.all().some((each) => each.marks.series !== null))
      this.assignByDeclaration(root);
    else this.assignUnder(root);
  }

  private assignByDepth(parent: Section, depth: number): void {
    for (const section of parent.children) {
      const isRecord = section.metadata || section.depth === depth;
      const role = this.signs.guideRole(section) ?? (isRecord ? "record" : "group");
      if (role === "record" || section.depth <= depth) this.of.set(section, role);
      this.assignByDepth(section, role === "group" ? depth : 0);
    }
  }

  /** In a page that is there for something else, such as AGENTS.md. */
  private assignByDeclaration(section: Section): void {
    const isRecord =
      section.metadata || (section.depth > 1 && this.signs.declares(section) && !this.signs.guideRole(section));
    this.of.set(
      section,
      isRecord ? "record" : { kind: "guide", reason: "it declares no decision, in a page for readers or tools" },
    );
    if (isRecord) this.findRecordsWithin(section, section);
    else for (const child of section.children) this.assignByDeclaration(child);
  }

  private assignUnder(parent: Section): void {
    let previous: Section | undefined;
    for (const section of parent.children) {
      const role = section.metadata ? "record" : this.roleOf(section, parent, previous);
      if (role) this.of.set(section, role);
      if (role) previous = role === "record" || (section.isBareDecision && role !== "group") ? section : undefined;
      if (role === "group") this.assignUnder(section);
      else this.findRecordsWithin(section, previous);
    }
  }

  /** Inside a record or an aside, only a heading with a block, an id or the shape of the record itself opens another. */
  private findRecordsWithin(parent: Section, record: Section | undefined): void {
    for (const section of parent.children) {
      const series = section.metadata ? null : section.marks.series;
      const continuesSeries =
        series !== null && record && series === record.marks.series && !section.id?.startsWith(`${record.id}.`);
      const standsInAside = (): boolean =>
        !record &&
        !this.signs.guideRole(parent) &&
        (this.signs.declares(section) || (parent.isWrapper && isIdPrefix(series ?? "")));
      const standsUnderTopic = (): boolean =>
        record !== undefined &&
        !this.signs.isMarked(record) &&
        isIdPrefix(series ?? "") &&
        this.signs.declares(section);
      // Where entries have no titles, each "Decision" opens one, at whatever depth it was typed.
      const isNextUntitled = section.isBareDecision && (record?.isBareDecision ?? this.contents.hasDatedLines());
      const isNextDated = record?.depth === 1 && record.marks.dated && section.marks.dated && !fieldName(section.title);
      const hasOwnId = series !== null && (continuesSeries || standsInAside() || standsUnderTopic());
      if (section.metadata || hasOwnId || isNextDated) this.of.set(section, "record");
      else if (isNextUntitled) this.of.set(section, this.filesDatedLines(section) ? "group" : "record");
      this.findRecordsWithin(section, this.of.has(section) ? section : record);
    }
  }

  /** Undefined for a part of the record before it, such as a "Context" at the record's own depth. */
  private roleOf(section: Section, parent: Section, previous: Section | undefined): SectionRole | undefined {
    const { signs } = this;
    const guide = signs.guideRole(section);
    if (guide) return guide;
    if (section.depth === 1) return this.roleOfTitle(section, parent);
    if (this.filesDatedLines(section)) return "group";
    const isRepeatedPart = signs.isPart(section) && signs.hasRepeatedTitle(section);
    // Where entries have no titles, each "Decision" opens one.
    if (signs.isPart(section) && previous?.isBareDecision && !section.isBareDecision) return undefined;
    if (previous && signs.isMarked(previous) && isRepeatedPart) return undefined;
    if (!previous && signs.isPart(section) && this.contents.hasDatedLines() && !section.isBareDecision)
      return prose("it is a part of the dated entries above it");
    if (section.isBareDecision && signs.isBlank(section))
      return { kind: "template", reason: "it is an entry left blank" };

    const habits = this.habitsUnder(parent);
    const isBeforeEntries = (section.heading?.line ?? 0) < habits.firstMarkedLine;
    // "Conventions" may be a rule like any other, or a subject that rules are filed under.
    const isTopic =
      isHeadingOf("subject", section.name) &&
      ((habits.areGroups && signs.holdsEntries(section)) || !(isBeforeEntries || signs.speaksOfLog(section)));
    if (habits.areMarked && !isTopic && signs.isNamedAside(section)) return this.roleOfAside(section, isBeforeEntries);
    if (habits.decide && this.isReferenceMatter(section))
      return prose("it holds only tables or code, among entries that state decisions");
    if (signs.holdsEntries(section) && (signs.isContainer(section) || habits.areGroups || !signs.hasOwnText(section)))
      return "group";
    // A review or a session, with its own notes and then what was decided in it.
    const holdsDecisions = (child: Section): boolean => child.isWrapper && this.contents.holdsRecords(child);
    if (section.id === null && !signs.decides(section) && section.children.some(holdsDecisions)) return "group";
    if (parent.depth > 1 && signs.isPart(section) && parent.children.some(holdsDecisions))
      return prose("it stands beside the decisions of a review");
    if (this.contents.holdsRecords(section)) return "group";
    if (this.isOddOneOut(section)) return prose("it has none of the marks that recur in this log's entries");
    if (signs.isMarked(section) && section.marks.words !== "") return "record";
    if (section.isWrapper && !signs.isMarked(section)) return section.lead.length > 2 ? "record" : "group";
    if (signs.isContainer(section) && !signs.hasOwnText(section)) return "group";
    if (!habits.areNumbered || signs.isMarked(section)) return "record";

    const paragraphs = section.lead.filter((block) => block.kind === "paragraph").length;
    if (section.lead.some((block) => block.kind === "table") && paragraphs <= 2)
      return prose("it is an unnumbered table, among numbered entries");
    return isBeforeEntries && signs.speaksOfLog(section) ? INTRODUCTION : "record";
  }

  /** "Notes" may hold a rule, so its name alone does not leave it out. */
  private roleOfAside(section: Section, isBeforeEntries: boolean): SectionRole {
    if (isBeforeEntries && this.signs.speaksOfLog(section)) return INTRODUCTION;
    const holdsEntries = section.children.some(({ marks }) => isIdPrefix(marks.series ?? ""));
    if (!holdsEntries && isHeadingOf("later", section.name)) return prose("it is about what is yet to be decided");
    if (!holdsEntries && this.signs.statesSomething(section)) return "record";
    return prose(`"${section.title}" states nothing, among entries that do`);
  }

  private roleOfTitle(section: Section, parent: Section): SectionRole {
    // A lone title is the log's own. Saying so at once spares a look at every entry under it.
    if (parent.children.length === 1 && !section.marks.dated) return "group";
    const { areNumbered, areDated, decide } = this.habitsUnder(parent);
    if (section.marks.series !== null && areNumbered) return "record";
    const isWholeDocument =
      section !== parent.children[0] &&
      section.children.some(({ title }) => fieldName(title) === "decision" || fieldName(title) === "reason");
    if (isWholeDocument || (this.signs.decides(section) && (section.marks.dated || decide))) return "record";
    const isDatedEntry = areDated && section.marks.dated && section.name !== "" && section.children.length === 0;
    return isDatedEntry && !this.contents.holdsRecords(section) ? "record" : "group";
  }

  /** Before or after a run of entries that all have marks, a section that has none, and does not sound like one of them. */
  private isOddOneOut(section: Section): boolean {
    const { first, last } = this.runOfEntries();
    const line = section.heading?.line ?? 0;
    if (first === undefined || last === undefined || (first < line && line < last)) return false;
    const hasMarks = (each: Section): boolean =>
      each.metadata !== undefined || this.signs.isMarked(each) || this.contents.holdsRecords(each);
    return !section.all().some(hasMarks) && !this.signs.soundsDecided(section);
  }

  /** The lines of the first and the last entry, where enough of them have an id, a date or a decision. */
  private readonly runOfEntries = once((): { first?: number; last?: number } => {
    const all = this.root.all().filter(({ depth }) => depth > 0);
    const sections = all.filter((each) => !each.metadata && !this.signs.isPart(each) && this.signs.isMarked(each));
    const held = all.flatMap((each) => (this.contents.holdsRecords(each) ? this.contents.in(each) : []));
    const lines = [
      ...sections.map(({ heading }) => heading?.line ?? 0),
      ...held.flatMap(({ items, rows }) => [...items, ...rows].map(({ line }) => line)),
    ].sort((a, b) => a - b);
    const peers = all.filter(({ depth }) => depth === sections[0]?.depth);
    return lines.length >= FEWEST_OF_A_RUN && lines.length * 3 >= peers.length * 2
      ? { first: lines[0], last: lines.at(-1) }
      : {};
  });

  /** Tables and code, with no prose and no sign of a decision. */
  private isReferenceMatter(section: Section): boolean {
    const all = section.all();
    if (all.some((each) => each.metadata || this.signs.isMarked(each) || this.contents.holdsRecords(each)))
      return false;
    const kinds = new Set(all.flatMap(({ lead }) => lead.map(({ kind }) => kind)));
    return (kinds.has("table") || kinds.has("code")) && !kinds.has("paragraph");
  }

  /** What most headings under one parent are like, which is how the odd one among them is judged. */
  private readonly habitsUnder = memoize(({ children }: Section) => {
    const { signs } = this;
    const siblings = children.filter(
      (section) =>
        section.metadata ||
        !(
          signs.guideRole(section) ||
          signs.hasAsideName(section) ||
          (signs.isPart(section) && signs.hasRepeatedTitle(section))
        ),
    );
    const numbered = siblings.filter((section) => section.id !== null);
    const marked = siblings.filter(
      (section) =>
        signs.isMarked(section) ||
        signs.holdsEntries(section) ||
        signs.isContainer(section) ||
        this.contents.holdsRecords(section),
    );
    const mostDecide = (all: readonly Section[]): boolean => all.length > 1 && most(all, (each) => signs.decides(each));
    return {
      decide: mostDecide(siblings) || siblings.some((each) => each.isWrapper && mostDecide(each.children)),
      areDated: siblings.length > 1 && most(siblings, ({ marks }) => marks.dated),
      areMarked: siblings.length > 0 && marked.length * 2 >= siblings.length,
      areNumbered: numbered.length > 1 && numbered.length * 2 >= siblings.length,
      areGroups: most(siblings, (section) => signs.holdsEntries(section)),
      firstMarkedLine: marked[0]?.heading?.line ?? 0,
    };
  });

  /** In a log of dated lines, a heading with no mark of its own over several of them only files them. */
  private filesDatedLines(section: Section): boolean {
    const isPlain = section.id === null && !section.marks.dated && !this.signs.declares(section);
    if (!isPlain || fieldName(section.title) === "history") return false;
    // A bare "Decision" over one of them is a record only where its rationale has a heading too.
    const next = this.sectionAfter().get(section);
    const standsAlone = section.isBareDecision && (!next || next.isBareDecision);
    return datedLinesIn(this.document, section.lead) > (standsAlone ? 0 : 1) && this.contents.hasDatedLines();
  }

  private readonly sectionAfter = once(() => new Map(this.root.all().map((each, at, all) => [each, all[at + 1]])));

  private itemsThatCountIn(section: Section): ItemsThatCount {
    const { signs } = this;
    if (section.metadata) return "none";
    if (section.depth <= 1) return section.marks.dated && section.name === "" ? "all" : "marked";
    if (this.filesDatedLines(section)) return "all";
    const isSubject = signs.isSubjectOfDecisions(section);
    if (signs.guideRole(section) || (signs.hasAsideName(section) && !isSubject)) return "none";
    if (signs.isContainer(section)) return "all";
    return section.marks.series !== null || (signs.isPart(section) && !isSubject) ? "none" : "marked";
  }
}
