import type { Document } from "@decisions/markdown";
import type { Ban, FileReading, RecordsAt, Shape, Status } from "@decisions/schema";
import type { Reference } from "./declared/references.ts";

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
}

/** A record as its own file states it. `link` settles what depends on other records: id, status and links. */
export interface Entry {
  file: string;
  shape: Shape;
  /** The `records` setting that reads it. */
  foundAt: RecordsAt | "adr" | null;
  /** Its title's line. */
  line: number;
  /** Its last line, without the separators and definitions that follow it. */
  endLine: number;
  title: string;
  anchor: string | null;
  key: string | null;
  ownId: string | null;
  declaredStatus: Status | null;
  since: string | null;
  rule: string | null;
  references: Reference[];
  /** Everything under its title and block. A table row's cells are given as labelled paragraphs. */
  body: string;
  bodyLine: number;
  block: MetadataBlock | null;
  paths: string[];
  forbids: Ban[];
  decidedBy: string | null;
  reviewBy: string | null;
  /** Set on an entry in the ledger's form. */
  ledger: { byOwner: boolean; irreversible: boolean } | null;
  document: Document;
  /** Set on a closed ledger entry, which stands only in git: the last commit that wrote its file with it. */
  commit?: string;
}

export interface Problem {
  kind: "invalid-metadata" | "malformed-markdown";
  line: number;
  message: string;
  remedy: string;
}

export interface ReadOptions {
  /** The file's path, relative to the root. Its name and folder help to tell an ADR. */
  file?: string;
  records?: RecordsAt | "adr" | undefined;
  ledger?: boolean | undefined;
  skipHeadings?: readonly string[] | undefined;
}

export interface LogFile extends Pick<FileReading, "file" | "format" | "reason"> {
  /** The text as it was given, with its BOM and line ends. */
  source: string;
  options: ReadOptions;
  document: Document;
  lineCount: number;
  entries: Entry[];
  problems: Problem[];
  /** In a file with no record, about how many paragraphs, items and rows it holds all the same. */
  unreadBlocks: number;
}
