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
  /** Overrides how the log is read. */
  records?: RecordsAt;
  /** Git is this log's archive: a closed entry is deleted. */
  ledger?: boolean;
}

export interface KickoffConfig {
  /** Start-up docs, as files or globs. */
  files?: Text[];
  /** Numbers of closed issues that a start-up doc may not treat as live. */
  closedTrackers?: Count[];
  /** Regular expressions that a start-up doc may not match. */
  forbid?: Text[];
}

/** The issue labels that order the queue. Each list replaces its default. */
export interface QueueLabels {
  review?: Text[];
  /** Most urgent first. */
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
  $schema?: string;
  schemaVersion?: 1;
  /** Where records live. Without it, the usual places that exist. */
  sources?: (Text | Source)[];
  /** The folder of superseded and retired records. */
  archive?: Text;
  /** The generated table of current rules, or false for none. */
  catalog?: Text | false;
  /** The file that a new record goes to. May hold `{key}` or `{family}`. */
  newRecords?: Text;
  /** False where the catalog is regenerated after merging: writes leave it alone, and staleness is a warning. */
  refreshCatalog?: boolean;
  /** The most lines that the logs outside the archive may hold. */
  budget?: Count;
  /** Headings that open no record. */
  skipHeadings?: Text[];
  kickoff?: KickoffConfig;
  /** Plans to check, as files or globs. */
  plans?: Text[];
  /** What this team's own status words mean. */
  statuses?: { [word: string]: TaughtStatus };
  /** Logs that others keep, by name: each a folder that holds a submodule, a subtree or an installed package. */
  imports?: { [name: string]: Text };
  /** Folders below, as globs, whose own logs are not ours to check. */
  ignore?: Text[];
  /** What a new or newly accepted record must have. */
  require?: { sections?: Text[]; fields?: Text[] };
  queue?: QueueLabels;
  /** A level for any rule. */
  rules?: { [Id in RuleId]?: Level };
}

export const DEFAULTS = {
  archive: "docs/decisions/archive",
  catalog: "docs/decisions/README.md",
  newRecords: "docs/decisions/{key}.md",
  budget: 4200,
  skipHeadings: ["Index", "Active catalog"],
} satisfies Config;
