// The commands that agents run on every edit. They load no code that writes or uses the network.
export { brief } from "./commands/brief.ts";
export { evaluate as eval } from "./commands/eval.ts";
export { governing as for } from "./commands/for.ts";
export { get } from "./commands/get.ts";
export { hook } from "./commands/hook.ts";
export { list } from "./commands/list.ts";
export { search } from "./commands/search.ts";
