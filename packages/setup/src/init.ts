import { linkTo } from "@decisions/markdown";
import { type Config, DEFAULTS, Refusal } from "@decisions/schema";
import { isInside, spelledAsIn, VENDOR_FOLDER, VENDORED } from "@decisions/schema/internal";
import type { Plan, State } from "@decisions/workspace";
import { pickBy } from "es-toolkit/object";
import { type AgentClient, addAgentHooks } from "./agent-hooks.ts";
import { STARTUP_MARK, startupDoc } from "./documents.ts";
import { addConfig, addLogs, keepsAdrs, type LogOptions } from "./first-files.ts";
import { addGitHook, type GitHook } from "./hook-managers.ts";
import { assertInstallable, jobFor } from "./job.ts";
import { Setup } from "./setup.ts";
import { addCopy, keepInGit } from "./vendor.ts";
import { addWorkflow, type WorkflowKind } from "./workflows.ts";

export interface InitOptions extends LogOptions {
  /** The root's path from the top of the repository, or "". */
  root: string;
  /** Writes no config and starts no log. */
  additionsOnly?: boolean | undefined;
  hook?: GitHook | undefined;
  /** The folders below the top whose `node_modules` may hold this tool, nearest first. */
  packages?: readonly string[] | undefined;
  workflows?: readonly WorkflowKind[] | undefined;
  /** The URL that a workflow installs this tool from. Without one, it runs the vendored copy. */
  packageSpec?: string | undefined;
  /** What the workflow checks: a folder from the top, by default the top itself, and the imports that are read then. */
  checked?: { folder: string; imports: readonly string[] } | undefined;
  /** Asks for the vendored copy, whether or not a workflow runs it. */
  vendor?: boolean | undefined;
  /** Gives the files of that copy, by their paths from the top. */
  readCopy?: (() => ReadonlyMap<string, string>) | undefined;
  /** Whether git ignores a path from the top. */
  isIgnored?: ((path: string) => boolean) | undefined;
  /** The task-signal map, where a start-up doc is wanted. */
  signalMap?: string | undefined;
  /** The clients that get hooks. */
  agentHooks?: readonly AgentClient[] | undefined;
}

/** Claude Code reads AGENTS.md only where there is no CLAUDE.md, so neither is made beside the other. */
const AGENT_DOCS = ["AGENTS.md", "CLAUDE.md"];
const OWN_STARTUP_DOC = "docs/handoffs/start.md";

function addStartupDoc(
  setup: Setup,
  { files }: State,
  { catalog = DEFAULTS.catalog }: Config,
  signalMap: string,
): void {
  const textOf = (file: string): string | null => setup.text(setup.toTop(file));
  const ownDoc = spelledAsIn(files, OWN_STARTUP_DOC);
  if ([...AGENT_DOCS, ownDoc].some((file) => textOf(file)?.includes(STARTUP_MARK))) return;
  const theirs = AGENT_DOCS.filter((file) => textOf(file) !== null);
  const file = theirs.length > 0 ? ownDoc : "AGENTS.md";
  const catalogLink = catalog ? linkTo({ file: spelledAsIn(files, catalog), anchor: null }, file) : undefined;
  if (textOf(file) === null) setup.write(setup.toTop(file), startupDoc(signalMap, catalogLink));
  if (theirs.length > 0) setup.notes.push(`Link to ${file} from ${theirs.join(" and ")}.`);
}

/** Gives whether one of the workflows, new or old, runs the vendored copy. */
function addWorkflows(setup: Setup, { workflows = [], packageSpec, checked }: InitOptions): boolean {
  if (workflows.length === 0) return false;
  if (packageSpec) assertInstallable(packageSpec);
  const job = jobFor(setup, { folder: "", imports: [], ...checked, packageSpec });
  const paths = [...new Set(workflows)].map((forge) => addWorkflow(setup, forge, job));
  const notRunningCopy = paths.filter((path) => !setup.text(path)?.includes(VENDORED.ci));
  for (const path of packageSpec ? [] : notRunningCopy)
    setup.notes.push(`${path} was kept. To get a job that runs a vendored copy, delete it and run this again.`);
  return !packageSpec && notRunningCopy.length < paths.length;
}

/** Sets a log up, or adopts the one that is there. It adds to files, and replaces only its own vendored copy. */
export function init(state: State, options: InitOptions): Plan {
  const { hook, packages = [], readCopy, isIgnored = () => false, signalMap } = options;
  const setup = new Setup(state.files, options.root);
  const config: Config = options.additionsOnly ? { catalog: false } : addConfig(setup, state, options);
  if (!options.additionsOnly) addLogs(setup, state, options);
  if (signalMap !== undefined)
    addStartupDoc(
      setup,
      state,
      keepsAdrs(state) ? { catalog: false, ...pickBy(config, (value) => value !== undefined) } : config,
      signalMap,
    );
  if (hook) addGitHook(setup, hook, packages);
  for (const client of options.agentHooks ?? []) addAgentHooks(setup, client, packages);

  if (addWorkflows(setup, options) || options.vendor) {
    if (!readCopy) throw new Refusal("There is no built command to vendor. Name one, or a URL to install it from.");
    addCopy(setup, readCopy());
  }
  const writesToOurFolder = setup.edits.some(({ file }) => isInside(setup.toTop(file), VENDOR_FOLDER));
  if (writesToOurFolder || options.vendor) keepInGit(setup, isIgnored);
  return { edits: setup.edits, ids: [], notes: [...new Set(setup.notes)] };
}
