// Where many logs meet the other features.
import { join } from "node:path";
import {
  audit,
  check,
  compareRange,
  diffOf,
  evaluate,
  fix,
  get,
  governing,
  init,
  Project,
  retire,
  search,
  supersede,
  waive,
} from "@decisions/engine";
import { adr, CATALOG, CONFIG, file, LOG, record, Sandbox } from "@decisions/tooling/testing";
import { describe, expect, test } from "vitest";
import { ban, idsOf, logWith, under } from "./logs.ts";

const RANGE = { base: "main" };
const [OWN, TAX, KIT] = ["own.rule", "tax.rate", "ui.kit"].map((key) => record(key));
const PACKAGES = { ...under("shop", logWith([KIT])), ...under("desk", logWith([record("desk.forms"), TAX])) };
const IMPORTS = { imports: { org: "rules" } };
const IMPORTING = { ...logWith([OWN], IMPORTS), ...under("rules", logWith([ban("code.eval", "eval")])) };
const CODE = { "src/run.js": "eval(text);\n" };

const from = (repo, folder) => new Project(join(repo.dir, folder));

describe("an import", () => {
  test("cannot be the importer's own folder, which would turn the checks off", () => {
    const repo = new Sandbox(logWith([OWN, OWN], { imports: { us: "./" } }));
    expect(repo.check().checks[0].reason).toContain('the import "us" is this very folder');
  });

  test("cannot share its name with a nested log", () => {
    const repo = new Sandbox({ ...IMPORTING, ...under("org", logWith([KIT])) }).commit();
    expect(repo.check().checks[0].reason).toContain("The import org has the name of the log in org/");
  });

  test("binds again once the last exception to it is retired", async () => {
    const repo = new Sandbox({ ...IMPORTING, ...CODE }).commit();
    await supersede(repo.project(), ["org:code.eval"], { title: "Keep", rule: "Keep eval." });
    await supersede(repo.project(), ["code.eval"], { title: "Longer", rule: "Keep eval longer." });
    expect(repo.verdict()).toEqual([]);
    await retire(repo.project(), "code.eval", { reason: "The last use is going." });
    expect(repo.verdict()).toEqual(["forbidden-code error src/run.js:1"]);
  });

  test("loses its bans where its name is pointed at another folder", () => {
    const repo = new Sandbox({ ...IMPORTING, "src/run.js": "" }).branch();
    repo.put({ ...logWith([OWN], { imports: { org: "mild" } }), ...under("mild", logWith([KIT])) });
    expect(repo.check(RANGE).findings[0].message).toContain("loses what the imported org:code.eval");
  });

  test("is not written, even to mend a link to a record that moves", async () => {
    const link = `[ours](../${LOG}#${new Sandbox(IMPORTING).project().load().log.records[0].anchor})\n`;
    const repo = new Sandbox({ ...IMPORTING, "rules/NOTES.md": link, "guide/NOTES.md": link }).commit();
    const { changes } = await retire(repo.project(), "own.rule", { reason: "Done." });
    expect(changes.map((change) => change.file).filter((name) => name.includes("NOTES"))).toEqual(["guide/NOTES.md"]);
  });
});

describe("a link to the file of another log's ADR", () => {
  const [theirs] = Object.keys(adr(1));
  const successor = (way) => ({
    ...adr(1, "Accepted", "Ours"),
    ...adr(2, `Accepted\n\nSupersedes [ADR-0001](${way}/${theirs})`),
  });

  test.each([
    ["an import", { [CONFIG]: IMPORTS, ...under("rules", adr(1)), ...successor("../../rules") }, ".", "org:"],
    ["the log above", { ...adr(1), ...under("shop", { [CONFIG]: {}, ...successor("../../..") }) }, "shop", "..:"],
  ])("supersedes that of %s, and not ours of the same number", (_, files, folder, name) => {
    const project = from(new Sandbox(files).commit(), folder);
    expect(idsOf(get(project, `${name}ADR-0001`))).toEqual(["ADR-0002"]);
    expect(idsOf(get(project, "ADR-0001"))).toEqual(["ADR-0001"]);
    expect(check(project).findings).toEqual([]);
  });
});

