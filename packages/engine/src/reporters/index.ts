export { closingRecord } from "./closing-record.ts";
export { inert, reportForGitHub } from "./github.ts";
export { reportForGitLab } from "./gitlab.ts";
export { diffAsMarkdown, summaryAsMarkdown } from "./markdown.ts";
export { listingAsText, resultsAsText } from "./records.ts";
export { scoreAsText } from "./score.ts";
export { type Style, safeJson, safeLine, safeText } from "./terminal.ts";
export { reasonsOf, reportAsText } from "./text.ts";
export { writtenAsText } from "./written.ts";
