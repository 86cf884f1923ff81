import type { Status } from "../record.ts";
import type { Versioned } from "./version.ts";

export interface Tally {
  /** @asType integer */
  right: number;
  /** @asType integer */
  asked: number;
}

/** What `eval` prints. */
export interface Score extends Versioned, Tally {
  classes: (Tally & { name: string })[];
  misses: { question: string; line: number; expected: string[]; got: string | null }[];
  /** Expected keys with no current record. */
  deadKeys: { key: string; line: number; status: Status | null }[];
}