describe("nested logs", () => {
  test("a start-up doc may cite no closed record of a log below or above", () => {
    const closed = { [CONFIG]: {}, ...adr(1, "Deprecated") };
    const below = new Sandbox({ ...under("shop", closed), "AGENTS.md": "Follow shop:ADR-0001.\n" });
    expect(below.verdict()).toEqual(["stale-citation error AGENTS.md:1"]);
    const above = new Sandbox({ ...closed, ...PACKAGES, "shop/AGENTS.md": "Follow ADR-0001.\n" });
    expect(above.verdict()).toEqual(["stale-citation error shop/AGENTS.md:1"]);
  });

  test.each([".", "shop"])("a record that moves to %s is not lost, seen from the package that it left", (target) => {
    const repo = new Sandbox({ ...logWith([OWN]), ...PACKAGES }).branch();
    repo.put({ [`desk/${LOG}`]: file(record("desk.forms")), [`${target}/docs/decisions/tax.md`]: file(TAX) }).commit();
    expect(check(from(repo, "desk"), RANGE).findings).toEqual([]);
    expect(audit(repo.project()).changes).toEqual([]);
  });

  test("audit lists the records of a package that was deleted, and not those of an import", () => {
    const repo = new Sandbox({ ...IMPORTING, ...PACKAGES }).commit().put(logWith([OWN]));
    repo.git("rm", "-rq", "desk", "rules");
    const { changes } = audit(repo.commit().project());
    expect(changes.map(({ id }) => id)).toEqual(["desk:desk.forms@2026-01-10", "desk:tax.rate@2026-01-10"]);
  });

  test("the token for a deleted package's record names that log", async () => {
    const repo = new Sandbox(PACKAGES).branch();
    repo.git("rm", "-rq", "shop");
    const waiving = waive(repo.project(), [], { ...RANGE, reason: "Sold." });
    await expect(waiving).rejects.toThrow("[decisions-remove: shop:ui.kit@2026-01-10]");
  });

  test("history has the closed entries of a package's ledger", () => {
    const entry = "## 2026-03-02 [SELF] Drop the mirror?\n- Decision: Drop it.\n- Reversibility: git revert\n";
    const ledger = { [CONFIG]: { sources: [{ path: "ASKED.md", ledger: true }] }, "ASKED.md": file(entry) };
    const repo = new Sandbox({ ...PACKAGES, ...under("ops", ledger) }).commit();
    repo.put({ "ops/ASKED.md": file() }).commit();
    expect(search(repo.project(), "mirror", { history: true }).results).toMatchObject([
      { log: "ops", status: "retired" },
    ]);
  });

  test("a folder gets the rules of the logs inside it", () => {
    const repo = new Sandbox(under("apps/shop", { ...logWith([ban("code.eval", "eval")]), ...CODE })).commit();
    for (const folder of ["apps", "."])
      expect(idsOf(governing(repo.project(), [folder]))).toEqual(["apps/shop:code.eval@2026-01-10"]);
  });

  test("a miss suggests a package's key", () => {
    expect(get(new Sandbox(PACKAGES).project(), "ui.kitt").suggestions).toEqual(["shop:ui.kit"]);
  });

  test("a write says which folder to go to", async () => {
    await expect(fix(new Sandbox(PACKAGES).project())).rejects.toThrow("give that to -C: desk, shop.");
    const project = new Sandbox({ ...logWith([OWN]), ...PACKAGES }).project();
    await expect(retire(project, "shop:ui.kit", { reason: "Done." })).rejects.toThrow("run the command in shop");
  });

  test("the catalog is checked for the nearest log alone", () => {
    const repo = new Sandbox({ ...logWith([OWN]), ...PACKAGES, [`shop/${CONFIG}`]: {} });
    expect([repo.cli("catalog", "--check").status, repo.cli("check").status]).toEqual([0, 1]);
  });
});

describe("a ban", () => {
  const NO_EVAL = ban("code.eval", "eval");

  test("still binds the range that calls the code an import", () => {
    const repo = new Sandbox({ ...logWith([NO_EVAL]), "src/run.js": "" }).branch();
    repo.put({ ...logWith([NO_EVAL], { imports: { src: "src" } }), ...under("src", logWith([KIT])), ...CODE }).commit();
    expect(repo.verdict(RANGE)).toEqual([`gate-loosened warning ${CONFIG}:1`, "forbidden-code error src/run.js:1"]);
  });

  test("of ours is not lifted by an import", () => {
    const lifting = record("code.free", { supersedes: ["..:code.eval"] });
    const repo = new Sandbox({ ...logWith([NO_EVAL], IMPORTS), ...under("rules", logWith([lifting])), ...CODE });
    expect(repo.commit().verdict()).toEqual(["forbidden-code error src/run.js:1"]);
  });

  test("of a package is placed from the root, and lifted by the root", async () => {
    const repo = new Sandbox({ ...logWith([OWN]), ...under("shop", { ...logWith([NO_EVAL]), ...CODE }) }).commit();
    expect(repo.check().findings[0].remedy).toContain(`(shop/${LOG}:3)`);
    await supersede(repo.project(), ["shop:code.eval"], { title: "Keep", rule: "Keep eval." });
    expect(repo.verdict()).toEqual([]);
  });

  test("is lifted by a link with the wrong date, which is a warning", () => {
    const lifting = record("code.free", { supersedes: ["org:code.eval@2025-05-05"] });
    const repo = new Sandbox({ ...IMPORTING, ...logWith([lifting], IMPORTS), ...CODE }).commit();
    expect(repo.check().findings.map(({ rule }) => rule)).toEqual(["link-date"]);
  });
});

