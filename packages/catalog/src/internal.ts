// What the sibling packages and the apps need. It may change in any release.

export { literal } from "./cell.ts";
