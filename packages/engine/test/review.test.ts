// `review`, and the rules that `check` raises only for what a range brings in.
import { holds, Project, review, reviewAsText } from "@decisions/engine";
import { adr, CONFIG, file, LOG, record, Sandbox, TODAY } from "@decisions/tooling/testing";
import { describe, expect, test } from "vitest";

const ADR = "doc/adr/0001-mail.md";
const deciding = (decision, { title = "Send mail", context = "Orders need receipts.", status = "Accepted" } = {}) => ({
  [ADR]: `# 1. ${title}\n\n## Status\n\n${status}\n\n## Context\n\n${context}\n\n## Decision\n\n${decision}\n`,
});
const CODE = { "src/main.js": "start();\n", "src/util.js": "help();\n", "src/db.js": "open();\n" };
const manifest = (...names) => ({
  "package.json": JSON.stringify({ dependencies: Object.fromEntries(names.map((name) => [name, "^1.0.0"])) }, null, 2),
});
const MAILER = { "src/mailer.js": "export const send = () => post();\n" };
const THROUGH_MAILER = deciding("Receipts go through `src/mailer.js`.");

const withPast = (first, later) =>
  new Sandbox({ ...CODE, ...first }).commit("Start", "2024-01-10").put(later).commit("Clean up", "2025-01-10");
const found = (repo, rule) => review(repo.project()).findings.filter((finding) => finding.rule === rule);
const lostIn = (repo) => found(repo, "gone-from-code").flatMap(({ lost }) => lost);

