import { renderSite } from "@decisions/site";

export const renderPage: typeof renderSite = renderSite;
