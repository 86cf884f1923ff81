import { posix } from "node:path";
import * as markdown from "@decisions/markdown";
import { isInside } from "@decisions/parser/internal";
import { CONFIG_FILE, type Config, DEFAULTS, type FileEdit, SCHEMA_VERSION, type Source } from "@decisions/schema";
import { firstBudget } from "../budget.ts";
import { parseJson, restyled } from "../json.ts";
import { type Plan, type State, textOf } from "../plan.ts";
import { withAgentHooks } from "./agent-hooks.ts";
import { ARCHIVE_NOTICE, EMPTY_LOG, LEDGER, STARTUP_MARK, startupDoc } from "./documents.ts";
import { type GitHook, withShim } from "./git-hook.ts";
import { type Forge, workflowFor } from "./workflows.ts";

export interface InitOptions {
  /** The root's path from the top of the repository, or "". */
  root: string;
  /** The places that hold records today. */
  found: readonly Source[];
  /** The lines that the log and its catalog hold. */
  lines: number;
  /** Whether a file that is not generated stands where the catalog would go. */
  catalogIsTaken: boolean;
  hook?: GitHook | undefined;
  workflows?: readonly Forge[] | undefined;
  packageSpec?: string | undefined;
  /** The task-signal map, where a start-up doc is wanted. */
  signalMap?: string | undefined;
  agentHooks?: boolean | undefined;
  /** The ledger's file, where one is wanted. */
  ledger?: string | undefined;
}

const FIRST_LOG = "docs/decisions.md";
/** Claude Code reads AGENTS.md only where there is no CLAUDE.md, so neither is made beside the other. */
const AGENT_DOCS = ["AGENTS.md", "CLAUDE.md"];
const OWN_STARTUP_DOC = "docs/handoffs/start.md";

const logsOf = ({ found }: InitOptions): readonly Source[] => (found.length > 0 ? found : [{ path: FIRST_LOG }]);

/** The settings that the config lacks. Sources are left to discovery unless something needs them named. */
function settingsFor({ config, sources }: State, options: InitOptions, isNew: boolean): Config {
  const { ledger, catalogIsTaken, lines } = options;
  const found = logsOf(options);
  const home = posix.dirname(DEFAULTS.newRecords);
  const configured = config.sources?.map((each) => (typeof each === "string" ? { path: each } : each));
  const places = configured ?? [...found, ...(found.some(({ path }) => isInside(home, path)) ? [] : [{ path: home }])];
  const needsLedger = ledger !== undefined && !places.some((source) => source.path === ledger && source.ledger);
  const named = [
    ...places.filter(({ path }) => !needsLedger || path !== ledger),
    ...(needsLedger ? [{ path: ledger, ledger: true }] : []),
  ];
  return {
    ...(isNew && { schemaVersion: SCHEMA_VERSION, budget: firstBudget(lines) }),
    ...((needsLedger || (sources && !config.sources)) && {
      sources: named.map((each) => (Object.keys(each).length > 1 ? each : each.path)),
    }),
    ...(catalogIsTaken && config.catalog === undefined && { catalog: posix.join(home, "CATALOG.md") }),
  };
}

/** Sets a log up, or adopts the one that is there. It adds to files, and never takes from one. */
export function init(state: State, options: InitOptions): Plan {
  const { files, log, config } = state;
  const edits: FileEdit[] = [];
  const notes: string[] = [];
  const create = (file: string, after: string): void =>
    void (files.kind(file) || edits.push({ file, before: null, after }));
  const fromTop = (path: string): string => posix.join(options.root.replace(/[^/]+/g, ".."), path);

  const before = textOf(files, CONFIG_FILE);
  const settings = settingsFor(state, options, before === null);
  if (Object.keys(settings).length > 0) {
    edits.push({
      file: CONFIG_FILE,
      before,
      after: restyled({ ...parseJson<Config>(before ?? "{}", CONFIG_FILE), ...settings }, before),
    });
  }
  if (options.ledger) create(options.ledger, LEDGER);
  for (const { path, ledger } of logsOf(options)) {
    if (markdown.isMarkdownFile(path) && path !== options.ledger) create(path, ledger ? LEDGER : EMPTY_LOG);
    else if (!files.kind(path) && path !== options.ledger && !isInside(log.archive, path))
      create(posix.join(path, "decisions.md"), EMPTY_LOG);
  }
  if (!files.kind(log.archive)) create(posix.join(log.archive, "README.md"), ARCHIVE_NOTICE);
  if (options.hook) edits.push(...withShim(options.hook, options.root));
  if (options.agentHooks) edits.push(...withAgentHooks(files, fromTop(".claude/settings.json")));

  for (const forge of new Set(options.workflows)) {
    const { paths, text } = workflowFor(forge, { packageSpec: options.packageSpec, root: options.root });
    if (paths.some((path) => textOf(files, fromTop(path))?.includes("decisions-ci"))) continue;
    const free = paths.find((path) => !files.kind(fromTop(path)));
    if (free) create(fromTop(free), text);
    if (!free) notes.push(`${paths.at(-1)} is there, and was kept. Add a step to it that runs \`decisions-ci\`.`);
    else if (free !== paths[0]) notes.push(`Add \`include: [{ local: ${free} }]\` to ${paths[0]}.`);
    if (free && !options.packageSpec)
      notes.push("Set the CI variable DECISIONS_PACKAGE to the git URL that you installed `decisions` from.");
  }

  const hasStartupDoc = (): boolean =>
    [...AGENT_DOCS, OWN_STARTUP_DOC].some((file) => textOf(files, file)?.includes(STARTUP_MARK));
  if (options.signalMap !== undefined && !hasStartupDoc()) {
    const theirs = AGENT_DOCS.filter((file) => files.kind(file));
    const file = theirs.length > 0 ? OWN_STARTUP_DOC : "AGENTS.md";
    const catalog = settings.catalog ?? config.catalog ?? DEFAULTS.catalog;
    create(
      file,
      startupDoc(options.signalMap, catalog ? markdown.linkTo({ file: catalog, anchor: null }, file) : undefined),
    );
    if (theirs.length > 0) notes.push(`Link to ${file} from ${theirs.join(" and ")}.`);
  }
  return { edits, ids: [], notes: [...new Set(notes)] };
}
