// Installs the packages that would be published into folders outside the checkout.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { LOG, ROOT, record, Sandbox } from "@decisions/tooling/testing";
import { beforeAll, describe, expect, test } from "vitest";
import { devTool, pack, run, SLOW, sharedFolder, TOOLS } from "./machine.ts";

const libraries = readdirSync(join(ROOT, "packages"));
const apps = readdirSync(join(ROOT, "apps"));

describe.runIf(TOOLS)("the published packages", SLOW, () => {
  const folder = sharedFolder();
  const tarball = (name) => join(folder, `${name}.tgz`);
  beforeAll(async () => {
    for (const name of libraries) await pack(`packages/${name}`, tarball(name));
    for (const name of apps) await pack(`apps/${name}`, tarball(name));
  });

  test.each([...libraries, ...apps])("%s is packed as the ecosystem expects", async (name) => {
    await run(folder, `"${devTool("publint")}" --strict ${name}.tgz`);
    if (libraries.includes(name))
      await run(folder, `"${devTool("attw")}" --profile esm-only --no-definitely-typed ${name}.tgz`);
    expect((await run(folder, `tar -tzf ${name}.tgz`)).split("\n")).toEqual(
      expect.arrayContaining(["package/README.md", "package/LICENSE"]),
    );
  });

  test("strict TypeScript imports every library, and plain ajv takes real output", async () => {
    const repo = new Sandbox({
      "package.json": { private: true, type: "module" },
      ".gitignore": "node_modules\n",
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
    const inRepo = (line) => run(repo.dir, line, { path: [join(repo.dir, "node_modules/.bin")] });
    await inRepo(`npm install ${[...libraries, "cli"].map(tarball).join(" ")} typescript@6.0.3 @types/node@20 ajv@8`);
    await inRepo("tsc --strict --module nodenext --target es2023 --types node use.ts");
    expect(await inRepo("node use.js")).toBe("gas true\n");
    await inRepo("decisions catalog && decisions check --json > report.json && decisions list --json > list.json");
    expect(await inRepo("node validate.cjs")).toBe("[ true, true ]\n");
  });
});