describe("an imported rule", () => {
  test("hands its files to the record that lifts it", async () => {
    const repo = new Sandbox({ ...IMPORTING, ...CODE }).commit();
    await supersede(repo.project(), ["org:code.eval"], { title: "Keep", rule: "Keep it." });
    const { results } = governing(repo.project(), ["src/run.js"]);
    expect(results).toMatchObject([{ rule: "Keep it.", via: ["org:code.eval@2026-01-10"] }]);
  });

  test("is given first for a key whose record of ours was rejected", () => {
    const repo = new Sandbox({ ...IMPORTING, ...logWith([record("code.eval", { status: "rejected" })], IMPORTS) });
    expect(idsOf(get(repo.project(), "code.eval"))).toEqual(["org:code.eval@2026-01-10", "code.eval@2026-01-10"]);
  });

  test("makes a plan drift only when it changes", () => {
    const repo = new Sandbox({ ...IMPORTING, ...logWith([OWN], { ...IMPORTS, plans: ["plans/*.md"] }) }).commit();
    const header = `plan: go\nstatus: active\nupdated: 2026-05-01\npinned:\n  main: ${repo.git("rev-parse", "HEAD")}\nbinds: a\nprevents: b`;
    repo.put({ "plans/go.md": `---\n${header}\n---\n\nMind \`org:code.eval\`.\n` });
    expect(repo.verdict()).toEqual([]);
    repo.put(under("rules", logWith([ban("code.eval", "exec")])));
    expect(repo.verdict()).toEqual(["plan-drift warning plans/go.md:11"]);
  });

  test("can be the expected answer of a question bank", () => {
    const bank = { "retrieval-eval.md": '**Q1.** "May I eval?"\n\n- Expected key: `org:code.eval`\n' };
    expect(evaluate(new Sandbox({ ...IMPORTING, ...bank }).project())).toMatchObject({ right: 1, deadKeys: [] });
  });

  test("that is missing is named by diff", () => {
    const warnings = [];
    const project = new Sandbox(logWith([OWN], IMPORTS)).branch().project({ onWarning: (each) => warnings.push(each) });
    diffOf(compareRange(project, RANGE));
    expect(warnings).toEqual([expect.stringContaining("The import org is missing")]);
  });
});

describe("a token for a package's record", () => {
  const REWORDED = { [`shop/${LOG}`]: file(record("ui.kit", { rule: "Use any kit." })) };
  const branched = (files = {}) => new Sandbox({ ...logWith([OWN]), ...PACKAGES, ...files }).branch();
  const errorsOf = (repo) => repo.verdict(RANGE).filter((each) => each.includes(" error "));

  test("counts in the root's log only where it names the package", () => {
    const withComment = (name) => ({ [LOG]: `${file(OWN)}\n<!-- [decisions-edit: ${name}] A slip. -->\n` });
    const repo = branched().put({ ...REWORDED, ...withComment("ui.kit") });
    expect(errorsOf(repo)).toHaveLength(1);
    expect(errorsOf(repo.put(withComment("shop:ui.kit")))).toEqual([]);
  });

  test.each(["ui.kit", `shop/${LOG}:3`])("is written for the reference %s", async (reference) => {
    const repo = branched().put(REWORDED);
    await waive(repo.project(), [reference], { ...RANGE, reason: "A slip." });
    expect(errorsOf(repo)).toEqual([]);
  });

  test("goes into the root's log where the package is deleted, and audit sees it", async () => {
    const repo = branched();
    repo.git("rm", "-rq", "shop");
    await waive(repo.project(), [], { ...RANGE, reason: "Sold." });
    expect(errorsOf(repo.commit())).toEqual([]);
    expect(audit(repo.project()).changes).toMatchObject([{ id: "shop:ui.kit@2026-01-10", waived: true }]);
  });

  test("is needed to delete a package whose config was broken", () => {
    const repo = branched({ [`shop/${CONFIG}`]: "{" });
    repo.git("rm", "-rq", "shop");
    expect(errorsOf(repo)).toEqual([`record-removed error shop/${LOG}:3`]);
  });
});

