export { renderSite, type SiteOptions } from "./render-site.ts";
