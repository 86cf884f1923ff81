export { fetchIssue, type Issue } from "./fetch-issue.ts";
export { fetchQueue } from "./fetch-queue.ts";
export { type Forge, NoForge } from "./forge.ts";
export { formatQueue } from "./format.ts";
export { DEFAULT_LABELS } from "./labels.ts";
export { locateForge } from "./locate.ts";
