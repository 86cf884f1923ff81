// What the sibling packages and the apps need. It may change in any release.

export { AGENT_CLIENTS } from "./init/agent-hooks.ts";
export { HOOK_KINDS } from "./init/hook-managers.ts";
export { holdsPassword } from "./init/job.ts";
export { FORGES } from "./init/workflows.ts";
