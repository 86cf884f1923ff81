import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { renderSite } from "@decisions/site";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";

const onPath = (name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));

export const executablePath =
  process.env.CHROMIUM_BIN || ["chromium", "chromium-browser", "google-chrome"].flatMap(onPath).find(existsSync);

if (!executablePath) process.stderr.write("Skipping the browser tests: no Chromium on PATH, and no CHROMIUM_BIN.\n");

/** Gives a function that opens a log's page. Its test fails if the page logs an error or asks for anything. */
export function useChromium() {
  let browser: Browser;
  let folder: string;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "decisions-site-"));
    browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  });
  afterAll(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true });
  });

  return async (log, { hash = "", title = "Decisions", site = {}, ...options } = {}) => {
    const file = join(folder, "site.html");
    writeFileSync(file, renderSite(log, { title, ...site }));
    const url = pathToFileURL(file).href;
    const page = await browser.newPage({ viewport: { width: 1400, height: 900 }, offline: true, ...options });
    const trouble = [];
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("console", (message) => trouble.push(message.text()));
    page.on("request", (request) => request.url().startsWith(url) || trouble.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(trouble).toEqual([]);
    });
    await page.goto(url + hash);
    return page;
  };
}

/** Asserts on the visible texts of a selector, waiting for them: a change of address takes effect a moment later. */
export const texts = (page, selector) =>
  expect.poll(() => page.locator(`${selector} >> visible=true`).allTextContents(), { timeout: 20_000 });
