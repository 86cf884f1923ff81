import { join } from "node:path";
import { audit, auditAsText, Project } from "@decisions/engine";
import { adr, CONFIG, file, LOG, record, Sandbox, SEED } from "@decisions/tooling/testing";
import fc from "fast-check";
import { expect, test } from "vitest";

const [A, C, E] = ["a.b", "c.d", "e.f"].map((key) => record(key, { body: `${key} is cheap.` }));
const DEAR = A.replace("cheap", "dear");
const start = (files = { [LOG]: file(A, C, E) }) => new Sandbox(files).commit("Start");
const replaced = (repo, name, old, now) => repo.put({ [name]: repo.text(name).replace(old, now) });
const inWords = ({ changes }) =>
  changes.map(
    ({ subject, rule, id, waived }) => `${subject}: ${rule.slice(7)} ${id.split("@")[0]}${waived ? " waived" : ""}`,
  );
const story = (repo, options, projectOptions) => inWords(audit(repo.project(projectOptions), options));
const on = (repo, ...args) => {
  repo.git("switch", "--quiet", ...args);
  return repo;
};
const moved = (repo, from, to) => {
  repo.put({ [`${to}/../.keep`]: "" }).git("mv", from, to);
  return repo;
};

test("each removal and rewrite is listed with its commit, its words and its token", () => {
  const repo = start().put({ [LOG]: file(A, C) });
  const lost = repo.commit("Tidy\n\nMore words.").git("rev-parse", "HEAD");
  repo.put({ "a.txt": "" }).commit("Other [decisions-edit]");
  repo.put({ [LOG]: file(DEAR, C) }).commit("Reword");
  repo.put({ [LOG]: `${file(DEAR)}\n<!-- [decisions-remove: c.d] -->\n` }).commit("Drop");
  const result = audit(repo.put({ [LOG]: "" }).project());
  expect(inWords(result)).toEqual(["Drop: removed c.d waived", "Reword: rewritten a.b", "Tidy: removed e.f"]);
  expect(result).toMatchObject({ commits: 5, shallow: null, unread: [] });
  expect(result.changes[2]).toMatchObject({
    commit: lost,
    date: expect.stringMatching(/^\d{4}-\d\d-\d\d$/),
    file: LOG,
  });
  expect(auditAsText(result)).toMatch(/^c\.d.*removed, with a token.*\ne\.f.*removed.*\na\.b.*rewritten/);
  expect(inWords(audit(repo.project(), { records: ["a.b"] }))).toEqual(["Reword: rewritten a.b"]);
  expect(auditAsText(result, undefined, { inFull: true })).toMatch(
    /cheap[\s\S]*dear[\s\S]*2 removals and 1 rewrite, 2 with no token/,
  );
  expect(story(repo, { since: lost })).toHaveLength(2);
  expect(story(repo, { since: "HEAD" })).toEqual([]);
  expect(repo.cli("audit").status).toBe(0);
});

test("a merged change is listed once, at its own commit, with any token of its branch", () => {
  const repo = on(start(), "--create", "work");
  repo.put({ [LOG]: file(DEAR, C, E), "docs/decisions/new.md": record("n.w") }).commit("Reword");
  repo
    .put({ "docs/decisions/new.md": record("n.w", { rule: "A second draft." }) })
    .commit("Redraft [decisions-edit: a.b]");
  on(repo, "main")
    .put({ [LOG]: file(A, C) })
    .commit("Drop");
  on(repo, "work").git("merge", "--no-edit", "main");
  expect(story(repo)).toEqual([
    "Drop: removed e.f",
    "Redraft [decisions-edit: a.b]: rewritten n.w",
    "Reword: rewritten a.b",
  ]);
  expect(story(repo, { since: "main" })).toHaveLength(2);
  on(repo, "main").git("merge", "--no-ff", "--no-edit", "work");
  expect(story(repo)).toEqual(["Reword: rewritten a.b waived", "Drop: removed e.f"]);
  expect(audit(repo.project()).changes[0].merge).toBe(repo.git("rev-parse", "HEAD"));
});

