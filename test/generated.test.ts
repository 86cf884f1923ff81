// The files that `npm run generate` writes. If one of these fails, run that.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@decisions/tooling/testing";
import { expect, test } from "vitest";
import { changesPage } from "../tooling/changes-page.ts";
import { commandsPage } from "../tooling/commands-page.ts";
import { ruleLists } from "../tooling/rule-lists.js";
import { rulesPage } from "../tooling/rules-page.ts";
import { settingsPage } from "../tooling/settings-page.ts";

test.each(Object.entries(ruleLists()))("%s lists every rule's file (run `npm run generate`)", (path, text) =>
  expect(readFileSync(join(ROOT, path), "utf8")).toBe(text),
);

test.each([
  ["rules", rulesPage],
  ["changes", changesPage],
  ["commands", commandsPage],
  ["config", settingsPage],
])("docs/%s.md is what the source gives (run `npm run generate`)", async (name, page) =>
  expect(await page()).toMatchFileSnapshot(`../docs/${name}.md`),
);