describe("gone-from-code", () => {
  test.each([
    ["a file", { ...THROUGH_MAILER, ...MAILER }, { "src/mailer.js": null }, ["src/mailer.js"]],
    [
      "a folder",
      { ...deciding("Jobs live in `src/jobs/*.js`."), "src/jobs/a.js": "a" },
      { "src/jobs": null },
      ["src/jobs"],
    ],
    [
      "a file's stem, however it is cased",
      { ...deciding("Use `MailQueue`."), "src/mail_queue.rb": "a" },
      { "src/mail_queue.rb": null },
      ["MailQueue"],
    ],
    [
      "a dependency in the rule's plain words",
      { ...deciding("We send with nodemailer."), ...manifest("nodemailer", "zod") },
      manifest("zod"),
      ["nodemailer"],
    ],
    [
      "a technology in deleted code",
      { ...deciding("We post through Sendgrid.", { title: "Use Sendgrid" }), "src/post.js": "sendgrid.post();\n" },
      { "src/post.js": null },
      ["Sendgrid"],
    ],
    [
      "three names in passing",
      {
        ...deciding("Queue it.", { context: "See `a/one.js`, `a/two.js` and `a/six.js`." }),
        "a/one.js": "1",
        "a/two.js": "2",
        "a/six.js": "6",
      },
      { a: null },
      ["a/one.js", "a/two.js", "a/six.js"],
    ],
    [
      "a name that only a comment keeps",
      { ...deciding("Use `mailer`."), ...MAILER },
      { "src/mailer.js": null, "src/db.js": "// Once the mailer.\n" },
      ["mailer"],
    ],
  ])("finds %s", (_, first, later, lost) => expect(lostIn(withPast(first, later))).toEqual(lost));

  test.each([
    ["a path that never was", deciding("Use `src/nothing.js`."), { "src/db.js": null }],
    [
      "a record that orders the removal",
      { ...deciding("We remove `src/mailer.js`."), ...MAILER },
      { "src/mailer.js": null },
    ],
    [
      "a closed record",
      { ...deciding("Use `src/mailer.js`.", { status: "Deprecated" }), ...MAILER },
      { "src/mailer.js": null },
    ],
    [
      "a name that the code still has",
      { ...deciding("Use `mailer`."), ...MAILER },
      { "src/mailer.js": null, "src/db.js": "mailer.send();\n" },
    ],
    [
      "one name in passing",
      { ...deciding("Queue it.", { context: "See `src/mailer.js`." }), ...MAILER },
      { "src/mailer.js": null },
    ],
    [
      "an ordinary word of a title",
      { ...deciding("Keep it small.", { title: "Shared Tooling Layout" }), "tooling/a.js": "a" },
      { tooling: null },
    ],
    ["a deleted test", { ...deciding("See `test/mail.test.js`."), "test/mail.test.js": "a" }, { test: null }],
    ["what went as the record came", MAILER, { ...THROUGH_MAILER, "src/mailer.js": null }],
  ])("is silent on %s", (_, first, later) => expect(lostIn(withPast(first, later))).toEqual([]));

  test("names the commit, and the new place", () => {
    const repo = withPast(
      { ...THROUGH_MAILER, ...MAILER },
      { "src/mailer.js": null, "lib/post.js": MAILER["src/mailer.js"] },
    );
    expect(found(repo, "gone-from-code")).toMatchObject([
      {
        id: "ADR-0001",
        commit: repo.git("rev-parse", "HEAD"),
        message: expect.stringContaining("moved to lib/post.js"),
      },
    ]);
  });

  test("offers the record that came with the loss", () => {
    const repo = withPast({ ...THROUGH_MAILER, ...MAILER }, { "src/mailer.js": null, ...adr(2) });
    expect(found(repo, "gone-from-code")[0].remedy).toContain("supersede ADR-0001 --by ADR-0002");
  });

  test("offers the record that replaces the thing, however that spells it", () => {
    const later = adr(2, "Accepted", "Replace MailQueue with a table");
    const first = { ...deciding("Use `mail_queue`."), ...later, "src/mail_queue.rb": "a" };
    expect(found(withPast(first, { "src/mail_queue.rb": null }), "gone-from-code")[0].remedy).toContain(
      "--by ADR-0002",
    );
  });

  test("speaks in `check` only to the range that loses it", () => {
    const repo = new Sandbox({ ...CODE, ...THROUGH_MAILER, ...MAILER })
      .branch()
      .put({ "src/mailer.js": null })
      .commit();
    expect(repo.verdict({ base: "main" })).toEqual([`gone-from-code warning ${ADR}:1`]);
    expect([repo.verdict(), repo.put({ "src/db.js": null }).verdict({ base: "HEAD" })]).toEqual([[], []]);
  });

  test.each([
    ["an ADR", THROUGH_MAILER],
    [
      "an ADR with front matter",
      { [ADR]: `---\nstatus: accepted\n---\n\n# Mail\n\n## Decision\n\nUse \`src/mailer.js\` and \`src/db.js\`.\n` },
    ],
    [
      "a keyed record",
      {
        [CONFIG]: { catalog: false },
        [LOG]: file(record("mail.way", { since: "2024-01-10", rule: "Use `src/mailer.js`." })),
      },
    ],
  ])("is settled by a person's word on %s, which needs no token", async (_, log) => {
    const repo = withPast({ ...log, ...MAILER }, { "src/mailer.js": null });
    const [{ id, file: path }] = found(repo, "gone-from-code");
    await holds(repo.project(), [id], {});
    expect(repo.text(path)).toContain(TODAY);
    expect([lostIn(repo), repo.check({ base: "HEAD" }).findings.map(({ severity }) => severity)]).toEqual([
      [],
      ["notice"],
    ]);
  });

  test("speaks again of what goes after that day", async () => {
    const repo = new Sandbox({ ...CODE, ...THROUGH_MAILER, ...MAILER }).commit("Start", "2024-01-10");
    await holds(repo.project(), ["1"], {});
    expect(lostIn(repo.put({ "src/mailer.js": null }).commit("Later", "2026-07-01"))).toEqual(["src/mailer.js"]);
  });
});

