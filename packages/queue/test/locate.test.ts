import { inspect } from "node:util";
import { describe, expect, test } from "vitest";
import { locateForge } from "../src/index.ts";
import { refusal, TOKEN } from "./server.ts";

const locate = (clues) => locateForge({ env: {}, ...clues });

test.each([
  ["https://github.com/octo/app.git", "github", "https://api.github.com"],
  ["git@GitHub.com:octo/app.git\n", "github", "https://api.github.com"],
  ["ssh://git@ssh.github.com:443/octo/app", "github", "https://api.github.com"],
  ["git://github.com/octo/app.git/", "github", "https://api.github.com"],
  ["https://github.example.com/octo/app", "github", "https://github.example.com/api/v3"],
  ["acme@acme.ghe.com:octo/app.git", "github", "https://api.acme.ghe.com"],
  ["codeberg.org:octo/app", "forgejo", "https://codeberg.org/api/v1"],
  ["https://example.com:8443/tools/git/octo/app.git", "gitea", "https://example.com:8443/tools/git/api/v1"],
  ["ssh://git@example.com:2222/srv/octo/app.git", "gitea", "https://example.com/api/v1"],
  ["git@[::1]:/octo/app.git", "gitea", "https://[::1]/api/v1"],
  ["http://localhost:3000/octo/app", "gitea", "http://localhost:3000/api/v1"],
  ["https://me:s3cret@example.com/octo/app.git?key=s3cret", "gitea", "https://example.com/api/v1"],
  ["me:s3cret@example.com:octo/app.git", "gitea", "https://example.com/api/v1"],
])("reads the remote %j", (remoteUrl, kind, api) => {
  const forge = locate({ remoteUrl });
  expect(forge).toMatchObject({ kind, api, repo: "octo/app", token: undefined });
  expect(inspect(forge)).not.toContain("s3cret");
});

test("flags beat the environment, which beats the remote", () => {
  const remoteUrl = "git@gitlab.com:mirror/app.git";
  const env = { DECISIONS_FORGE_URL: "https://a.example", DECISIONS_FORGE: "Forgejo", DECISIONS_REPO: "env/app" };
  expect(locate({ remoteUrl, env })).toMatchObject({ url: "https://a.example", kind: "forgejo", repo: "env/app" });
  const flags = { url: "https://me:pw@b.example/api/v3/", kind: "github", repo: "flag/app" };
  expect(locate({ remoteUrl, env, ...flags })).toMatchObject({ ...flags, url: "https://b.example" });
  expect(locate({ remoteUrl, url: "https://a.example", env: { DECISIONS_REPO: "" } }).repo).toBe("mirror/app");
});

test("GitHub and a repository need no address", () => {
  expect(locate({ kind: "github", repo: "octo/app" }).api).toBe("https://api.github.com");
});

