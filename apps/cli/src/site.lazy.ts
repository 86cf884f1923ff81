import { renderSiteInParts } from "@decisions/site";

export const renderPage: typeof renderSiteInParts = renderSiteInParts;
