export { renderSite, renderSiteInParts, type SiteOptions } from "./render-site.ts";
