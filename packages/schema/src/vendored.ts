// Where `init` keeps its own files in a repository. A team may keep its records in the same folder.
import { isInside } from "./paths.ts";

/** From the top of the repository. */
export const VENDOR_FOLDER = ".decisions";

/** What is ours in that folder, from the top of the repository. */
export const VENDORED = {
  cli: `${VENDOR_FOLDER}/decisions.cjs`,
  ci: `${VENDOR_FOLDER}/decisions-ci.cjs`,
  chunks: `${VENDOR_FOLDER}/chunks`,
  /** What a hook manager runs. */
  hookScript: `${VENDOR_FOLDER}/pre-commit.sh`,
} as const;

/** Whether a path from the top of the repository is part of the tool, and so none of the repository's own files. */
export const isVendored = (path: string): boolean => Object.values(VENDORED).some((ours) => isInside(path, ours));

/** For callers that know a path from a log's root, and not from the top. Any folder of that name counts. */
export const isInVendorFolder = (path: string): boolean => `/${path}`.includes(`/${VENDOR_FOLDER}/`);
