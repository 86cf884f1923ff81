import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { amend, compareRange, diffOf, get, governing, list, retire, search, supersede } from "@decisions/engine";
import { adr, CONFIG, file, LOG, record, Sandbox } from "@decisions/tooling/testing";
import { describe, expect, test } from "vitest";
import { ban, idsOf, logWith, under } from "./logs.ts";

const RANGE = { base: "main" };
const QUEUES = record("jobs.queue", { rule: "Slow work goes through a queue.", signals: "paths: `src/`" });
const NO_EVAL = ban("code.eval", "eval(");
const BAN_ID = "platform:code.eval@2026-01-10";
const CODE = { "src/run.js": "// Runs a formula.\neval(formula);\n" };
const importing = (folder, ...records) => logWith([record("own.rule"), ...records], { imports: { platform: folder } });
const LOCAL = ["-c", "protocol.file.allow=always"];

/** Each takes the platform's log in, and gives the way to update it. */
const WAYS = {
  submodule(repo, platform) {
    repo
      .put(importing("vendor/platform"))
      .git(...LOCAL, "submodule", "add", "--quiet", platform.dir, "vendor/platform");
    return () => repo.git(...LOCAL, "submodule", "update", "--quiet", "--remote");
  },
  subtree(repo, platform) {
    const subtree = (verb) =>
      repo.git("subtree", verb, "--squash", "--prefix=rules/platform", "-m", "Take rules", platform.dir, "main");
    repo.put(importing("rules/platform")).commit();
    subtree("add");
    return () => subtree("pull");
  },
  package(repo, platform) {
    repo.put({ ...importing("node_modules/@acme/rules"), ".gitignore": "node_modules\n", "package.json": {} });
    const install = () => {
      const tarball = platform.exec("npm", ["pack", "--silent", "--pack-destination", platform.outside]).stdout.trim();
      const args = ["install", "--offline", "--no-audit", "--no-fund", join(platform.outside, tarball)];
      expect(repo.exec("npm", args).status).toBe(0);
    };
    install();
    return install;
  },
};

test("a ban that a platform publishes reaches three siblings, and one lifts it", async () => {
  const manifest = (version) => ({ "package.json": { name: "@acme/rules", version } });
  const platform = new Sandbox({ ...logWith([QUEUES]), ...manifest("1.0.0") }).commit();
  const siblings = Object.entries(WAYS).map(([way, takeIn]) => {
    const repo = new Sandbox(CODE);
    const update = takeIn(repo, platform);
    expect(repo.branch().check(RANGE).outcome, way).toBe("clean");
    return { way, repo, update };
  });

  platform.put({ [LOG]: file(QUEUES, NO_EVAL), ...manifest("1.1.0") }).commit();
  for (const { way, repo, update } of siblings) {
    update();
    repo.git("add", "--all");
    expect(repo.verdict({ staged: true }), way).toEqual(["forbidden-code error src/run.js:2"]);
    expect(repo.commit().verdict({ ...RANGE, head: "HEAD" }), way).toEqual(["forbidden-code error src/run.js:2"]);
    const { added } = diffOf(compareRange(repo.project(), { ...RANGE, head: "HEAD" }));
    // Git holds neither side of an installed package.
    expect(
      added.map(({ id }) => id),
      way,
    ).toEqual(way === "package" ? [] : [BAN_ID]);
  }

  const [{ repo }] = siblings;
  await supersede(repo.project(), ["platform:code.eval"], { title: "Keep eval", rule: "Formulas may be evaluated." });
  expect(repo.git("status", "--short", "vendor")).toBe("");
  expect(repo.commit().verdict(RANGE)).toEqual([]);
  expect(get(repo.project(), BAN_ID).results).toMatchObject([{ rule: "Formulas may be evaluated.", via: [BAN_ID] }]);
});

const PLATFORM = under("vendor/platform", logWith([QUEUES, NO_EVAL]));
const sibling = (files = {}) => new Sandbox({ ...importing("vendor/platform"), ...PLATFORM, "src/a.js": "", ...files });