test.each([
  [{}, /no git remote.*--forge-url/],
  [{ remoteUrl: "/srv/git/octo/app.git" }, /names no repository on a forge/],
  [{ remoteUrl: "file:///srv/octo/app.git" }, /names no repository on a forge/],
  [{ remoteUrl: "C:/octo/app" }, /names no repository on a forge/],
  [{ remoteUrl: "https://me:12/s3cret@example.com/octo/app" }, /names no repository on a forge/],
  [{ remoteUrl: "https://s3cret@gitlab.com/group/sub/app.git" }, /GitLab \(gitlab.com\) is not supported/],
  [{ remoteUrl: "git@gitlab.example.com:octo/app.git" }, /GitLab .* is not supported/],
  [{ remoteUrl: "git@bitbucket.org:octo/app.git" }, /Bitbucket .* is not supported/],
  [{ kind: "gitlab" }, /GitLab is not supported/],
  [{ kind: "constructor" }, /take github, gitea or forgejo/],
  [{ remoteUrl: "git@codeberg.org:octo/app", kind: "github" }, /is Forgejo, not GitHub/],
  [{ url: "me:s3cret@example.com" }, /take the forge's address/],
  [{ url: "https://example.com" }, /No git remote names the repository.*--repo/],
  [{ url: "https://example.com", repo: "../admin" }, /not of the form OWNER\/NAME/],
  [{ url: "https://example.com", repo: "octo/app?s3cret" }, /not of the form OWNER\/NAME/],
  [{ url: "http://example.com", repo: "a/b", env: { DECISIONS_TOKEN: TOKEN } }, /plain http.*DECISIONS_TOKEN/],
  [{ url: "http://127.0.0.1.example.com", repo: "a/b", env: { DECISIONS_TOKEN: TOKEN } }, /plain http/],
  [{ url: "https://example.com", repo: "a/b", env: { DECISIONS_TOKEN: `${TOKEN}\nmore` } }, /a line break/],
])("refuses %j", async (clues, words) => {
  expect(await refusal((async () => locate(clues))())).toMatch(words);
});

describe("the token", () => {
  const usual = { GITHUB_TOKEN: "a", GH_TOKEN: "b", GITEA_TOKEN: "c", FORGEJO_TOKEN: "d" };
  const enterprise = { GH_ENTERPRISE_TOKEN: "f", GITHUB_ENTERPRISE_TOKEN: "g" };

  test.each([
    ["https://github.com", undefined, { ...usual, DECISIONS_TOKEN: "e" }, "DECISIONS_TOKEN"],
    ["https://github.com", undefined, usual, "GH_TOKEN"],
    ["https://github.com", undefined, { ...usual, GH_TOKEN: "" }, "GITHUB_TOKEN"],
    ["https://github.com", undefined, { GITEA_TOKEN: "c" }, undefined],
    ["https://github.com.example.com", undefined, usual, undefined],
    ["https://example.com", undefined, usual, undefined],
    ["https://example.com", "github", usual, undefined],
    ["https://acme.ghe.com", undefined, { ...usual, ...enterprise }, "GH_TOKEN"],
    ["https://github.com", undefined, enterprise, undefined],
    ["https://github.example.com", undefined, enterprise, undefined],
    ["https://example.com", "github", { ...usual, ...enterprise }, "GH_ENTERPRISE_TOKEN"],
    ["https://example.com", "github", { GITHUB_ENTERPRISE_TOKEN: "g" }, "GITHUB_ENTERPRISE_TOKEN"],
    ["https://example.com", undefined, { ...enterprise, GH_HOST: "Example.com" }, "GH_ENTERPRISE_TOKEN"],
    ["https://example.com", "github", { ...enterprise, GH_HOST: "other.example.com" }, undefined],
    ["https://example.com", "github", { ...usual, GITHUB_SERVER_URL: "https://example.com" }, "GITHUB_TOKEN"],
    ["https://github.com", undefined, { GITHUB_TOKEN: "a", GITHUB_SERVER_URL: "https://example.com" }, undefined],
    ["https://example.com", "gitea", usual, "GITEA_TOKEN"],
    ["https://example.com", "gitea", { GITHUB_TOKEN: "a" }, undefined],
    ["https://codeberg.org", undefined, usual, "FORGEJO_TOKEN"],
    ["http://[::1]:3000", undefined, { DECISIONS_TOKEN: "e" }, "DECISIONS_TOKEN"],
    ["http://example.com", undefined, {}, undefined],
  ])("for %s as %s, among %j, is %s", (url, kind, env, variable) => {
    expect(locate({ url, kind, repo: "octo/app", env }).token?.variable).toBe(variable);
  });

  test("loses a final newline, and shows in no dump of the forge", () => {
    const forge = locate({ remoteUrl: "git@github.com:octo/app", env: { GH_TOKEN: `${TOKEN}\n` } });
    expect(forge.token.reveal()).toBe(TOKEN);
    expect(inspect(forge, { showHidden: true }) + JSON.stringify(forge)).not.toContain(TOKEN);
  });
});
