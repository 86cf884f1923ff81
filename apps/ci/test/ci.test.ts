import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BINS, CONFIG, file, LOG, record, Sandbox } from "@decisions/tooling/testing";
import { describe, expect, test } from "vitest";

const [A, C] = [record("a.b"), record("c.d", { rule: "Keep <b>it</b> | thin.", signals: "paths: `src/`" })];
const ZEROS = "0".repeat(40);

/** A branch that deletes a.b, adds e.f and changes a governed file. */
function change() {
  const repo = new Sandbox({ [CONFIG]: { catalog: false }, [LOG]: file(A, C), "src/a": "" }).branch();
  repo
    .put({ [LOG]: file(C, record("e.f")), "src/a": "x" })
    .commit()
    .git("update-ref", "refs/remotes/origin/main", "main");
  return Object.assign(repo, { base: repo.git("rev-parse", "main"), head: repo.git("rev-parse", "HEAD") });
}
const run = (repo, env, ...args) => repo.exec(process.execPath, [BINS.ci, ...args], { env });

function actions(repo, event, env = {}, ...args) {
  const [GITHUB_EVENT_PATH, GITHUB_STEP_SUMMARY] = ["event.json", "summary.md"].map((name) => join(repo.outside, name));
  writeFileSync(GITHUB_STEP_SUMMARY, "");
  writeFileSync(GITHUB_EVENT_PATH, JSON.stringify({ repository: { default_branch: "main" }, ...event }));
  const result = run(repo, { GITHUB_ACTIONS: "true", GITHUB_EVENT_PATH, GITHUB_STEP_SUMMARY, ...env }, ...args);
  return { ...result, summary: readFileSync(GITHUB_STEP_SUMMARY, "utf8") };
}
const gitLab = (repo, env, ...args) => run(repo, { GITLAB_CI: "true", CI_DEFAULT_BRANCH: "main", ...env }, ...args);

test.each([
  ["a pull request", (repo) => actions(repo, { pull_request: { base: { sha: repo.base } } })],
  [
    "one whose base commit is lost",
    (repo) => actions(repo, { pull_request: { base: { sha: "1".repeat(40), ref: "main" } } }),
  ],
  ["a merge queue", (repo) => actions(repo, { merge_group: { base_sha: repo.base } })],
  ["a push to the default branch", (repo) => actions(repo, { ref: "refs/heads/main", before: repo.base })],
  ["a later push to another", (repo) => actions(repo, { ref: "refs/heads/work", before: repo.head })],
  ["a tag", (repo) => actions(repo, { ref: "refs/tags/main", before: ZEROS })],
  ["a merge request", (repo) => gitLab(repo, { CI_MERGE_REQUEST_DIFF_BASE_SHA: repo.base })],
  [
    "a GitLab push to the default branch",
    (repo) => gitLab(repo, { CI_COMMIT_BRANCH: "main", CI_COMMIT_BEFORE_SHA: repo.base }),
  ],
  ["a GitLab push to another", (repo) => gitLab(repo, { CI_COMMIT_BRANCH: "work", CI_COMMIT_BEFORE_SHA: ZEROS })],
  ["--base", (repo) => run(repo, {}, "--base", "main", "--schema-version", "1")],
])("%s finds its base", (_, job) => {
  expect(job(change())).toMatchObject({ status: 1, stdout: expect.stringContaining("record-removed") });
});

test("a token that the base gained after the event allows nothing in a trial merge", () => {
  const repo = change();
  repo.git("switch", "--quiet", "main");
  repo.commit("[decisions-remove: a.b]").git("merge", "--quiet", "--no-edit", "work");
  expect(actions(repo, { pull_request: { base: { sha: repo.base }, head: { sha: repo.head } } }).status).toBe(1);
});

describe("where the checkout is a request's base", () => {
  const TARGET = { GITHUB_EVENT_NAME: "pull_request_target" };
  function onBase(head) {
    const repo = change();
    repo.git("switch", "--quiet", "main");
    return { repo, event: { pull_request: { number: 7, base: { sha: repo.base }, head: { sha: head ?? repo.head } } } };
  }

  test.each([
    ["pull_request_target", []],
    ["pull_request_target", ["--base", "origin/main"]],
    ["pull_request", []],
  ])("under %s %j, its head is judged", (name, args) => {
    const { repo, event } = onBase();
    expect(actions(repo, event, { GITHUB_EVENT_NAME: name }, ...args)).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(`record-removed[^]*Judged commit ${repo.head.slice(0, 12)}`),
    });
  });

  test.each([
    ["was not fetched", "1".repeat(40), /git fetch origin pull\/7\/head/],
    ["is not named", "", /--head REF/],
  ])("a head that %s fails the job, and nothing is called clean", (_, head, remedy) => {
    const { repo, event } = onBase(head);
    const { status, stdout, stderr, summary } = actions(repo, event, TARGET);
    expect([status, stderr]).toEqual([2, expect.stringMatching(remedy)]);
    expect(stdout + summary).not.toContain("clean");
  });
});

