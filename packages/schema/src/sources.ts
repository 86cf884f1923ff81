import type { Source } from "./config.ts";

/** The config may give a source as its path alone. */
export const asSource = (source: string | Source): Source => (typeof source === "string" ? { path: source } : source);
