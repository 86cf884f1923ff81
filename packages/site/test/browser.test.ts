import { exampleRecord } from "@decisions/parser/internal";
import { describe, expect, test } from "vitest";
import { executablePath, texts, useChromium } from "./chromium.ts";
import { chain, graph, HOSTILE, keyedLog, logOf, SAMPLE } from "./logs.ts";

const ROWS = ".row .title";
const OPEN = ".record h2";
const PHONE = { width: 320, height: 640 };

describe.skipIf(!executablePath)("in Chromium", () => {
  const open = useChromium();

  test("search narrows as you type, and puts a title before prose", async () => {
    const page = await open(SAMPLE);
    await page.getByRole("searchbox", { name: "Search decisions" }).pressSequentially("POSTGRE");
    await texts(page, ROWS).toEqual(["Use PostgreSQL", "Cap containers"]);
    await texts(page, "#count").toEqual(["2 of 6 decisions, best match first"]);
    for (const query of ["memory postgre", "r&d", "内存", "ci.memory@2026"]) {
      await page.fill("#search", query);
      await texts(page, ROWS).toEqual(["Cap containers"]);
    }
    await page.fill("#search", "service");
    await texts(page, ".row .excerpt").toEqual([expect.stringContaining("service ran R&D")]);
    expect(await page.evaluate(() => CSS.highlights.get("results").size)).toBe(1);
  });

  test("filters combine, and count what each choice would leave", async () => {
    const page = await open(SAMPLE);
    await page.getByRole("group", { name: "Family" }).getByRole("radio", { name: "db" }).check();
    await page.getByRole("group", { name: "Status" }).getByRole("radio", { name: "Active" }).check();
    await texts(page, ROWS).toEqual(["Use Redis", "Use PostgreSQL"]);
    await texts(page, ".choice").toEqual(["All4", "Active2", "Proposed0", "Superseded2", "All3", "ci1", "db2"]);
  });

  test("no match says so, and offers the way back", async () => {
    const page = await open(SAMPLE);
    await page.getByRole("radio", { name: "Proposed" }).check();
    await page.fill("#search", "href (");
    await texts(page, ".empty strong").toEqual(["No decision matches"]);
    await page.getByRole("button", { name: "Clear search and filters" }).click();
    await texts(page, ROWS).toHaveLength(6);
  });

  test("an empty log says so, and has no filters", async () => {
    const page = await open(keyedLog());
    await texts(page, ".empty strong").toEqual(["No decisions yet"]);
    await texts(page, "legend").toEqual([]);
  });

  test("a permalink opens a record that the filters hide, and Back returns", async () => {
    const page = await open(SAMPLE, { hash: "#ci.memory@2026-03-01" });
    await page.getByRole("radio", { name: "Proposed" }).check();
    await page.click(".prose a");
    await texts(page, OPEN).toEqual(["Use PostgreSQL"]);
    await texts(page, ROWS).toEqual(["Build on Arm"]);
    expect(await page.title()).toBe("Use PostgreSQL · Decisions");
    await page.goBack();
    await texts(page, OPEN).toEqual(["Cap containers"]);
  });

  test("any id makes a permalink, and an unknown one is named", async () => {
    const log = logOf({ 'docs/adr/50% "é" #.md': "# Odd\n\n## Decision\n\nYes.\n" });
    const page = await open(log, { hash: "#gone%" });
    await texts(page, ".empty code").toEqual(["gone%"]);
    await page.click(".row");
    await page.reload();
    await texts(page, OPEN).toEqual(["Odd"]);
  });

  test("a superseded record is struck through, and leads past its successor to what is in force", async () => {
    const page = await open(SAMPLE, { hash: "#db.files@2024-01-01" });
    await texts(page, ".notice > strong").toEqual([expect.stringContaining("Superseded")]);
    await texts(page, ".notice .title").toEqual(["Use PostgreSQL", "Use Redis"]);
    expect(await page.$eval(OPEN, (title) => getComputedStyle(title).textDecorationLine)).toBe("line-through");
    await page.click(".notice a");
    await texts(page, OPEN).toEqual(["Use PostgreSQL"]);
    await texts(page, ".notice").toEqual([]);
  });

  test("a loop of supersessions is called one", async () => {
    const page = await open(graph({ a: ["b"], b: ["a"] }), { hash: "#t.a@2026-01-10" });
    await texts(page, ".notice p").toEqual([expect.stringContaining("loop")]);
  });

  test("an amendment is shown from both sides", async () => {
    const log = logOf({
      "docs/adr/0001-cache.md": "# 1. Cache\n\n## Status\n\nAccepted\n",
      "docs/adr/0002-expire.md": "# 2. Expire\n\n## Status\n\nAccepted\n\nAmends [1. Cache](0001-cache.md)\n",
    });
    const page = await open(log, { hash: "#ADR-0001" });
    await texts(page, ".record > header .badge").toEqual(["Active", "Amended"]);
    await page.click(".notice.amended a");
    await texts(page, ".facts > div").toContain("AmendsCache");
  });

  test("the timeline draws a split, in the overview and in each record", async () => {
    const page = await open(SAMPLE);
    await texts(page, ".step .title").toEqual(["Use flat files", "Use MongoDB", "Use PostgreSQL", "Use Redis"]);
    await page.click(".step >> text=Use MongoDB");
    await texts(page, ".step [aria-current] em").toEqual(["split into 2"]);
    const rails = await page.$$eval(".rails", (all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    expect(rails.slice(1).map(({ top }) => top)).toEqual(rails.slice(0, -1).map(({ bottom }) => bottom));
    const dots = await page.$$eval(".rails circle", (all) => all.map((dot) => dot.getAttribute("cx")));
    expect(dots).toEqual(["8", "8", "24", "8"]);
  });

  test("a chain of 5,000 is drawn a part at a time", async () => {
    const page = await open(chain(5_000), { hash: "#t.n2500@2026-01-10" });
    await texts(page, ".notice .title").toEqual(["About t.n4999"]);
    expect(await page.locator("*").count()).toBeLessThan(1_000);
    await page.getByRole("button", { name: "Show earlier" }).click();
    await page.getByRole("button", { name: "Show later" }).click();
    await texts(page, ".step .title").toEqual(Array.from({ length: 212 }, (_, at) => `About t.n${2394 + at}`));
    await page.getByRole("button", { name: "Show more (4,940 left)" }).click();
    expect(await page.locator(".row").count()).toBe(120);
  });

  test.each([
    ["a footnote", "See[^a].", "#user-content-fn-a"],
    ["a heading", "[See](#whats-next).", ".prose h3:last-of-type"],
  ])("a link to %s scrolls there, and keeps the record open", async (_name, link, target) => {
    const text = `# 1. Long\n\n## Decision\n\n${link}\n\n${"Filler.\n\n".repeat(99)}## What's next?\n\n[^a]: Note.\n`;
    const page = await open(logOf({ "docs/adr/0001-long.md": text }), { hash: "#ADR-0001" });
    const top = () => page.$eval(target, (node) => node.getBoundingClientRect().top);
    expect(await top()).toBeGreaterThan(900);
    await page.click(".prose a");
    await expect.poll(top, { timeout: 20_000 }).toBeLessThan(900);
    expect(page.url()).toMatch(/#ADR-0001$/);
  });

  test("the keyboard searches, opens and goes back, with the focus in sight", async () => {
    const page = await open(SAMPLE);
    await page.keyboard.type("/use");
    expect(await page.inputValue("#search")).toBe("use");
    for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp"]) await page.keyboard.press(key);
    expect(await page.$eval(":focus", (row) => getComputedStyle(row).outlineStyle)).toBe("solid");
    await page.keyboard.press("Enter");
    await texts(page, `main:focus ${OPEN}`).toEqual(["Use PostgreSQL"]);
    await page.keyboard.press("Escape");
    await texts(page, ".row:focus .title").toEqual(["Use PostgreSQL"]);
    await page.keyboard.press("/");
    await page.keyboard.press("Escape");
    await texts(page, ROWS).toHaveLength(6);
    await page.keyboard.type("arm\n");
    await texts(page, OPEN).toEqual(["Build on Arm"]);
  });

  test("colours follow the system", async () => {
    const page = await open(SAMPLE);
    const isLight = (colour) => Number(/\d+/.exec(colour)) > 128;
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      const colours = await page.$eval("body", (body) => {
        const { backgroundColor, color } = getComputedStyle(body);
        return [backgroundColor, color];
      });
      expect(colours.map(isLight)).toEqual([colorScheme === "light", colorScheme === "dark"]);
    }
  });

  test("a phone shows one pane at a time, and never scrolls sideways", async () => {
    const word = "w".repeat(200);
    const body = `${word}\n\n\`\`\`\n${word}\n\`\`\`\n\n| ${word} |\n| - |\n| a |`;
    const log = keyedLog(exampleRecord(`${word}.a`, { title: word, rule: word, signals: word, body }));
    const page = await open(log, { viewport: PHONE, title: word });
    const width = () => page.evaluate(() => document.documentElement.scrollWidth);
    expect(await width()).toBe(PHONE.width);
    await page.click(".row");
    await texts(page, ROWS).toEqual([]);
    expect(await width()).toBe(PHONE.width);
    await page.getByRole("link", { name: "All decisions" }).click();
    await texts(page, OPEN).toEqual([]);
    await page.click(".row");
    await texts(page, OPEN).toEqual([word]);
    await page.fill("#search", "ww");
    await texts(page, ROWS).toEqual([word]);
  });

  test("hostile markup stays text, even with the policy switched off", async () => {
    const records = HOSTILE.map((text, at) =>
      exampleRecord(`a.n${at}`, { title: text, rule: text, signals: text, body: `Text ${text}` }),
    );
    const page = await open(keyedLog(...records), { bypassCSP: true, title: HOSTILE[0] });
    await texts(page, "h1").toEqual([HOSTILE[0]]);
    for (const at of HOSTILE.keys()) {
      await page.click(`.row[href^="#a.n${at}"]`);
      await texts(page, ".record > header .label").toEqual([`a.n${at}`]);
      expect(await page.locator("img, main script, [onload], [onerror], [onfocus]").count()).toBe(0);
      const schemes = await page.$$eval("a[href]", (links) => [...new Set(links.map((link) => link.protocol))]);
      expect(schemes).toEqual(["file:"]);
    }
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
  });

  test("a remote image is a link, and nothing is requested even with the policy switched off", async () => {
    const body =
      '![map](https://example.invalid/a.png)\n\n<link rel="stylesheet" href="https://example.invalid/a.css">';
    const page = await open(keyedLog(exampleRecord("a.b", { body })), { hash: "#a.b@2026-01-10", bypassCSP: true });
    expect(await page.getByRole("link", { name: "map" }).getAttribute("href")).toBe("https://example.invalid/a.png");
    expect(await page.evaluate(() => performance.getEntriesByType("resource"))).toEqual([]);
  });

  test("the policy stops a script that is not the page's own", async () => {
    const page = await open(SAMPLE);
    page.removeAllListeners("console");
    const ran = await page.evaluate(() => {
      document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = 1" }));
      return window.ran;
    });
    expect(ran).toBeUndefined();
  });
});
