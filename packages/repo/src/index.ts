export { readBuiltCopy } from "./built-copy.ts";
export { isIgnored, preCommitHook, stagedFiles } from "./clone.ts";
export { saveArtifact, textAt } from "./disk.ts";
export { lineDates, pastVersions } from "./past.ts";
export { CommitRange } from "./range.ts";
export { Repository } from "./repository.ts";
export type { Tree } from "./tree.ts";
export { asSoleWriter, type Writer } from "./write.ts";
