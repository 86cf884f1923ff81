export type { Entry, LogFile, Problem, ReadOptions } from "./entry.ts";
export { type Decision, isCurrent, toRecord } from "./log/decision.ts";
export { type Followed, follow, lookUp } from "./log/follow.ts";
export { type Log, link } from "./log/link.ts";
export { parse } from "./parse.ts";
