// What the sibling packages and the apps need. It may change in any release.

export { preCommitHook, stagedFiles } from "./clone.ts";
export {
  bytesOf,
  isFileAt,
  readBuiltCopy,
  readGivenFile,
  STANDARD_INPUT,
  saveArtifact,
  textAt,
  writeGivenFile,
} from "./disk.ts";
export { runEditor } from "./execa.lazy.ts";
export { assertNotIgnored, isIgnored } from "./ignored.ts";
export { lineDates, namesEverIn, pastVersions } from "./past.ts";
export { recentCommits } from "./recent-commits.ts";
export { lineTo, renamesIn, textsOf } from "./replay/line.ts";
export { Told } from "./told.ts";
export { hasUnfinishedWrite } from "./write.ts";
