import { issuePages, MissingList } from "./pages.ts";
import type { Connection } from "./request.ts";

const REQUESTS_AT_ONCE = 8;

/**
 * Takes the first `limit` issues that wait on no open one, and counts those passed over.
 * Gitea needs a request for each issue, so none is asked about that could not be shown. GitHub's list has said already.
 */
export async function takeUnblocked<Item extends { number: number }>(
  connection: Connection,
  ordered: Item[],
  limit: number,
): Promise<{ taken: Item[]; blocked: number }> {
  if (connection.forge.kind === "github") return { taken: ordered.slice(0, limit), blocked: 0 };
  const taken: Item[] = [];
  let asked = 0;
  while (taken.length < limit && asked < ordered.length) {
    const batch = ordered.slice(asked, asked + Math.min(limit - taken.length, REQUESTS_AT_ONCE));
    const blocked = await Promise.all(batch.map(({ number }) => hasOpenDependency(connection, number)));
    taken.push(...batch.filter((_, index) => !blocked[index]));
    asked += batch.length;
  }
  return { taken, blocked: asked - taken.length };
}

async function hasOpenDependency(connection: Connection, number: number): Promise<boolean> {
  try {
    for await (const blockers of issuePages(connection, `/issues/${number}/dependencies`)) {
      if (blockers.some(({ state }) => state === "open")) return true;
    }
  } catch (error) {
    // A repository with dependencies turned off answers 404.
    if (!(error instanceof MissingList)) throw error;
  }
  return false;
}
