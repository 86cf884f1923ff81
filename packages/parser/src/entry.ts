import type { Block, Document, Span } from "@decisions/markdown";
import type {
  Ban,
  Constraint,
  FileReading,
  Part,
  RecordsAt,
  RecordUpdate,
  Status,
  TaughtStatus,
} from "@decisions/schema";
import type { Format, Kind } from "./format.ts";
import type { Reference } from "./reference.ts";
import { readSignals, type Signals } from "./signals.ts";

/** A place where a record with no block states its status, its date or a link. */
export interface Statement {
  kind: "status" | "date" | "link";
  /** `field` has a label beside it, `section` stands under a heading or label of its own, and `prose` has neither. */
  place: "front-matter" | "title" | "field" | "section" | "prose";
  /** All of it: the label of a field, the value and any remark. */
  whole: Span;
  /** The status word, the date, or the words of a link with the records that it names. */
  value: Span;
  /** What a status word means. A word that is not understood has no meaning, and nor has a strike through a title. */
  means?: Status;
  /** It tells of a status that the record had on some day, as a change log does, and so stays when the status changes. */
  isPast?: boolean;
  /** After "Proposed": the words that say what the proposal waits for. */
  waiting?: Span | undefined;
}

/** Lines of a file that belong to no record. */
export interface Aside {
  /** `layout` is titles, groups' headings, separators and comments. `prose` is text that is none of the other kinds. */
  kind: "layout" | "index" | "template" | "guide" | "footer" | "prose";
  /** Why it is no record, as a clause: "it lists other records". */
  reason: string;
  line: number;
  endLine: number;
}

/** The metadata line and labels of a keyed record. */
export interface MetadataBlock {
  line: number;
  endLine: number;
  /** Tells it from an earlier record of the same key and date. */
  seq: number;
  /** The source after the fields. */
  labels: string;
  signals: string | null;
  mechanics: string | null;
  /** Who retired the record, when and why. */
  retired: string | null;
  /** Who rejected the proposal, when and why. */
  rejected: string | null;
}

/** All that a record says of what it decided. */
export interface Decided {
  rule: string | null;
  /** The first passage that a label or a heading calls a decision. The rule may add to it, or be found without one. */
  labelledRule: string | null;
  parts: Part[];
}

/** What a record states for those who look after it. */
export interface Upkeep {
  tags: string[];
  summary: string | null;
  /** Its tags and summary as they are written, to search in. */
  keywords: string;
  reviewBy: string | null;
  reviewed: string | null;
}

/**
 * A record as its own file states it. `link` settles what depends on other records: id, status and links. The getters
 * are worked out when first asked for, so a spread of the record leaves them behind.
 */
export class Entry {
  file!: string;
  kind!: Kind;
  format!: Format;
  /** The heading that holds its title. A list item and a row have none, and an ADR may lack one. */
  heading: Block | null = null;
  /** The `records` setting that reads it. */
  foundAt: RecordsAt | "adr" | null = null;
  /** Its title's line. */
  line!: number;
  /** Its last line, without the separators and definitions that follow it. */
  endLine!: number;
  /** From its title to the end of `endLine`. A record that is a file starts at 0. */
  span!: Span;
  /** In the order of the text. A keyed record has none: its block holds these facts. */
  statements: Statement[] = [];
  /** What may change freely: the words of its status and links, and their labels. They do not overlap. */
  free: Span[] = [];
  title!: string;
  anchor: string | null = null;
  key: string | null = null;
  ownId: string | null = null;
  declaredStatus: Status | null = null;
  /** Where only a link to its successor makes it superseded: its own status word, which holds while that is proposed. */
  statusUntilReplaced: Status | null = null;
  /** Its status as written, where that is not understood. Such a record stays current. */
  statusText: string | null = null;
  /** Where `statusText` is a word that closes a record, on a line whose form is not understood: that line. */
  unreadStatusLine: number | null = null;
  /** The status that its folder or its file is named for, such as `deprecated/`. */
  statusOfPlace: Status | null = null;
  /** It is retired by a word such as "Withdrawn", which leaves open whether it ever took effect. */
  isWithdrawn = false;
  since: string | null = null;
  references: Reference[] = [];
  /** Everything under its title and block. A table row's cells are given as labelled paragraphs. */
  body!: string;
  bodyLine!: number;
  block: MetadataBlock | null = null;
  signals: Signals = readSignals(null);
  /** The files that it governs, from its Signals or its front matter. */
  paths: string[] = [];
  /** Its plain bans. `constraintsOf` gives every form. */
  forbids: Ban[] = [];
  constraints: Constraint[] = [];
  decidedBy: string | null = null;
  /** Set on an entry in the ledger's form. */
  ledger: { byOwner: boolean; irreversible: boolean } | null = null;
  document!: Document;
  /** Set on a closed ledger entry, which stands only in git: the last commit that wrote its file with it. */
  declare commit?: string;
  decided!: () => Decided;
  updated!: () => RecordUpdate[];
  upkeep!: () => Upkeep;

  get tags(): string[] {
    return this.upkeep().tags;
  }

  get summary(): string | null {
    return this.upkeep().summary;
  }

  get keywords(): string {
    return this.upkeep().keywords;
  }

  get reviewBy(): string | null {
    return this.upkeep().reviewBy;
  }

  /** The day on which a person last found that it still holds. */
  get reviewed(): string | null {
    return this.upkeep().reviewed;
  }

  get rule(): string | null {
    return this.decided().rule;
  }

  /** The core of its rule, where the record itself calls that a decision. */
  get labelledRule(): string | null {
    return this.decided().labelledRule;
  }

  get parts(): Part[] {
    return this.decided().parts;
  }

  get updates(): RecordUpdate[] {
    return this.updated();
  }
}

/** A copy of a record with some fields added or changed. */
export const withFields = <Fields extends object>(entry: Entry, fields: Fields): Entry & Fields =>
  Object.assign(new Entry(), entry, fields);

export interface Problem {
  kind: "invalid-metadata" | "malformed-markdown";
  line: number;
  message: string;
  remedy: string;
  /** It hides no record, and is in no keyed block. */
  mild?: boolean;
}

export interface ReadOptions {
  /** The file's path, relative to the root. Its name and folder help to tell an ADR. */
  file?: string;
  records?: RecordsAt | "adr" | undefined;
  ledger?: boolean | undefined;
  skipHeadings?: readonly string[] | undefined;
  /** The log's own status words. They outrank the built-in ones, in any letter case. */
  statuses?: Readonly<Record<string, TaughtStatus>> | undefined;
  /** The file is a source by itself, so it is a log even where it is called README.md. */
  isNamed?: boolean | undefined;
  /** The caller knows from its name that the file holds no record, so all of it is one aside. */
  leftOut?: Pick<Aside, "kind" | "reason"> | undefined;
}

export interface LogFile extends Pick<FileReading, "file" | "format" | "reason"> {
  /** The text as it was given, with its BOM and line ends. */
  source: string;
  options: ReadOptions;
  document: Document;
  lineCount: number;
  entries: Entry[];
  /** In order. With the entries, they cover every line. */
  asides: Aside[];
  problems: Problem[];
  /** In a file with no record, about how many paragraphs, items and rows it holds all the same. */
  unreadBlocks: number;
}
