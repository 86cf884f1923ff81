import { SCRIPT, STYLE } from "./generated/assets.ts";
import type { PageData } from "./page-data.ts";
import { escapeText } from "./prose.ts";

const POLICY = [
  "default-src 'none'",
  `script-src '${SCRIPT.hash}'`,
  `style-src '${STYLE.hash}'`,
  // For the empty icon, which keeps a browser from asking for one.
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** With no `<` left, nothing in the data can end its element or open a comment. */
const embed = (data: unknown): string => JSON.stringify(data).replaceAll("<", "\\u003c");

const opening = (title: string): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta http-equiv="x-dns-prefetch-control" content="off">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="referrer" content="no-referrer">
<title>${escapeText(title)}</title>
<link rel="icon" href="data:,">
<style>${STYLE.text}</style>
</head>
<body>
<header class="masthead">
<h1><a href="#">${escapeText(title)}</a></h1>
<search>
<input id="search" type="search" aria-label="Search decisions" aria-keyshortcuts="/" placeholder="Search decisions" autocomplete="off" spellcheck="false">
<kbd aria-hidden="true">/</kbd>
</search>
</header>
<aside id="filters" aria-label="Filters"></aside>
<nav id="index" aria-label="Decisions">
<p id="count" role="status"></p>
<noscript><p class="empty">This page needs JavaScript to show its records.</p></noscript>
<div id="results"></div>
</nav>
<main id="reader" tabindex="-1"></main>
<script id="data" type="application/json">`;

const CLOSING = `</script>
<script>${SCRIPT.text}</script>
</body>
</html>
`;

type Lists = { [Name in Exclude<keyof PageData, "groupName">]: Iterable<PageData[Name][number]> };

/** The page, with its `PageData` given an item at a time. */
export function* htmlDocument(title: string, groupName: PageData["groupName"], lists: Lists): Generator<string> {
  yield `${opening(title)}{"groupName":${embed(groupName)}`;
  for (const [name, items] of Object.entries(lists)) {
    yield `,${embed(name)}:[`;
    let comma = "";
    for (const item of items) {
      yield comma + embed(item);
      comma = ",";
    }
    yield "]";
  }
  yield `}${CLOSING}`;
}
