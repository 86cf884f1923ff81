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

const mostly = (usual, ...odd) =>
  fc.oneof({ arbitrary: fc.constantFrom(...usual), weight: 24 }, { arbitrary: fc.constantFrom(...odd), weight: 1 });

const keyedRecord = fc
  .record({
    title: mostly(
      ["Use kilns", "2026-01-10 — Glaze `cone_6` (#4)", "Größe zählt", "See [it](a.md)", "Index"],
      "D-4: Clay",
      "Ends #",
      "a <!-- b -->",
      "Tab\t",
    ),
    gap: mostly(["\n", "\n\n"], "\n\n\n", "\nText\n"),
    key: mostly(["a.b", "kiln.cone-6"], "Bad", "a"),
    status: mostly(["active", "retired"], "Active", "done"),
    since: mostly(["2026-01-10", "2024-02-29"], "2026-02-30", "unknown", "2026-01"),
    links: mostly(["none", "none", "a.b@2025-01-01, c.d"], "None", "a b", ""),
    more: mostly(["", " · `seq: 2`"], " · `review-by: 2027-01-01`", " remark"),
    rule: mostly(
      ["Fire slowly.", "Use `a **b**` and *c*."],
      "x **Signals:** y",
      "a\nb",
      "a\\",
      "a ·",
      "`key: a.b`",
      "a <!-- [decisions-edit] -->",
      "a ",
    ),
    labels: mostly(
      ["", "\n**Signals:** heat · paths: `src/**` · issues: #1", "\n**Signals:** paths: a/, b.ts\n**Mechanics:** m"],
      "\n**Forbids:** `a` in `b`",
      "\ntext",
      "\n---",
    ),
    body: fc.array(
      mostly(
        ["", "", "Why.", "- one", "  two", "**Rule:** late", "```sh\n# no\n\n```", "| a | b |", "1. x"],
        ...TRICKY_LINES,
        "key: a.b status: x since: y",
      ),
      { maxLength: 6 },
    ),
    end: mostly(["\n", "\n\n"], "", "\n\n---\n\n"),
  })
  .map(
    (it) =>
      `## ${it.title}${it.gap}\`key: ${it.key}\` · \`status: ${it.status}\` · \`since: ${it.since}\` · \`supersedes: ${it.links}\` · \`superseded-by: none\`${it.more}\n**Rule:** ${it.rule}${it.labels}${["", "", ...it.body].join("\n")}${it.end}`,
  );

/** Mostly what the commands write, now and then with one thing odd. */
export const keyedFile = fc
  .tuple(
    mostly(
      ["", "# Decisions\n\n", "# kiln.cone\n\nOur log of it.\n\n"],
      "# D-1: A\n\n",
      "**D-1:** x\n\n",
      "---\na: b\n---\n",
    ),
    fc.array(keyedRecord, { minLength: 1, maxLength: 3 }),
  )
  .map(([preamble, records]) => preamble + records.join(""));
