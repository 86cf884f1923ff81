// What the sibling packages and the apps need. It may change in any release.

export { faultsOfEdit } from "./checking/after-edit.ts";
export { checkCommit, newsOfCommit } from "./checking/pre-commit.ts";
export { type AgentContext, type AgentEvent, agentContext } from "./finding/agent-context.ts";
export { openLogs } from "./finding/open-logs.ts";
export { picturesOf } from "./finding/pictures.ts";
export { projectOfRange } from "./range/base.ts";
