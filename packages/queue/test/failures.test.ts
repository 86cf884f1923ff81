import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { fetchIssue, fetchQueue } from "../src/index.ts";
import { issue, numbers, refusal, serve, TOKEN } from "./server.ts";

const failure = (forge, options = {}) => refusal(fetchQueue(forge, { limit: 5, ...options }));
const error = (status, message, headers = {}) => ({ status, headers, json: { message } });
const spent = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": "1800000000" };
const next = (address) => ({ link: `<${address}>; rel="next"` });

test.each([
  ["a bad token", error(401, "Bad credentials"), /rejected the token in DECISIONS_TOKEN.*Bad credentials.*Replace/],
  ["a token with too few rights", error(403, "Resource not accessible"), /denied access.*may read the issues/],
  ["a spent limit, as 403", error(403, "API rate limit exceeded", spent), /rate limit.*2027-01-15 08:00:00 UTC/],
  ["a spent limit, as 429", error(429, "", spent), /rate limit.*2027-01-15 08:00:00 UTC/],
  ["a wait in seconds", error(403, "Slow down", { "retry-after": "90" }), /rate limit.*in 90 s/],
  ["a wait until a date", error(429, "", { "retry-after": "Fri, 15 Jan 2027 09:30:00 GMT" }), /09:30:00 UTC/],
  ["a secondary limit", error(403, "A secondary rate limit", { ...spent, "x-ratelimit-remaining": "9" }), /a minute/],
  ["an impossible reset time", error(429, "", { ...spent, "x-ratelimit-reset": "1e99" }), /a minute/],
  ["a missing repository", error(404, "Not Found"), /no repository octo\/app.*--repo.*private/],
  ["an outage", { status: 502, body: "<h1>Bad Gateway</h1>" }, /HTTP 502.*Try again/],
  ["another status", error(422, "Validation Failed"), /HTTP 422: Validation Failed/],
  ["a login page", { body: "<!doctype html><title>Sign in</title>" }, /login page/],
  ["no content", { status: 204, body: "" }, /did not answer with the JSON/],
  ["JSON of another shape", { json: { ok: true } }, /did not answer with the JSON/],
  ["a list of other things", { json: [null, { number: "1" }] }, /did not answer with the JSON/],
  ["a redirect loop", { status: 302, headers: { location: "/again" }, body: "" }, /redirects without end/],
  ["a redirect to no address", { status: 302, headers: { location: "http://" }, body: "" }, /unusable address/],
  ["an echoed token", error(401, `\u001b[2J\nBad ${TOKEN}\u202e`), /\[2J Bad \[token\]\)/],
  ["an echoed token where the message is cut", error(500, `${"x".repeat(185)}${TOKEN}`), /x\[token\]/],
])("explains %s", async (_, reply, words) => {
  const forge = (await serve(() => reply)).forge();
  expect(await failure(forge)).toMatch(words);
  expect(await refusal(fetchIssue(forge, 1))).toMatch(words);
});

test.each([
  [error(401, "Requires authentication"), /denied access.*set DECISIONS_TOKEN or GH_ENTERPRISE_TOKEN/],
  [error(403, "API rate limit exceeded", spent), /higher limit, set DECISIONS_TOKEN or GH_ENTERPRISE_TOKEN/],
])("suggests a token where none was sent (%#)", async (reply, words) => {
  const server = await serve(() => reply);
  expect(await failure(server.forge("github", {}))).toMatch(words);
  expect(server.requests[0].headers).not.toHaveProperty("authorization");
});

test("says why a forge's usual variable was not used for a guessed host", async () => {
  const server = await serve(() => error(404, "Not Found"));
  expect(await failure(server.forge("", { GITEA_TOKEN: TOKEN }))).toMatch(
    /GITEA_TOKEN is sent only once --forge gitea/,
  );
  expect(server.requests.filter(({ headers }) => headers.authorization)).toEqual([]);
});

test.each([
  [{ json: { has_issues: false } }, /has issues disabled/],
  [error(403, "Token lacks a scope"), /no issue list.*not disabled/],
])("explains a list that is gone (%#)", async (repository, words) => {
  const server = await serve((url) => (url.pathname.endsWith("/issues") ? error(410, "Gone") : repository));
  expect(await failure(server.forge())).toMatch(words);
});

test.each([
  ["never answers", () => {}],
  ["stalls in the body", (_, response) => void response.write("[")],
])("gives up on a server that %s", async (_, answer) => {
  expect(await failure((await serve(answer)).forge(), { timeoutMs: 100 })).toMatch(/within 0.1 s.*try again/);
});

test("explains a stopped server", async () => {
  const server = await serve(() => ({ json: [] }));
  await server.stop();
  expect(await failure(server.forge())).toMatch(/refused the connection.*--forge-url/);
});

test("explains a connection that breaks in the body", async () => {
  const server = await serve((_, response) => void response.write("[", () => response.destroy()));
  expect(await failure(server.forge())).toMatch(/connection to .* failed/);
});

test("refuses an oversized reply, however well it compresses", async () => {
  const body = gzipSync(Buffer.alloc(33 * 2 ** 20, " "));
  const server = await serve(() => ({ body, headers: { "content-encoding": "gzip" } }));
  expect(await failure(server.forge())).toContain("over 32 MiB");
});

test("refuses endless pages", async () => {
  let page = 0;
  const server = await serve(() => ({ json: [issue(++page)], headers: next(`?page=${page + 1}`) }));
  expect(await failure(server.forge())).toContain("past 500 pages");
});

test("gives no partial queue where a later page fails", async () => {
  const server = await serve((url) =>
    url.searchParams.has("page") ? error(404, "Not Found") : { json: [issue(1)], headers: next("?page=2") },
  );
  expect(await failure(server.forge())).toContain("HTTP 404");
});

test.each([
  ["a redirect", (to) => ({ status: 307, headers: { location: to }, body: "" })],
  ["a link", (to) => ({ json: [issue(1)], headers: next(to) })],
])("does not follow %s to another origin", async (_, pointTo) => {
  const other = await serve(() => ({ json: [] }));
  const server = await serve(() => pointTo(`${other.url}/issues?token=${TOKEN}`));
  expect(await failure(server.forge())).toContain(`points to ${other.url}, which was not followed`);
  expect(other.requests).toEqual([]);
});

test("follows a redirect on its own origin, with the token", async () => {
  const moved = { status: 301, headers: { location: "/moved" }, body: "" };
  const server = await serve((url) => (url.pathname === "/moved" ? { json: [issue(1)] } : moved));
  expect(numbers(await fetchQueue(server.forge(), { limit: 5 }))).toEqual([1]);
  expect(server.requests[1].headers.authorization).toBe(`Bearer ${TOKEN}`);
});
