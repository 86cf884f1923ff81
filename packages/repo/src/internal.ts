// What the sibling packages and the apps need. It may change in any release.
export { readGivenFile, STANDARD_INPUT, writeGivenFile } from "./given-files.ts";
