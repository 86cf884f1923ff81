// Which list items and table rows of a log are records. Roles has settled, or is settling, the headings.

import { fold } from "@decisions/markdown";
import { once } from "es-toolkit/function";
import type { Reading } from "../formats/reading.ts";
import { type Row, type Table, tablesOf } from "../formats/table.ts";
import { hasDecisionId, type Item, itemsOf, openingItems } from "./items.ts";
import { datedLinesIn, REPEATED } from "./repeats.ts";
import type { Section } from "./sections.ts";

export interface Held {
  items: Item[];
  rows: Row[];
}

/** `all` under a date or "Decisions", `none` inside a decision, and elsewhere those `marked` by an id, a date or bold. */
export type ItemsThatCount = "all" | "marked" | "none";

const NOTHING: Held = { items: [], rows: [] };
const size = ({ items, rows }: Held): number => items.length + rows.length;

interface HeldItems {
  held: Map<Section, Held>;
  /** Most sections that could hold items or rows do. */
  isHabit: boolean;
}

export class SectionContents {
  private readonly reading: Reading;
  private readonly itemsThatCountIn: (section: Section) => ItemsThatCount;
  private known: HeldItems | undefined;

  constructor(reading: Reading, itemsThatCountIn: (section: Section) => ItemsThatCount) {
    this.reading = reading;
    this.itemsThatCountIn = itemsThatCountIn;
  }

  /** Whether a section is a group for what its own text holds. One odd section among prose entries is not. */
  holdsRecords(section: Section): boolean {
    const held = this.in(section);
    const hasIds =
      held.rows.some((row) => row.id !== null && /\p{L}/u.test(row.id)) ||
      (held.items.length > 1 && held.items.every(hasDecisionId));
    return (
      size(held) > 0 &&
      (this.itemsThatCountIn(section) === "all" || this.survey().isHabit || (hasIds && !section.marks.dated))
    );
  }

  in(section: Section): Held {
    const { records, ledger } = this.reading.options;
    if (records === "list") return { items: this.everyItem(section), rows: [] };
    if (records === "table") return { items: [], rows: this.tables(section).flatMap((table) => table.rows) };
    if (records || ledger || !section.lead.some((block) => block.kind === "paragraph" || block.kind === "table"))
      return NOTHING;
    return this.survey().held.get(section) ?? NOTHING;
  }

  /** For a file with no other record: its tables of decisions wherever they stand, else its bold-led items, else its bullets. */
  asLastResort(section: Section): Held {
    if (this.reading.options.records || this.reading.options.ledger) return NOTHING;
    const rows = this.tables(section).flatMap((table) => (table.holdsDecisions && !table.isIndex ? table.rows : []));
    const items = section.depth <= 1 ? openingItems(this.items(section), (item) => item.lead === "bold") : [];
    if (rows.length > 0) return { items: [], rows };
    return { items: items.length > 1 || items[0]?.listed ? items : this.bareList(section), rows };
  }

  /** A file that is a title and a list. A template or a line that introduces the list makes it an empty log's rules. */
  private bareList(section: Section): Item[] {
    const { root, document } = this.reading;
    const isPreamble = section.lead.some(
      (block) => block.nesting === 0 && (block.kind === "code" || document.text[block.to - 1] === ":"),
    );
    if (isPreamble || section.depth > 1 || root.children.length > 1 || section.children.length > 0) return [];
    const items = this.items(section).filter((item) => item.listed);
    return items.length > 2 && items.every(({ lead }) => lead !== "link" && lead !== "field") ? items : [];
  }

  /** Dated lines are more than its headings, so they are what its author writes a decision as. */
  readonly hasDatedLines = once((): boolean => {
    const { document, root } = this.reading;
    const count = datedLinesIn(document, document.blocks);
    const marked = root
      .all()
      .filter((each) => each.metadata || each.id !== null || (each.marks.dated && each.name !== ""));
    return count > 1 && count > marked.length;
  });

  private items = (section: Section): Item[] => itemsOf(this.reading.document, section);
  private tables = (section: Section): Table[] => tablesOf(this.reading.document, section);

