import { SCRIPT, STYLE } from "./generated/assets.ts";
import type { PageData } from "./page-data.ts";
import { escapeText } from "./prose.ts";

type Script = typeof SCRIPT;

/** Mermaid measures a diagram with styles of its own. A record's text can hold none, and no style can load anything. */
const policyOf = (diagrams: Script | undefined): string =>
  [
    "default-src 'none'",
    `script-src '${SCRIPT.hash}'${diagrams ? ` '${diagrams.hash}'` : ""}`,
    `style-src '${diagrams ? "unsafe-inline" : STYLE.hash}'`,
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");

/** With no `<` left, nothing in the data can end its element or open a comment. */
const embed = (data: unknown): string => JSON.stringify(data).replaceAll("<", "\\u003c");

const opening = (title: string, diagrams: Script | undefined): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policyOf(diagrams)}">
<meta http-equiv="x-dns-prefetch-control" content="off">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="referrer" content="no-referrer">
<title>${escapeText(title)}</title>
<link rel="icon" href="data:,">
<style>${STYLE.text}</style>
</head>
<body>
<a id="skip" href="#reader">Skip to the text</a>
<header class="masthead">
<h1><a href="#">${escapeText(title)}</a></h1>
<search>
<input id="search" type="search" aria-label="Search decisions" aria-keyshortcuts="/" placeholder="Search decisions" autocomplete="off" spellcheck="false">
<kbd aria-hidden="true">/</kbd>
</search>
</header>
<aside id="filters" aria-label="Filters"></aside>
<nav id="index" aria-label="Decisions">
<div class="bar"><p id="count" role="status"></p><button id="clear" hidden>Clear</button></div>
<noscript><p class="empty">This page needs JavaScript to show its records.</p></noscript>
<div id="results"></div>
</nav>
<main id="reader" tabindex="-1"></main>
<script id="data" type="application/json">`;

const closing = (diagrams: Script | undefined): string => `</script>
${diagrams ? `<script>${diagrams.text}</script>\n` : ""}<script>${SCRIPT.text}</script>
</body>
</html>
`;

type Lists = { [Name in Exclude<keyof PageData, "groupName">]: Iterable<PageData[Name][number]> };

/** The page, with its `PageData` given an item at a time. */
export function* htmlDocument(
  title: string,
  groupName: PageData["groupName"],
  lists: Lists,
  diagrams?: Script,
): Generator<string> {
  yield `${opening(title, diagrams)}{"groupName":${embed(groupName)}`;
  for (const [name, items] of Object.entries(lists)) {
    yield `,${embed(name)}:[`;
    let comma = "";
    for (const item of items) {
      yield comma + embed(item);
      comma = ",";
    }
    yield "]";
  }
  yield `}${closing(diagrams)}`;
}
