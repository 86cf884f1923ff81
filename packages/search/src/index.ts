export { type Question, readBank } from "./bank.ts";
export { brief, DEFAULT_BRIEF_CHARS } from "./brief.ts";
export { evaluate } from "./evaluate.ts";
export { get } from "./get.ts";
export { governing } from "./governing.ts";
export { search } from "./search.ts";
export { signalMap } from "./signal-map.ts";
