import fc from "fast-check";

/** Lines that open, continue and close every kind of block. */
export const TRICKY_LINES = [
  ...[
    "",
    "",
    "",
    "",
    "text",
    "More text.",
    "**Bold:** text",
    "`code` first",
    "# One",
    "## Two",
    "### Three",
    "  ## Indented",
  ],
  ...[
    "    ## Code",
    "\t## Tabbed",
    "##",
    "##no",
    "## Closed ##",
    "===",
    "---",
    "***",
    "- - -",
    "```",
    "```js",
    "````",
    "~~~",
    "  ```",
  ],
  ...[
    "> quote",
    ">",
    "> ## Quoted",
    "> ```",
    "- item",
    "-",
    "- ## Listed",
    "  - nested",
    "  text",
    "1. one",
    "2) two",
    "- ```",
  ],
  ...[
    "<!--",
    "-->",
    "<!-- note -->",
    "<div>",
    "</div>",
    "<pre>",
    "</pre>",
    "<span>",
    "[ref]: /url",
    "[^1]: note",
    "| a | b |",
    "|---|---|",
  ],
];

export const trickyMarkdown = fc
  .array(fc.constantFrom(...TRICKY_LINES), { maxLength: 14 })
  .map((lines) => `${lines.join("\n")}\n`);