test("a branch that rewrites a record in several commits is listed once, with the words that it landed", () => {
  const repo = on(start(), "--create", "work");
  replaced(repo, LOG, "a.b is cheap", "a.b is daer").commit("Draft");
  replaced(repo, LOG, "daer", "dear").commit("Spell");
  on(repo, "main").git("merge", "--no-ff", "--message", "Land", "work");
  expect(audit(repo.project()).changes).toMatchObject([
    { subject: "Land", edits: [{ before: "cheap", after: "dear" }] },
  ]);
});

test("a rewrite that a branch takes back is not listed beside one that it keeps", () => {
  const repo = on(start(), "--create", "work");
  replaced(repo, LOG, "a.b is", "a.b was").commit("Try");
  replaced(repo, LOG, "a.b was", "a.b is").commit("Undo");
  replaced(repo, LOG, "cheap", "dear").commit("Reword");
  on(repo, "main").git("merge", "--no-ff", "--no-edit", "work");
  expect(story(repo)).toEqual(["Reword: rewritten a.b"]);
});

test("words that a merge itself changes do not hide behind a merged commit", () => {
  const repo = on(start(), "--create", "work");
  replaced(repo, LOG, "cheap", "dear").commit("Reword");
  on(repo, "main").git("merge", "--no-ff", "--no-commit", "work");
  replaced(repo, LOG, "a.b is", "a.b is not").commit("Land");
  expect(audit(repo.project()).changes).toMatchObject([{ subject: "Land", edits: [{ after: "not dear" }] }]);
});

test("a record lost while a conflict was resolved is put down to the merge", () => {
  const repo = on(start(), "--create", "work").put({ [LOG]: file(A, C, E, record("g.h")) });
  on(repo.commit("Theirs"), "main").put({ [LOG]: file(A, C, E, record("i.j")) });
  repo.commit("Ours").exec("git", ["merge", "work"]);
  expect(story(repo.put({ [LOG]: file(A, C, E, record("g.h")) }).commit("Merge"))).toEqual(["Merge: removed i.j"]);
});

test.each([
  ["in the same file", { [LOG]: file(A, C, E, record("i.j")) }],
  ["in a file of its own", { "docs/decisions/i.md": record("i.j") }],
])("a record that a pull brought %s, and the merge left out, is lost too", (_, theirs) => {
  const repo = start({ [LOG]: file(A, C, E), "docs/decisions/x.md": record("x.y") });
  on(repo, "--create", "theirs").put(theirs).commit("Theirs");
  on(repo, "main").put({ [LOG]: file(A, C, record("g.h")) });
  repo.commit("Ours").git("merge", "--strategy=ours", "--message", "Pull", "theirs");
  expect(story(repo)).toEqual(["Pull: removed i.j", "Ours: removed e.f"]);
});

test("a record that both sides added, and their merge lost, is listed once", () => {
  const added = { "docs/decisions/i.md": record("i.j") };
  const repo = on(start(), "--create", "theirs").put(added).commit("Theirs");
  on(repo, "main").put(added).commit("Ours").git("merge", "--no-commit", "theirs");
  expect(story(repo.put({ "docs/decisions/i.md": null }).commit("Pull"))).toEqual(["Pull: removed i.j"]);
});

test.each([
  ["found", {}, {}],
  ["named by a config that came later", { [CONFIG]: { sources: ["why"] } }, {}],
  ["named by --source", {}, { sources: ["DIR/why"] }],
])("a log that moved is followed back, where it is %s", (_, later, { sources }) => {
  const inNotes = Object.entries({ ...adr(1), ...adr(2), ...adr(3) }).map(([name, text]) => [
    name.replace("doc/adr", "notes/old"),
    text,
  ]);
  const repo = start(Object.fromEntries(inNotes)).put({ "notes/old/0003-topic.md": null }).commit("Drop");
  moved(repo, "notes/old", "why").commit("Move");
  replaced(repo, "why/0001-topic.md", "rushed", "cold").commit("Reword").put(later).commit("Adopt");
  const options = { sources: sources?.map((path) => path.replace("DIR", repo.dir)) };
  expect(story(repo, {}, options)).toEqual(["Reword: edited ADR-0001", "Drop: removed ADR-0003"]);
});

