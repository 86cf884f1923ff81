// Which commit a CI run should judge. Mostly that is the checkout, but not on every event.

import type { Repository } from "@decisions/repo";
import { attempt, Refusal } from "@decisions/schema";
import { readEvent } from "./event.ts";

/**
 * A request's head, where the checkout is something else. Undefined where the checkout is the thing to judge.
 * Throws a `Refusal` where the head cannot be seen, since a verdict on the checkout would pass for one on the request.
 */
export function findHead(env: NodeJS.ProcessEnv, repository: Repository): string | undefined {
  const isOnBase = env.GITHUB_EVENT_NAME === "pull_request_target";
  const event = attempt(() => readEvent(env));
  const { number, head } = (event instanceof Refusal ? undefined : event.pull_request) ?? {};
  if (!head?.sha && isOnBase) throw new Refusal("The event names no head. Give --head REF.");
  if (!head?.sha) return undefined;

  const id = repository.findCommit(head.sha);
  if (id === undefined) {
    throw new Refusal(
      `The request's head, ${head.sha}, is not in this clone, so nothing was checked. Check out with \`fetch-depth: 0\`, and under pull_request_target run \`git fetch origin pull/${number ?? "N"}/head\` too.`,
    );
  }
  const isCheckedOut = !isOnBase && repository.mergeBase(id, "HEAD") === id;
  return isCheckedOut ? undefined : id;
}
