export { type Question, readBank } from "./bank.ts";
export { brief, DEFAULT_BRIEF_CHARS, fileBrief } from "./brief/brief.ts";
export { evaluate } from "./evaluate.ts";
export { get } from "./get.ts";
export { governing, type Witnesses } from "./governing.ts";
export { search } from "./search.ts";
export { searchable } from "./searchable.ts";
export { signalMap } from "./signal-map.ts";
