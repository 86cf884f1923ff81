import { expect, test } from "vitest";
import { fetchQueue } from "../src/index.ts";
import { issue, manyIssues, numbers, refusal, serve } from "./server.ts";

// What a real Gitea cannot show: which requests it got, and how it acts behind a proxy.
function serveGitea(issues, { dependencies = {}, headers = {} } = {}) {
  return serve((url) => {
    const number = /(\d+)\/dependencies$/.exec(url.pathname)?.[1];
    const list = number ? (dependencies[number] ?? []) : issues;
    if (!Array.isArray(list)) return list;
    const page = Number(url.searchParams.get("page") ?? 1);
    return { json: list.slice((page - 1) * 3, page * 3), headers: number ? {} : headers };
  });
}

test("reads on past short pages with no count, and ignores a link to the public address", async () => {
  const other = await serve(() => ({ json: [] }));
  const server = await serveGitea(manyIssues(10), { headers: { link: `<${other.url}/?page=2>; rel="next"` } });
  expect((await fetchQueue(server.forge("gitea"), { limit: 1 })).open).toBe(10);
  expect(other.requests).toEqual([]);
});

test("stops at the stated count, and asks for dependencies only until the limit is filled", async () => {
  const dependencies = { 2: [issue(9)] };
  const server = await serveGitea(manyIssues(9), { dependencies, headers: { "x-total-count": "9" } });
  const queue = await fetchQueue(server.forge("gitea"), { limit: 3 });
  expect([numbers(queue), queue.open]).toEqual([[1, 3, 4], 8]);
  const paths = server.requests.map(({ url }) => url.pathname.replace("/api/v1/repos/octo/app/issues", ""));
  expect(paths.sort()).toEqual(["", "", "", ...[1, 2, 3, 4].map((number) => `/${number}/dependencies`)]);
});

test("finds an open blocker behind a page of closed ones", async () => {
  const closed = [11, 12, 13].map((number) => issue(number, { state: "closed" }));
  const server = await serveGitea(manyIssues(2), { dependencies: { 1: [...closed, issue(14)], 2: closed } });
  expect(numbers(await fetchQueue(server.forge("gitea"), { limit: 5 }))).toEqual([2]);
});

test("does not take an unanswered question about dependencies for a no", async () => {
  const server = await serveGitea(manyIssues(2), { dependencies: { 2: { status: 500, json: {} } } });
  expect(await refusal(fetchQueue(server.forge("gitea"), { limit: 5 }))).toContain("HTTP 500");
});

test("refuses a server that gives the first page for every page", async () => {
  const server = await serve(() => ({ json: manyIssues(3) }));
  expect(await refusal(fetchQueue(server.forge("gitea"), { limit: 5 }))).toContain("page 2 repeats");
});