describe.each([
  ["nested logs", PACKAGES, "`ui.*`"],
  ["imports", { [CONFIG]: IMPORTS, ...under("rules", logWith([TAX])) }, "`tax.*`"],
])("init in a root that has only %s", (_, files, family) => {
  test("adds what is asked for, and no log", async () => {
    const repo = new Sandbox(files).commit();
    const { changes } = await init(repo.project(), { startupDoc: true });
    expect(changes.map((change) => change.file)).toEqual(["AGENTS.md"]);
    expect(repo.text("AGENTS.md")).toContain(family);
    expect(repo.verdict()).toEqual([]);
  });

  test("starts a log where nothing else is asked for", async () => {
    const { changes } = await init(new Sandbox(files).project());
    expect(changes.map((change) => change.file)).toEqual(expect.arrayContaining([LOG, CATALOG]));
  });
});

describe("packages that look alike", () => {
  const entry = (number, title) =>
    `# ${number}. ${title}\n\n## Status\n\nAccepted\n\n## Decision\n\n${title}, always and everywhere.\n`;
  const logOfAdrs = (folder, ...titles) => ({
    [`${folder}/${CONFIG}`]: {},
    ...Object.fromEntries(
      titles.map((title, index) => [`${folder}/docs/adr/000${index + 1}-${title}.md`, entry(index + 1, title)]),
    ),
  });
  const start = (more) =>
    new Sandbox({ ...logOfAdrs("web", "Buttons", "Forms"), ...logOfAdrs("api", "Paging", "Errors"), ...more }).branch();
  const stopped = (repo) =>
    repo
      .check(RANGE)
      .findings.flatMap(({ severity, rule, id }) => (severity === "error" ? `${rule} ${id ?? ""}`.trim() : []));
  const audited = (repo) => audit(repo.project()).changes.map(({ rule, id }) => `${rule} ${id}`);
  const REWORDED = { "web/docs/adr/0001-Buttons.md": entry(1, "Buttons").replace("always", "never") };

  test("two that move at once keep their own histories", () => {
    const repo = start();
    repo.git("mv", "web", "aaa");
    repo.git("mv", "api", "zzz");
    expect([repo.commit().verdict(RANGE), audited(repo)]).toEqual([[], []]);
  });

  test("a new one is not taken for one that was deleted", () => {
    const repo = start()
      .put({ web: null, ...logOfAdrs("svc", "Queues") })
      .commit();
    const removals = ["record-removed web:ADR-0001", "record-removed web:ADR-0002"];
    expect([stopped(repo), audited(repo)]).toEqual([removals, removals]);
  });

  test("one that moves and loosens its config is warned of for that", () => {
    const repo = start();
    repo.git("mv", "web", "ui");
    const { findings } = repo
      .put({ [`ui/${CONFIG}`]: { rules: { "record-rewritten": "off" } } })
      .commit()
      .check(RANGE);
    expect(findings.map(({ message }) => message)).toEqual(["This range lowers record-rewritten from error to off."]);
  });

  test("a number is taken where the base branch has moved the package since", () => {
    const repo = start();
    repo.git("switch", "--quiet", "main");
    repo.git("mv", "web", "ui");
    repo
      .put({ "ui/docs/adr/0003-Menus.md": entry(3, "Menus") })
      .commit()
      .git("switch", "--quiet", "work");
    expect(stopped(repo.put({ "web/docs/adr/0003-Icons.md": entry(3, "Icons") }).commit())).toEqual(["key-taken"]);
  });

  test("a record that moves to another log may take a number that is free there", () => {
    const repo = start().put({ "web/docs/adr/0002-Forms.md": null, "api/docs/adr/0003-Forms.md": entry(3, "Forms") });
    expect(stopped(repo.commit())).toEqual([]);
  });

  test("a token for web is none for apps/web", () => {
    const repo = start(logOfAdrs("apps/web", "Routes", "Icons"));
    repo
      .put({ web: null, "apps/web/docs/adr/0001-Routes.md": null })
      .commit("[decisions-remove: web:ADR-0001, web:ADR-0002]");
    expect(stopped(repo)).toEqual(["record-removed apps/web:ADR-0001"]);
  });

  test("audit reads a log up to the commit that ignores it", () => {
    expect(
      audited(
        start()
          .put({ ...REWORDED, [CONFIG]: { ignore: ["web"] } })
          .commit(),
      ),
    ).toEqual(["record-rewritten web:ADR-0001"]);
  });

  test("a record can be waived by name while another log is broken", async () => {
    const repo = start().put({ ...REWORDED, [`api/${CONFIG}`]: "{" });
    const options = { ...RANGE, reason: "Meant." };
    await expect(waive(repo.project(), [], options)).rejects.toThrow(`api/${CONFIG} is not JSON`);
    await waive(repo.project(), ["web:ADR-0001"], options);
    expect(stopped(repo)).toEqual([]);
  });
});
