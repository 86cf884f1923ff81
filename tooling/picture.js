// Takes the README's picture: the page of this project's own log, in Chromium.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const RECORD = "core.git-calls@2027-01-02";
const folder = mkdtempSync(join(tmpdir(), "decisions-picture-"));
const page = join(folder, "page.html");
const browser = ["--headless", "--no-sandbox", "--hide-scrollbars", `--user-data-dir=${folder}`];
const shot = ["--window-size=1280,720", "--virtual-time-budget=2000", "--screenshot=docs/page.png"];

try {
  execFileSync(process.execPath, ["apps/cli/dist/decisions.cjs", "site", "--title", "Decisions", "--out", page]);
  execFileSync(process.env.CHROMIUM_BIN ?? "chromium", [...browser, ...shot, `${pathToFileURL(page)}#${RECORD}`]);
} finally {
  rmSync(folder, { recursive: true });
}