describe("an imported rule", () => {
  test("is found and governs our files, but is not listed", () => {
    const project = sibling().project();
    expect(search(project, "slow work").results[0]).toMatchObject({ log: "platform", file: `vendor/platform/${LOG}` });
    expect(idsOf(governing(project, ["src/a.js"]))).toContain("platform:jobs.queue@2026-01-10");
    expect(list(project)).toMatchObject({
      records: [{ key: "own.rule" }],
      otherLogs: [{ name: "platform", folder: "vendor/platform" }],
    });
  });

  test("still binds where it is amended, or a proposal would lift it", async () => {
    const repo = sibling(CODE);
    await amend(repo.project(), BAN_ID, { key: "code.formulas", title: "Formulas", rule: "Parse them." });
    await supersede(repo.project(), [BAN_ID], { title: "Keep eval", rule: "Evaluate.", proposed: true });
    expect(repo.commit().verdict()).toEqual(["forbidden-code error src/run.js:2"]);
    expect(get(repo.project(), BAN_ID).results[0].amendments).toMatchObject([{ rule: "Parse them." }]);
  });

  test("is lifted by an ADR, which never takes it for our own of that number", async () => {
    const files = { ...adr(1), [LOG]: null, ...under("vendor/platform", adr(1, "Accepted", "Glazes")) };
    const repo = sibling(files);
    await supersede(repo.project(), ["platform:ADR-1"], { title: "No glazes", rule: "Leave pots bare." });
    expect(list(repo.project()).records).toMatchObject([{ id: "ADR-0001" }, { supersedes: ["platform:ADR-0001"] }]);
    expect(repo.verdict()).toEqual([]);
  });

  test("cannot be retired here", async () => {
    await expect(retire(sibling().project(), BAN_ID, { reason: "No." })).rejects.toThrow(/platform/);
  });

  test("is not ours to judge, in its faults, its history or its code", () => {
    const repo = sibling({ "vendor/platform/src/a.js": "eval(1)" }).branch();
    repo.put({ [`vendor/platform/${LOG}`]: file(NO_EVAL, record("a.b", { supersedes: ["gone.away"] })) });
    expect(repo.commit().verdict(RANGE)).toEqual([]);
  });

  test("is a stale citation in a start-up doc once we have lifted it", () => {
    const lifted = record("code.eval", { since: "2026-02-01", supersedes: [BAN_ID] });
    const repo = sibling({ ...importing("vendor/platform", lifted), "AGENTS.md": `Follow \`${BAN_ID}\`.\n` });
    expect(repo.verdict()).toEqual(["stale-citation error AGENTS.md:1"]);
  });
});

describe("a missing import", () => {
  test("could not be checked, hides no other finding, and makes no link dangle", () => {
    const ours = importing("vendor/platform", record("a.b", { supersedes: [BAN_ID] }), record("c.d", { rule: "" }));
    const repo = new Sandbox(ours);
    expect(repo.verdict()).toEqual([expect.stringMatching(/^missing-rule/), "code could-not-check"]);
    expect(repo.check().checks[0].reason).toMatch(/platform is missing.*submodule/);
  });

  test("is a submodule that was not fetched, in the working tree and in a commit", () => {
    const origin = new Sandbox();
    WAYS.submodule(origin, new Sandbox(logWith([QUEUES])).commit());
    const clone = new Sandbox({}, { git: false });
    clone.git("clone", "--quiet", origin.commit().dir, ".");
    for (const options of [{}, { head: "HEAD" }]) expect(clone.check(options).outcome).toBe("could-not-check");
  });

  test("is one that the judged commit deletes, whatever the disk holds", () => {
    const repo = sibling().branch().put({ vendor: null }).commit();
    repo.git("switch", "--quiet", "main");
    expect(repo.check({ head: "work" }).outcome).toBe("could-not-check");
  });
});

describe("a range", () => {
  test("that drops an import is still bound by it", () => {
    const repo = sibling()
      .branch()
      .put({ [CONFIG]: { catalog: false }, vendor: null, ...CODE })
      .commit();
    expect(repo.verdict(RANGE)).toEqual([`gate-loosened warning ${CONFIG}:1`, "forbidden-code error src/run.js:2"]);
  });

  test("that loses an imported ban says so", () => {
    const repo = sibling()
      .branch()
      .put({ [`vendor/platform/${LOG}`]: file(QUEUES) });
    expect(repo.check(RANGE).findings).toMatchObject([
      { rule: "gate-loosened", message: expect.stringContaining("eval(") },
    ]);
  });
});

describe("an import's own imports", () => {
  const base = logWith([NO_EVAL]);
  const holding = (key) => ({ ...logWith([record(key)], { imports: { base: "base" } }), ...under("base", base) });

  test("count once, however many ways lead to them", () => {
    const repo = new Sandbox({
      ...logWith([record("own.rule")], { imports: { web: "rules/web", data: "rules/data" } }),
      ...under("rules/web", holding("web.rule")),
      ...under("rules/data", holding("data.rule")),
      ...CODE,
    }).commit();
    expect(repo.verdict()).toEqual(["forbidden-code error src/run.js:2"]);
    expect(idsOf(get(repo.project(), "data:base:code.eval"))).toEqual(["web:base:code.eval@2026-01-10"]);
  });

  test("may be lifted by the import", () => {
    const lifting = logWith([record("code.eval", { supersedes: ["base:code.eval"] })], { imports: { base: "base" } });
    const repo = sibling({ ...under("vendor/platform", { ...lifting, ...under("base", base) }), ...CODE }).commit();
    expect(repo.verdict()).toEqual([]);
  });

  test("end where they loop", () => {
    const repo = sibling(under("vendor/platform", logWith([QUEUES], { imports: { us: "../..", self: "." } })));
    expect(list(repo.project()).otherLogs.map(({ name }) => name)).toEqual(["platform"]);
  });

  test("are found where a package manager put them", () => {
    const store = "node_modules/.store/rules/node_modules";
    const repo = new Sandbox({
      ...importing("node_modules/rules"),
      ...under(`${store}/rules`, { [CONFIG]: { imports: { base: "node_modules/base" } } }),
      ...under(`${store}/base`, base),
      ".gitignore": "node_modules\n",
      ...CODE,
    });
    symlinkSync(".store/rules/node_modules/rules", join(repo.dir, "node_modules/rules"));
    expect(repo.commit().verdict({ head: "HEAD" })).toEqual(["forbidden-code error src/run.js:2"]);
  });
});
