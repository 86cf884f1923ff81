// The config, and the files of a log that is new.

import { isMarkdownFile } from "@decisions/markdown";
import { CONFIG_FILE, type Config, DEFAULTS, SCHEMA_VERSION, type Source } from "@decisions/schema";
import { asSource, isInside, posix, spelledAsIn } from "@decisions/schema/internal";
import type { State } from "@decisions/workspace";
import { firstBudget } from "./budget.ts";
import { ARCHIVE_NOTICE, EMPTY_LOG, LEDGER } from "./documents.ts";
import { withValue } from "./json.ts";
import type { Setup } from "./setup.ts";

export interface LogOptions {
  /** The places that hold records today. */
  found: readonly Source[];
  /** The lines that the log and its catalog hold. */
  lines: number;
  /** Whether a file that is not generated stands where the catalog would go. */
  catalogIsTaken: boolean;
  /** The ledger's file, where one is wanted. */
  ledger?: string | undefined;
}

const FIRST_LOG = "docs/decisions.md";

const keyedFolderOf = ({ files }: State): string => spelledAsIn(files, posix.dirname(DEFAULTS.newRecords));

const logsOf = ({ files }: State, { found }: LogOptions): readonly Source[] =>
  found.length > 0 ? found : [{ path: spelledAsIn(files, FIRST_LOG) }];

/** Such a team has an index of its own, and no use for an archive, a catalog or a budget. */
export const keepsAdrs = ({ log }: State): boolean =>
  log.records.some(({ kind }) => kind === "adr") && log.records.every(({ key }) => key === null);

/** What was found, and the folder that `add` writes to, unless it adds an ADR. */
function placesToRead(state: State, options: LogOptions): readonly Source[] {
  const found = logsOf(state, options);
  const lasting = state.log.records.filter(({ kind }) => kind !== "ledger");
  const addsAdrs = lasting.every(({ kind }) => kind === "adr") && lasting.some(({ format }) => format.traits.writable);
  const readsKeyedFolder = found.some(({ path }) => isInside(keyedFolderOf(state), path));
  return addsAdrs || readsKeyedFolder ? found : [...found, { path: keyedFolderOf(state) }];
}

/** The value for `sources`, or undefined where the config can stay as it is. */
function sourcesFor(state: State, options: LogOptions, isNewConfig: boolean): Config["sources"] {
  const { ledger } = options;
  const configured = state.config.sources?.map(asSource);
  const places = configured ?? placesToRead(state, options);
  const lacksLedger = ledger !== undefined && !places.some((source) => source.path === ledger && source.ledger);
  // The state has `sources` where they were given or searched for, and so are in no usual place.
  const isWorthNaming = !configured && (state.sources !== undefined || (isNewConfig && state.log.records.length > 0));
  if (!lacksLedger && !isWorthNaming) return undefined;
  const named = lacksLedger
    ? [...places.filter(({ path }) => path !== ledger), { path: ledger, ledger: true }]
    : places;
  return named.map((each) => (Object.keys(each).length > 1 ? each : each.path));
}

/** Adds the settings that the config lacks, and gives the config as it then is. */
export function addConfig(setup: Setup, state: State, options: LogOptions): Config {
  const path = setup.toTop(CONFIG_FILE);
  const before = setup.text(path);
  const sources = sourcesFor(state, options, before === null);
  const needsCatalog = options.catalogIsTaken && state.config.catalog === undefined && !keepsAdrs(state);
  const added: Config = {
    ...(before === null && { schemaVersion: SCHEMA_VERSION }),
    ...(before === null && !keepsAdrs(state) && { budget: firstBudget(options.lines) }),
    ...(sources && { sources }),
    ...(needsCatalog && { catalog: posix.join(keyedFolderOf(state), "CATALOG.md") }),
  };
  for (const [setting, value] of Object.entries(added))
    setup.write(path, withValue(setup.text(path), [setting], value));
  return { ...state.config, ...added };
}

/** Starts each log that is named and not there yet, and the archive. */
export function addLogs(setup: Setup, state: State, options: LogOptions): void {
  const { files, log } = state;
  const create = (file: string, text: string): void => {
    if (!files.kind(file)) setup.write(setup.toTop(file), text);
  };
  if (options.ledger) create(options.ledger, LEDGER);
  for (const { path, ledger } of logsOf(state, options)) {
    if (path === options.ledger || files.kind(path)) continue;
    if (isMarkdownFile(path)) create(path, ledger ? LEDGER : EMPTY_LOG);
    else if (!isInside(log.archive, path)) create(`${path}/decisions.md`, EMPTY_LOG);
  }
  if (!keepsAdrs(state) && !files.kind(log.archive)) create(`${log.archive}/README.md`, ARCHIVE_NOTICE);
}
