import { renderSite } from "@decisions/site";
import { exampleRecord } from "@decisions/validator/internal";
import { expect, test } from "vitest";
import { dataOf, logOf } from "./logs.ts";

function rendered(fields) {
  const log = logOf({
    "docs/log.md": [
      exampleRecord("a.b", fields),
      exampleRecord("a.c", { body: "[far]: https://example.com/far\n\n[^note]: A *note*." }),
    ].join("\n"),
    "docs/alone.md": exampleRecord("a.d"),
  });
  return dataOf(renderSite(log, { title: "Decisions", rootUrl: ".." })).records.find(({ label }) => label === "a.b");
}

test.each([
  ["a table", "| a |\n| - |\n| b |", "<td>b</td>"],
  ["a task", "- [x] done", '<input type="checkbox" checked disabled>'],
  ["headings, from the third level", "#### One\n\n##### Two", '<h3 data-anchor="one">One</h3>\n<h4 data-anchor="two">'],
  ["the HTML that a forge allows", "a <kbd onclick=x>b</kbd>", "<p>a <kbd>b</kbd></p>"],
  ["any other tag, as text", "a List<String>", "<p>a List&#x3C;String></p>"],
  ["any other block of HTML, as text", "<form>\nb\n</form>", "<pre>&#x3C;form>\nb\n&#x3C;/form></pre>"],
  ["a comment, not at all", "a<!-- hidden -->b", "<p>ab</p>"],
  ["text between comments", "<!-- a --> b <!-- c -->\n\nd", " b "],
  ["a remote image", "![map](https://example.com/a.png)", '<a href="https://example.com/a.png" data-image>map</a>'],
  ["a local image", "![](a.png)", '<a href="../docs/a.png" data-image>image</a>'],
  ["a linked image", "[![map](a.png)](https://example.com)", '<a href="https://example.com"><span>map</span></a>'],
  ["a definition under another record", "[far]", '<a href="https://example.com/far">far</a>'],
  ["a footnote under another record", "a[^note]", "A <em>note</em>."],
])("renders %s", (_name, body, html) => {
  expect(rendered({ body }).body).toContain(html);
});

test.each([
  ["#about-ac", "#a.c@2026-01-10"],
  ["alone.md#about-ad", "#a.d@2026-01-10"],
  ["alone.md", "#a.d@2026-01-10"],
  ["log.md", "../docs/log.md"],
  ["../src/a%20b.ts#L3", "../src/a%20b.ts#L3"],
  ["/README.md", "../README.md"],
  ["/javascript:alert(1)", "../javascript%3Aalert(1)"],
  ["//example.com/a", "https://example.com/a"],
  ["HTTPS://example.com/A", "https://example.com/A"],
  ["javascript:alert(1)", null],
  ["JAVASCRIPT:alert(1)", null],
  ["data:text/html,x", null],
])("a link to %s leads to %s", (url, href) => {
  expect(rendered({ body: `[x](${url})` }).body).toBe(href ? `<p><a href="${href}">x</a></p>` : "<p><a>x</a></p>");
});

test("text that the parser refuses is shown as written", () => {
  const tangle = `${"*a ".repeat(2_000)}<b>`;
  const { body, rule } = rendered({ body: tangle, rule: tangle });
  expect(body).toMatch(/^<pre class="plain">\s*\*a .*&#x3C;b>\s*<\/pre>$/);
  expect(rule).toBe(tangle.replace("<", "&#x3C;"));
});

test("the block's labels are kept", () => {
  expect(rendered({ forbids: ["`<b>` in `*.html`"], mechanics: "See `ci`", reviewBy: "2027-01-01" }).facts).toEqual([
    ["Forbids", "<code>&#x3C;b></code> in <code>*.html</code>"],
    ["Mechanics", "See <code>ci</code>"],
    ["Review by", "2027-01-01"],
  ]);
});
