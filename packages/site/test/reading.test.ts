// That the page reads as well as a forge does, and keeps a reader's place.
import { exampleRecord } from "@decisions/validator/internal";
import { describe, expect, test } from "vitest";
import { executablePath, texts, useChromium } from "./chromium.ts";
import { chain, keyedLog, logOf, SAMPLE } from "./logs.ts";

const ROWS = ".row .title";
const OPEN = ".record h2";
const FILLER = "Filler, at some length.\n\n".repeat(60);
const DIAGRAM = "```mermaid\nflowchart LR\n  kiln --> shed\n```";
const adr = (title, body, status = "Accepted") =>
  `# ${title}\n\nDate: 2021-06-01\n\n## Status\n\n${status}\n\n## Decision\n\n${body}\n`;
const logWith = (body, others = {}) => logOf({ "adr/0001-a.md": adr("1. A", body), ...others });
const topOf = (locator) => locator.evaluate((node) => node.getBoundingClientRect().top);
const eventually = (read) => expect.poll(read, { timeout: 20_000 });

describe.skipIf(!executablePath)("in Chromium", () => {
  const open = useChromium();
  const reading = (body, options) => open(logWith(body), { hash: "#ADR-0001", ...options });

  test("a diagram is drawn as an image, and one with a fault shows its source", async () => {
    const page = await reading(`${DIAGRAM}\n\n\`\`\`mermaid\nflowchart LR\n  a -->\n\`\`\``);
    await texts(page, "figcaption").toEqual([expect.stringContaining("cannot be drawn")]);
    await eventually(() => page.$eval("figure img", (image) => image.naturalWidth)).toBeGreaterThan(0);
    expect(decodeURIComponent(await page.getAttribute("figure img", "src"))).toContain("shed");
  });

  test("only a log with a diagram carries Mermaid, and a copy without it says why", async () => {
    const [plain, lacking] = [await reading("Words."), await reading(DIAGRAM, { site: { lacksRenderers: true } })];
    for (const page of [plain, lacking]) expect(await page.evaluate(() => typeof mermaid)).toBe("undefined");
    await texts(lacking, "figure > *").toEqual([
      expect.stringContaining("kiln --> shed"),
      expect.stringContaining("vendored"),
    ]);
  });

  test("the repository's picture is shown, and a script in it does not run", async () => {
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="9"><script>top.ran = 1</script></svg>';
    const readPicture = (file) => (file === "adr/a.svg" ? new TextEncoder().encode(svg) : undefined);
    const page = await reading('![map](a.svg) <img src="a.svg" alt="again"> ![lost](b.png)', { site: { readPicture } });
    await eventually(() => page.$$eval(".prose img", (all) => all.map((each) => each.naturalWidth))).toEqual([40, 40]);
    await texts(page, ".prose p a").toEqual(["lost"]);
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
  });

  test("a forge's HTML, an alert and coloured code", async () => {
    const page = await reading(
      "Press <kbd>Q</kbd><br>twice.\n\n<details><summary>More</summary>\n\nHidden.\n\n</details>\n\n> [!WARNING]\n> Hot.\n\n```js\nconst a = 1;\n```",
    );
    await texts(page, ".prose :is(kbd, summary, details p, .alert strong)").toEqual(["Q", "More", "Warning"]);
    expect(await page.locator(".prose br").count()).toBe(1);
    const colourOf = (selector) => page.$eval(selector, (node) => getComputedStyle(node).color);
    expect(await colourOf("pre code span")).not.toBe(await colourOf("pre code"));
  });

  test("a long record has an outline, and the link of a repeated heading lands on it", async () => {
    const page = await reading(["Cost", "Risk", "Cost"].map((name) => `### ${name}\n\n${FILLER}`).join(""));
    await page.click(".outline summary");
    await texts(page, ".outline a").toEqual(["Status", "Decision", "Cost", "Risk", "Cost"]);
    await page.locator(".outline a").last().click();
    expect(page.url()).toMatch(/at=cost-1$/);
    expect(await page.locator(".prose .anchor").last().getAttribute("href")).toBe("#ADR-0001?at=cost-1");
    const top = await topOf(page.locator(".prose h4").last());
    expect(top >= 0 && top < 100).toBe(true);
  });

  test("a wide table has more room than the prose", async () => {
    const row = (cell) => `|${` ${cell} |`.repeat(12)}`;
    const page = await reading(`Words.\n\n${row("a long heading")}\n${row("-")}\n${row("a long cell")}`, {
      viewport: { width: 1900, height: 900 },
    });
    const widthOf = async (selector) => (await page.locator(selector).first().boundingBox()).width;
    expect(await widthOf(".prose table")).toBeGreaterThan((await widthOf(".prose p")) * 1.2);
  });

  test("an id in the text is a link, and a part's id leads to the part", async () => {
    const parts = adr("2. B", `### D1: Dry it\n\n${FILLER}### D2: Fire it\n\n${FILLER}`);
    const page = await open(logWith("See ADR-2 D2, and not ADR-9.", { "adr/0002-b.md": parts }), { hash: "#ADR-0001" });
    await texts(page, ".prose p a").toEqual(["ADR-2"]);
    await page.click(".prose p a");
    await texts(page, OPEN).toEqual(["B"]);
    expect(await topOf(page.locator(".prose h4").last())).toBeLessThan(100);
  });

  test("Back undoes a Clear, a search and a filter, one at a time", async () => {
    const page = await open(SAMPLE);
    await page.getByRole("radio", { name: "Active" }).check();
    await page.locator("#search").pressSequentially("redis");
    await texts(page, ROWS).toEqual(["Use Redis"]);
    await page.click("#clear");
    await texts(page, ROWS).toHaveLength(6);
    for (const count of [1, 3, 6]) {
      await page.goBack();
      await texts(page, ROWS).toHaveLength(count);
    }
    await texts(page, "#clear").toEqual([]);
  });

  test("Back keeps what was unfolded", async () => {
    const body = "<details><summary>More</summary>\n\nSee ADR-2.\n\n</details>";
    const page = await open(logWith(body, { "adr/0002-b.md": adr("2. B", "Yes.") }), { hash: "#ADR-0001" });
    await page.click(".prose summary");
    await page.click(".prose details a");
    await texts(page, OPEN).toEqual(["B"]);
    await page.goBack();
    await texts(page, ".prose details p").toEqual(["See ADR-2."]);
  });

  test("a record past the 60th is listed and marked when it is opened", async () => {
    const page = await open(chain(200), { hash: "#t.n100@2026-01-10" });
    await texts(page, ".row[aria-current] .title").toEqual(["About t.n100"]);
    await page.getByRole("button", { name: "Show more (80 left)" }).click();
    expect(await page.locator(".row").count()).toBe(180);
  });

  test("the skip link passes the filters", async () => {
    const page = await open(SAMPLE);
    await page.keyboard.press("Tab");
    await texts(page, ":focus").toEqual(["Skip to the text"]);
    await page.keyboard.press("Enter");
    await texts(page, ".row:focus .title").toEqual(["Build on Arm"]);
  });

  test("a closed record shows when it was closed, apart from when it was decided", async () => {
    const page = await open(logOf({ "adr/0001-a.md": adr("1. A", "Yes.", "Deprecated on 2024-02-03") }), {
      hash: "#ADR-0001",
    });
    await texts(page, ".record > header .byline > :is(.badge, time)").toEqual([
      "Retired",
      "2024-02-03",
      "decided 2021-06-01",
    ]);
  });

  test.each([
    [
      "an ADR",
      {
        "adr/0001-a.md": adr("1. Old", "Yes.", "Superseded by ADR-2"),
        "adr/0002-b.md": adr("2. New", "No.", "Accepted\n\nPartially supersedes ADR-1"),
      },
      "#ADR-0001",
    ],
    [
      "an entry",
      {
        "DECISIONS.md":
          "## D-1: Old\n\nStatus: Accepted; partially superseded by D-2\n\nYes.\n\n## D-2: New\n\nStatus: Accepted\n\nNo.\n",
      },
      "#D-1",
    ],
  ])("%s that is replaced in part is not said to have ended, and shows its successor", async (_, files, hash) => {
    const page = await open(logOf(files), { hash });
    await texts(page, ".notice > strong").toEqual([expect.stringContaining("in part")]);
    await texts(page, ".notice .title").toEqual(["New"]);
  });

  test("the overview has what is new, what waits and what a review found, which marks the record", async () => {
    const finding = {
      id: "db.cache@2026-02-01",
      rule: "gone-from-code",
      file: "a.md",
      line: 3,
      message: "It names `redis`.",
      remedy: "Retire it.",
    };
    const page = await open(SAMPLE, { site: { review: { findings: [finding] } } });
    await texts(page, ".lately .title").toEqual(["Cap containers", "Use Redis", "Use PostgreSQL"]);
    await texts(page, ".waiting .title").toEqual(["Build on Arm"]);
    await texts(page, ".row:has(.flagged) .title").toEqual(["Use Redis"]);
    await page.click(".found li a");
    await texts(page, ".notice.flagged code").toContain("redis");
  });

  test("an amendment is a step of the timeline", async () => {
    const log = keyedLog(
      exampleRecord("a.old", { title: "Old", amendedBy: ["a.new"] }),
      exampleRecord("a.new", { title: "New", since: "2026-02-01", amends: ["a.old"] }),
    );
    const page = await open(log, { hash: "#a.old@2026-01-10" });
    await texts(page, ".step :is(.title, em)").toEqual(["Old", "New", "amendment"]);
  });
});
