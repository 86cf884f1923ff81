export type { Aside, Entry, LogFile, Problem, ReadOptions, Span, Statement } from "./entry.ts";
export type { Format, Traits } from "./format.ts";
export { type Decision, isCurrent, toRecord } from "./log/decision.ts";
export { type Followed, follow, lookUp } from "./log/follow.ts";
export { type Log, link } from "./log/link.ts";
export { parse } from "./parse.ts";
