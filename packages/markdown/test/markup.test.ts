import { headingText, lineCount, markupOf, oneLine, readDocument, textOf } from "@decisions/markdown";
import { SEED } from "@decisions/tooling/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

/** Each block as "line kind: text", with a `>` for each list that it is in. */
function outlineOf(file, source) {
  const document = readDocument(source, file);
  return document.blocks.map((block) => {
    const kind = block.kind === "heading" ? `h${block.depth}` : block.kind;
    const text = block.kind === "heading" ? headingText(document, block) : oneLine(textOf(document, block));
    return `${block.line} ${">".repeat(block.nesting)}${kind}${block.kind === "code" ? "" : `: ${text}`}`;
  });
}

test("a file's name tells its markup", () => {
  const names = ["a.md", "a.MDX", "a.rst", "a.adoc", "a.txt", "md"];
  expect(names.map(markupOf)).toEqual(["markdown", "mdx", "rst", "asciidoc", undefined, undefined]);
  expect([readDocument("").markup, readDocument("", "a.rst").markup]).toEqual(["markdown", "rst"]);
});

describe.each([
  [
    "a.rst",
    [
      [
        "titles, by the order of their adornments",
        "=====\n Kiln\n=====\n\nHeat\n=====\n\nGas\n~~~\nNow\n\nClay\n====\n",
        ["2 h1: Kiln", "5 h2: Heat", "8 h3: Gas", "10 paragraph: Now", "12 h2: Clay"],
      ],
      ["a transition", "One\n\n-----\n\nTwo\n", ["1 paragraph: One", "3 rule: ***", "5 paragraph: Two"]],
      [
        "fields",
        ":Status: Accepted,\n   for now\n:Date: 2024-01-02\n",
        ["1 >paragraph: **Status:** Accepted, for now", "3 >paragraph: **Date:** 2024-01-02"],
      ],
      ["a definition", "Status\n    Accepted\n", ["1 paragraph: **Status:** Accepted"]],
      [
        "nested items",
        "* One\n\n      #. Two\n\n         More\n\nEnd\n",
        ["1 >paragraph: One", "3 >>paragraph: Two", "5 >>paragraph: More", "7 paragraph: End"],
      ],
      ["a quotation, which is no code", "Said:\n\n      Fire it.\n", ["1 paragraph: Said:", "3 paragraph: Fire it."]],
      [
        "a literal block",
        "Run::\n\n  Heat\n  ====\n\nEnd\n",
        ["1 paragraph: Run:", "3 code", "4 code", "6 paragraph: End"],
      ],
      [
        "a code directive",
        ".. code-block:: sh\n   :linenos:\n\n   # heat\n",
        ["1 comment: <!-- code-block:: sh :linenos: -->", "4 code"],
      ],
      [
        "a comment",
        ".. a note\n\n   :Status: Draft\n\nEnd\n",
        ["1 comment: <!-- a note :Status: Draft -->", "5 paragraph: End"],
      ],
      [
        "an admonition",
        ".. warning:: Replaced by\n   the next one.\n",
        ["1 paragraph: **Warning:** Replaced by the next one."],
      ],
      ["text that looks like Markdown", "# of kilns\n\n<b>\n", ["1 paragraph: \\# of kilns", "3 paragraph: \\<b>"]],
      [
        "links and literals",
        "``a_b``, `the\nkiln <k.rst>`_, :doc:`0002-gas`, :ref:`gas <adr-2>`",
        ["1 paragraph: `a_b`, [the kiln](k.rst), [0002-gas](0002-gas), [gas](#adr-2)"],
      ],
      [
        "a grid table",
        "+---+-----+\n| A | B   |\n+===+=====+\n| 1 | gas |\n|   | oil |\n+---+-----+\n",
        ["2 table: | A | B | | - | - | | 1 | gas oil |"],
      ],
      [
        "a simple table",
        "==  ===\nA   B\n==  ===\n1   gas\n    oil\n2   wood\n==  ===\n",
        ["2 table: | A | B | | - | - | | 1 | gas oil | |  | | 2 | wood |"],
      ],
      [
        "a list table",
        ".. list-table::\n\n   * - A\n     - B\n   * - 1\n     - gas\n",
        ["1 comment: <!-- list-table:: -->", "3 table: | A | B | | - | - | | 1 | gas |"],
      ],
    ],
  ],
  [
    "a.adoc",
    [
      [
        "titles",
        "= Kiln\n\n== Heat\nNow\n\nClay\n----\n",
        ["1 h1: Kiln", "3 h2: Heat", "4 paragraph: Now", "6 h2: Clay"],
      ],
      [
        "a header",
        "= Kiln\nThe potters\nv1.0, 2024-01-02\n:toc: left\n",
        [
          "1 h1: Kiln",
          "2 paragraph: The potters",
          "3 >paragraph: **Revised:** v1.0, 2024-01-02",
          "4 comment: <!-- :toc: left -->",
        ],
      ],
      [
        "attributes, and references to them",
        ":status: draft\n\n* Status: {status} {other}\n",
        ["1 >paragraph: **status:** draft", "3 >paragraph: Status: draft {other}"],
      ],
      [
        "an attribute that a field shows",
        ":status: draft\n\n* Status: {status}\n",
        ["1 comment: <!-- :status: -->", "3 >paragraph: Status: draft"],
      ],
      ["a term", "Status:: Accepted\n", ["1 >paragraph: **Status:** Accepted"]],
      ["nested items", ". One\n** Two\n. Three\n", ["1 >paragraph: One", "2 >>paragraph: Two", "3 >paragraph: Three"]],
      [
        "a listing",
        "[source,sh]\n----\n== Heat\n```\n----\nEnd\n",
        ["1 comment: <!-- [source,sh] -->", "2 code", "6 paragraph: End"],
      ],
      ["a literal paragraph", "Run\n\n heat\n", ["1 paragraph: Run", "3 code"]],
      ["comments", "// one\n////\n== Heat\n////\n", ["1 comment: <!-- one -->", "2 comment: <!-- == Heat -->"]],
      ["a block of prose", ".Mind\n====\nIt is hot.\n====\n", ["1 paragraph: **Mind**", "3 paragraph: It is hot."]],
      [
        "links and bold text",
        "<<k.adoc#,kiln>> *Status:* xref:a.adoc[] https://example.com[site] `*a*`",
        ["1 paragraph: [kiln](k.adoc#) **Status:** [a.adoc](a.adoc) [site](https://example.com) `*a*`"],
      ],
      ["a table", "|===\n|A |B\n|1 |gas\n|===\n", ["1 table: | A | B | | - | - | | 1 | gas |"]],
      [
        "a table with a cell a line",
        '[cols="1,3"]\n|===\n|A\n|B\n\n|1\na|gas\noil\n|===\n',
        ['1 comment: <!-- [cols="1,3"] -->', "4 table: | A | B | | - | - | | 1 | gas oil |"],
      ],
    ],
  ],
  [
    "a.mdx",
    [
      [
        "an import under front matter",
        "---\ntitle: A\n---\nimport {\n  B } from 'b';\n\nimport duty is high\n",
        ["4 comment: <!-- import { B } from 'b'; -->", "7 paragraph: import duty is high"],
      ],
      [
        "Markdown in a component",
        '<Note\n  kind="a">\n    ## Heat\n    Now\n</Note>\n',
        ['1 comment: <!-- <Note kind="a"> -->', "3 h2: Heat", "4 paragraph: Now", "5 comment: <!-- </Note> -->"],
      ],
      ["a component around words", "<Intro>Fire it.</Intro>\n", ["1 paragraph: <Intro>Fire it.</Intro>"]],
      ["a comment", "{/*\n## Heat\n*/}\n", ["1 comment: <!-- ## Heat -->"]],
      ["an import in a fence", "```js\nimport a from 'a';\n```\nEnd\n", ["1 code", "4 paragraph: End"]],
    ],
  ],
])("%s", (file, cases) => {
  test.each(cases)("%s", (_, source, blocks) => {
    expect(outlineOf(file, source)).toEqual(blocks);
    expect(outlineOf(file, `\uFEFF${source.replaceAll("\n", "\r\n")}`)).toEqual(blocks);
  });

  test("any mix of these lines keeps every line in its place, and every word", () => {
    const lines = cases.flatMap(([, source]) => source.split("\n"));
    const line = fc.tuple(fc.constantFrom(...lines), fc.boolean());
    const property = fc.property(fc.array(line, { maxLength: 25, size: "max" }), (picked) => {
      const marked = picked.map(([text, isMarked], index) => (isMarked ? `${text} word${index}x` : text));
      const document = readDocument(`${marked.join("\n")}\n`, file);
      expect(lineCount(document)).toBe(Math.max(marked.length, 1));
      for (const word of marked.join(" ").match(/word\d+x/g) ?? []) expect(document.text).toContain(word);
    });
    fc.assert(property, { seed: SEED, numRuns: 1000 });
  });
});

test("attributes that refer to each other cannot multiply a text without end", () => {
  const doubling = Array.from({ length: 60 }, (_, index) => `:a${index + 1}: {a${index}}{a${index}}`);
  expect(readDocument([":a0: clay", ...doubling].join("\n"), "a.adoc").text.length).toBeLessThan(2_000_000);
});
