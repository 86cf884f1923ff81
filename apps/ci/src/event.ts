import { readGivenFile } from "@decisions/repo/internal";
import { Refusal } from "@decisions/schema";

/** What GitHub, Gitea and Forgejo say of the event that started a job. */
interface ActionsEvent {
  pull_request?: { number?: number; base?: { sha?: string; ref?: string }; head?: { sha?: string } };
  merge_group?: { base_sha?: string };
  repository?: { default_branch?: string };
  ref?: string;
  before?: string;
}

export function readEvent(env: NodeJS.ProcessEnv): ActionsEvent {
  try {
    return { ...JSON.parse(readGivenFile(env.GITHUB_EVENT_PATH ?? "")) };
  } catch (error) {
    throw new Refusal(`The event in GITHUB_EVENT_PATH cannot be read (${(error as Error).message}). Give --base REF.`);
  }
}