test("a package whose config the range deletes is still judged", () => {
  const repo = new Sandbox({
    [LOG]: A,
    [`web/${CONFIG}`]: { catalog: false },
    [`web/${LOG}`]: C,
    "web/a": "",
  }).branch();
  repo.put({ [`web/${CONFIG}`]: null, [`web/${LOG}`]: null }).commit();
  expect(run(repo, {}, "-C", "web", "--base", "main").stdout).toMatch(/record-removed\n.*c\.d/);
});

test("a shallow clone that lacks a push's earlier tip is told to fetch the history", () => {
  const repo = change();
  const clone = join(repo.outside, "shallow");
  repo.git("clone", "--quiet", "--depth=1", `file://${repo.dir}`, clone);
  expect(actions(repo, { ref: "refs/heads/main", before: repo.base }, {}, "-C", clone)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/shallow.*fetch-depth/),
  });
});

test("a run on the default branch with nothing before it has no history to check, and says so", () => {
  expect(actions(change(), { ref: "refs/heads/main", before: ZEROS })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/out of scope: .*history \(/),
  });
});

test.each([
  ["an unknown CI", (repo) => run(repo, {}), /--base REF/],
  ["another pinned version", (repo) => run(repo, {}, "--base", "HEAD", "--schema-version", "2"), /supports 1/],
  [
    "a config of another version",
    (repo) => run(repo.put({ [CONFIG]: { schemaVersion: 2 } }), {}, "--base", "HEAD", "--schema-version", "1"),
    /version 2/,
  ],
  ["an unknown option", (repo) => run(repo, {}, "--nope"), /--nope/],
])("%s fails the job with exit 2", (_, job, cause) =>
  expect(job(change())).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) }),
);

test("the summary holds the verdict, the diff and the governing rules, as text", () => {
  const repo = change();
  const { summary, stdout } = actions(repo, { merge_group: { base_sha: repo.base } }, { GITEA_ACTIONS: "true" });
  expect(summary.replaceAll(repo.base.slice(0, 12), "BASE")).toMatchInlineSnapshot(`
    "## Decision log

    | Check | Outcome |
    | --- | --- |
    | records | clean |
    | budget | clean |
    | history | 1 error |
    | kickoff | clean |
    | code | clean |

    - **error** \`record-removed\` at \`docs/decisions.md:3\`: a.b@2026-01-10 ("About a.b") stood here at the merge base, and is gone. Put it back, and retire or supersede it if it no longer holds. If it must go, run \`decisions waive\`.

    If these changes are meant, say why in the log, and commit that: \`decisions waive a.b@2026-01-10 --base BASE --reason "…"\`

    Or put \`[decisions-remove: a.b@2026-01-10]\` in a commit message. A squash that drops the message drops it too.

    ## Decisions changed

    ### Added

    - \`e.f@2026-01-10\` **About e.f**: Follow e.f.

    ### Removed

    - \`a.b@2026-01-10\` **About a.b**

    ## Rules that govern the changed files

    - \`c.d@2026-01-10\` **About c.d**: Keep \\<b\\>it\\</b\\> \\| thin. (\`docs/decisions.md:3\`)
      - it declares src/
    "
  `);
  expect(stdout).toContain("## Rules that govern the changed files");
});

test("no file name or record can forge a workflow command", () => {
  const repo = change().put({
    [CONFIG]: { sources: [".", "::stop-commands::x.md"] },
    "::stop-commands::x.md": record("##[error]x"),
  });
  const { stdout, stderr } = actions(repo, { merge_group: { base_sha: repo.base } }, { GITEA_ACTIONS: "true" });
  const logLines = (stdout + stderr).split("\n").filter((line) => !/^::error file=[^:]*::/.test(line));
  expect(logLines.join("\n")).toContain("stop-commands");
  expect(logLines.filter((line) => /^\s*::|##\[/.test(line))).toEqual([]);
});

test.each([[[]], [["--json"]]])("with %j, a record's changed words command no other CI", (args) => {
  const repo = change().put({ [LOG]: file(A, record("c.d", { rule: "##teamcity[buildStop] ##vso[task.complete]" })) });
  const { stdout, stderr } = run(repo, {}, "--base", "main", ...args);
  expect(stdout).toContain("teamcity[buildStop]");
  expect(stdout + stderr).not.toMatch(/##\w*\[/);
});

test("GitLab gets a Code Quality report", () => {
  const repo = change();
  gitLab(repo, { CI_MERGE_REQUEST_DIFF_BASE_SHA: repo.base }, "--code-quality", "quality.json");
  expect(JSON.parse(repo.text("quality.json"))).toMatchObject([{ check_name: "record-removed" }]);
});

test("a merge request sees a key that its target took meanwhile", () => {
  const repo = change();
  repo.git("switch", "--quiet", "main");
  repo
    .put({ "docs/decisions/x.md": record("e.f", { rule: "Other." }) })
    .commit()
    .git("update-ref", "refs/remotes/origin/main", "main");
  repo.git("switch", "--quiet", "work");
  const request = { CI_MERGE_REQUEST_DIFF_BASE_SHA: repo.base, CI_MERGE_REQUEST_TARGET_BRANCH_NAME: "main" };
  expect(gitLab(repo, request).stdout).toContain("key-taken");
});