test("a README that moves with the records was none of them", () => {
  const records = Object.entries({ ...adr(1), ...adr(2) }).map(([name, text]) => [name.replace("doc/adr/", ""), text]);
  const repo = start({ ...Object.fromEntries(records), "README.md": "# Kilns\n\n## Help\n\nAsk the yard.\n" });
  replaced(replaced(repo, "README.md", "yard", "office"), "0001-topic.md", "rushed", "cold").commit("Reword");
  for (const name of ["README.md", ...records.map(([name]) => name)]) moved(repo, name, `doc/adr/${name}`);
  expect(story(repo.commit("Move"))).toEqual(["Reword: edited ADR-0001"]);
});

test("a log that was deleted whole is found, and an ordinary document is none", () => {
  const repo = start({
    "site/adr/0001-topic.md": Object.values(adr(1))[0],
    "guide.md": "# Guide\n\n## Install\n\nRun it.\n",
  });
  repo.put({ site: null, "guide.md": null }).commit("Purge");
  expect(story(repo.put({ [LOG]: file(A) }).commit("Begin again"))).toEqual(["Purge: removed ADR-0001"]);
});

test("working notes that state decisions are audited only where the repository has no other log", () => {
  const topics = ["Gas", "Wood"].map((name) => `## ${name}\n\nDecision: Burn ${name}.\n`).join("\n");
  const repo = start({ "plans/state.md": `# State\n\n${topics}\n## Position\n\nDay one.\n` });
  replaced(repo, "plans/state.md", "one", "two").commit("Progress");
  expect(story(repo)).toEqual(["Progress: rewritten position"]);
  repo.put({ plans: null }).commit("Tidy");
  expect(story(repo.put({ [LOG]: file(A) }).commit("Begin a log"))).toEqual([]);
});

test("a package keeps its past when it is moved", () => {
  const repo = start({ [`web/${CONFIG}`]: { catalog: false }, [`web/${LOG}`]: file(A, C), [LOG]: file(E) });
  moved(repo.put({ [`web/${LOG}`]: file(A), [LOG]: "" }).commit("Drop"), "web", "apps/site").commit("Move");
  expect(inWords(audit(new Project(join(repo.dir, "apps/site"))))).toEqual(["Drop: removed c.d"]);
});

test("a record that moves to a nested log is not removed", () => {
  const repo = start().put({ [LOG]: file(E), [`web/${CONFIG}`]: {}, [`web/${LOG}`]: file(A) });
  expect(story(repo.commit("Split"))).toEqual(["Split: removed c.d"]);
});

test("each commit is read by the config of its time", () => {
  const entry = (day) => `## 2026-01-${day} [SELF] Why ${day}?\n\n- Decision: So ${day}.\n`;
  const sources = (ledger) => ({ [CONFIG]: { sources: [{ path: "CONSULT.md", ledger }, LOG] } });
  const repo = start({ ...sources(false), "CONSULT.md": file(entry(10), entry(11), entry(12)), [LOG]: file(A) });
  repo.put({ ...sources(true), "CONSULT.md": file(entry(11), entry(12)) }).commit("Mark");
  repo.put({ "CONSULT.md": file(entry(12)) }).commit("Close");
  repo.put({ [CONFIG]: { sources: [{ path: "CONSULT.md", ledger: true }] } }).commit("Narrow");
  expect(story(repo)).toEqual(["Narrow: removed a.b", expect.stringMatching(/^Mark: removed .*why-10/)]);
});

test("a commit that cannot be read is named, and hides nothing else", () => {
  const repo = start({ [LOG]: file(A, C), "docs/decisions/e.md": E });
  const garbled = repo
    .put({ "docs/decisions/e.md": Buffer.from([0xe9]), [LOG]: file(A) })
    .commit("Garble")
    .git("rev-parse", "HEAD");
  const broken = repo
    .put({ [CONFIG]: "{", [LOG]: file(DEAR) })
    .commit("Break")
    .git("rev-parse", "HEAD");
  const mended = repo
    .put({ [CONFIG]: {}, "docs/decisions/e.md": E })
    .commit("Mend")
    .git("rev-parse", "HEAD");
  const result = audit(repo.project());
  expect(inWords(result)).toEqual(["Break: rewritten a.b", "Garble: removed c.d"]);
  expect(result.unread).toEqual([
    { commit: mended, reason: expect.stringMatching(/e\.md is not UTF-8/) },
    { commit: broken, reason: expect.stringMatching(/not JSON/) },
    { commit: garbled, reason: expect.stringMatching(/e\.md is not UTF-8/) },
  ]);
});

