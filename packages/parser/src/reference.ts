// What a record says of another, before the log settles which one that is.
import type { Relation } from "./relations.ts";

/** One record, as another names it. */
export interface Mention {
  /** An id, a number, a file name or a title. */
  name: string;
  url: string | null;
  /** It plainly names a record, so it dangles if there is none. Other mentions may be just words. */
  explicit: boolean;
}

export interface Claim extends Mention {
  relation: Relation;
  /** The words that made an amendment of a supersession. They may turn out to be just the other record's title. */
  qualifier?: string | undefined;
}

export interface Reference extends Claim {
  line: number;
}
