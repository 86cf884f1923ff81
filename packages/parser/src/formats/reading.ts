import type { Document } from "@decisions/markdown";
import type { ReadOptions } from "../entry.ts";
import type { Section } from "./sections.ts";

/** What every format's reader is given. */
export interface Reading {
  file: string;
  document: Document;
  root: Section;
  options: ReadOptions;
}
