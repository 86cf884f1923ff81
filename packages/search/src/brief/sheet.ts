// Fits records into a number of characters. Each is given in full, by title, or left out and counted.

import { type Brief, Refusal, SCHEMA_VERSION } from "@decisions/schema";
import { type BriefItem, byTitle, inFull } from "./entry.ts";

/** Titles are cut to the longest of these at which all fit. */
const TITLE_LENGTHS = [120, 80, 60, 50, 40, 32, 24];
/** Where some must be left out anyway, the others keep enough of their titles to be understood. */
const CROWDED_TITLE_LENGTH = 50;

interface Placed {
  text: string;
  isFull: boolean;
}

export interface Bound {
  maxChars: number;
  /** Counts the bytes of UTF-8 in place of characters, as some agents' clients do. */
  inBytes?: boolean | undefined;
}

export const bytesIn = (text: string): number => new TextEncoder().encode(text).length;

const namedNote = (count: number): string => `${count} by title only. \`decisions get ID\` gives the rule.\n`;

export class Sheet {
  private readonly items: readonly BriefItem[];
  private readonly listCommand: string;
  private readonly placed = new Map<BriefItem, Placed>();
  private readonly headings = new Set<string>();
  private room: number;
  private readonly sizeOf: (text: string) => number;

  /** `opening` is always there. `listCommand` is the command that gives what is left out, as all but the `wanted` are. */
  constructor(
    items: readonly BriefItem[],
    opening: string,
    listCommand: string,
    { maxChars, inBytes }: Bound,
    wanted = items,
  ) {
    this.sizeOf = inBytes ? bytesIn : ({ length }) => length;
    this.items = items;
    this.listCommand = listCommand;
    this.headings.add(opening);
    this.room = maxChars - this.sizeOf(opening) - 2;
    if (wanted.length === items.length && this.room >= 0 && this.fits(items, inFull)) {
      this.expand(items);
      return;
    }
    const least = this.sizeOf(opening) + 3 + (items.length > 0 ? this.omittedNote(items.length).length : 0);
    if (maxChars < least) throw new Refusal(`A brief does not fit in ${maxChars} characters. Allow at least ${least}.`);
    this.room = maxChars - least - namedNote(items.length).length;
  }

  canName(items: readonly BriefItem[]): boolean {
    return this.titleLengthFor(items) !== undefined;
  }

  /** Gives each in full. Where all can be named, that comes first, so that a long rule crowds none out of sight. */
  giveMatches(items: readonly BriefItem[]): void {
    if (this.canName(items)) this.name(items);
    this.expand(items);
    this.name(items);
  }

  /** Gives as many as there is room for by title. */
  name(items: readonly BriefItem[]): void {
    const unplaced = items.filter((item) => !this.placed.has(item));
    const length = this.titleLengthFor(unplaced) ?? CROWDED_TITLE_LENGTH;
    for (const item of unplaced) {
      if (!this.place(item, { text: byTitle(item.record, length), isFull: false })) return;
    }
  }

  /** Gives each in full where there is room. One that is too long keeps no later one out. */
  expand(items: readonly BriefItem[]): void {
    for (const item of items) {
      if (!this.placed.get(item)?.isFull) this.place(item, { text: inFull(item), isFull: true });
    }
  }

  toBrief(): Brief {
    const given = (isFull: boolean): BriefItem[] =>
      this.items.filter((item) => this.placed.get(item)?.isFull === isFull);
    const [included, named] = [given(true), given(false)];
    const parts = [...this.headings].map((heading) => {
      const under = [...included, ...named].filter((item) => item.heading === heading);
      return under.length > 0
        ? `${heading}\n\n${under.map((item) => this.placed.get(item)?.text).join("")}`
        : `${heading}\n`;
    });
    const omitted = this.items.length - this.placed.size;
    const notes = (named.length > 0 ? namedNote(named.length) : "") + (omitted > 0 ? this.omittedNote(omitted) : "");
    const ids = (items: BriefItem[]): string[] => items.map(({ record }) => record.id);
    const text = [...parts, notes].filter(Boolean).join("\n");
    return { schemaVersion: SCHEMA_VERSION, text, included: ids(included), named: ids(named), omitted };
  }

  /** The length to cut titles to so that all of some items can be named, or undefined where they cannot be. */
  private titleLengthFor(items: readonly BriefItem[]): number | undefined {
    return TITLE_LENGTHS.find((length) => this.fits(items, ({ record }) => byTitle(record, length)));
  }

  private omittedNote(count: number): string {
    return `${count} more left out. Run \`decisions ${this.listCommand}\` for them.\n`;
  }

  private fits(items: readonly BriefItem[], textOf: (item: BriefItem) => string): boolean {
    const headings = [...new Set(items.map(({ heading }) => heading))];
    let needed = headings.reduce((sum, heading) => sum + this.costOfHeading(heading), 0);
    for (const item of items) {
      needed += this.sizeOf(textOf(item));
      if (needed > this.room) return false;
    }
    return true;
  }

  /** With the line ends around it. */
  private costOfHeading(heading: string): number {
    return this.headings.has(heading) ? 0 : this.sizeOf(heading) + 3;
  }

  private place(item: BriefItem, next: Placed): boolean {
    const cost =
      this.sizeOf(next.text) - this.sizeOf(this.placed.get(item)?.text ?? "") + this.costOfHeading(item.heading);
    if (cost > this.room) return false;
    this.room -= cost;
    this.placed.set(item, next);
    this.headings.add(item.heading);
    return true;
  }
}
