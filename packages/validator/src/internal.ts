// What the sibling packages need. It may change in any release.
export { addedComments, recordsNamed, type Waivable, Waivers } from "./history/waivers.ts";
export { takesNewName } from "./rules/key-taken.ts";
export { isLaxer, isOff } from "./validate.ts";
