import { search } from "@decisions/search";
import { exampleRecord } from "@decisions/validator/internal";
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
    await page.getByRole("searchbox", { name: "Search decisions" }).pressSequentially("POS");
    await texts(page, ROWS).toEqual(["Use PostgreSQL", "Cap containers"]);
    await texts(page, "#count").toEqual(["2 of 6 decisions, best match first"]);
    await page.fill("#search", "services");
    await texts(page, ".row .excerpt").toEqual([expect.stringContaining("service ran R&D")]);
    expect(await page.evaluate(() => CSS.highlights.get("results").size)).toBe(1);
  });

  test("search gives the command's answers, and then the superseded records that match", async () => {
    const page = await open(SAMPLE);
    const ids = () => page.$$eval(".row", (rows) => rows.map((row) => row.getAttribute("href").slice(1)));
    const superseded = { "do we still use MongoDB?": ["db.documents@2025-01-01"] };
    for (const question of ["what runs out of memory?", "内存", "CI", "building", ...Object.keys(superseded)]) {
      await page.fill("#search", question);
      const answers = search(SAMPLE, question, { limit: 9 }).results.map(({ id }) => id);
      expect(answers).not.toEqual([]);
      await expect.poll(ids, { timeout: 20_000 }).toEqual([...answers, ...(superseded[question] ?? [])]);
    }
  });

  test("the address keeps the search and the filters, through a link that leaves and a reload", async () => {
    const page = await open(SAMPLE);
    await page.fill("#search", "MongoDB");
    await page.getByRole("radio", { name: "Active" }).check();
    await page.click(".row >> text=Use Redis");
    expect(page.url()).toMatch(/#db\.cache@2026-02-01\?q=MongoDB&status=active$/);
    for (const leave of [() => page.goto("about:blank").then(() => page.goBack()), () => page.reload()]) {
      await leave();
      await texts(page, OPEN).toEqual(["Use Redis"]);
      await texts(page, ".row .badge").toEqual(["Active", "Active"]);
      expect([await page.inputValue("#search"), await page.inputValue("[name=status]:checked")]).toEqual([
        "MongoDB",
        "active",
      ]);
    }
  });

  test.each([[{ width: 1400, height: 900 }], [PHONE]])(
    "at %j a link opens another record at its section, and Back returns to the place",
    async (viewport) => {
      const filler = "Filler.\n\n".repeat(99);
      const log = logOf({
        "docs/adr/0001-a.md": `# 1. A\n\n## Decision\n\n${filler}[See](0002-b.md#costs).\n\n${filler}`,
        "docs/adr/0002-b.md": `# 2. B\n\n## Decision\n\n${filler}## Costs\n\n${filler}`,
      });
      const page = await open(log, { hash: "#ADR-0001", viewport });
      const top = (selector) => page.$eval(selector, (node) => Math.round(node.getBoundingClientRect().top));
      await page.locator(".prose p a").scrollIntoViewIfNeeded();
      const before = await top(".prose p a");
      await page.click(".prose p a");
      await texts(page, OPEN).toEqual(["B"]);
      expect(await top(".prose h3:last-of-type")).toBeLessThan(100);
      await page.goBack();
      await texts(page, OPEN).toEqual(["A"]);
      expect(await top(".prose p a")).toBe(before);
    },
  );

  test("the newest whole successor comes first, and a partial one is marked", async () => {
    const adr = (title, day, status) => `# ${title}\n\nDate: ${day}\n\n## Status\n\n${status}\n`;
    const log = logOf({
      "adr/0001-a.md": adr("1. Old", "2020-01-01", "Superseded by [2. Part](0002-b.md)"),
      "adr/0002-b.md": adr("2. Part", "2023-01-01", "Accepted\n\nPartially supersedes [1. Old](0001-a.md)"),
      "adr/0003-c.md": adr("3. Whole", "2021-01-01", "Accepted\n\nSupersedes [1. Old](0001-a.md)"),
      "adr/0004-d.md": adr("4. Newer", "2022-01-01", "Accepted\n\nSupersedes [1. Old](0001-a.md)"),
    });
    const page = await open(log, { hash: "#ADR-0001" });
    await texts(page, ".notice :is(p, .title)").toEqual([
      "In force now:",
      "Newer",
      "Whole",
      "Replaced in part by:",
      "Part",
    ]);
  });

  test.each([
    ["#db.engine", SAMPLE, ["Use PostgreSQL"]],
    [
      "#adr-2",
      logOf({ "adr/0002-a.md": "# 2. A\n\nStatus: accepted\n", "adr/0002-b.md": "# 2. B\n\nStatus: accepted\n" }),
      ["B", "A"],
    ],
  ])("%s offers the records of that name", async (hash, log, titles) => {
    const page = await open(log, { hash });
    await texts(page, ".candidates .title").toEqual(titles);
    await page.click(".candidates li a");
    await texts(page, OPEN).toEqual([titles[0]]);
  });

  test("a status that is missing or unknown is explained, and a phone has the overview", async () => {
    const log = logOf({
      "DECISIONS.md": "## D-1: Plain\n\nWe keep it.\n\n## D-2: Odd\n\nStatus: Simmering\n\nWe wait.\n",
    });
    const page = await open(log, { viewport: PHONE });
    await texts(page, ".overview h2").toEqual(["2 in force of 2 decisions"]);
    await texts(page, ".overview .aside").toEqual([expect.stringContaining("counts as in force")]);
    await texts(page, ".row .badge").toEqual(["Simmering", "No status"]);
    await page.click(".row");
    await texts(page, ".record .aside").toEqual([expect.stringContaining('"Simmering"')]);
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
    await texts(page, ".notice .title").toEqual(["Use Redis", "Use PostgreSQL"]);
    expect(await page.$eval(OPEN, (title) => getComputedStyle(title).textDecorationLine)).toBe("line-through");
    await page.click(".notice a");
    await texts(page, OPEN).toEqual(["Use Redis"]);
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
    expect(await page.locator("#reader *").count()).toBeLessThan(1_000);
    await page.getByRole("button", { name: "Show earlier" }).click();
    await page.getByRole("button", { name: "Show later" }).click();
    await texts(page, ".step .title").toEqual(Array.from({ length: 212 }, (_, at) => `About t.n${2394 + at}`));
  });

  test.each([
    ["a footnote", "See[^a].", "#user-content-fn-a"],
    ["a heading", "[See](#whats-next).", ".prose h3:last-of-type"],
  ])("a link to %s scrolls there, and keeps the record open", async (_name, link, target) => {
    const text = `# 1. Long\n\n## Decision\n\n${link}\n\n${"Filler.\n\n".repeat(99)}## What's next?\n\n[^a]: Note.\n`;
    const page = await open(logOf({ "docs/adr/0001-long.md": text }), { hash: "#ADR-0001" });
    const top = () => page.$eval(target, (node) => node.getBoundingClientRect().top);
    expect(await top()).toBeGreaterThan(900);
    await page.click(".prose p a");
    await expect.poll(top, { timeout: 20_000 }).toBeLessThan(900);
    expect(page.url()).toMatch(/#ADR-0001\?at=/);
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
