import { expect, test } from "vitest";
import { fetchIssue, fetchQueue } from "../src/index.ts";
import { issue, manyIssues, numbers, refusal, serve, serveGitHub, TOKEN } from "./server.ts";

const milestone = (title, due_on = null, state = "open") => ({ milestone: { title, due_on, state } });

async function queueOf(issues, labels = undefined) {
  return fetchQueue((await serveGitHub(issues)).forge(), { limit: 50, labels });
}

test("orders by milestone, review, priority, age and number", async () => {
  const sameDay = { created_at: "2025-01-01T00:00:00Z" };
  const expected = [
    issue(20, { ...milestone("v1", "2026-03-01T08:00:00Z"), labels: ["review"] }),
    issue(19, { ...milestone("v1", "2026-03-01T08:00:00Z"), labels: ["P1"] }),
    issue(8, milestone("v1", "2026-03-01T08:00:00Z")),
    issue(7, { ...milestone("v2", "2026-09-01T08:00:00Z"), labels: ["review"] }),
    issue(6, milestone("Someday")),
    issue(18, { labels: ["Needs-Review"] }),
    issue(17, { labels: ["priority: low", "Priority/Critical"] }),
    issue(5, { labels: ["priority::high"] }),
    issue(4, { labels: ["PRIORITY_LOW"] }),
    issue(30, sameDay),
    issue(31, sameDay),
    issue(1),
    issue(2, milestone("v0", "2020-01-01T08:00:00Z", "closed")),
  ];
  const queue = await queueOf(expected.toReversed());
  expect(numbers(queue)).toEqual(expected.map(({ number }) => number));
  expect(queue.issues.at(-1).milestone).toBeNull();
});

test("leaves out pull requests and whatever is blocked", async () => {
  const queue = await queueOf([
    issue(1, { pull_request: { url: "https://github.example.com/api/v3/repos/octo/app/pulls/1" } }),
    issue(2, { labels: ["Status/Blocked"] }),
    issue(3, { issue_dependencies_summary: { blocked_by: 1, total_blocked_by: 2 } }),
    issue(4, { issue_dependencies_summary: { blocked_by: 0, total_blocked_by: 2, blocking: 1 } }),
    issue(5, { labels: ["unblocked"], issue_dependencies_summary: undefined }),
  ]);
  expect([numbers(queue), queue.open]).toEqual([[4, 5], 2]);
});

test("marks claims and umbrellas", async () => {
  const { issues } = await queueOf([
    issue(1, { assignees: [{ login: "mona" }] }),
    { ...issue(2), labels: ["In Progress"] },
    issue(3, { labels: ["Epic"] }),
    issue(4, { sub_issues_summary: { total: 2, completed: 0, percent_completed: 0 } }),
    issue(5, { body: "- [ ] #1\r\n- [x] #2" }),
    issue(6, { body: "Like #1 and #2." }),
  ]);
  expect(issues.map(({ claim }) => claim)).toEqual([true, true, false, false, false, false]);
  expect(issues.map(({ umbrella }) => umbrella)).toEqual([false, false, true, true, true, false]);
});

test("a configured list replaces its own default and no other", async () => {
  const labelled = [["P0"], ["blocked"], ["🐌"], ["🔥"], ["review"], ["C"], ["c++"]];
  const issues = labelled.map((labels, index) => issue(index + 1, { labels }));
  expect(numbers(await queueOf(issues, { priority: ["🔥", "C++"], blocked: [] }))).toEqual([5, 4, 7, 1, 2, 3, 6]);
});

test.each([
  [100, 3],
  [7, 36],
])("reads every page where one holds %i", async (maxPerPage, pages) => {
  const server = await serveGitHub(manyIssues(250), { maxPerPage });
  const queue = await fetchQueue(server.forge(), { limit: 3 });
  expect([numbers(queue), queue.open]).toEqual([[1, 2, 3], 250]);
  expect(server.requests.map(({ headers }) => headers.authorization)).toEqual(Array(pages).fill(`Bearer ${TOKEN}`));
});

test("counts once an issue that slid onto the next page", async () => {
  const server = await serveGitHub([issue(3), issue(2), issue(2), issue(1)], { maxPerPage: 2 });
  expect(numbers(await fetchQueue(server.forge(), { limit: 9 }))).toEqual([1, 2, 3]);
});

test("tells an empty queue from disabled issues", async () => {
  expect(await queueOf([])).toEqual({ issues: [], open: 0 });
  const fork = await serveGitHub([issue(1, { pull_request: {} })], { has_issues: false });
  expect(await refusal(fetchQueue(fork.forge(), { limit: 5 }))).toMatch(/has issues disabled.*--repo/);
});

test("an empty queue needs no right to read the repository itself", async () => {
  const server = await serve((url) => (url.pathname.endsWith("/issues") ? { json: [] } : { status: 403, json: {} }));
  expect(await fetchQueue(server.forge(), { limit: 5 })).toEqual({ issues: [], open: 0 });
});

test("returns issue text with no control character, bidi character or token", async () => {
  const dirty = `a\u001b]0;b\u0007\u009b\u202ec\u2066\u{E0041}\r\n${TOKEN.replace("_", "_\0")}\u2028👩‍💻`;
  const clean = "a]0;bc [token] 👩‍💻";
  const fields = { title: dirty, body: dirty, labels: [dirty], assignees: [{ login: dirty }], ...milestone(dirty) };
  const server = await serveGitHub([issue(1, { ...fields, html_url: `javascript:${dirty}` })]);
  const url = `${server.url}/octo/app/issues/1`;
  const { issues } = await fetchQueue(server.forge(), { limit: 1 });
  expect(issues[0]).toMatchObject({ title: clean, labels: [clean], assignees: [clean], milestone: clean, url });
  const body = "a]0;bc\n[token]\n👩‍💻";
  expect(await fetchIssue(server.forge(), 1)).toEqual({ number: 1, title: clean, body, url, state: "open" });
});

test("gives one issue, or says why not", async () => {
  const forge = (await serveGitHub([issue(1, { state: "closed" }), issue(2, { pull_request: {} })])).forge();
  expect(await fetchIssue(forge, 1)).toMatchObject({ title: "Issue 1", body: "", state: "closed" });
  expect(await refusal(fetchIssue(forge, 2))).toContain("is a pull request");
  expect(await refusal(fetchIssue(forge, 3))).toContain("has no issue #3");
});

test.each([0, -1, 1.5, Number.NaN])("refuses %d as a limit or an issue, before asking", async (value) => {
  const server = await serveGitHub([]);
  expect(await refusal(fetchQueue(server.forge(), { limit: value }))).toContain("whole number");
  expect(await refusal(fetchIssue(server.forge(), value))).toContain("by its number");
  expect(server.requests).toEqual([]);
});
