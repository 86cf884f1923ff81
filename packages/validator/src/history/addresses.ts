// What two addresses on other sites show by their form alone, since no network is used.

/** The host, the repository, and what is in it. GitLab puts a dash between the last two. */
const ON_FORGE =
  /^https:\/\/([^/]+)\/([^/?#]+\/[^?#]+?)\/(?:-\/)?((?:blob|tree|commit|issues|pull|merge_requests)\/.*)/;
/** A commit's hash, or the number of an issue or a request, outlives the name of its repository. */
const OUTLIVES_RENAMING = /^(?:(?:blob|tree|commit)\/[\da-f]{40}|(?:issues|pull|merge_requests)\/\d+)(?:[/?#]|$)/;
const ON_DEFAULT_BRANCH = /^(?:blob|tree)\/(?:master|main)\/(.*)/;
const ON_DEFAULT_BRANCH_OR_PINNED = /^(?:blob|tree)\/(?:master|main|[\da-f]{40})\/(.*)/;

/** A name with a digit in it may be a tag or a commit, which pins the text. */
const FILE_ON_BRANCH = /\/blob\/[^/\d]+\/(.*)/;

/** The path, with its anchor, in a forge's address of a file on a branch. */
export const fileOnBranch = (url: string): string | undefined => FILE_ON_BRANCH.exec(url)?.[1];

/** It was made secure, its repository or default branch was renamed, or it was pinned to a commit. */
export function isSamePage(oldUrl: string, newUrl: string): boolean {
  const secureUrl = oldUrl.replace(/^http:/i, "https:");
  if (secureUrl === newUrl) return true;
  const [, oldHost, oldRepository, oldItem = ""] = ON_FORGE.exec(secureUrl) ?? [];
  const [, newHost, newRepository, newItem = ""] = ON_FORGE.exec(newUrl) ?? [];
  if (oldHost === undefined || oldHost !== newHost) return false;
  if (oldRepository !== newRepository) return oldItem === newItem && OUTLIVES_RENAMING.test(oldItem);
  const path = ON_DEFAULT_BRANCH.exec(oldItem)?.[1];
  return path !== undefined && path === ON_DEFAULT_BRANCH_OR_PINNED.exec(newItem)?.[1];
}
