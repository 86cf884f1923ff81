/**
 * `legacy-unmigrated` is a record that declares no status. `invalid` is a keyed record whose status cannot be read.
 */
export type Status = "active" | "superseded" | "retired" | "proposed" | "rejected" | "legacy-unmigrated" | "invalid";

/** Text that an active record bans from some files. */
export interface Ban {
  /** Literal text, or `/a regular expression/`. */
  pattern: string;
  globs: string[];
}

/** What an active record asks of the code, in any form. */
export interface Constraint {
  /** `text` and `files` are forbidden, and `required` is text that must be there. Later releases add kinds. */
  kind: string;
  /** Literal text, or `/a regular expression/`. Null for `files`. */
  pattern: string | null;
  globs: string[];
  /** The globs of the files that it spares. */
  except: string[];
  /** What the base had already is let be. */
  onlyNew: boolean;
}

/** One of the sub-headings, numbered items or sections that a Decision is made of. */
export interface Part {
  /** As written, such as `2` or `D2`. Where the parts have none, its place among them. */
  label: string;
  title: string;
  rule: string;
  /** @asType integer */
  line: number;
}

/** An amendment, an update or a warning that stands inside a record. */
export interface RecordUpdate {
  date: string | null;
  /** Its first sentences, as Markdown on one line. */
  text: string;
  /** @asType integer */
  line: number;
}

/** One decision, in whatever format it was written. */
export interface DecisionRecord {
  /** Unique in its log: `key@since`, the record's own id, or a stand-in made from its file or heading. */
  id: string;
  /** On a record of another log: that log's name, which also opens its id as `NAME:`. */
  log?: string;
  key: string | null;
  /** The id that the author gave it, such as `D-012` or `ADR-0007`. */
  ownId: string | null;
  /** Markdown, as written. */
  title: string;
  status: Status;
  /** Whether it is in force: `active`, or with no status of its own. */
  current?: boolean;
  /** A status that is not understood, as it is written. Such a record stays current. */
  statusText?: string;
  /** `YYYY-MM-DD`, `YYYY-MM` or `unknown`; null where the record gives no date. */
  since: string | null;
  /** Markdown, on one line. */
  rule: string | null;
  parts?: Part[];
  updates?: RecordUpdate[];
  tags?: string[];
  /** From its front matter, where that has one. */
  summary?: string;
  /** Such as `section`, `item`, `row`, `ledger` or `adr`. Later releases add shapes. */
  shape: string;
  /** Relative to the root, with `/`. */
  file: string;
  /**
   * The title's line, or 1 where there is none.
   * @asType integer
   * @minimum 1
   */
  line: number;
  /** The fragment that links to its heading. */
  anchor: string | null;
  supersedes: string[];
  supersededBy: string[];
  /** Records that this one replaces in part. They stay current. */
  amends: string[];
  amendedBy: string[];
  /** The files, folders and globs that it governs. */
  paths: string[];
  /** Its plain bans. */
  forbids: Ban[];
  /** Its other Forbids and its Requires, where it has any. */
  constraints?: Constraint[];
  decidedBy: string | null;
  reviewBy: string | null;
  /** The day on which a person last found that it still holds. */
  reviewed?: string;
  /** When it was retired, by whom and why, where its block says. */
  retired?: string;
  /** When it was rejected, by whom and why, where its block says. */
  rejected?: string;
  /** With `list --full` and `get`: these labels, where it has them. */
  signals?: string;
  mechanics?: string;
  /** On a closed ledger entry: the commit in which `file` and `line` hold it. */
  commit?: string;
  /** With `list --full` and `get`: the text under the title and block. */
  prose?: string;
  /** With `list --full` and `get`: `active` for a current record, `archive` for any other. */
  wing?: "active" | "archive";
}
