import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { fetchIssue, fetchQueue, locateForge } from "../src/index.ts";
import { EXPECTED_TOP, giteaBinary, startGitea } from "./gitea.ts";
import { giteaApi, OWNER, PULL_REQUESTS, READY_COUNT } from "./gitea-seed.ts";
import { numbers, refusal } from "./server.ts";

// Straight to the stream: the reporter drops what a file with no running test logs.
if (!giteaBinary)
  process.stderr.write("Skipping the tests against a real Gitea: set GITEA_BIN, or put gitea on PATH.\n");

describe.skipIf(!giteaBinary)("a real Gitea", () => {
  let gitea: Awaited<ReturnType<typeof startGitea>>;
  beforeAll(async () => {
    gitea = await startGitea();
  });
  afterAll(() => gitea?.stop());

  const forge = (clues = {}) =>
    locateForge({ remoteUrl: `${gitea.url}/${gitea.repo}.git`, env: { DECISIONS_TOKEN: gitea.token }, ...clues });
  const api = (method, path, body) => giteaApi(gitea.url, gitea.token)(method, path, body);

  async function newRepo(name, settings = {}) {
    await api("POST", "/user/repos", { name });
    await api("POST", `/repos/${OWNER}/${name}/issues`, { title: "The only issue" });
    await api("PATCH", `/repos/${OWNER}/${name}`, settings);
    return `${OWNER}/${name}`;
  }

  test.each([
    ["Default", ["bug", "enhancement", "help wanted", "question"]],
    ["Advanced", ["Reviewed/Confirmed"]],
  ])("of its stock labels %s, those for work that nobody should start leave the queue", async (set, kept) => {
    const repo = `${OWNER}/stock-${set}`;
    await api("POST", "/user/repos", { name: `stock-${set}`, issue_labels: set });
    const labels = await api("GET", `/repos/${repo}/labels?limit=50`);
    const ofState = labels.filter(({ name }) => !/^(Kind|Compat|Priority)\//.test(name));
    for (const { id, name } of ofState) await api("POST", `/repos/${repo}/issues`, { title: name, labels: [id] });
    const { issues } = await fetchQueue(forge({ repo }), { limit: 50 });
    expect([issues.map(({ title }) => title).sort(), ofState.length > 6]).toEqual([kept, true]);
  });

  test("leads with milestones, review and priorities, then age", async () => {
    const queue = await fetchQueue(forge(), { limit: EXPECTED_TOP.length + 3 });
    expect(numbers(queue)).toEqual([...EXPECTED_TOP, 2, 3, 4]);
    expect(queue.open).toBe(READY_COUNT);
    expect(queue.issues.filter((issue) => issue.claim).map((issue) => issue.number)).toEqual([123, 64]);
    expect(queue.issues.filter((issue) => issue.umbrella).map((issue) => issue.number)).toEqual([58, 33]);
    expect(queue.issues.find((issue) => issue.number === 41).title).toBe("Tidy the [31mlogs");
    expect(queue.issues[0]).toEqual({
      number: 123,
      title: "Sign off the schema",
      url: `${gitea.url}/${gitea.repo}/issues/123`,
      milestone: "v1",
      labels: ["review"],
      assignees: [OWNER],
      claim: true,
      umbrella: false,
    });
  });

  test("reads every page, without pull requests, closed or blocked issues", async () => {
    const all = numbers(await fetchQueue(forge(), { limit: 500 }));
    expect(new Set(all).size).toBe(READY_COUNT);
    expect(all.filter((number) => [1, 12, 20, ...PULL_REQUESTS].includes(number))).toEqual([]);
  });

  test("serves as Forgejo, with that forge's variable", async () => {
    const forgejo = forge({ kind: "forgejo", env: { FORGEJO_TOKEN: gitea.token } });
    expect(numbers(await fetchQueue(forgejo, { limit: 5 }))).toEqual(EXPECTED_TOP.slice(0, 5));
  });

  test("gives one issue", async () => {
    expect(await fetchIssue(forge(), 7)).toEqual({
      number: 7,
      title: "Cap the memory of CI containers",
      body: "Runners die.\nGive each a memory cap.",
      url: `${gitea.url}/${gitea.repo}/issues/7`,
      state: "open",
    });
    expect((await fetchIssue(forge(), 1)).state).toBe("closed");
    expect(await refusal(fetchIssue(forge(), 9999))).toContain("has no issue #9999");
    expect(await refusal(fetchIssue(forge(), PULL_REQUESTS[0]))).toContain("is a pull request");
  });

  test.each([
    ["a bad token", { env: { DECISIONS_TOKEN: "0".repeat(40) } }, /rejected the token in DECISIONS_TOKEN/],
    ["a private repository", { env: {} }, /no repository ada\/engine.*private, set DECISIONS_TOKEN/],
    ["a missing repository", { repo: "ada/nothing" }, /no repository ada\/nothing.*--repo/],
  ])("explains %s", async (_, clues, words) => {
    expect(await refusal(fetchQueue(forge(clues), { limit: 5 }))).toMatch(words);
  });

  test("explains disabled issues and an external tracker", async () => {
    const off = await newRepo("off", { has_issues: false });
    expect(await refusal(fetchQueue(forge({ repo: off }), { limit: 5 }))).toContain("has issues disabled");
    const external_tracker = { external_tracker_url: "https://tracker.example.com" };
    const external = await newRepo("external", { has_issues: true, external_tracker });
    expect(await refusal(fetchQueue(forge({ repo: external }), { limit: 5 }))).toContain("external tracker");
  });

  test("reads a public repository with no token and dependencies turned off", async () => {
    const repo = await newRepo("plain", { has_issues: true, internal_tracker: { enable_issue_dependencies: false } });
    expect(numbers(await fetchQueue(forge({ repo, env: {} }), { limit: 5 }))).toEqual([1]);
  });

  test("follows a renamed repository, down to an empty queue", async () => {
    const repo = await newRepo("before", { name: "after" });
    expect(numbers(await fetchQueue(forge({ repo }), { limit: 5 }))).toEqual([1]);
    await api("PATCH", `/repos/${OWNER}/after/issues/1`, { state: "closed" });
    expect(await fetchQueue(forge({ repo }), { limit: 5 })).toEqual({ issues: [], open: 0 });
  });
});
