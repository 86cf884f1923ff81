export type * from "./audit.ts";
export type * from "./diff.ts";
export type * from "./listing.ts";
export type * from "./queue.ts";
export type * from "./report.ts";
export type * from "./results.ts";
export type * from "./score.ts";
export { SCHEMA_VERSION } from "./version.ts";
export type * from "./written.ts";
