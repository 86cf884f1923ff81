import { type Forge, locateForge } from "@decisions/queue";
import type { ForgeOptions } from "./options.ts";
import type { Session } from "./session.ts";

export const forgeOf = ({ project }: Session, { forgeUrl, forge, repo }: ForgeOptions): Forge =>
  locateForge({ remoteUrl: project.repository.remoteUrl(), url: forgeUrl, kind: forge, repo, env: process.env });
