export { isCatalog, renderCatalog } from "./render.ts";
export { type CatalogInput, staleCatalog } from "./stale-catalog.ts";
