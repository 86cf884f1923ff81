// What the sibling packages and the apps need. It may change in any release.

export { inert, isCiJob, safeJson, safeJsonInPieces, safeLine, safeText } from "./terminal.ts";
