import { Refusal } from "@decisions/schema";
import { statusRefusal } from "./failures.ts";
import type { Forge } from "./forge.ts";
import { isMissing } from "./reply.ts";
import { DEFAULT_TIMEOUT_MS, get, repoUrl } from "./request.ts";
import { confirmTracker } from "./tracker.ts";
import { readIssue } from "./wire.ts";

export interface Issue {
  number: number;
  title: string;
  body: string;
  url: string;
  state: "open" | "closed";
}

/** One issue, open or closed. */
export async function fetchIssue(
  forge: Forge,
  number: number,
  { timeoutMs = DEFAULT_TIMEOUT_MS }: { timeoutMs?: number | undefined } = {},
): Promise<Issue> {
  if (!Number.isSafeInteger(number) || number < 1) throw new Refusal("Name the issue by its number, such as 42.");
  const connection = { forge, timeoutMs };
  const reply = await get(connection, repoUrl(forge, `/issues/${number}`));
  if (isMissing(reply)) {
    const doubt = (await confirmTracker(connection)) ? "" : ", and that the repository's issues are not disabled";
    throw new Refusal(`${forge.repo} on ${forge.url} has no issue #${number}. Check the number${doubt}.`);
  }
  if (reply.status !== 200) throw statusRefusal(forge, reply);

  const issue = readIssue(forge, reply.json);
  if (issue.isPullRequest) {
    throw new Refusal(`#${number} of ${forge.repo} is a pull request. Name the issue that it works on.`);
  }
  // The forge's number, which differs from the one asked for where the issue was transferred.
  return { number: issue.number, title: issue.title, body: issue.body, url: issue.url, state: issue.state };
}
