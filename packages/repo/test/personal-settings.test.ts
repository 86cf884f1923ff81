import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { adr, BINS, CONFIG, Sandbox } from "@decisions/tooling/testing";
import { expect, test } from "vitest";

const SETTINGS = {
  "blame.ignoreRevsFile": ".absent",
  "blame.showRoot": "false",
  "color.diff": "always",
  "color.ui": "always",
  "core.abbrev": "20",
  "core.quotePath": "true",
  "diff.autoRefreshIndex": "false",
  "diff.external": "false",
  "diff.ignoreSubmodules": "all",
  "diff.noprefix": "true",
  "diff.orderFile": ".absent",
  "diff.relative": "true",
  "diff.renameLimit": "1",
  "diff.renames": "copies",
  "diff.upside.textconv": "tac",
  "format.pretty": "oneline",
  "grep.patternType": "fixed",
  "i18n.logOutputEncoding": "UTF-16",
  "log.abbrevCommit": "true",
  "log.date": "relative",
  "log.decorate": "full",
  "log.diffMerges": "off",
  "log.follow": "true",
  "log.showRoot": "false",
  "log.showSignature": "true",
  "status.showUntrackedFiles": "no",
};
const VARIABLES = { GIT_ICASE_PATHSPECS: "1", GIT_GLOB_PATHSPECS: "1", GIT_TRACE: "1", LANGUAGE: "de" };

const entry = (title, words) => `## ${title}\n\n**Decision:** ${words}\n`;
const [CLAY, GLAZE] = [entry("Clay", "Use stoneware."), entry("Glaze", "Dip twice.")];
const LEDGER = "# Ledger\n\n## 2026-01-10 [AGENT] Größe\n\n**Decision:** Small cups.\n";
const CODE = "src/töpfe/kiln.ts";

function studio() {
  const sources = ["doc/adr", "DECISIONS.md", { path: "CONSULT.md", ledger: true }];
  const repo = new Sandbox({
    [CONFIG]: { sources },
    ".gitattributes": "*.md diff=upside\n",
    "CONSULT.md": LEDGER,
    "DECISIONS.md": `# Decisions\n\n${CLAY}\n${GLAZE}`,
    [`shop/${CONFIG}`]: {},
    "shop/DECISIONS.md": `# Decisions\n\n${CLAY}`,
    ...adr(1),
    ...adr(2),
  });
  const edit = (file, from, to) => repo.put({ [file]: repo.text(file).replace(from, to) });
  repo.commit("Start").put({ "CONSULT.md": "# Ledger\n", shop: null, [CODE]: "fire();\n" });
  repo.commit("Heat the kiln as ADR-1 says").branch();
  edit("doc/adr/0001-topic.md", "slowly", "fast").commit("Größer [decisions-edit: ADR-0001]");
  repo.git("rm", "--quiet", "doc/adr/0002-topic.md");
  return repo;
}

/** Each command, with words that show that it got its answer from git. */
const COMMANDS = {
  "check --base main": "waived-change",
  "check --staged --base main": "record-removed",
  "diff --base main": "ADR-0002",
  audit: "shop:clay",
  [`for ${CODE}`]: "commit",
  "for --changed main": "ADR-0001",
  "search --history cups": "Größe",
  "get 2026-01-10-agent-größe": "Small cups",
  "migrate --plan": "migration-map.md",
  "migrate --apply --dry-run": "since: 20",
};

test("no command's result depends on a person's git settings", () => {
  const repo = studio();
  const resultsIn = (name, env, prepare = () => {}) => {
    const cwd = join(repo.outside, name);
    cpSync(repo.dir, cwd, { recursive: true });
    prepare(cwd);
    const run = (command) => repo.exec(process.execPath, [BINS.cli, ...command.split(" ")], { cwd, env });
    return Object.fromEntries(Object.keys(COMMANDS).map((command) => [command, run(command)]));
  };
  const clean = resultsIn("clean", {});
  for (const [command, words] of Object.entries(COMMANDS)) expect(clean[command].stdout, command).toContain(words);

  const configure = (file) => {
    for (const setting of Object.entries(SETTINGS)) repo.git("config", "--file", file, ...setting);
  };
  const GIT_CONFIG_GLOBAL = join(repo.outside, "gitconfig");
  configure(GIT_CONFIG_GLOBAL);
  expect(resultsIn("global", { GIT_CONFIG_GLOBAL })).toEqual(clean);
  expect(resultsIn("local", {}, (cwd) => configure(join(cwd, ".git/config")))).toEqual(clean);
  expect(resultsIn("variables", VARIABLES)).toEqual(clean);
});

test("the index that a hook names, and a person's trust in a folder, still count", () => {
  const repo = studio();
  const status = (env) =>
    repo.exec(process.execPath, [BINS.cli, "check", "--staged", "--base", "main"], { env }).status;
  const GIT_INDEX_FILE = ".git/other-index";
  repo.exec("git", ["read-tree", "HEAD"], { env: { GIT_INDEX_FILE } });
  expect([status({}), status({ GIT_INDEX_FILE })]).toEqual([1, 0]);

  const GIT_CONFIG_GLOBAL = join(repo.outside, "gitconfig");
  writeFileSync(GIT_CONFIG_GLOBAL, `[safe]\ndirectory = ${repo.dir}\n`);
  const foreign = { GIT_TEST_ASSUME_DIFFERENT_OWNER: "1" };
  expect([status(foreign), status({ ...foreign, GIT_CONFIG_GLOBAL })]).toEqual([2, 1]);
});
