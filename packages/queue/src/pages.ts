import { Refusal } from "@decisions/schema";
import { statusRefusal, unexpectedReply } from "./failures.ts";
import type { Forge } from "./forge.ts";
import { isMissing, type Reply } from "./reply.ts";
import { type Connection, get, ownUrl, repoUrl } from "./request.ts";
import { type ForgeIssue, readIssue } from "./wire.ts";

const MAX_PAGES = 500;

/** The list itself is not there, which each caller reads in its own way. */
export class MissingList extends Refusal {}

/** Yields each page of a list of issues. A short page ends nothing: a server may cap the size that is asked for. */
export async function* issuePages(connection: Connection, path: string): AsyncGenerator<ForgeIssue[]> {
  const { forge } = connection;
  const first = new URL(repoUrl(forge, path));
  first.searchParams.set(forge.kind === "github" ? "per_page" : "limit", "100");

  const seen = new Set<number>();
  let previous = "";
  let url: string | undefined = first.href;
  for (let page = 1; url !== undefined; page++) {
    const reply = await get(connection, url);
    if (page === 1 && isMissing(reply)) throw new MissingList(statusRefusal(forge, reply).message);
    if (reply.status !== 200) throw statusRefusal(forge, reply);
    if (!Array.isArray(reply.json)) throw unexpectedReply(forge);

    const issues = reply.json.map((json) => readIssue(forge, json));
    const contents = issues.map((issue) => issue.url).join();
    if (page > MAX_PAGES || (contents !== "" && contents === previous)) throw endlessPaging(forge, page);
    previous = contents;
    for (const { number } of issues) seen.add(number);
    yield issues;

    if (forge.kind === "github") url = linkedPage(forge, reply);
    else url = issues.length === 0 || seen.size === totalOf(reply) ? undefined : numberedPage(first, page + 1);
  }
}

function linkedPage(forge: Forge, { headers, url }: Reply): string | undefined {
  const next = /<([^<>]*)>[^<]*?\brel="?next\b/.exec(headers.get("link") ?? "")?.[1];
  return next === undefined ? undefined : ownUrl(forge, next, url);
}

/** Gitea's `Link` is built from its configured public address, which need not be the one in use. */
function numberedPage(first: URL, page: number): string {
  return `${first.href}&page=${page}`;
}

function totalOf({ headers }: Reply): number {
  return Number(headers.get("x-total-count"));
}

function endlessPaging(forge: Forge, page: number): Refusal {
  const cause = page > MAX_PAGES ? `it runs past ${MAX_PAGES} pages` : `page ${page} repeats the one before`;
  return new Refusal(
    `The list of issues from ${forge.url} does not end: ${cause}. Check for a proxy or cache that drops the query string.`,
  );
}
