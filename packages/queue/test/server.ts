import { once } from "node:events";
import { createServer } from "node:http";
import { inspect } from "node:util";
import { Refusal } from "@decisions/schema";
import { expect, onTestFinished } from "vitest";
import { locateForge } from "../src/index.ts";

export const TOKEN = "tok_S3cretS3cretS3cret";

/** A loopback server that lives for one test. `answer` returns a reply, or nothing where it writes its own. */
export async function serve(answer) {
  const requests = [];
  const server = createServer((request, response) => {
    const url = new URL(request.url, `http://${request.headers.host}`);
    requests.push({ url, headers: request.headers });
    const reply = answer(url, response);
    if (!reply) return;
    response.writeHead(reply.status ?? 200, { "content-type": "application/json", ...reply.headers });
    response.end(reply.body ?? JSON.stringify(reply.json));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => new Promise((done) => server.close(done).closeAllConnections());
  onTestFinished(stop);
  const url = `http://127.0.0.1:${server.address().port}`;
  const forge = (kind = "github", env = { DECISIONS_TOKEN: TOKEN }) =>
    locateForge({ url, kind, repo: "octo/app", env });
  return { url, requests, forge, stop, server };
}

/** An issue with the fields of GitHub's REST reference. A higher number is younger. */
export function issue(number, { labels = [], ...fields } = {}) {
  return {
    id: 9000 + number,
    number,
    state: "open",
    title: `Issue ${number}`,
    body: null,
    html_url: `https://github.example.com/octo/app/issues/${number}`,
    labels: labels.map((name) => ({ name, color: "336699", default: false })),
    assignee: null,
    assignees: [],
    milestone: null,
    created_at: new Date(Date.UTC(2026, 0, 1, number)).toISOString(),
    sub_issues_summary: { total: 0, completed: 0, percent_completed: 0 },
    issue_dependencies_summary: { blocked_by: 0, total_blocked_by: 0, blocking: 0, total_blocking: 0 },
    ...fields,
  };
}

export const manyIssues = (count) => Array.from({ length: count }, (_, index) => issue(count - index));

/** GitHub's three endpoints. As there, later pages are linked by the repository's id. */
export function serveGitHub(issues, { maxPerPage = 100, has_issues = true } = {}) {
  return serve((url) => {
    const path = /^\/api\/v3\/(?:repos\/octo\/app|repositories\/42)(.*)/.exec(url.pathname)?.[1];
    if (path === "") return { json: { id: 42, full_name: "octo/app", has_issues } };
    const one = issues.find(({ number }) => path === `/issues/${number}`);
    if (one) return { json: one };
    if (path !== "/issues") return { status: 404, json: { message: "Not Found", status: "404" } };

    const size = Math.min(Number(url.searchParams.get("per_page") ?? 30), maxPerPage);
    const page = Number(url.searchParams.get("page") ?? 1);
    const link = (to, rel) => `<${url.origin}/api/v3/repositories/42/issues?per_page=${size}&page=${to}>; rel="${rel}"`;
    const links = [page > 1 && link(page - 1, "prev"), page * size < issues.length && link(page + 1, "next")];
    return { json: issues.slice((page - 1) * size, page * size), headers: { link: links.filter(Boolean).join(", ") } };
  });
}

export const numbers = (queue) => queue.issues.map(({ number }) => number);

/** The message of a refusal, which must be one printable line, with no trace of the token anywhere in the error. */
export async function refusal(work) {
  const error = await work.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Refusal);
  expect(inspect(error).toLowerCase()).not.toContain("s3cret");
  expect(error.message).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  return error.message;
}
