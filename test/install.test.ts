// Installs what would be published into folders outside the checkout. It needs the registry, so it runs only with
// INSTALL_TEST=1, which .ci/run sets.
import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { LOG, ROOT, record, Sandbox } from "@decisions/tooling/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";

const libraries = readdirSync(join(ROOT, "packages"));
const apps = readdirSync(join(ROOT, "apps"));
// npm passes its own settings to the scripts that it runs, and they would point a new install back at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache|userconfig))/i.test(name)),
);
env.PATH = env.PATH.split(":")
  .filter((folder) => !folder.startsWith(ROOT))
  .join(":");

async function run(cwd, program, ...args) {
  const { stdout } = await promisify(execFile)(program, args, { cwd, env }).catch((error) =>
    expect.fail(`${error.message}\n${error.stdout}`),
  );
  return stdout;
}
const tool = (name) => join(ROOT, "node_modules/.bin", name);

async function consumer(...packages) {
  const repo = new Sandbox({ "package.json": { private: true, type: "module" }, ".gitignore": "node_modules\n" });
  await run(repo.dir, "npm", "install", "--no-audit", "--no-fund", ...packages);
  return { repo, bin: (name, ...args) => run(repo.dir, join(repo.dir, "node_modules/.bin", name), ...args) };
}

async function firstSteps({ repo, bin }) {
  await bin("decisions", "init");
  repo.branch();
  await bin("decisions", "add", "kiln.fuel", "--title", "Gas", "--rule", "Burn [gas](a.md).", "--paths", "docs/*.md");
  expect(await bin("decisions", "check", "--base", "main")).toMatch(/✓ history/);
}

describe.runIf(process.env.INSTALL_TEST)("installed elsewhere", { timeout: 900_000 }, () => {
  let folder = "";
  const tarball = (name) => join(folder, `${name}.tgz`);
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "decisions-pack-"));
    for (const name of [...libraries, ...apps]) {
      await run(
        join(ROOT, apps.includes(name) ? "apps" : "packages", name),
        tool("pnpm"),
        "pack",
        "--out",
        tarball(name),
      );
    }
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  test.each([...libraries, ...apps])("%s is packed as the ecosystem expects", async (name) => {
    await run(folder, tool("publint"), "--strict", tarball(name));
    if (libraries.includes(name))
      await run(folder, tool("attw"), "--profile", "esm-only", "--no-definitely-typed", tarball(name));
    expect((await run(folder, "tar", "-tzf", tarball(name))).split("\n")).toEqual(
      expect.arrayContaining(["package/README.md", "package/LICENSE"]),
    );
  });

  test("the packed CLI alone runs init, add and check", async () => firstSteps(await consumer(tarball("cli"))));

  test("so does this repository from git, with decisions-ci and decisions-mcp", async () => {
    const installed = await consumer(`git+${pathToFileURL(ROOT).href.replace(/\/$/, "")}`);
    await firstSteps(installed);
    expect(await installed.bin("decisions-ci", "--base", "main", "--schema-version", "1")).toContain("kiln.fuel");
    expect(await installed.bin("decisions-mcp", "--help")).toContain("stdio");
  });

  test("the step of a workflow from init runs as written", async () => {
    const repo = new Sandbox({ "../event.json": { merge_group: { base_sha: "main" } } });
    repo.cli("init", "--workflow", "github");
    const step = repo.branch().text(".github/workflows/decisions.yml").trim().split("\n").at(-1);
    const variables = [`DECISIONS_PACKAGE=${tarball("ci")}`, "GITHUB_ACTIONS=true", "GITHUB_EVENT_PATH=../event.json"];
    expect(await run(repo.dir, "env", ...variables, "bash", "-c", step)).toMatch(/✓ history/);
  });

  test("strict TypeScript imports every library, and plain ajv takes real output", async () => {
    const { repo, bin } = await consumer(
      ...[...libraries, "cli"].map(tarball),
      "typescript@6.0.3",
      "@types/node@20",
      "ajv@8",
    );
    repo.put({
      [LOG]: record("kiln.fuel"),
      "use.ts": [
        ...libraries.map((name, index) => `import * as library${index} from "@decisions/${name}";`),
        'import { link, parse } from "@decisions/parser";',
        'import { search } from "@decisions/search";',
        `const ids: string[] = search(link([parse("## Gas\\n\\nBurn it.")]), "burn").results.map(({ id }) => id);`,
        "// @ts-expect-error The types are real ones.",
        "export const wrong = (): number => parse('').entries;",
        `console.log(ids[0], [${libraries.map((_, index) => `library${index}`)}].every((each) => Object.keys(each).length > 0));`,
      ].join("\n"),
      "validate.cjs": `const ajv = new (require("ajv"))();
        console.log(["report", "list"].map((name) => ajv.validate(require("@decisions/schema/v1/" + name + ".json"), require("./" + name + ".json"))));`,
    });
    await bin("tsc", "--strict", "--module", "nodenext", "--target", "es2023", "--types", "node", "use.ts");
    expect(await run(repo.dir, process.execPath, "use.js")).toBe("gas true\n");
    await bin("decisions", "catalog");
    repo.put({
      "report.json": await bin("decisions", "check", "--json"),
      "list.json": await bin("decisions", "list", "--json"),
    });
    expect(await run(repo.dir, process.execPath, "validate.cjs")).toBe("[ true, true ]\n");
  });
});