test("a shallow clone says how far it saw", () => {
  const repo = start().put({ [LOG]: file(A, C) });
  const edge = repo.commit("Unseen").git("rev-parse", "HEAD");
  repo
    .put({ [LOG]: file(A) })
    .commit("Seen")
    .git("clone", "--quiet", "--depth=2", `file://${repo.dir}`, "../shallow");
  const project = new Project(join(repo.outside, "shallow"));
  const result = audit(project);
  expect([inWords(result), result.shallow.commit]).toEqual([["Seen: removed c.d"], edge]);
  expect(auditAsText(result)).toMatch(/shallow.*--unshallow/);
  expect(audit(project, { since: edge }).shallow).toBeNull();
});

test("a bad ref and a branch with no log are refused", () => {
  expect(() => story(start(), { since: "--all" })).toThrow(/names no commit/);
  expect(() => story(start({ "a.txt": "" }))).toThrow(/no decision log/);
});

test("a file and a folder may swap names, and git's settings change nothing", () => {
  const repo = start({ "docs/decisions/x/größe.md": file(A, C), "docs/decisions/y": "" });
  repo.put({ "docs/decisions/x": null, "docs/decisions/y": null });
  repo.put({ "docs/decisions/x": "", "docs/decisions/y/größe.md": file(A) }).commit(":100644 Swap");
  for (const setting of ["color.ui always", "log.diffMerges combined", "i18n.logOutputEncoding UTF-16"])
    repo.git("config", ...setting.split(" "));
  expect(story(repo)).toEqual([":100644 Swap: removed c.d"]);
});

test("it finds what check finds in each commit", () => {
  const change = fc.record({
    file: fc.constantFrom(LOG, "docs/decisions/x.md", "docs/decisions/deep/y.md", "notes.md"),
    keys: fc.subarray(["a", "b", "c"]),
    word: fc.constantFrom("cheap", "dear"),
  });
  const replaysAsCheck = (changes) => {
    const repo = start({ [LOG]: file(A) });
    const expected = changes.flatMap(({ file: name, keys, word }) => {
      const records = keys.map((key) => record(`${key}.n${name.length}`, { body: `${key} is ${word} in ${name}.` }));
      const commit = repo
        .put({ [name]: keys.length > 0 ? file(...records) : null })
        .commit()
        .git("rev-parse", "HEAD");
      const { findings } = repo.check({ base: "HEAD~1", only: ["history"] });
      return findings.flatMap(({ severity, rule, id }) => (severity === "error" ? `${commit} ${rule} ${id}` : []));
    });
    const found = audit(repo.project()).changes.map(({ commit, rule, id }) => `${commit} ${rule} ${id}`);
    expect(found.sort()).toEqual(expected.sort());
  };
  fc.assert(fc.property(fc.array(change, { minLength: 10, maxLength: 12 }), replaysAsCheck), {
    seed: SEED,
    numRuns: 3,
  });
});

const entry = (n, more = "") => `## D-${n}: Kiln ${n}\n\n**Decision:** Fire batch ${n} slowly.\n\n${more}`;

test.each([
  ["a record at the end", entry(1) + entry(2) + entry(3), []],
  ["a record at the top", entry(3) + entry(1) + entry(2), []],
  ["bare text at the end", `${entry(1) + entry(2)}Or fast.\n\n`, ["Add: rewritten D-2"]],
  ["bare text, and then a record", `${entry(1) + entry(2)}Or fast.\n\n${entry(3)}`, ["Add: rewritten D-2"]],
  ["a heading that cuts a record short", entry(1) + entry(2).replace("**", `${entry(3)}**`), ["Add: rewritten D-2"]],
])("a commit that adds %s is judged rightly, though only a later version was parsed", (_, text, told) => {
  const repo = start({ [LOG]: entry(1) + entry(2) });
  repo.put({ [LOG]: text }).commit("Add");
  repo.put({ [LOG]: text + entry(4) }).commit("Add another");
  expect(story(repo)).toEqual(told);
});