describe("the other rules", () => {
  const citing = (text) => ({ ...adr(1), "src/a.js": `// ${text}\n` });
  const linking = (link) => ({ ...deciding(`Read [this](${link}).`), "doc/notes.md": "# Notes\n" });

  test.each([
    ["stale-proposal", "an old proposal", adr(1, "Proposed"), 1],
    ["stale-proposal", "a new one", deciding("Post it.", { status: "Proposed" }), 0],
    [
      "stale-proposal",
      "a new one that code cites",
      { ...deciding("Post it.", { status: "Proposed" }), "src/a.js": "// ADR-1\n" },
      1,
    ],
    ["unknown-citation", "a number that no record has", citing("ADR-7"), 1],
    ["unknown-citation", "another project's", citing("https://example.com/shop/ADR-7 and shop-ADR-7"), 0],
    ["unknown-citation", "one in a test", { ...adr(1), "test/a.test.js": "// ADR-7\n" }, 0],
    ["stale-code-citation", "a closed record", { ...citing("ADR-1"), ...adr(1, "Deprecated") }, 1],
    ["broken-link", "a missing file", linking("../gone.md"), 1],
    ["broken-link", "a page as a site generator names it", linking("../notes.html"), 0],
    [
      "broken-link",
      "a supersession that is told by its number",
      { ...adr(1), ...adr(2, "Accepted\n\nSupersedes [1. Old](0001-old.md)") },
      1,
    ],
    ["incomplete-record", "placeholders", { [ADR]: "# 1. Mail\n\nStatus: Accepted\n\n## Decision\n\nTBD\n" }, 1],
    ["inconsistent-record", "two statuses", { [ADR]: `---\nstatus: proposed\n---\n\n${deciding("Post it.")[ADR]}` }, 1],
  ])("%s, for %s", (rule, _, files, count) =>
    expect(found(new Sandbox(files).commit("Start", TODAY), rule)).toHaveLength(count),
  );

  test("`require` fails a new record, and leaves the old ones", () => {
    const repo = new Sandbox({ ...adr(1), [CONFIG]: { require: { sections: ["Consequences"] } } }).branch().put(adr(2));
    expect(repo.verdict({ base: "main" })).toEqual(["incomplete-record error doc/adr/0002-topic.md:1"]);
    expect(repo.verdict({ base: "nowhere", only: ["records"] })).toEqual(["records could-not-check"]);
  });
});

describe("the report", () => {
  test("is as short for many records that one commit left behind, and can give them all", () => {
    const records = Object.fromEntries(
      Array.from({ length: 40 }, (_, n) => [
        `doc/adr/${1001 + n}-a.md`,
        THROUGH_MAILER[ADR].replace("# 1.", `# ${1001 + n}.`),
      ]),
    );
    const result = review(withPast({ ...records, ...MAILER }, { "src/mailer.js": null }).project());
    expect(reviewAsText(result)).toMatch(
      /Clean up\n- 40 records name `src\/mailer\.js`\.\n.*--holds ADR-1001 .* ADR-1040`/,
    );
    expect(reviewAsText(result, undefined, { inFull: true }).match(/which the code lost/g)).toHaveLength(40);
  });

  test("says how far a shallow clone could see", () => {
    const repo = withPast({ ...THROUGH_MAILER, ...MAILER }, { "src/mailer.js": null });
    repo.git("clone", "--quiet", "--depth=1", `file://${repo.dir}`, `${repo.outside}/shallow`);
    expect(reviewAsText(review(new Project(`${repo.outside}/shallow`)))).toMatch(
      /in what could be seen[\s\S]*back only to \w+ \(2025-01-10\)/,
    );
  });

  test("exits 0 with findings, and 2 where it could not look", () => {
    const repos = [
      withPast({ ...THROUGH_MAILER, ...MAILER }, { "src/mailer.js": null }),
      new Sandbox(adr(1), { git: false }),
    ];
    expect(repos.map((repo) => repo.cli("review").status)).toEqual([0, 2]);
  });
});
