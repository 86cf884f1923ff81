// What the sibling packages and the apps need. It may change in any release.

export { AGENT_CLIENTS } from "./agent-hooks.ts";
export { keepsAdrs } from "./first-files.ts";
export { HOOK_KINDS } from "./hook-managers.ts";
export { holdsPassword } from "./job.ts";
export { FORGES } from "./workflows.ts";
