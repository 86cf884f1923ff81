import type { Severity } from "./finding.ts";
import type { RuleId } from "./rule-ids.ts";

export const CONFIG_FILE = "decisions.config.json";

export type Level = Severity | "off";

/** Which parts of a log are its records. */
export type RecordsAt = "h2" | "h3" | "list" | "table";

export type TaughtStatus = "active" | "superseded" | "retired" | "proposed" | "rejected";

/** @minLength 1 */
type Text = string;

export interface Source {
  /** A document, or a folder of them. */
  path: Text;
  /** In a folder that holds other documents too: a glob for what to read there, such as `adr-*`, in any letter case. */
  match?: Text;
  /** Which parts are its records, in place of what the reader finds: `h2`, `h3`, `list` or `table`. */
  records?: RecordsAt;
  /** Git is this log's archive: a closed entry is deleted. */
  ledger?: boolean;
}

export interface KickoffConfig {
  /**
   * Start-up docs, as files or globs. By default `CLAUDE.md`, `AGENTS.md`, `docs/README.md`, `docs/handoffs/*.md`,
   * `scripts/select-queue.sh`, and the rule files of Copilot and Cursor.
   */
  files?: Text[];
  /** Numbers of closed issues that a start-up doc may not treat as live. */
  closedTrackers?: Count[];
  /** Regular expressions that a start-up doc may not match. */
  forbid?: Text[];
}

export interface QueueLabels {
  review?: Text[];
  /** Labels of priority, the most urgent first. */
  priority?: Text[];
  blocked?: Text[];
  inProgress?: Text[];
  umbrella?: Text[];
}

/**
 * @asType integer
 * @minimum 1
 */
type Count = number;

/** The contents of `decisions.config.json`. Paths are relative to that file, and stay inside the repository. */
export interface Config {
  /** Lets an editor check the file, as with `./node_modules/@decisions/cli/dist/schemas/v1/config.json`. */
  $schema?: string;
  /** The version of this format, which is 1. */
  schemaVersion?: 1;
  /** The log's files and folders, each a path or an object. One that is missing is could-not-check. Without it, the log is searched for. */
  sources?: (Text | Source)[];
  /** The folder of superseded and retired keyed records. It is read along with the sources. */
  archive?: Text;
  /** The generated table of current rules, or false for none. A log with no keyed record has one only if you ask. */
  catalog?: Text | false;
  /** The file that a new record goes to. May hold `{key}` or `{family}`. */
  newRecords?: Text;
  /** False where the catalog is regenerated after merging: writes leave it alone, and staleness is a warning. */
  refreshCatalog?: boolean;
  /** The most lines that the log and its catalog may have, without the archive and ADR files. Unless it is set, going over is only a warning. */
  budget?: Count;
  /** Headings that open no record. */
  skipHeadings?: Text[];
  /** How start-up docs are checked. */
  kickoff?: KickoffConfig;
  /** Plans to check, as files or globs. */
  plans?: Text[];
  /** What your own status words mean, as in `{ "Parked": "proposed" }`. These outrank the built-in words. */
  statuses?: { [word: string]: TaughtStatus };
  /** Logs that others keep, by name: each a folder that holds a submodule, a subtree or an installed package. */
  imports?: { [name: string]: Text };
  /** Folders below, as globs, whose own logs are not yours to check. */
  ignore?: Text[];
  /** The `sections` and `fields` that a new or newly accepted record must have, as lists of names. */
  require?: { sections?: Text[]; fields?: Text[] };
  /** The issue labels that order the queue: `review`, `priority`, `blocked`, `inProgress` and `umbrella`. Each list replaces its default. */
  queue?: QueueLabels;
  /** A level for any rule: `error`, `warning`, `notice` or `off`. A report names the rules that are off. */
  rules?: { [Id in RuleId]?: Level };
}

export const DEFAULTS = {
  archive: "docs/decisions/archive",
  catalog: "docs/decisions/README.md",
  newRecords: "docs/decisions/{key}.md",
  budget: 4200,
  skipHeadings: ["Index", "Active catalog"],
} satisfies Config;
