// What the sibling packages and the apps need. It may change in any release.

export { readDocs, STARTUP_DOCS } from "./input.ts";
