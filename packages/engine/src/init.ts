import { posix } from "node:path";
import { isCatalog } from "@decisions/catalog";
import * as plan from "@decisions/lifecycle";
import { preCommitHook, textAt } from "@decisions/repo";
import { attempt, Refusal, type Written } from "@decisions/schema";
import { signalMap } from "@decisions/search";
import { sizeOf } from "./changes.ts";
import type { Project } from "./project.ts";
import type { Snapshot } from "./snapshot.ts";
import { type WriteOptions, write } from "./write.ts";

export interface InitOptions extends WriteOptions, Pick<plan.InitOptions, "workflows" | "packageSpec" | "agentHooks"> {
  /** `auto` is Husky where the repository has it. */
  hook?: "auto" | "plain" | "husky" | undefined;
  /** The script that a plain hook runs where `decisions` is not installed. */
  script?: string | undefined;
  startupDoc?: boolean | undefined;
  /** The ledger's file, from the root. */
  ledger?: string | undefined;
}

function hookOf(project: Project, { tree }: Snapshot, { hook, script }: InitOptions): plan.InitOptions["hook"] {
  if (!hook) return undefined;
  const husky = project.repository.fromTop(".husky/pre-commit");
  if (hook === "husky" || (hook === "auto" && tree.kind(posix.dirname(husky))))
    return { file: husky, text: tree.text(husky) };
  const plain = preCommitHook(project.repository);
  const text = textAt(posix.join(project.repository.root, plain.file));
  return { file: plain.file, text, fallback: plain.place === "git" ? script : undefined };
}

/** Where this repository's own package.json gets the tool from, unless that is a place on this machine. */
function installedFrom(project: Project, { tree }: Snapshot): string | undefined {
  const manifests = ["package.json", project.repository.fromTop("package.json")].map((file) =>
    attempt(() => tree.text(file)),
  );
  const spec = /"decisions"\s*:\s*"((?:git\+(?:https?|ssh)|https?|github|gitlab):[^"\\]+)"/.exec(
    manifests.join("\n"),
  )?.[1];
  // A password in the URL is not copied on.
  return spec && !/\/\/[^/@]*:[^/@]*@/.test(spec) ? spec : undefined;
}

/** Sets a log up, or adopts the one that is there. A second run changes nothing. */
export function init(project: Project, options: InitOptions = {}): Promise<Written> {
  return write(
    project,
    (state, snapshot) => {
      const { tree, catalogFile, log, sources } = snapshot;
      const standing = catalogFile ? attempt(() => tree.text(catalogFile)) : null;
      const planned = plan.init(state, {
        ...options,
        root: project.repository.prefix,
        found: sources,
        lines: sizeOf(snapshot, true),
        catalogIsTaken: standing instanceof Refusal || (standing !== null && !isCatalog(standing)),
        hook: hookOf(project, snapshot, options),
        packageSpec: options.packageSpec ?? installedFrom(project, snapshot),
        signalMap: options.startupDoc ? signalMap(log) : undefined,
      });
      const adopted =
        planned.edits.length > 0 && log.records.length > 0 ? [`Records read in place: ${log.records.length}.`] : [];
      return {
        ...planned,
        notes: [...adopted, ...planned.notes],
        ...(standing === null || planned.edits.length > 0 ? { catalog: "always" } : {}),
      };
    },
    options,
  );
}