  private everyItem(section: Section): Item[] {
    const items = this.items(section);
    const hasParagraphs = items.some((item) => !item.listed && item.lead === "id");
    return items.filter(
      (item) => item.lead !== "field" && (item.listed ? !hasParagraphs || item.lead === "id" : item.lead !== "plain"),
    );
  }

  private survey(): HeldItems {
    if (this.known) return this.known;
    const all = this.reading.root.all();
    const open = all.filter((section) => this.itemsThatCountIn(section) !== "none");
    const headingIds = new Set(all.map((section) => section.id));
    const isNew = (ids: (string | null)[]): boolean =>
      ids.filter((id) => id === null || !headingIds.has(id)).length * 2 > ids.length;
    const items = new Map(open.map((section) => [section, this.items(section)]));
    // A bold lead that comes back is a label of this log, whatever its word.
    const uses = new Map<string, number>();
    for (const { bold } of [...items.values()].flat()) uses.set(fold(bold), (uses.get(fold(bold)) ?? 0) + 1);

    const held = new Map<Section, Held>();
    for (const [section, found] of items) {
      const labelled = found.map(
        (item): Item =>
          item.lead === "bold" && (uses.get(fold(item.bold)) ?? 0) > 1 ? { ...item, lead: "field" } : item,
      );
      const opening = this.itemsThatOpenRecords(section, labelled);
      const counts = (table: Table): boolean =>
        table.holdsDecisions && !table.isIndex && this.countsRows(section, table, labelled);
      const rows = this.tables(section).flatMap((table) =>
        counts(table) && isNew(table.rows.map((row) => row.id)) ? table.rows : [],
      );
      held.set(section, {
        items: rows.length === 0 && isNew(opening.map((item) => item.marks.id)) ? opening : [],
        rows,
      });
    }
    const leaves = all.filter(
      (section) =>
        section.depth > 1 && section.lead.length > 0 && (held.has(section) || section.id !== null || section.metadata),
    );
    this.known = {
      held,
      isHabit: leaves.filter((section) => size(held.get(section) ?? NOTHING) > 0).length * 2 > leaves.length,
    };
    return this.known;
  }

  private itemsThatOpenRecords(section: Section, items: Item[]): Item[] {
    const isContainer = this.itemsThatCountIn(section) === "all";
    const isTopic = section.depth > 1 && !section.marks.dated;
    // "Milestone 1" over nothing but bullets only files them.
    const isBareList = items.length >= REPEATED && items.every(({ listed }) => listed) && section.children.length === 0;
    const isWrapper = isContainer && isTopic && (section.isWrapper || isBareList);
    const isBoldList =
      items.filter((item) => item.lead === "bold").length * 2 > Math.max(items.length, isContainer ? 1 : 2);
    const opening = openingItems(items, ({ lead, listed, bold }) => {
      if (lead === "id") return true;
      if (lead === "date")
        return (
          (!section.marks.dated || isContainer) && (listed || bold !== "" || section.depth <= 1 || this.hasDatedLines())
        );
      return lead === "bold"
        ? isBoldList && (isContainer || isTopic)
        : isWrapper && listed && !items.some((item) => item.lead === "link");
    });
    // Fields above the first item are the section's own, and make it a decision that has a list.
    const own = items.filter((item) => item.line < (opening[0]?.line ?? 0) && item.lead === "field");
    const hasOwnFields =
      opening[0]?.lead === "bold" ? items.some((item) => item.lead === "field" && item.listed) : own.length > 0;
    return hasOwnFields && section.depth > 1 && !(isContainer && opening[0]?.lead === "id") ? [] : opening;
  }

  /** Under the file's title, rows without ids are a summary, and so are numbered rows where headings have marks. */
  private countsRows(section: Section, table: Table, items: Item[]): boolean {
    const hasMarks = (each: Section): boolean => each.metadata !== undefined || each.id !== null || each.marks.dated;
    const isOnlySeries = (): boolean =>
      table.rows.every(({ id }) => id !== null) && !this.reading.root.all().some(hasMarks);
    if (section.depth <= 1) return table.rows.some((row) => row.id !== null && /\p{L}/u.test(row.id)) || isOnlySeries();
    return this.itemsThatCountIn(section) === "all" || !items.some((item) => item.lead === "field");
  }
}
