export { CommitRange } from "./range.ts";
export type { FileChange, PastCommit } from "./replay/commits.ts";
export { Replay, type Step } from "./replay/replay.ts";
export { Repository } from "./repository.ts";
export type { Tree } from "./tree.ts";
export { asSoleWriter, type Writer } from "./write.ts";
