import { dirname } from "node:path";
import { isCatalog } from "@decisions/catalog";
import { isIgnored, readBuiltCopy } from "@decisions/repo/internal";
import { attempt, Refusal, type Written } from "@decisions/schema";
import { signalMap } from "@decisions/search";
import * as plan from "@decisions/setup";
import { keepsAdrs } from "@decisions/setup/internal";
import { asOneLog } from "@decisions/workspace";
import type { Project } from "../project.ts";
import { keepsNoLog, type Snapshot } from "../snapshot.ts";
import { checkedInCi, gitHookOf, packagesWithTool, urlInManifest } from "./installation.ts";
import { budgetedSize } from "./upkeep.ts";
import { type WriteOptions, write } from "./write.ts";

type Additions = Pick<plan.InitOptions, "workflows" | "packageSpec" | "vendor" | "agentHooks" | "ledger">;

export interface InitOptions extends WriteOptions, Additions {
  /** `auto` is the hook manager that the repository has, else git's own hook. */
  hook?: plan.HookKind | undefined;
  /** The built `decisions.cjs`: what is vendored, and what a plain hook runs where the tool is not installed. */
  script?: string | undefined;
  startupDoc?: boolean | undefined;
}

/** What the planner has to know about the repository and the machine, for the additions that are asked for. */
function surroundings(project: Project, snapshot: Snapshot, options: InitOptions): Partial<plan.InitOptions> {
  const { hook, script, workflows = [], vendor, packageSpec } = options;
  const packages = packagesWithTool(project, snapshot, script);
  const hasWorkflow = workflows.length > 0;
  return {
    packages,
    hook: hook && gitHookOf(project, hook, script),
    packageSpec: packageSpec ?? (hasWorkflow && !vendor ? urlInManifest(project, snapshot, packages) : undefined),
    checked: hasWorkflow ? checkedInCi(project, snapshot) : undefined,
    readCopy: script === undefined ? undefined : () => readBuiltCopy(dirname(script)),
    isIgnored: (path) => isIgnored(project.repository, path),
    signalMap: options.startupDoc ? signalMap(asOneLog(snapshot.log)) : undefined,
  };
}

/** Whoever adds a hook or a workflow for the nested or imported logs that are there has not asked for one more. */
function wantsAdditionsOnly(snapshot: Snapshot, options: InitOptions): boolean {
  const { log, config } = snapshot;
  const { hook, workflows, vendor, startupDoc, agentHooks, ledger } = options;
  const hasAdditions = [hook, workflows, vendor, startupDoc, agentHooks].flat().some(Boolean);
  const hasOtherLogs = config.imports !== undefined || [...log.others.keys()].some((name) => !name.startsWith(".."));
  return hasAdditions && hasOtherLogs && keepsNoLog(snapshot) && ledger === undefined;
}

/** Sets a log up, or adopts the one that is there. A second run changes nothing. */
export function init(project: Project, options: InitOptions = {}): Promise<Written> {
  return write(
    project,
    (state, snapshot) => {
      const { tree, catalogFile, log, sources } = snapshot;
      const standing = catalogFile ? attempt(() => tree.text(catalogFile)) : null;
      const additionsOnly = wantsAdditionsOnly(snapshot, options);
      const planned = plan.init(state, {
        additionsOnly,
        ...options,
        hook: undefined,
        ...surroundings(project, snapshot, options),
        root: project.repository.prefix,
        found: sources,
        lines: budgetedSize(snapshot, true),
        catalogIsTaken: standing instanceof Refusal || (standing !== null && !isCatalog(standing)),
      });
      const wantsCatalog = !keepsAdrs(state) || snapshot.catalog() !== undefined;
      const changesFiles = planned.edits.length > 0;
      const adopted =
        changesFiles && log.records.length > 0
          ? [`Records read in place: ${log.records.length}. Commit these files, and then run \`decisions review\`.`]
          : [];
      const unread = snapshot.unread().map(({ message, remedy }) => `${message} ${remedy}`);
      const noLog = "This folder keeps no log of its own. `decisions init` with no option starts one.";
      return {
        ...planned,
        notes: [...adopted, ...(additionsOnly && changesFiles ? [noLog] : []), ...unread, ...planned.notes],
        ...(!additionsOnly && wantsCatalog && (standing === null || changesFiles) ? { catalog: "always" } : {}),
      };
    },
    options,
  );
}
