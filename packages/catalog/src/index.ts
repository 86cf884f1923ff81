export { isCatalog, renderCatalog } from "./render.ts";
export { staleCatalog } from "./rules/stale-catalog.ts";

export { staleIndex } from "./rules/stale-index.ts";
export { indexesOf, type TeamIndex } from "./team-index/find.ts";
export { keepIndexes } from "./team-index/keep.ts";
